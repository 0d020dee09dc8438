"""The one way from words to a meaning. Where they were heard, the evidence may offer better words first."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import inf, pow
from typing import TYPE_CHECKING

from grammars.acts import Do
from grammars.english import words
from grammars.judging import Kind
from grammars.learned import Paraphraser
from grammars.utterance import Utterance, split_commit
from voice_host import meaning as meant
from voice_host.meaning import Command, Meaning, Reply, Talk, Wake, is_right
from voice_host.understanding.answers import Evidence
from voice_host.understanding.arbiter import is_urgent
from voice_host.understanding.evidence import Mender
from voice_host.understanding.expectation import Expectation, WantsAnswer, WantsSetUp
from voice_host.understanding.readers.steering import setting_of
from voice_host.understanding.reading import doubted, meaning_of
from voice_host.understanding.shape import Shape, shape_of, shape_of_paraphrase
from voice_host.understanding.thresholds import Thresholds
from voice_host.understanding.transcript import COMMIT, Transcript

if TYPE_CHECKING:
    from audio.recognizers import Hearing

LONGEST_LINE = 1000  # characters


class Aim(Enum):
    """How plainly an utterance is aimed at the host."""

    NONE = auto()  # just talk
    BARE = auto()  # a reply or an answer, if it was said to the host
    MARKED = auto()  # it has the wake phrase, the commit words or the right guess


@dataclass(frozen=True)
class Understood:
    text: str = ""  # for captions and the trace
    meaning: Meaning = field(default_factory=Talk)
    shape: Shape = Shape.PLAIN
    doubts: Evidence = field(default_factory=dict)  # what a second try can build on
    begins: float = 0.0  # the seconds of other talk before it, if they were passed over

    @property
    def aim(self) -> Aim:
        match self.meaning:
            case Talk():
                return Aim.NONE
            case Wake() | meant.Unclear() | meant.Commit() | meant.Guess() | meant.Answer(marked=True):
                return Aim.MARKED
            case Command(woken=True) | Reply(woken=True) | meant.Acts(woken=True):
                return Aim.MARKED
        return Aim.BARE


def understand(
    said: "str | Hearing",
    expectation: Expectation,
    earlier: Evidence | None = None,
    limits: Thresholds | None = None,
    paraphraser: Paraphraser | None = None,
    *,
    amid_talk: bool = False,
    seat: str | None = None,
) -> Understood:
    """`said` is a typed line, which is certain, or a hearing. `earlier` is the `doubts` of a first try.

    `amid_talk`: talk as loud came just before it.
    """
    if isinstance(said, str):
        if len(said) > LONGEST_LINE:
            return Understood(f"{said[:LONGEST_LINE]}…", meant.Unclear(too_long=True, by=seat))
        typed = Utterance.of(said.strip(), expectation.wake, False, seat)
        return Understood(typed.text, meaning_of(typed, expectation, paraphraser))
    if not words(" ".join(said.words)):
        return Understood()
    limits = limits or Thresholds()
    mender = Mender(said, expectation, earlier or {}, limits, amid_talk)
    mend = mender.best()
    heard = Utterance.of(mend.transcript.text, expectation.wake, True)
    model = paraphraser if said.confidence() >= limits.invented / _size(heard) else None
    meaning = meaning_of(heard, expectation, model)
    may_steer = isinstance(meaning, Talk | meant.Unclear | meant.Acts)
    if model and may_steer and model.hear(heard.said, setting_of(expectation, heard)).is_about_the_seated:
        mend = replace(mend, transcript=mender.with_names(mend.transcript))
        heard = Utterance.of(mend.transcript.text, expectation.wake, True)
        meaning = meaning_of(heard, expectation, model)
    text, plain = heard.text, meaning_of(heard, expectation, None)
    if meaning != plain:
        understood = Understood(text, meaning, shape_of_paraphrase(heard, meaning, expectation))
    else:
        shape = shape_of(heard, meaning, expectation, sure=mend.sure)
        if isinstance(meaning, meant.Answer) and not is_right(meaning) and mend.transcript.ends_in_commit:
            shape = Shape.HANGING  # what came before may have been the conferring
        elif mend.unfinished and shape is not Shape.HANGING:
            shape = Shape.LIST
        understood = Understood(text, meaning if mend.sure else doubted(meaning), shape, mend.doubts)
    if _is_marked_by_chance(said, mend.transcript, meaning, expectation.wake, limits):
        return Understood(text)
    if understood.aim is not Aim.BARE or expectation.addressed:
        return understood
    bar = _confidence_for(heard, meaning, expectation, limits, amid_talk)
    if said.confidence() < bar and not mend.transcript.mended:  # a mend has had to pass its own bar
        return Understood(text)
    # Talk runs on. Whoever speaks to the host stops, and waits for it.
    must_stand_apart = amid_talk and bar and not is_urgent(meaning, expectation)
    is_brief = understood.shape in (Shape.COMPLETE, Shape.PLAIN)
    return replace(understood, shape=Shape.LIST) if must_stand_apart and is_brief else understood


def _size(heard: Utterance) -> float:
    """Confidence is that of the weakest word, and a long request is seldom heard by chance."""
    return max(1, len(heard.words) / 3)


def _is_marked_by_chance(
    said: "Hearing", heard: Transcript, meaning: Meaning, wake: str, limits: Thresholds
) -> bool:
    """A mended marker stands only if the rest fits it. "Lock in" is too like "looking" to take on trust."""
    own = " ".join(said.words)
    if isinstance(meaning, meant.Unclear):
        return Utterance.of(heard.text, wake, True).woken and not Utterance.of(own, wake, True).woken
    is_plain = COMMIT in (heard.text if is_right(meaning) else own).lower()
    if is_plain or not isinstance(meaning, meant.Commit | meant.Answer):
        return False
    end = heard.answer_places().start or len(heard.words)
    return (
        split_commit(heard.text) is not None
        and said.confidence(max(0, end - 2), end) < limits.unasked_amid_talk
    )


def _confidence_for(
    heard: Utterance, meaning: Meaning, expected: Expectation, limits: Thresholds, amid_talk: bool
) -> float:
    """How well words with no wake phrase or commit must be heard, to be taken as meant for the host."""
    size = _size(heard)
    if isinstance(meaning, meant.Answer):
        is_long = expected.key is not None and len(heard.words) > len(expected.key.answer.split()) + 1
        return pow(limits.unasked, size) if meaning.leaning or (is_long and not is_right(meaning)) else 0.0
    if is_urgent(meaning, expected):
        return pow(limits.invented, size)
    if _was_asked_for(meaning, expected, amid_talk):
        if expected.kind is Kind.SPELL:
            return 0.0
        return pow(limits.asked_amid_talk, size) if amid_talk else pow(limits.invented, len(heard.words))
    if isinstance(meaning, Command | meant.Acts) and meaning.doubtful:  # two doubts are no check
        return inf if amid_talk else limits.unasked_amid_talk
    return pow(limits.unasked_amid_talk if amid_talk else limits.unasked, size)


def _was_asked_for(meaning: Meaning, expected: Expectation, amid_talk: bool) -> bool:
    match meaning, expected.wanted:
        case meant.Choice(), WantsAnswer(committed=False):
            return False
        case meant.Acts(acts), WantsSetUp() if amid_talk:  # any scrap of talk reads like a list of names
            return any(act.do in (Do.GAME, Do.LENGTH) for act in acts)
        case Reply(name), _ if amid_talk:
            return name in expected.asked
    return expected.takes(meaning)
