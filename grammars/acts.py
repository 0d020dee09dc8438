"""What people do with words when they steer an evening. An utterance is a tuple of acts, in order."""

from dataclasses import dataclass, field
from enum import StrEnum, auto


class Do(StrEnum):
    """The kinds of act, each with the slots that it may fill. `VALUES` has what `value` may be."""

    GAME = auto()
    LENGTH = auto()
    BOX = auto()  # Which parts of a real box are used.
    MINUTES = auto()  # number: still to play.
    UNTIL = auto()  # number: minutes past twelve, on a twelve-hour clock.
    QUESTIONS = auto()  # number
    WAY = auto()  # To play. All together against the host is TEAMS, "one".
    TIMER = auto()  # number: seconds a card. Or a value.

    PLAYERS = auto()  # who: a roll call.
    COUNT = auto()  # number: "six of us".
    JOIN = auto()  # who, beside those who play. Perhaps a team, or `to`: someone to play with.
    LATE = auto()  # who is expected later.
    LEAVE = auto()  # who goes, or is only watching.
    SIT_OUT = auto()  # who is skipped for a while, or with "off" is back.
    RENAME = auto()  # who is really called `to`. With no `who`, it is the likeliest name.
    REPLACE = auto()  # who gives their seat `to` a newcomer.
    TEAM = auto()  # One side: who is on it, its name in `team`, or both.
    TEAMS = auto()  # A value, or the number of teams.
    APART = auto()  # who must be on different teams.
    MOVE = auto()  # who goes to a `team`, or `to` someone's side. With neither, to the other side.
    SWAP = auto()  # who: two who change places.
    TEAM_NAME = auto()  # who, a team or its players, is now called `team`. With no `who`, the speaker's.
    FIRST = auto()  # who starts, or has the next birthday.

    AGE = auto()  # who, number
    LEVEL = auto()  # who, if they said.
    BY_EAR = auto()  # who cannot see.
    BY_EYE = auto()  # who cannot hear.
    DRIVER = auto()  # who drives, or with "off" no longer does.
    CAR = auto()

    POINTS = auto()  # who, number: less than 0 to take them away.
    AWARD = auto()  # who gets the last card.
    STOP = auto()  # Now, with a result.
    START_AGAIN = auto()
    RECOMMEND = auto()
    YES = auto()
    NO = auto()
    CANNOT = auto()  # Asked of the host, and beyond it.


# The acts whose `who` may be someone that the host does not know yet.
SEATING = (Do.PLAYERS, Do.TEAM, Do.JOIN, Do.REPLACE, Do.LATE)

_SWITCH = ("on", "off")
VALUES: dict[Do, tuple[str, ...]] = {
    Do.GAME: ("classic", "turbo", "whoonu", "quiz", "that", "any"),  # "that" was mentioned last.
    Do.LENGTH: ("quick", "full"),
    Do.BOX: ("cards", "board", "both", "none"),
    Do.WAY: ("all_play", "turns", "quick"),  # "quick" is Whoonu with no secrets.
    Do.SIT_OUT: _SWITCH,
    Do.QUESTIONS: ("", "more"),
    Do.TIMER: ("", "longer", "shorter", "off", "on"),
    Do.TEAMS: ("", "same", "one", "shuffle", "none"),  # With "none", each plays alone.
    Do.LEVEL: ("kids", "family", "hard", "easier", "harder"),
    Do.BY_EAR: _SWITCH,
    Do.BY_EYE: _SWITCH,
    Do.DRIVER: _SWITCH,
    Do.CAR: _SWITCH,
    Do.RECOMMEND: ("game", "deck"),
}


class Ref(StrEnum):
    """Someone who is pointed at."""

    ME = auto()
    US = auto()  # The speaker's side, or the table.
    THEM = auto()  # "him", "she", "they": whoever was mentioned last, in an earlier utterance.
    OTHERS = auto()  # "the other team", "the rest"
    ALL = auto()  # "everyone", "both teams"


@dataclass(frozen=True)
class Who:
    """A person or a team. "I'm Ann" has both a name and a `ref`."""

    name: str = ""  # As the host spells it, if it knows them.
    ref: Ref | None = None
    relation: str = ""  # "wife", "kids": what someone with no name was called.


@dataclass(frozen=True)
class Act:
    do: Do
    value: str = ""
    who: tuple[Who, ...] = ()
    to: Who | None = None
    team: str = ""
    number: int | None = None
    probability: float = field(default=1.0, compare=False)


@dataclass(frozen=True)
class Setting:
    """What an utterance is read beside."""

    question: str = ""  # The name of the host's open question.
    players: tuple[str, ...] = ()
    teams: tuple[str, ...] = ()
    things: tuple[str, ...] = ()  # The Whoonu cards that may be named.
    intents: tuple[str, ...] = ()  # Those that are open.
    addressed: bool = False  # It was plainly said to the host.
    car: bool = False


class Placing(StrEnum):
    """What is done with one of Whoonu's things, where it is named or numbered."""

    NEXT = auto()  # Given, or next in a list that names no direction.
    MAYBE = auto()  # The same, but perhaps only mused on.
    TOP = auto()  # The highest place that is left.
    BOTTOM = auto()
    SECOND = auto()
    THIRD = auto()
    FOURTH = auto()
    FIFTH = auto()
    PENULT = auto()
    OVER = auto()  # The thing that is named after it.
    UNDER = auto()
    RAISE = auto()
    LOWER = auto()
    SWAP = auto()
    REVERSE = auto()  # Of the whole order, on the word that says so.
