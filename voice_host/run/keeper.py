"""Puts what the dialogue remembers on disk, and reports when the disk refuses."""

from collections import deque
from contextlib import suppress

from voice_host.dialogue.effects import NoteCards, NoteGroup, Remember, Save
from voice_host.dialogue.opening import Opening
from voice_host.events import Event, Fault, Forgot, Recovered
from voice_host.game import Game
from voice_host.groups import Group
from voice_host.storage.documents import cause_of
from voice_host.storage.forgetting import forget
from voice_host.storage.remembered import add_to_history, change_group, change_settings
from voice_host.storage.saves import Slot
from voice_host.storage.seats import Seating

_RETRY_SECONDS = 2.0


class Keeper:
    """`slot` holds the game that is resumed or offered. A game that is put aside stays claimed."""

    def __init__(self, slot: Slot | None, opening: Opening) -> None:
        # For the dialogue to hear before anything else, so that it never calls an unsaved game saved.
        self.news: deque[Event] = deque()
        self._slots = {0: slot} if slot else {}
        self._games: dict[int, Game] = {}  # tonight's, by number
        self._unsaved: dict[int, Game] = {}
        self._failing = False
        self._retry_at = 0.0
        self._seating: Seating | None = None
        # As this host last knew them. Only what it changes is written, since another host may write too.
        self._settings = opening.settings
        self._groups = {group.players: group for group in opening.groups}

    def keep(self, effect: Save | Remember | NoteCards | NoteGroup) -> None:
        # Only a save is worth stopping a game for, and if the disk is full the next one will say so.
        with suppress(OSError):
            match effect:
                case Save(game, number):
                    self._save(number, game)
                    self._keep_seating()
                case Remember(settings):
                    change_settings(self._settings, settings)
                    self._settings = settings
                case NoteGroup(Group(players) as group):
                    change_group(self._groups.get(players, Group(players)), group)
                    self._groups[players] = group
                case NoteGroup(None, players):
                    self._forget(players)
                case NoteCards(seen, retired, restored):
                    add_to_history(seen, retired, restored)

    def note_seating(self, seating: Seating) -> None:
        """Call it from any thread. The next `retry` writes it."""
        self._seating = seating

    def retry(self, now: float) -> None:
        if self._unsaved and now >= self._retry_at:
            self._retry_at = now + _RETRY_SECONDS
            self._save_again()
        self._keep_seating()

    @property
    def has_unsaved_game(self) -> bool:
        return any(not game.state.over for game in self._unsaved.values())

    def close(self) -> None:
        self._save_again()
        self._keep_seating()
        for slot in self._slots.values():
            slot.release()

    def _save_again(self) -> None:
        for number, game in list(self._unsaved.items()):
            self._save(number, game)

    def _save(self, number: int, game: Game) -> None:
        if number and 0 not in self._games and (declined := self._slots.pop(0, None)):
            declined.release()
        self._games[number] = game
        try:
            self._slots.setdefault(number, Slot()).write(game)
        except OSError as error:
            self._unsaved[number] = game
            if not self._failing:
                self._failing = True
                self.news.append(
                    Fault("disk", f"I can't save the game: {cause_of(error)}. I'll keep trying.")
                )
            return
        self._unsaved.pop(number, None)
        # A finished game is only deleted, which shows nothing about room on the disk.
        if self._failing and not self._unsaved and not game.state.over:
            self._failing = False
            self.news.append(Recovered("disk"))

    def _keep_seating(self) -> None:
        """If it fails, the phones can join again."""
        for number, game in self._games.items():
            if self._seating and not game.state.over and number not in self._unsaved:
                with suppress(OSError):
                    self._slots[number].write_seating(self._seating.of(game.players))

    def _forget(self, players: tuple[str, ...]) -> None:
        self._settings = self._settings.without(players)
        try:
            self.news.append(Forgot(still_saved=forget(players)))
        except OSError as error:
            self.news.append(Forgot(cause_of(error)))
