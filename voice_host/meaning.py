"""What a player meant, by voice, line, key or tap. Nothing that is given one of these reads their words."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, field

from engine.record import Record
from grammars.acts import Act
from grammars.judging import Spelling, Verdict
from grammars.lists import RankingSaid


class Meaning(Record):
    _: KW_ONLY
    by: str | None = None  # the seat of the phone that it came from
    spoken: bool = field(default=False, compare=False)  # so more may follow after a breath
    then: "Meaning | None" = None  # a request in the same breath, which may have one of its own


class Talk(Meaning):
    """Not for the host."""

    brief: bool = field(default=False, compare=False)  # so it may have been a try at replying
    answer: "Answer | None" = field(default=None, compare=False)  # to the card, if it names one in passing


class Wake(Meaning):
    """The wake phrase alone, or the talk key."""


class Unclear(Meaning):
    """For the host, but it can't tell what."""

    likeliest: tuple[str, ...] = ()  # stock phrases for what it may have been
    too_long: bool = False  # a typed line past the limit, of which nothing was read


class Command(Meaning):
    """Something that may be asked at any time."""

    name: str
    slots: Mapping[str, str] = field(default_factory=dict)
    woken: bool = False
    doubtful: bool = False  # only likely, so even the wake phrase does not spare it a check


class Reply(Meaning):
    """One of the question's set replies, such as yes, ready or a deck."""

    name: str
    slots: Mapping[str, str] = field(default_factory=dict)
    woken: bool = False


class Commit(Meaning):
    """The commit words, with the answer still to come."""


class Answer(Meaning):
    verdict: Verdict
    heard: str  # fit to be read back
    marked: bool = False  # the commit words came with it
    leaning: bool = False  # it may still be conferring, so it counts only after a yes
    close: bool = False  # it is not right, but near


class Choice(Meaning):
    """Among a card's choices, and not judged yet."""

    picks: tuple[int, ...]
    final: bool = False
    instead_of: tuple[int, ...] = ()  # one of a pair that was offered


class Guess(Meaning):
    """A right one. Wrong ones are talk."""

    heard: str = ""
    claim: str | None = None  # the team that it was plainly made for


class Buzz(Meaning):
    team: str | None = None


class Letters(Meaning):
    spelling: Spelling
    verdict: Verdict = Verdict.UNSURE  # if these are the whole word
    mended: bool = False  # these are the letters so far, after a correction
    final: bool = False  # they were committed on a screen, so they need no read-back


class Unspelled(Meaning):
    """The word itself, where its letters are wanted."""


class Pick(Meaning):
    things: tuple[int, ...]
    doubtful: bool = False  # it may have been talk
    amends: bool = False  # it opens with "no wait", so it is in place of an earlier pick


class Order(Meaning):
    ranking: RankingSaid
    final: bool = False  # it was locked as it stood on a screen, so it needs no read-back


class Name(Meaning):
    """Of a player or team that the host knows."""

    name: str


class Givers(Meaning):
    """Known players in order, each as often as they were named."""

    names: tuple[str, ...]


class Acts(Meaning):
    """What steers the evening, in the order said: who plays, what, how long and how hard."""

    acts: tuple[Act, ...]
    woken: bool = False
    doubtful: bool = False  # only likely, so a change to a game under way needs a check


class Words(Meaning):
    words: tuple[str, ...]


class Wish(Meaning):
    """A tap in the lobby, or a newcomer's request for a seat."""

    what: str  # a kind of act, "start" or "give_up"
    value: str = ""
    who: str = ""


def is_right(meaning: Meaning) -> bool:
    """An answer that the team only leans to is not, since nothing may tell it from a wrong one."""
    match meaning:
        case Answer(verdict, leaning=False) | Letters(_, verdict):
            return verdict is Verdict.RIGHT
    return isinstance(meaning, Guess)


class Option(Record):
    """Something that one key or one tap can mean."""

    label: str
    meaning: Meaning
