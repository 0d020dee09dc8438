"""Whether more is likely to follow what was just heard."""

import re
from enum import Enum, auto

from grammars.english import spoken_forms, words
from grammars.judging import AnswerKey, Verdict
from grammars.utterance import Utterance
from voice_host import meaning as meant
from voice_host.meaning import Command, Meaning, Reply, Talk, Wake
from voice_host.understanding import expectation as wants
from voice_host.understanding.arbiter import is_urgent
from voice_host.understanding.expectation import Expectation

_GOES_ON = re.compile(
    r"(?:\b(?:and|or|but|the|a|an|of|is|it's|um|uh|er|then|to|double|no wait)\W*|,|\.\.\.)$", re.I
)


class Shape(Enum):
    """How finished an utterance seems, which sets how long a pause must last to end it."""

    COMPLETE = auto()  # a whole command, or an answer that could not be the start of a better one
    PLAIN = auto()
    LIST = auto()  # letters, names or things, with more to come
    HANGING = auto()  # "final answer", "hey host", "the Great Wall of"


def shape_of(said: Utterance, meaning: Meaning, expected: Expectation, *, sure: bool) -> Shape:
    match meaning, expected.wanted:
        case (Talk(), _) | (meant.Choice(), wants.WantsAnswer(committed=False)):
            return Shape.PLAIN
        case (meant.Unclear(), _) | (meant.Answer(leaning=True), _):
            return _trailing(said)  # A check comes as soon whether the answer is right or wrong.
        case Wake() | meant.Commit(), _:
            return Shape.HANGING
        case Reply(), wants.WantsSetUp():
            return Shape.LIST  # "Classic, and we have our own board"
        case Command(name, slots, woken) | Reply(name, slots, woken), _:
            # "No" may begin a correction, and a name may go on.
            may_go_on = slots if woken else name == "no" or {"name", "phrase"} & set(slots)
            return Shape.PLAIN if may_go_on or (expected.vocabulary and not woken) else Shape.COMPLETE
        case meant.Letters(spelling), wants.WantsLetters(key):
            all_there = spelling.done or len(spelling.letters) >= len(key.answer)
            return Shape.HANGING if not spelling.letters else Shape.PLAIN if all_there else Shape.LIST
        case (meant.Guess(), _) | (meant.Answer(Verdict.RIGHT), _) if sure:
            return Shape.COMPLETE
        case meant.Answer(Verdict.WRONG), wants.WantsAnswer(key) if sure and key.choices:
            return Shape.COMPLETE
        case _ if _GOES_ON.search(said.text):
            return Shape.HANGING
        case meant.Answer(Verdict.WRONG), wants.WantsAnswer(key) if begins_the_answer(
            said.answer or said.said, key
        ):
            return Shape.LIST
        case meant.Answer(verdict), _:
            return Shape.LIST if verdict is Verdict.UNSURE and sure else Shape.PLAIN  # half a name
        case meant.Pick(picks), wants.WantsPick(_, count):
            return Shape.PLAIN if len(picks) >= count else Shape.LIST
        case meant.Order(ranking), wants.WantsOrder(things):
            return Shape.PLAIN if len({*ranking.top, *ranking.bottom}) >= len(things) else Shape.LIST
    return Shape.PLAIN if isinstance(meaning, meant.Name) else Shape.LIST


def shape_of_paraphrase(said: Utterance, meaning: Meaning, expected: Expectation) -> Shape:
    """Unlike a template, a paraphrase has no known end. Only a pause can't wait for it."""
    return Shape.COMPLETE if is_urgent(meaning, expected) else _trailing(said)


def _trailing(said: Utterance) -> Shape:
    return Shape.HANGING if _GOES_ON.search(said.text) else Shape.PLAIN


def begins_the_answer(said: str, key: AnswerKey) -> bool:
    """ "Nineteen" is wrong for 1969, unless the speaker has only stopped for breath."""
    begun = " ".join(words(said))
    forms = (form for answer in (key.answer, *key.accept) for form in spoken_forms(answer))
    return any(" ".join(words(form)).startswith(f"{begun} ") for form in forms)
