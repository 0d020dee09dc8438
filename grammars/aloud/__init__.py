"""Printed text in the words that a person would read out, and what no rule can tell about it."""

import re
import unicodedata
from collections.abc import Iterator

from anyascii import anyascii

from grammars.aloud.figures import figures_in_words
from grammars.aloud.letters import letters_in_words
from grammars.aloud.two_sounds import UNSETTLED, with_sounds_settled
from grammars.english.symbols import DATE
from grammars.english.vocabulary import SYMBOL_NAMES

__all__ = ["aloud", "doubts"]

_BLANK = re.compile(r"_{2,}|(?<!\w)_|_(?!\w)|(?<!\S)(?:\.{3,}|…|-{3,})(?![\w.])")
_WORD_WITH_GAPS = re.compile(r"\b(?![A-Z_]*[A-Z]{4})_*+[A-Z]++(?:_++[A-Z]*+)++\b")  # B_N_NA, and not MAX_SIZE
_LONE_SIGN = re.compile(r"""(?<![^\s"'(])[*^~\\#_$£€](?![^\s"'),.?])""")
_PICTURES = re.compile(r"(?:^|(?<=: ))[\u2600-\u27bf\ufe0f\u200d\U0001f300-\U0001faff ]+(?=[.?]|$)")
_BEYOND_LATIN = re.compile(r"[^\W\d\0-\u017f]+")
_KNOWN_SIGNS = "+=°`|"


def aloud(text: str) -> str:
    """Gives "What is 7 squared?" for "What is 7²?". A letter to be named stands in braces, in and out."""
    return " ".join(_BEYOND_LATIN.sub(lambda found: anyascii(found[0]), _in_words(text)).split())


def doubts(text: str) -> Iterator[tuple[str, str]]:
    """Each piece of the text that `aloud` may get wrong, with the reason."""
    said = _in_words(text)
    if foreign := re.search(r"\w*?[^\W\d\0-\xff]\w*", said):
        yield foreign[0], "is not in the English alphabet"
    if signs := [c for c in said if unicodedata.category(c) in ("Sc", "Sm", "So") and c not in _KNOWN_SIGNS]:
        yield signs[0], "cannot be spoken"
    if pictures := _PICTURES.search(text.strip()):
        yield pictures[0], "is a picture, which can only be named"
    if word := UNSETTLED.search(said):
        yield word[0], "has two sounds"
    if date := DATE.search(said):
        yield date[0], "may have its day or its month first"


def _in_words(text: str) -> str:
    text = _WORD_WITH_GAPS.sub(lambda word: ", ".join(c if c == "_" else f"{{{c}}}" for c in word[0]), text)
    text = _PICTURES.sub(_pictures, _BLANK.sub(" blank ", text))
    text = with_sounds_settled(letters_in_words(figures_in_words(text)))
    text = _LONE_SIGN.sub(lambda sign: SYMBOL_NAMES[sign[0]][0], text)
    return re.sub(r" (?=[,.?!](?!\w))", "", " ".join(text.split()))


def _pictures(found: re.Match[str]) -> str:
    """Only where they are the whole question: beside words, they are ornament, and may show the answer."""
    return ", ".join(unicodedata.name(c).lower() for c in found[0] if unicodedata.category(c) == "So")
