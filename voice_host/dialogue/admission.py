"""What becomes of an input, whether it was spoken, typed or tapped."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from grammars.acts import Act, Do
from voice_host.dialogue.commands.pausing import WHILE_PAUSED
from voice_host.dialogue.session import Session
from voice_host.dialogue.stack import Question, Stack
from voice_host.meaning import Acts, Command, Meaning, Reply, Unclear, Wake, Wish
from voice_host.understanding.expectation import Expectation


@dataclass(frozen=True)
class Input:
    """From a phone if its meaning has a seat, and otherwise from the room."""

    text: str  # for captions and the trace
    meaning: Meaning
    question: Question | None  # the one that it was made for, if that is still open
    late: bool = False  # it was made for one that has gone
    over_host: bool = False
    is_a_try: bool = False  # at replying, so that it earns a hint if it means nothing


class Admission(Enum):
    TAKE = auto()
    TAKE_BELOW = auto()  # the game's own question takes it, and the check above that lapses
    OBEY = auto()
    HOLD = auto()  # until its question has the floor
    TALK = auto()
    # Refusals. A phone is told the reason.
    EARLY = "phones.early"
    LATE = "phones.too_late"
    PAUSED = "phones.paused"
    NOT_YOURS = "phones.not_yours"


def admit(given: Input, stack: Stack, anytime: Expectation, session: Session) -> Admission:
    """No input settles a question that it was not made for, or from a seat that may not answer."""
    question, meaning, seat, paused = given.question, given.meaning, given.meaning.by, session.paused
    if question and question.ask.expecting(anytime, seat).takes(as_reply(meaning)):
        is_keeping_a_secret = not question.open and question.ask.private and seat != question.ask.who
        if question is stack.top and question.live and not (seat and is_keeping_a_secret):
            return Admission.TAKE
        return Admission.PAUSED if paused else Admission.HOLD
    if is_heeded(meaning, anytime, paused=paused) and (not given.over_host or _interrupts(meaning, anytime)):
        return Admission.OBEY
    if question is None:
        return Admission.LATE if given.late else Admission.EARLY
    if seat is None:
        below = leaves_open(stack, session)
        is_for_below = below and below.ask.expecting(anytime).takes(meaning)
        return Admission.TAKE_BELOW if is_for_below else Admission.TALK
    if paused:
        return Admission.PAUSED
    return Admission.TALK if question.ask.is_for(seat) else Admission.NOT_YOURS


def at_a_check(given: Input, top: Question) -> Input:
    """A request that is made again at its own check is a yes, and "yes, skip it" asks for one skip."""
    meaning, request = given.meaning, top.request
    if not (request and top.ask.tentative and given.question is top):
        return given
    if meaning.then and _kinds(meaning.then) == _kinds(request):
        meaning = replace(meaning, then=meaning.then.then)
    is_sure = isinstance(meaning, Command | Acts) and not meaning.doubtful and meaning.by is None
    if is_sure and replace(meaning, then=None) == replace(request, then=None):
        meaning = Reply("yes", spoken=meaning.spoken, then=meaning.then)
    return replace(given, meaning=meaning)


def _kinds(request: Meaning) -> set[str]:
    return {act.do for act in request.acts} if isinstance(request, Acts) else {getattr(request, "name", "")}


def as_reply(meaning: Meaning) -> Meaning:
    """A question may claim a command for itself, as a list that is half given claims "undo"."""
    if not isinstance(meaning, Command):
        return meaning
    return Reply(meaning.name, meaning.slots, meaning.woken, by=meaning.by, spoken=meaning.spoken)


def leaves_open(stack: Stack, session: Session) -> Question | None:
    """The game's own question outlasts a check, which may have come of talk, and a pause for silence."""
    if session.paused:
        is_open = stack.top.ask is WHILE_PAUSED and session.pauses == {"silence"}
    else:
        is_open = stack.is_interrupted and stack.top.ask.tentative
    return stack.main if is_open and stack.main.live else None


def is_heeded(meaning: Meaning, anytime: Expectation, *, paused: bool) -> bool:
    if not isinstance(meaning, Command | Acts):
        return isinstance(meaning, Wake | Unclear | Wish)
    asked = [meaning.name] if isinstance(meaning, Command) else [act.value for act in meaning.acts]
    ends_it = isinstance(meaning, Acts) and Act(Do.STOP) in meaning.acts  # which is checked first
    return meaning.woken or anytime.addressed or "resume" in asked or ends_it or not paused


def _interrupts(meaning: Meaning, anytime: Expectation) -> bool:
    """Over the host only the wake phrase counts, or in a car a bare "pause"."""
    if not isinstance(meaning, Command | Acts) or meaning.woken or anytime.addressed:
        return True
    return anytime.car and isinstance(meaning, Command) and meaning.name == "pause"
