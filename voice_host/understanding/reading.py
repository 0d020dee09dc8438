"""What one wording means, given what is expected: every reader has its say, and the arbiter picks."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import assert_never

from grammars.judging import Kind, Verdict
from grammars.learned import Paraphraser
from grammars.utterance import Utterance
from voice_host import meaning as meant
from voice_host.meaning import Meaning
from voice_host.understanding import expectation as wants
from voice_host.understanding.arbiter import choose, muses
from voice_host.understanding.expectation import Expectation
from voice_host.understanding.readers import cards, gifts, people, steering
from voice_host.understanding.readers.paraphrases import ModelReader
from voice_host.understanding.readers.templates import read_templates
from voice_host.understanding.scores import FIRM, Reading

_FEW_WORDS = 2  # beside "final answer"


def read(text: str, expected: Expectation, spoken: bool, paraphraser: Paraphraser | None = None) -> Meaning:
    return meaning_of(Utterance.of(text, expected.wake, spoken), expected, paraphraser)


def meaning_of(said: Utterance, expected: Expectation, paraphraser: Paraphraser | None) -> Meaning:
    meaning = _one_meaning(said, expected, paraphraser)
    before = said.before_the_wake
    if isinstance(expected.wanted, wants.WantsAnswer) and before and before.answer:
        request = _one_meaning(said, replace(expected, wanted=None), paraphraser)
        if isinstance(request, meant.Command | meant.Acts):  # "Final answer Oslo. Hey host, the score?"
            meaning = replace(_one_meaning(before, expected, paraphraser), then=request)
    return replace(meaning, spoken=said.spoken, by=said.seat)


def _one_meaning(said: Utterance, expected: Expectation, paraphraser: Paraphraser | None) -> Meaning:
    readings = _by_rules(said, expected)
    if expected.takes(meant.Acts(())):
        readings += tuple(steering.read_set_up(said, expected, has_model=paraphraser is not None))
    firm = max((r for r in readings if r.score >= FIRM), key=lambda r: r.score, default=None)
    if not (paraphraser and said.words and expected.grammar.intents) or (
        firm and _is_whole(firm, said, expected)
    ):
        return _with_answer_in_passing(choose(readings, said, expected), said, expected, None)
    model = ModelReader(paraphraser, said, expected)
    found = [new for new in model.readings() if not any(_repeats(new, rule) for rule in readings)]
    if firm is None:
        meaning = choose((*readings, *found), said, expected, model.idle())
        return _with_answer_in_passing(meaning, said, expected, model)
    ruled = choose(readings, said, expected)
    if found and _knows_better(model, found[0].meaning, ruled, said, expected):
        return choose(found, said, expected)
    return model.beside(ruled) if isinstance(ruled, meant.Answer | meant.Guess) else ruled


def _is_whole(reading: Reading, said: Utterance, expected: Expectation) -> bool:
    """Whether a rule's reading leaves no room for anything else in the same breath."""
    is_on_a_card = isinstance(reading.meaning, meant.Answer | meant.Guess | meant.Commit)
    may_hide_a_yes = (
        isinstance(reading.meaning, meant.Command) and "yes" in expected.replies and not said.woken
    )
    return not (is_on_a_card or may_hide_a_yes) or len(said.words) <= _FEW_WORDS + 2 * (
        said.answer is not None
    )


def _knows_better(
    model: ModelReader, found: Meaning, ruled: Meaning, said: Utterance, expected: Expectation
) -> bool:
    """Than a firm rule, which among asides may have taken the wrong words for the reply."""
    if isinstance(found, meant.Answer):
        return not meant.is_right(ruled)
    if isinstance(ruled, meant.Answer) and not model.put_forward():
        # "No, change the topic" is no vote for false, and "must we say final answer?" no answer.
        return ruled.verdict is Verdict.UNSURE or (expected.kind is Kind.CHOICE and said.answer is None)
    return isinstance(ruled, meant.Command) and found.then is not None


def _with_answer_in_passing(
    meaning: Meaning, said: Utterance, expected: Expectation, model: ModelReader | None
) -> Meaning:
    if not isinstance(meaning, meant.Talk) or not (key := expected.key):
        return meaning
    named = model.put_forward() if model else None if muses(said) else said
    return replace(meaning, answer=cards.in_passing(named, key) if named else None)


def doubted(meaning: Meaning) -> Meaning:
    """When the sound doesn't bear the words out. Not heard is never wrong."""
    return (
        replace(meaning, verdict=Verdict.UNSURE)
        if isinstance(meaning, meant.Answer)
        else meant.Talk(brief=True)
    )


@lru_cache(maxsize=256)
def _by_rules(said: Utterance, expected: Expectation) -> tuple[Reading, ...]:
    return (*read_templates(said, expected), *_as_wanted(said, expected))


def _as_wanted(said: Utterance, expected: Expectation) -> Iterable[Reading]:
    match wanted := expected.wanted:
        case wants.WantsAnswer():
            return cards.read_answer(said, wanted, expected)
        case wants.WantsGuess():
            return cards.read_guess(said, wanted)
        case wants.WantsLetters():
            return cards.read_spelling(said, wanted, expected)
        case wants.WantsWords():
            return cards.read_words(said)
        case wants.WantsGivers():
            return people.read_givers(said, wanted)
        case wants.WantsName():
            return people.read_name(said, wanted)
        case wants.WantsTeam():
            return people.read_team(said, wanted, expected.players)
        case wants.WantsPick() | wants.WantsOrder():
            return gifts.read_gifts(said, wanted, expected)
        case wants.WantsNames() | wants.WantsChanges() | wants.WantsOneOf() | None:
            return ()
    assert_never(wanted)


def _repeats(found: Reading, rule: Reading) -> bool:
    """Whether the model only agrees with a rule, whose slots would then be lost."""
    match found.meaning, rule.meaning:
        case meant.Command(name, slots) | meant.Reply(name, slots), meant.Command(same) | meant.Reply(same):
            return name == same and not slots and not found.meaning.then
    return False
