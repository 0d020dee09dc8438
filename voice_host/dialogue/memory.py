"""What lasts from one game to the next, and from one evening to the next."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from engine import Card, Team
from voice_host.dialogue.effects import Effect, NoteCards, NoteGroup, Remember
from voice_host.dialogue.opening import Opening
from voice_host.groups import Group, folded, names_in, updated


class Memory:
    def __init__(self, opening: Opening, emit: Callable[[Effect], None]) -> None:
        self.settings = opening.settings
        self.box = opening.cards
        self.seen = opening.seen  # card ids, oldest first
        self._retired: set[str] = set()
        self._enough: dict[Hashable, bool] = {}
        self._groups = opening.groups
        self._company: tuple[str, ...] = ()  # known once a game has begun
        self._forgotten: set[str] = set()  # for the rest of the evening, nothing is kept of them
        self._emit = emit
        offered = opening.saved.players if opening.saved else ()
        earlier = (tuple(player.name for player in offered), names_in(opening.settings.teams))
        # The people of the game on offer, and last time's.
        self.earlier_groups = list({folded(names): names for names in earlier if names}.values())

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.box if card.id not in self._retired) or self.box

    def suffices(self, lacks: Callable[[Sequence[Card]], object]) -> bool:
        """Whether a game finds nothing lacking. The pages ask at every tick, and it looks at every card."""
        if (key := (lacks, len(self.box), len(self._retired))) not in self._enough:
            self._enough[key] = not lacks(self.cards)
        return self._enough[key]

    def remember(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        if settings != self.settings:
            self.settings = settings
            self._emit(Remember(settings))

    def meet(self, teams: Sequence[Team]) -> None:
        self._company = folded(names_in(teams))
        if self.keeps_group:
            self.remember(teams=tuple(teams))

    @property
    def keeps_group(self) -> bool:
        return bool(self._company) and self._forgotten.isdisjoint(self._company)

    @property
    def group(self) -> Group:
        return self.group_of(self._company)

    def group_of(self, players: tuple[str, ...]) -> Group:
        return next((group for group in self._groups if group.players == players), Group(players))

    def keep_group(self, group: Group) -> None:
        if self._forgotten.isdisjoint(group.players) and group != self.group_of(group.players):
            self._groups = updated(self._groups, group, ())
            self._emit(NoteGroup(group))

    def was_taught(self, line: str) -> bool:
        """To all who are here, perhaps in a larger group."""
        here = set(self._company)
        return bool(here) and any(line in g.taught and here <= set(g.players) for g in self._groups)

    def teach(self, line: str) -> None:
        if self.keeps_group and not self.was_taught(line):
            self.keep_group(replace(self.group, taught=(*self.group.taught, line)))

    def forget(self, names: Iterable[str]) -> None:
        players = folded(names)
        self._forgotten.update(players)
        self._groups = updated(self._groups, None, players)
        self._emit(NoteGroup(forget=players))
        self.remember(teams=self.settings.without(self._forgotten).teams)

    def note(self, cards: NoteCards) -> None:
        # For the rest of the evening, a card with the same answer is as good as seen.
        told = {card.gist for card in self.box if card.id in cards.seen} - {""}
        met = dict.fromkeys((*cards.seen, *(card.id for card in self.box if told and card.gist in told)))
        self.seen = (*(card for card in self.seen if card not in met), *met)
        self._retired = self._retired.union(cards.retired).difference(cards.restored)
        if cards != NoteCards():
            self._emit(cards)
