"""Answers, guesses, letters and words for a card. What follows the wake phrase is no bare answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grammars.english import words
from grammars.english.vocabulary import FUNCTION_WORDS
from grammars.judging import (
    AnswerKey,
    Kind,
    Verdict,
    amend_spelling,
    judge,
    judge_utterance,
    pick_choices,
    read_letters,
)
from grammars.learned import COMMIT, Offer
from grammars.requests import Grammar, Intent, split_words
from grammars.utterance import Utterance
from voice_host import meaning as meant
from voice_host.understanding.expectation import Expectation, WantsAnswer, WantsGuess, WantsLetters
from voice_host.understanding.readers.people import teams_named
from voice_host.understanding.scores import (
    CERTAIN,
    FIRM,
    LIKELY,
    LOOSE,
    RIGHT_ANSWER,
    UNCHECKED,
    Reading,
    loose,
)

_IN_PLACE_OF = re.compile(r"^(?P<new>.+) (?:instead of|rather than|in place of) (?P<old>[^?]+)$", re.I)
_SWAP_FOR = re.compile(r"\b(?:swap|change|replace) (?P<old>.+?) (?:for|to|with) (?P<new>[^?]+)$", re.I)
_ROUND_A_CLAIM = {"it's", "it", "is", "a", "an", "the", "says", "here", "for"}


def read_answer(said: Utterance, wanted: WantsAnswer, expected: Expectation) -> Iterator[Reading]:
    key, is_marked = wanted.key, said.answer is not None
    is_bare = not is_marked and wanted.committed and not said.woken
    # A choice that is also a command is the choice, but a yes to an offer is not the Polygraph's "true".
    is_an_option = not said.woken and any(tuple(words(choice)) == said.words for choice in key.choices)
    if not is_marked and key.choices:
        if wanted.picks > 1 and not wanted.committed and (swap := _swap(said.said, key.choices)):
            yield Reading(swap, FIRM)
        tries = (pick_choices(key.choices, said.written(one), alone=True) for one in said.attempts)
        picks = pick_choices(key.choices, said.said, alone=not all(tries))
        if said.woken and len(picks) == wanted.picks and (leant := leaning(said.said, wanted)):
            yield Reading(leant, FIRM)
        elif 0 < len(picks) < wanted.picks + (not wanted.committed):
            yield Reading(meant.Choice(picks), RIGHT_ANSWER if is_an_option else FIRM)
            return
    if said.answer and _is_a_yes(said.answer, key, expected):
        yield Reading(meant.Commit(), CERTAIN)  # "Yes, final answer" agrees to what was just said.
    elif is_marked or is_bare:
        judged = judge_utterance(wanted.kind, key, said, meant=expected.addressed)
        answer = meant.Answer(judged.verdict, judged.heard, marked=is_marked)
        is_right = judged.verdict is Verdict.RIGHT
        if is_marked:
            yield Reading(answer if said.answer or is_right else meant.Commit(), CERTAIN)
        else:
            yield Reading(answer, RIGHT_ANSWER if is_right or is_an_option else loose(said))
    elif said.leaning and (leant := leaning(said.leaning, wanted)):
        yield Reading(leant, loose(said))  # The same whether it is right or wrong.
    elif wanted.unprompted and (passing := in_passing(said, key)) and passing.verdict is not Verdict.UNSURE:
        yield Reading(passing, RIGHT_ANSWER if passing.verdict is Verdict.RIGHT else LOOSE)


def _is_a_yes(text: str, key: AnswerKey, expected: Expectation) -> bool:
    """And not the answer itself, as it may be to a true-or-false card that has had no check."""
    could_answer = key.choices or judge(Kind.OPEN, key, text).verdict is Verdict.RIGHT
    is_possible = Intent.YES in expected.replies or not could_answer
    return is_possible and Grammar((Intent.YES,)).read(Utterance.of(text, expected.wake)) is not None


def read_offers(
    offers: Sequence[Offer],
    locks: Sequence[Offer],
    said: Utterance,
    wanted: WantsAnswer,
    expected: Expectation,
) -> Iterator[Reading]:
    """The answer that the model finds among asides. It is judged at once only where nothing is in doubt."""
    if not offers:
        yield from (Reading(meant.Commit(), min(lock.probability, LIKELY)) for lock in locks)
        return
    is_pressed = bool(locks) or any(offer.kind == COMMIT and not offer.answer for offer in offers)
    offers = [offer for offer in offers if offer.answer] or offers
    offer, is_marked = offers[-1], said.answer is not None
    is_final = is_marked or (wanted.committed and not said.woken)
    is_prompted = wanted.unprompted or said.woken or expected.addressed or expected.moment == "confirm"
    answer = leaning(offer.answer or offer.said, wanted)
    if not answer or not (is_final or is_prompted or is_pressed or offer.kind == COMMIT):
        return
    clause, whole = (judge(wanted.kind, wanted.key, text).verdict for text in (offer.said, said.said))
    is_plain = clause is answer.verdict and (
        clause is Verdict.RIGHT or whole is Verdict.WRONG or wanted.key.choices
    )
    is_settled = is_final and is_plain and len(offers) == 1 and offer.probability >= UNCHECKED
    yield Reading(replace(answer, leaning=not is_settled, marked=is_marked), min(offer.probability, LIKELY))


def in_passing(said: Utterance, key: AnswerKey) -> meant.Answer | None:
    """The answer that talk names, in words that give no verdict away."""
    if key.choices:
        return leaning(said.said, WantsAnswer(key))
    judged = judge_utterance(Kind.OPEN, key, said)
    heard = said.gist or (judged.heard if judged.verdict is Verdict.RIGHT else "")
    shared = set(words(heard)) & set(words(key.answer)) - FUNCTION_WORDS
    is_close = bool(shared) or judge(Kind.OPEN, key, heard).verdict is Verdict.UNSURE
    return meant.Answer(judged.verdict, heard, leaning=True, close=is_close) if heard else None


def leaning(answer: str, wanted: WantsAnswer) -> meant.Answer | None:
    """An answer that may be the team's last word on it, or may not."""
    judged = judge(wanted.kind, wanted.key, answer)
    if judged.verdict is Verdict.UNSURE:
        return None
    # The players' own words are read back, lest the card's give the verdict away.
    return meant.Answer(judged.verdict, judged.heard if wanted.key.choices else answer, leaning=True)


