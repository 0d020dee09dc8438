"""Finding a known phrase among the terms of an utterance."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from grammars.english.dictionary import run_together
from grammars.english.sounds import is_known, pronounce_all, respells
from grammars.english.symbols import in_words
from grammars.english.text import BREAK
from grammars.english.vocabulary import ARTICLES, HESITATIONS, POSSESSIVES
from grammars.english.word_forms import Term, same_sound, same_spelling, sounds_of, terms, verb_stems

# Words that may come and go inside a phrase.
GLUE = ARTICLES | POSSESSIVES | HESITATIONS | {BREAK, "and", "of"}
_MOST_JOINED = 6
_LONGEST_PHRASE = 30
_LETTER_A = re.compile(
    r"A-\w+|(?i:a (?:(?:sharp|flat) )?m(?:aj|in)or)|A (?i:sharp|flat|natural|positive|negative|plus|minus)"
)
# The labels of what is said about an open answer.
ACCEPTED, REJECTED, INCOMPLETE = range(3)


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    label: int  # Which of the caller's phrases it is.
    looseness: int = 0  # 0 for the very words, 1 for another form of them, 2 or more for their sound.
    partial: bool = False
    firm: bool = False  # Known to be meant, though its words could be padding.


@dataclass(frozen=True, slots=True)
class _Joined:
    """Some of a phrase's terms run together, so that "star fish" meets "starfish"."""

    count: int
    spellings: frozenset[str]
    sounds: frozenset[str]
    rare: str  # The spelling, if the dictionary lacks a word of it.


def ruling(start: int, end: int, label: int) -> Mention:
    """A mention found by its meaning. It yields to the very words of a phrase in the same place."""
    return Mention(start, end, label, looseness=4, firm=True)


@lru_cache(maxsize=4096)
def core(phrase: str) -> tuple[Term, ...]:
    """The terms that a phrase cannot do without. The A of "vitamin A" or "A minor" is one."""
    every = [term for term in terms(phrase) if term.text != BREAK][:_LONGEST_PHRASE]
    if re.fullmatch(r"[A-Z.]{2,}|[A-Z]( [A-Z])+", phrase.strip()) or _LETTER_A.fullmatch(in_words(phrase)):
        return tuple(every)
    kept = [term for term in every[:-1] if term.text not in GLUE and (term.text != "n" or len(every) < 3)]
    return (*kept, *every[-1:])


def find(phrase: str, said: Sequence[Term], label: int = 0) -> list[Mention]:
    """Every place where the phrase is said."""
    wanted = core(phrase)
    found = []
    for start in range(len(said) if wanted else 0):
        if ends := list(_align(wanted, said, start, inside=False)):
            end, looseness = min(ends, key=lambda ending: (ending[1], ending[0]))
            found.append(Mention(start, end, label, looseness))
    return found


def find_shuffled(phrase: str, said: Sequence[Term], label: int) -> list[Mention]:
    """Every place where all the terms of the phrase are said together, in any order."""
    wanted = core(phrase)
    places = [index for index, term in enumerate(said) if term.text not in GLUE]
    found = []
    for first in range(len(places) - len(wanted) + 1 if len(wanted) > 1 else 0):
        window, missing = places[first : first + len(wanted)], list(wanted)
        for index in window:
            match = next((term for term in missing if same_term(term, said[index])), None)
            if match is None:
                break
            missing.remove(match)
        if not missing:
            found.append(Mention(window[0], window[-1] + 1, label, looseness=3))
    return found


def find_parts(phrases: Sequence[str], said: Sequence[Term]) -> list[Mention]:
    """Every word that belongs to just one of the phrases: "the shoelace one"."""
    found = []
    for index, term in enumerate(said):
        if term.text == BREAK or (term.is_function_word and term.text != "a"):
            continue
        for alike in (same_spelling, same_term, _same_stem):
            owners = [n for n, phrase in enumerate(phrases) if any(alike(own, term) for own in core(phrase))]
            if owners:
                break
        if len(owners) == 1:
            found.append(Mention(index, index + 1, owners[0], looseness=4, partial=True))
    return found


