"""What a player meant, by voice, line, key or tap. Nothing that is given one of these reads their words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from grammars.acts import Act
from grammars.judging import Spelling, Verdict
from grammars.lists import RankingSaid


@dataclass(frozen=True, kw_only=True)
class _Given:
    by: str | None = None  # the seat of the phone that it came from
    spoken: bool = field(default=False, compare=False)  # so more may follow after a breath
    then: "Meaning | None" = None  # a request in the same breath, which may have one of its own


@dataclass(frozen=True)
class Talk(_Given):
    """Not for the host."""

    brief: bool = field(default=False, compare=False)  # so it may have been a try at replying
    answer: "Answer | None" = field(default=None, compare=False)  # to the card, if it names one in passing


@dataclass(frozen=True)
class Wake(_Given):
    """The wake phrase alone, or the talk key."""


@dataclass(frozen=True)
class Unclear(_Given):
    """For the host, but it can't tell what."""

    likeliest: tuple[str, ...] = ()  # stock phrases for what it may have been
    too_long: bool = False  # a typed line past the limit, of which nothing was read


@dataclass(frozen=True)
class Command(_Given):
    """Something that may be asked at any time."""

    name: str
    slots: Mapping[str, str] = field(default_factory=dict)
    woken: bool = False
    doubtful: bool = False  # only likely, so even the wake phrase does not spare it a check


@dataclass(frozen=True)
class Reply(_Given):
    """One of the question's set replies, such as yes, ready or a deck."""

    name: str
    slots: Mapping[str, str] = field(default_factory=dict)
    woken: bool = False


@dataclass(frozen=True)
class Commit(_Given):
    """The commit words, with the answer still to come."""


@dataclass(frozen=True)
class Answer(_Given):
    verdict: Verdict
    heard: str  # fit to be read back
    marked: bool = False  # the commit words came with it
    leaning: bool = False  # it may still be conferring, so it counts only after a yes
    close: bool = False  # it is not right, but near


@dataclass(frozen=True)
class Choice(_Given):
    """Among a card's choices, and not judged yet."""

    picks: tuple[int, ...]
    final: bool = False
    instead_of: tuple[int, ...] = ()  # one of a pair that was offered


@dataclass(frozen=True)
class Guess(_Given):
    """A right one. Wrong ones are talk."""

    heard: str = ""
    claim: str | None = None  # the team that it was plainly made for


@dataclass(frozen=True)
class Buzz(_Given):
    team: str | None = None


@dataclass(frozen=True)
class Letters(_Given):
    spelling: Spelling
    verdict: Verdict = Verdict.UNSURE  # if these are the whole word
    mended: bool = False  # these are the letters so far, after a correction
    final: bool = False  # they were committed on a screen, so they need no read-back


@dataclass(frozen=True)
class Unspelled(_Given):
    """The word itself, where its letters are wanted."""


@dataclass(frozen=True)
class Pick(_Given):
    things: tuple[int, ...]
    doubtful: bool = False  # it may have been talk
    amends: bool = False  # it opens with "no wait", so it is in place of an earlier pick


@dataclass(frozen=True)
class Order(_Given):
    ranking: RankingSaid
    final: bool = False  # it was locked as it stood on a screen, so it needs no read-back


@dataclass(frozen=True)
class Name(_Given):
    """Of a player or team that the host knows."""

    name: str


@dataclass(frozen=True)
class Givers(_Given):
    """Known players in order, each as often as they were named."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Acts(_Given):
    """What steers the evening, in the order said: who plays, what, how long and how hard."""

    acts: tuple[Act, ...]
    woken: bool = False
    doubtful: bool = False  # only likely, so a change to a game under way needs a check


@dataclass(frozen=True)
class Words(_Given):
    words: tuple[str, ...]


@dataclass(frozen=True)
class Wish(_Given):
    """A tap in the lobby, or a newcomer's request for a seat."""

    what: str  # a kind of act, "start" or "give_up"
    value: str = ""
    who: str = ""


_OnACard = Commit | Answer | Choice | Guess | Buzz | Letters | Unspelled
_OfPeople = Name | Givers | Acts | Wish
Meaning = Talk | Wake | Unclear | Command | Reply | _OnACard | _OfPeople | Pick | Order | Words


def is_right(meaning: Meaning) -> bool:
    """An answer that the team only leans to is not, since nothing may tell it from a wrong one."""
    match meaning:
        case Answer(verdict, leaning=False) | Letters(_, verdict):
            return verdict is Verdict.RIGHT
    return isinstance(meaning, Guess)


@dataclass(frozen=True)
class Option:
    """Something that one key or one tap can mean."""

    label: str
    meaning: Meaning
