"""How an exchange waits: it yields an `Ask`, and is sent a `Meaning` that it takes, or a `Signal`."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TypeVar

from voice_host.meaning import Acts, Answer, Buzz, Command, Meaning, Name, Order, Pick, Reply
from voice_host.understanding.controls import help_line
from voice_host.understanding.expectation import Expectation, Wanted, WantsTeam

T = TypeVar("T")
Prompt = Callable[[], None]


class Signal(Enum):
    TIME_UP = auto()
    LULL = auto()  # `patience` or `tries` ran out, or a tentative question lapsed
    PHONES_CHANGED = auto()


class Pace(Enum):
    PROMPT = auto()  # silence gets a reminder, and talk a hint
    BUSY = auto()  # the players have something to do, so neither gets a reply
    TIMED = auto()  # busy, with the card's clock running
    GATHERING = auto()  # busy, and told when phones come or go


@dataclass(frozen=True, eq=False)
class Ask:
    name: str
    who: str | None  # this and the next are for the trace alone: on a card the examples hold the answer
    examples: tuple[str, ...]
    prompt: Prompt | None = None  # said as the question is put
    again: Prompt | None = None  # said on "repeat", if that differs from the prompt

    wanted: Wanted | None = None  # these three are as in `Expectation`
    replies: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    players: tuple[str, ...] | None = None  # whose phones may reply; None is anyone's
    seats: Mapping[str, Wanted | None] = field(default_factory=dict)  # phones that are asked something else
    about: object = None  # a card or a round. Asked again about the same one, it is the same question
    overhears: Callable[[Answer], bool | None] | None = None  # an answer named in talk; true takes it

    pace: Pace = Pace.PROMPT
    patience: float | None = None  # seconds
    tries: int | None = None  # replies that may fail before the exchange takes a default
    tentative: bool = False  # it may have come of table talk, so it lapses when another question is answered
    private: bool = False  # replies are secret: no caption, no echo
    help: str | None = None  # the key of a line, where the expectation's own would not do
    likely: tuple[str, ...] = ()  # speech to render while the players think

    def expecting(self, anytime: Expectation, by: str | None = None) -> Expectation:
        """Of the room, or of one seat's phone."""
        anytime = replace(anytime, moment=self.name)
        plays = by is None or self.players is None or by in self.players
        asked = (
            replace(anytime, wanted=self.wanted, replies=self.replies, also=self.also) if plays else anytime
        )
        return replace(asked, wanted=self.seats[by]) if by and by in self.seats else asked

    def is_for(self, seat: str) -> bool:
        return self.players is None or seat in self.players or seat in self.seats

    def continues(self, earlier: "Ask") -> bool:
        return self is earlier or (self.about is not None and self.about == earlier.about)

    @property
    def help_line(self) -> str:
        return self.help or help_line(self.expecting(Expectation()))

    def trace_name(self, meaning: Meaning) -> str:
        """What the trace calls such a reply."""
        match meaning:
            case Command(name) | Reply(name) if name != "buzz":
                return name
            case Buzz(None) | Reply():
                return "buzz" if meaning.by else "unclaimed_buzz"
            case Pick():
                return "gift" if meaning.by in (None, self.who) and self.wanted else "phone_gift"
            case Name() if isinstance(self.wanted, WantsTeam):
                return "team"
            case Acts() if self.wanted and self.expecting(Expectation()).takes(meaning):
                return "names"
            case Order():
                return "ranking"
        return type(meaning).__name__.lower().replace("unspelled", "word")

    def repeat(self) -> None:
        if say := self.again or self.prompt:
            say()


Flow = Generator[Ask, Meaning | Signal, T]
NO_QUESTION = Ask("command", None, ())


def reply_name(reply: Meaning | Signal) -> str | None:
    return reply.name if isinstance(reply, Reply) else None


def slots_of(reply: Meaning | Signal) -> Mapping[str, str]:
    return reply.slots if isinstance(reply, Reply) else {}
