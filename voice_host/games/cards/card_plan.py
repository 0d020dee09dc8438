"""Who needs what for one card, worked out once so that its exchange only has to follow, and how it ended."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engine import Card, Player, Team
from engine.actions import Miss
from grammars.judging import AnswerKey
from voice_host.dialogue.host import Kit
from voice_host.wording.lines import Text, Value

CardKit = Kit[Any]  # a card's exchange goes by its plan, and never by the state


@dataclass(frozen=True, eq=False)
class CardPlan:
    card: Card
    team: int  # on turn
    teams: Mapping[int, Team]  # all that take part
    by_ear: bool
    seconds: float | None
    performers: tuple[Player, ...] = ()
    club: bool = False
    rally: int = 0  # its place in a Rally, from 1
    named: bool = True  # its activity is announced
    passes_on: bool = False  # after a miss another team tries it, so its answer stays untold

    @property
    def by_eye(self) -> bool:
        return any(player.by_eye for player in self.players)

    @property
    def is_shared(self) -> bool:
        """The first to call it out wins it."""
        return self.club or len(self.teams) > 1

    @property
    def is_solo(self) -> bool:
        """Its one player has nobody to confer with."""
        return len(self.players) == 1

    @property
    def who(self) -> str:
        return self.teams[self.team].name if self.team in self.teams else ""

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(player for team in self.teams.values() for player in team.players)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def guessers(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players if player not in self.performers)

    @property
    def key(self) -> AnswerKey:
        return AnswerKey(self.card.answer, self.card.accept, self.card.reject, self.card.choices)

    def stays_secret(self, outcome: "Outcome") -> bool:
        return self.passes_on and outcome.winner is None and outcome.miss is not Miss.FOUL

    def team_of(self, seat: str | None, named: str | None = None) -> int | None:
        """The team of a phone's seat, or else the one of that name."""
        seated = (index for index, team in self.teams.items() if seat in [p.name for p in team.players])
        return next(seated, next((index for index, team in self.teams.items() if team.name == named), None))


@dataclass(frozen=True)
class Outcome:
    winner: int | None = None
    miss: Miss = Miss.WRONG  # why, if there is no winner
    heard: Value = ""
    line: Text | None = None  # said in place of the usual words
    overruled: bool = False
    timed: bool = False  # the clock shows all the time that it took
