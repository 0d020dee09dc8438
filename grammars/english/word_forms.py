"""The units that are compared: a word with its other forms, or a whole number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from grammars.english.numbers import read_number, roman_value
from grammars.english.sounds import is_known, pronounce, pronounce_all, respells
from grammars.english.spellings import spellings
from grammars.english.symbols import in_words
from grammars.english.text import BREAK, recent, tokens, word_set
from grammars.english.units import SYMBOLS
from grammars.english.vocabulary import FUNCTION_WORDS, HESITATIONS, SHORTHAND

_TENS = word_set("thirty forty fifty sixty seventy eighty ninety")
_AFTER_A_NUMBER = SYMBOLS | {"c": "celsius", "f": "fahrenheit"}
_COUNTS = {"none": 0, "once": 1, "twice": 2, "thrice": 3}


@dataclass(frozen=True, slots=True)
class Term:
    text: str  # As said. A number may be several words.
    forms: frozenset[str]  # Its spellings: singular, unabbreviated, American.
    values: frozenset[Fraction] = frozenset()
    ordinal: bool = False
    groups: tuple[int, ...] = ()

    @property
    def is_function_word(self) -> bool:
        return self.text in FUNCTION_WORDS and not self.values


@lru_cache(maxsize=2048)
def terms(text: str) -> tuple[Term, ...]:
    said: list[str] = []
    for token in tokens(in_words(recent(text))):
        if token in _TENS:  # "Nineteen, um, sixty-nine" is one year.
            last = max((n for n, word in enumerate(said) if word not in HESITATIONS | {BREAK}), default=0)
            said = said[: last + 1] if said and said[last].endswith("teen") else said
        said += SHORTHAND.get(token, token).split()
    found: list[Term] = []
    index = 0
    while index < len(said):
        if number := read_number(said, index):
            written = " ".join(said[index : number.end])
            # "The sixties" must never equal sixty, so a decade is kept as a form and has no value.
            decades = {f"{value}s" for value in number.values if number.decade}
            forms = spellings(written.replace(" ", "")) if written.isalpha() else frozenset({written})
            values = frozenset() if decades else number.values
            found.append(Term(written, frozenset(decades) or forms, values, number.ordinal, number.groups))
            index = number.end
        else:
            found.append(_word(said, index, found[-1] if found else None))
            index += 1
    return tuple(found)


def text_at(said: Sequence[Term], index: int) -> str:
    return said[index].text if 0 <= index < len(said) else ""


def same_spelling(a: Term, b: Term) -> bool:
    """Equal but for a plural, an abbreviation or the way a number is put."""
    return not (a.forms.isdisjoint(b.forms) and a.values.isdisjoint(b.values))


def same_sound(a: Term, b: Term) -> bool:
    if (a.values and b.values) or BREAK in (a.text, b.text):
        return False
    return not sounds_of(a).isdisjoint(sounds_of(b)) or respells(a.text, b.text)


@lru_cache(maxsize=8192)
def sounds_of(term: Term) -> frozenset[str]:
    singulars = (form for form in term.forms if form.isalpha() and is_known(form))
    return pronounce_all(term.text.split()).union(*map(pronounce, singulars))


def verb_stems(term: Term) -> frozenset[str]:
    """The term's forms, with what is left of "swimming" or "baked" without the ending."""
    stem = re.sub("(?<=...)(ing|ed)$", "", term.text)
    if stem == term.text:
        return term.forms
    return term.forms | {stem, stem + "e", re.sub(r"(.)\1$", r"\1", stem)}


def _word(said: list[str], index: int, previous: Term | None) -> Term:
    word = said[index]
    term = Term(word, spellings(word))
    if previous and (previous.values or "degree" in previous.forms):
        unit = _AFTER_A_NUMBER.get(word)
        return replace(term, forms=term.forms | spellings(unit)) if unit else term
    value = _COUNTS.get(word, roman_value(word))
    if len(word) == 1:  # Alone, these are mostly letters: only "Henry V" and "Elizabeth I" are numerals.
        after_name = previous and previous.text != BREAK and not previous.is_function_word
        ends_clause = said[index + 1 : index + 2] in ([], [BREAK], ["of"], ["or"])
        value = value if after_name and (word in "vx" or (word == "i" and ends_clause)) else None
    return replace(term, values=frozenset({Fraction(value)})) if value is not None else term
