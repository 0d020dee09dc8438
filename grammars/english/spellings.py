"""The other spellings of a word: singular, unabbreviated, uncontracted, American."""

import re
from functools import lru_cache

from grammars.english.text import word_table
from grammars.english.vocabulary import (
    ABBREVIATIONS,
    FUNCTION_WORDS,
    IRREGULAR_PLURALS,
    NOT_PLURALS,
    SAME_WORD,
)

_PLURAL_ENDINGS = tuple(
    (re.compile(plural), singular)
    for plural, singular in (
        ("(?<=..[^s])s$", ""),
        ("(?:(?<=[sxzo])|(?<=[cs]h))es$", ""),
        ("(?<=..)ies$", "y"),
        ("(?:(?<=[lr])|(?<=[eo]a)|(?<=oo|ie))ves$", "f"),
        ("(?:(?<=kni)|(?<=[wl]i))ves$", "fe"),
        ("(?<=...)men$", "man"),
        ("^([^aeiouy]{1,2})s$", r"\1"),  # Of letters: CDs.
    )
)
_BRITISH_ENDINGS = (
    (re.compile("(?<=...)our(?=$|ite$|ful$|ing$)"), "or"),
    (re.compile("(?<=..[tb])re$"), "er"),
    (re.compile("(?<=...[iy])s(?=e$|ation$|ing$|er$)"), "z"),
)
_CONTRACTIONS = word_table("n't not, 'll will, 're are, 've have, 'm am, 'd would had, 's is has us")
_CHANGED_BY_NOT = word_table("wo will, ca can, sha shall")


@lru_cache(maxsize=8192)
def spellings(word: str) -> frozenset[str]:
    """Two words are run together, as a phrase is when it is matched: "iwill" for "I'll"."""
    forms = set()
    if (short := re.fullmatch(r"(\w+?)(n't|'\w+)", word)) and (short[2] != "'s" or word in FUNCTION_WORDS):
        stem = _CHANGED_BY_NOT.get(short[1], short[1])
        forms = {stem + ending for ending in _CONTRACTIONS.get(short[2], "").split()}
    if word in FUNCTION_WORDS:
        return frozenset({word, *forms})
    word, owner = word.replace("'", ""), word.removesuffix("'s").replace("'", "")
    forms |= {word, owner, IRREGULAR_PLURALS.get(word, word)}
    if word not in NOT_PLURALS:
        forms |= {plural.sub(singular, word) for plural, singular in _PLURAL_ENDINGS} - FUNCTION_WORDS
    forms.add(ABBREVIATIONS.get(word, word))
    forms |= {SAME_WORD.get(form, form) for form in forms}
    if word == "st":
        forms.add("street")
    return frozenset(forms | {ending.sub(us, form) for form in forms for ending, us in _BRITISH_ENDINGS})
