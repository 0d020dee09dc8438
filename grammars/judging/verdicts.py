"""The verdict on an utterance. When in doubt it is unsure: not heard is never wrong."""

from dataclasses import replace
from itertools import permutations

from grammars.english.matching import same_word
from grammars.english.printed import answer_aloud
from grammars.english.symbols import with_ranges
from grammars.english.text import word_set, words
from grammars.english.vocabulary import MODIFIERS
from grammars.english.word_forms import terms
from grammars.judging.amounts import Quantity
from grammars.judging.answers import AnswerKey, Judgement, Kind, Verdict, last_words
from grammars.judging.choices import pick_choices, truth_of
from grammars.judging.forms import answer_forms
from grammars.judging.guesses import judge_guess
from grammars.judging.open_answers import judge_open
from grammars.judging.spelling import read_spelling
from grammars.utterance import Utterance

_ANSWERS_ALONE = word_set("yes no right wow on in can may will")  # In a sentence they are padding.


def judge(kind: Kind, key: AnswerKey, said: str) -> Judgement:
    """Judges `said`, which may hold "final answer"."""
    return judge_utterance(kind, key, Utterance.of(said, ""))


def judge_utterance(kind: Kind, key: AnswerKey, utterance: Utterance, *, meant: bool = False) -> Judgement:
    """Words that are `meant` were plainly given as the answer, so they are less readily taken for talk."""
    if kind == Kind.GUESS:
        return judge_guess(answer_forms(key), terms(utterance.said))

    def judged(said: str) -> Judgement:
        if kind == Kind.OPEN:
            return _judge_open(key, said, meant=meant or bool(utterance.answer))
        return _judge_choice(key, said) if kind == Kind.CHOICE else _judge_spelling(key, said)

    committed = _committed(utterance)
    # The commit words may be a part of the answer, as in "The Final Answer".
    if committed is None or _committed(Utterance.of(key.answer, "")) is not None:
        whole = judged(utterance.said)
        if whole.verdict is Verdict.UNSURE and kind == Kind.OPEN and _is_another_word(key, utterance):
            return Judgement(Verdict.WRONG, utterance.words[0])
        if whole.verdict is Verdict.RIGHT or committed is None:
            return whole
    return judged(committed) if committed else Judgement(Verdict.UNSURE, "")


def _committed(utterance: Utterance) -> str | None:
    return utterance.leaning if utterance.answer is None else utterance.answer


def _is_another_word(key: AnswerKey, utterance: Utterance) -> bool:
    """A bare "no" is an answer. In "final answer, no" it may be a change of mind."""
    heard, own = utterance.words, {word for answer in (key.answer, *key.accept) for word in words(answer)}
    if heard == ("a",):  # The note, if the card has a sharp or a flat.
        return not MODIFIERS.isdisjoint(words(answer_aloud(key.answer)))
    return len(heard) == 1 and heard[0] in _ANSWERS_ALONE - own and "?" not in utterance.said


def _judge_open(key: AnswerKey, text: str, *, meant: bool) -> Judgement:
    forms = answer_forms(key)
    if text.casefold() == key.answer.casefold():  # The tokens of "5!" are those of "5".
        return Judgement(Verdict.RIGHT, answer_aloud(text).lower())
    has_range = any(isinstance(figure, Quantity) and figure.is_range for figure in forms.figures)
    said = with_ranges(text) if has_range else text
    if truth_of(main := answer_aloud(key.answer)) is not None:
        pair = ("yes", "no") if words(main)[0] in ("yes", "no") else ("true", "false")
        # With no choices read out, "B" and "two" mean nothing.
        picked = pick_choices(pair, said)
        if len(picked) == 1 and picked != pick_choices(("", ""), said):
            return _judge_choice(replace(key, answer=main, choices=pair), said)
    return judge_open(forms, terms(said), meant=meant)


def _judge_choice(key: AnswerKey, text: str) -> Judgement:
    wanted, said = _right_choices(key), terms(text)
    if not wanted:
        return judge_open(answer_forms(key), said)
    picked = pick_choices(key.choices, text)
    if not picked and key.accept and judge_open(answer_forms(key), said).verdict is Verdict.RIGHT:
        picked = wanted
    heard = " and ".join(key.choices[index] for index in picked) or last_words(said)
    if len(picked) != len(wanted):
        return Judgement(Verdict.UNSURE, heard)
    return Judgement(Verdict.RIGHT if set(picked) == set(wanted) else Verdict.WRONG, heard)


def _right_choices(key: AnswerKey) -> tuple[int, ...]:
    if key.answer in key.choices:
        return (key.choices.index(key.answer),)
    answer, choices = words(key.answer), [words(choice) for choice in key.choices]
    if answer in choices:
        return (choices.index(answer),)
    for first, second in permutations(range(len(choices)), 2):
        if answer == [*choices[first], "and", *choices[second]]:
            return (first, second)
    return tuple(index for index, choice in enumerate(key.choices) if same_word(choice, key.answer))[:1]


def _judge_spelling(key: AnswerKey, said: str) -> Judgement:
    spelling, strays = read_spelling(said, key.answer)
    heard = " ".join(spelling.letters.upper())
    right = {"".join(words(answer)).replace("'", "") for answer in (key.answer, *key.accept)}
    if spelling.letters and spelling.letters in right:
        return Judgement(Verdict.RIGHT, heard)
    return Judgement(Verdict.WRONG if spelling.letters and not strays else Verdict.UNSURE, heard)
