"""The plan of the evening, as one value. Voice, lobby and flags all change it by acts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from engine import Length, Level, Player, Team
from grammars.acts import Act, Do
from voice_host.dialogue.seating import is_nameless
from voice_host.preferences import HouseRules, RealBox

TEENAGER = 13


@dataclass(frozen=True)
class Absentee:
    """Someone who has left or is still to come. Their needs and their place are kept."""

    player: Player
    team: str = ""
    expected: bool = False


@dataclass(frozen=True)
class Plan:
    """The set-up asks for whatever is still open here."""

    game: str | None = None
    box: RealBox | None = None  # it stays the wish through games that can't use it
    way: str = ""  # likewise. Empty leaves it to the host
    length: Length | None = None
    ends_at: float | None = None  # on the dialogue's clock
    questions: int | None = None  # in all
    rules: HouseRules = field(default_factory=HouseRules)

    teams: tuple[Team, ...] = ()  # the people, with their needs and levels, whichever game they play
    sides_chosen: bool = False  # by the players, and not merely formed by the host
    absent: tuple[Absentee, ...] = ()
    count: int = 0  # how many they said that they were
    starter: str | None = None  # empty if it needs no asking

    pending: tuple[Act, ...] = ()  # about people who have not been named yet
    agreed: bool = False  # the people need no reading back
    in_lobby: bool = False  # a tap has ended the spoken set-up
    seed: int = 0  # a new one asks for a new game
    midnight: float = 0.0  # when it last was, on the dialogue's clock

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(player for team in self.teams for player in team.players)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def has_named_players(self) -> bool:
        return not all(map(is_nameless, self.teams))

    @property
    def has_children(self) -> bool:
        """Named or not."""
        spoken_of = any(
            act.value == "kids" or (act.do is Do.AGE and (act.number or 0) < TEENAGER) for act in self.pending
        )
        return spoken_of or any(player.level is Level.KIDS for player in self.players)

    @property
    def late(self) -> tuple[str, ...]:
        return tuple(absentee.player.name for absentee in self.absent if absentee.expected)

    @property
    def driver(self) -> str | None:
        return next((player.name for player in self.players if player.driver), None)

    def team_of(self, name: str | None) -> Team | None:
        """The team of that player, or of that name."""
        having = (team for team in self.teams if name in team.names)
        return next(having, None) or next((team for team in self.teams if team.name == name), None)

    def starting(self, sides: Sequence[Team]) -> int:
        return next((i for i, side in enumerate(sides) if self.starter in side.names), 0)

    def members(self, *names: str) -> tuple[str, ...]:
        """With each team's name replaced by those of its players."""
        teams = {team.name: team.names for team in self.teams if team.name not in self.names}
        return tuple(member for name in names for member in teams.get(name, (name,)))

    def with_players(self, change: Callable[[Player], Player]) -> "Plan":
        teams = tuple(replace(team, players=tuple(map(change, team.players))) for team in self.teams)
        absent = tuple(replace(absentee, player=change(absentee.player)) for absentee in self.absent)
        return replace(self, teams=teams, absent=absent)

    def renamed(self, old: str, new: str) -> "Plan":
        plan = replace(self, teams=tuple(team.renamed(old, new) for team in self.teams))
        plan = plan.with_players(lambda player: player.renamed(old, new))
        return replace(plan, starter=new if self.starter == old else self.starter)

    def emptied(self) -> "Plan":
        """Of people, whose needs are kept in case they are named again."""
        known = tuple(Absentee(replace(player, driver=False)) for player in self.players)
        return replace(self, teams=(), sides_chosen=False, absent=(*self.absent, *known), starter=None)


@dataclass
class Mentions:
    """What has been said: what "she", "me" and "that one" point back to, and the teams last read out."""

    people: tuple[str, ...] = ()
    speaker: str = ""
    teams: tuple[Team, ...] = ()
    game: str | None = None