def read_guess(said: Utterance, wanted: WantsGuess) -> Iterator[Reading]:
    guess = judge_utterance(Kind.GUESS, wanted.key, said)
    # After the wake phrase, the answer among other words is a request that happens to hold it.
    if guess.verdict is Verdict.RIGHT and (not said.woken or 0 < len(said.gist) <= len(guess.heard)):
        yield Reading(meant.Guess(guess.heard, _claim(said, wanted)), CERTAIN)
    elif wanted.teams and said.words[:1] == ("buzz",):
        named = teams_named(said, wanted.teams)
        yield Reading(meant.Buzz(named[0] if len(named) == 1 else None), CERTAIN)


def read_spelling(said: Utterance, wanted: WantsLetters, expected: Expectation) -> Iterator[Reading]:
    key, after, word = wanted.key, said.answer, wanted.word or wanted.key.answer
    if mended := amend_spelling("" if after else wanted.so_far, after or said.said, key.answer):
        verdict = spelled_answer(key, mended.letters, Kind.SPELL).verdict
        yield Reading(meant.Letters(mended, verdict, mended=True), CERTAIN)
    elif after == "" and Intent.YES in expected.replies:
        yield Reading(meant.Reply(Intent.YES), CERTAIN)
    elif after is not None or not said.woken:
        spelling = read_letters(after or said.said, word)
        if after is not None:
            is_done = spelling.done or not (after and said.spoken)  # A speller aloud may be drawing breath.
            spelling = replace(spelling, started_over=bool(spelling.letters), done=is_done)
        if spelling.letters or spelling.started_over or spelling.done:
            verdict = judge_utterance(Kind.SPELL, key, said).verdict
            yield Reading(meant.Letters(spelling, verdict), FIRM if verdict is Verdict.RIGHT else loose(said))
        elif judge(Kind.OPEN, AnswerKey(word), after or "").verdict is Verdict.RIGHT:
            yield Reading(meant.Unspelled(), FIRM)


def spelled_answer(key: AnswerKey, letters: str, kind: Kind = Kind.OPEN) -> meant.Answer:
    """The verdict on letters that were gathered over several utterances, and then confirmed."""
    judged = judge(kind, key, " ".join(letters) if kind is Kind.SPELL else letters)
    return meant.Answer(judged.verdict, judged.heard)


def read_words(said: Utterance) -> Iterator[Reading]:
    # "No, not dog" names the word that it takes back, and "hold on a second" names none.
    listed = split_words(said.said) if said.amends or "not" in said.words else said.revised(split_words)
    if listed and not said.woken:
        yield Reading(meant.Words(tuple(listed)), loose(said))


def _swap(text: str, choices: Sequence[str]) -> meant.Choice | None:
    if found := _IN_PLACE_OF.search(text) or _SWAP_FOR.search(text):
        new, old = (pick_choices(choices, found[side]) for side in ("new", "old"))
        return meant.Choice(new, instead_of=old) if len(new) == len(old) == 1 else None
    return None


def _claim(said: Utterance, wanted: WantsGuess) -> str | None:
    """Only "Team Fox, wolf". A bare "fox" may be another guess, and "come on, Team Fox" is a cheer."""
    text = f" {' '.join(said.words)} "
    harmless = _ROUND_A_CLAIM.union(*map(words, (wanted.key.answer, *wanted.key.accept)))
    for team in wanted.teams:
        before, title, after = text.partition(f" team {' '.join(words(team.name)).removeprefix('team ')} ")
        if title and harmless.issuperset(f"{before} {after}".split()):
            return team.name
    return None
