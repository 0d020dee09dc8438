"""How the players like their host, and the house rules of one game."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from engine import Length, Team
from engine.people import require_distinct_names
from voice_host.groups import folded, names_in

Secrets = Literal["ears", "screen", "earbud", "phones", "none"]
RealBox = Literal["cards", "board", "both"]
Verbosity = Literal["brief", "normal", "chatty"]

SLOWEST, FASTEST = 0.6, 2.5
QUIETEST, LOUDEST = 0.2, 1.0
LONGEST_TIMER, MOST_MINUTES, MOST_QUESTIONS = 3600, 600, 500


def _playable(teams: tuple[Team, ...]) -> tuple[Team, ...]:
    require_distinct_names(teams)
    if any(team.rival for team in teams):
        raise ValueError("the host's own team is never remembered")
    return teams


@dataclass(frozen=True)
class Settings:
    """Remembered from one evening to the next."""

    rate: Annotated[float, Field(ge=SLOWEST, le=FASTEST)] = 1.0
    volume: Annotated[float, Field(ge=QUIETEST, le=LOUDEST)] = 0.8
    verbosity: Verbosity = "normal"
    timer: Annotated[int, Field(ge=0, le=LONGEST_TIMER)] = 60  # seconds for a card; 0 is off
    wake: Annotated[str, Field(min_length=1)] = "hey host"
    plain: bool = False
    commentary: bool | None = None  # None: on, except with a screen reader
    input: str | None = None
    output: str | None = None
    teams: Annotated[tuple[Team, ...], AfterValidator(_playable)] = ()  # these three are last time's
    game: str | None = None
    length: Length | None = None

    def without(self, players: Collection[str]) -> "Settings":
        """Last time's teams go if any of these casefolded names is in them."""
        return replace(self, teams=()) if set(players) & set(folded(names_in(self.teams))) else self


@dataclass(frozen=True)
class HouseRules:
    """Saved with a game."""

    secrets: Secrets = "ears"
    direct_answers: bool = False
    timer: int = 60
    car: bool = False
    screen_reader: bool = False
    decks: tuple[str, ...] = ()  # the files named by --deck, for another game after a resume
    encoding: str | None = None  # of those files
    only_decks: bool = False
    box: RealBox | None = None  # the part of their own game that the players use
    real_die: bool = False  # with their own cards, they also tell the host each roll