def best_of(mentions: Iterable[Mention]) -> list[Mention]:
    """Where mentions overlap, the longest and then the closest stands; at a tie, the one given first."""
    kept: list[Mention] = []
    taken: set[int] = set()
    for mention in sorted(mentions, key=lambda m: (m.start - m.end, m.looseness)):
        if taken.isdisjoint(places := range(mention.start, mention.end)):
            taken.update(places)
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)


def same_term(a: Term, b: Term) -> bool:
    return same_spelling(a, b) or same_sound(a, b)


def same_word(a: str, b: str) -> bool:
    """Whether two replies are equal but for a plural, an article, or the spelling of one sound."""
    said = [term for term in terms(b) if term.text != BREAK]
    return any(
        mention.end == len(said) and all(term.text in GLUE for term in said[: mention.start])
        for mention in find(a, said)
    )


def _same_stem(a: Term, b: Term) -> bool:
    return not verb_stems(a).isdisjoint(verb_stems(b))


def _align(
    wanted: tuple[Term, ...], said: Sequence[Term], at: int, *, inside: bool
) -> Iterator[tuple[int, int]]:
    """The end and looseness of each way that `wanted` is said from `at`."""
    if not wanted:
        yield at, 0
        return
    for place in range(at, min(at + 4, len(said))):
        for used, end, looseness in _steps(wanted, said, place, inside):
            for last, rest in _align(wanted[used:], said, end, inside=True):
                yield last, max(looseness, rest)
        if not inside or not (said[place].text in GLUE or said[place].text in ("n", "number")):
            break


def _steps(
    wanted: tuple[Term, ...], said: Sequence[Term], at: int, inside: bool
) -> Iterator[tuple[int, int, int]]:
    """How many wanted terms can be taken at `at`, where that ends, and how loosely."""
    first, term = wanted[0], said[at]
    if first.text == term.text:
        yield 1, at + 1, 0
    elif same_spelling(first, term) or ((inside or len(wanted) > 1) and _same_stem(first, term)):
        yield 1, at + 1, 1
    elif not (first.values and term.values):
        if same_sound(first, term):
            yield 1, at + 1, 2
        yield from _joined_steps(wanted[:_MOST_JOINED], said, at)


def _joined_steps(wanted: tuple[Term, ...], said: Sequence[Term], at: int) -> Iterator[tuple[int, int, int]]:
    targets, beginnings = _joins(wanted)
    spelled, sounded = "", {""}
    for end, term in enumerate(said[at : at + 2 * _MOST_JOINED], at + 1):
        if term.text == BREAK:
            if end > at + 1 and len(said[end - 2].text) == 1:  # "D, N, A"
                continue
            return
        spellings = {spelled + form for form in term.forms}
        sounded = {run_together(*pair) for pair in product(sounded, sounds_of(term))} & beginnings
        spelled += term.text.replace("'", "")
        for target in targets:
            if target.count == 1 and end == at + 1:
                continue
            if spellings & target.spellings:
                yield target.count, end, 1
            elif sounded & target.sounds or (len(target.rare) > 6 and respells(target.rare, spelled)):
                yield target.count, end, 2
        if not sounded and spelled not in beginnings and not (targets[0].rare and end < at + 3):
            return


@lru_cache(maxsize=4096)
def _joins(wanted: tuple[Term, ...]) -> tuple[tuple[_Joined, ...], frozenset[str]]:
    """The first one, two, three... terms run together, and every beginning of their spellings and sounds."""
    targets = []
    for count in range(1, len(wanted) + 1):
        said = [word for term in wanted[:count] for word in term.text.split()]
        before = "".join(term.text for term in wanted[: count - 1]).replace("'", "")
        spellings = frozenset(before + form for form in wanted[count - 1].forms)
        rare = "" if all(map(is_known, said)) else "".join(said)
        targets.append(_Joined(count, spellings, pronounce_all(said), rare))
    whole = (way for target in targets for way in target.spellings | target.sounds)
    return tuple(targets), frozenset(way[:length] for way in whole for length in range(1, len(way[:40]) + 1))
