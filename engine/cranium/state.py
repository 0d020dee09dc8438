"""The part of the state that Classic and Turbo share."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.cards import Activity, Card, Deck, Level, Play
from engine.people import Player
from engine.step import CardState
from engine.views import View

CARD_SECONDS, RALLY_SECONDS = 60, 20  # the Rally's clock is assumed
RALLY_CARDS = 3
_IN_SOUND = (Activity.HUMDINGER, Activity.COPYCAT)


class Phase(StrEnum):
    DRAW = "draw"
    CARD = "card"
    DECIDE = "decide"  # `deciding` picks where to enter the Circle, or whether to leave its planet


@dataclass(frozen=True, kw_only=True)
class CraniumState(CardState):
    game: str
    first: int
    turn: int
    turns_taken: tuple[int, ...]
    performances: tuple[int, ...]
    host_performs: bool = False
    phase: Phase = Phase.DRAW
    deck: Deck | None = None  # what the cards in play count for, even if they were borrowed
    after_club: bool = False
    deciding: int | None = None
    rally_successes: int = 0

    @abstractmethod
    def decks_on_offer(self) -> tuple[Deck, ...]:
        """The decks that the team on turn may draw from."""

    @abstractmethod
    def progress(self, team: int) -> tuple[int, int, float]:
        """Finale cards, planets passed and share of the current path: the order of a last round."""

    @abstractmethod
    def position(self, team: int) -> int:
        """One number that grows as a team nears the win."""

    @abstractmethod
    def in_central(self, team: int) -> bool: ...

    @abstractmethod
    def successes_needed(self, team: int) -> float:
        """About how many good turns it is from winning."""

    @property
    def rounds_played(self) -> float:
        """Counted by the turn, as a team that has left takes none."""
        order = [(self.first + offset) % len(self.teams) for offset in range(len(self.teams))]
        order = [team for team in order if self.teams[team].active or team == self.turn]
        return self.turns_taken[self.turn] + order.index(self.turn) / len(order)

    @property
    def rounds_left(self) -> float:
        if self.last_round:
            return 1 - self.rounds_played % 1
        # With Club cards, whichever team turns out to be first has about one success a round.
        return min(self.successes_needed(i) for i, t in enumerate(self.teams) if t.active)

    @property
    def for_the_win(self) -> bool:
        return self.in_central(self.turn)

    @property
    def rally(self) -> bool:
        return False

    @property
    def cards_a_turn(self) -> int:
        return RALLY_CARDS if self.rally else 1

    @property
    def seconds(self) -> int:
        return RALLY_SECONDS if self.rally else CARD_SECONDS

    @property
    def contenders(self) -> tuple[int, ...]:
        return self._teams_playing(club=self.club)

    @property
    def by_ear(self) -> bool:
        """Whether anyone who plays the current card cannot look."""
        return any(player.cannot_look for team in self.contenders for player in self.teams[team].players)

    @property
    def standings(self) -> dict[str, int]:
        return {team.name: self.position(index) for index, team in enumerate(self.teams) if team.active}

    def host_performs_for(self, team: int) -> bool:
        return self.host_performs or len(self.teams[team].players) < 2 or self.teams[team].has_driver

    def performer(self, team: int) -> Player:
        players = self.teams[team].players
        return players[self.performances[team] % len(players)]

    @property
    def performers(self) -> tuple[Player, ...]:
        """Nobody if the host performs it."""
        if self.card is None or self.card.activity.play is not Play.PERFORMED:
            return ()
        if self._falls_to_the_host(self.card, self.contenders):
            return ()
        return tuple(self.performer(team) for team in self.contenders)

    def opens_to_all(self, card: Card) -> bool:
        """Whether this card, drawn now and outside a Rally, is played as a Club card."""
        return card.club and not self.after_club and not any(team.has_driver for team in self.teams)

    def suits(self, card: Card) -> bool:
        """Whether everyone who would play this card can play it as it stands."""
        players = self.teams[self.turn].players
        if card.activity in (Activity.MINDMELD, Activity.TEAM_GNILLEPS):
            return len(players) > 1
        if card.activity.play is not Play.PERFORMED:
            return not (card.needs_sight and any(player.cannot_look for player in players))
        teams = self._teams_playing(club=self.opens_to_all(card))
        by_eye = any(player.by_eye for team in teams for player in self.teams[team].players)
        if by_eye and card.activity is Activity.HUMDINGER:
            return False
        return bool(card.clues or (card.tune and not by_eye)) or not self._falls_to_the_host(card, teams)

    def level_for(self, card: Card) -> Level | None:
        """The performer's level, or else the players take turns to set it. For the win, an adult does."""
        team = self.teams[self.turn]
        setters = [p for p in team.players if self.for_the_win and p.level != Level.KIDS] or team.players
        in_turn = setters[self.turns_taken[self.turn] % len(setters)]
        performed = card.activity.play is Play.PERFORMED and not self.host_performs_for(self.turn)
        setter = self.performer(self.turn) if performed else in_turn
        return self.level_of(setter, team, for_the_win=self.for_the_win)

    def view(self, seat: str | None) -> View:
        card = self.card
        if card and seat not in [player.name for player in self.performers]:
            card = Card("", card.activity, card.question, choices=card.choices, hint=card.hint)
        card = card and replace(card, club=self.club)
        return View(self.game, self.teams[self.turn].name, self.standings, self.winners, card)

    def parts_agree(self) -> bool:
        teams = range(len(self.teams))
        return (
            len(self.turns_taken) == len(self.performances) == len(teams)
            and self.turn in teams
            and self.first in teams
            and (self.phase is not Phase.DECIDE or self.deciding in teams or self.over)
            and (self.phase is not Phase.CARD or bool(self.in_play) or self.over)
        )

    def _falls_to_the_host(self, card: Card, teams: tuple[int, ...]) -> bool:
        """Also when it would be performed in sound, for someone who plays by eye."""
        players = [player for team in teams for player in self.teams[team].players]
        in_sound = card.activity in _IN_SOUND or any(player.cannot_look for player in players)
        return any(map(self.host_performs_for, teams)) or (in_sound and any(p.by_eye for p in players))

    def _teams_playing(self, *, club: bool) -> tuple[int, ...]:
        return tuple(index for index, team in enumerate(self.teams) if team.players) if club else (self.turn,)
