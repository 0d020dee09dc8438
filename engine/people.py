"""Who is playing, and what they need."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.cards import Level
from engine.refusals import Refusal, require

MOST_TEAMS = 4
LARGEST_LONE_TEAM = 3  # to race the host
RIVAL_NAME = "The Robots"
RIVAL_LUCK = (True, True, True, False, False)


@dataclass(frozen=True)
class Player:
    name: str
    level: Level | None = None  # None: an adult, whose cards follow their form
    by_ear: bool = False
    driver: bool = False
    by_eye: bool = False  # needs neither hearing nor speech

    @property
    def cannot_look(self) -> bool:
        return self.by_ear or self.driver

    def renamed(self, old: str, new: str) -> "Player":
        return replace(self, name=new) if self.name == old else self


@dataclass(frozen=True)
class Team:
    name: str
    players: tuple[Player, ...] = ()
    level: Level | None = None
    rival: bool = False  # played by the host

    @property
    def active(self) -> bool:
        """False once everyone has left it."""
        return self.rival or bool(self.players)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def has_children(self) -> bool:
        return Level.KIDS in (self.level, *(player.level for player in self.players))

    @property
    def has_driver(self) -> bool:
        return any(player.driver for player in self.players)

    def renamed(self, old: str, new: str) -> "Team":
        players = tuple(player.renamed(old, new) for player in self.players)
        return replace(self, name=new if self.name == old else self.name, players=players)


def alone(player: Player) -> Team:
    return Team(player.name, (player,))


def rival_of(team: Team) -> Team:
    return Team("The Androids" if team.name.casefold() == RIVAL_NAME.casefold() else RIVAL_NAME, rival=True)


def require_distinct_names(teams: Sequence[Team]) -> None:
    require_distinct(team.name for team in teams)
    require_distinct(player.name for team in teams for player in team.players)


def require_distinct(names: Iterable[str]) -> None:
    folded = [name.casefold() for name in names]
    require(len(set(folded)) == len(folded), Refusal.DUPLICATE_NAME)
