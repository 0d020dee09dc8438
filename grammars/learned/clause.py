"""A run of words that does one thing, as the model cut and tagged it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from grammars.english.text import BREAK
from grammars.learned.masking import MaskedWord

Chances = Mapping[str, float]
_ONE_NAME = 0.9


@dataclass(frozen=True)
class Clause:
    words: Sequence[MaskedWord]
    labels: Chances  # Such as "level=hard", or "-" for talk.
    roles: Sequence[Chances]  # Of each word.
    slots: Sequence[tuple[str, list[MaskedWord]]]  # Each role that is filled, in order, with its words.

    def filling(self, *roles: str) -> list[list[MaskedWord]]:
        return [filler for role, filler in self.slots if role in roles]


def slots_in(words: Sequence[MaskedWord], roles: Sequence[Chances]) -> list[tuple[str, list[MaskedWord]]]:
    slots: list[tuple[str, list[MaskedWord]]] = []
    last: list[MaskedWord] = []  # The filler that the word before belongs to.
    for word, chances in zip(words, roles, strict=True):
        role = max(chances, key=chances.__getitem__)
        if word.text == BREAK or word.text.startswith("'"):
            last = last if last and slots[-1][0] == "a" else []  # "Paris, Texas", "a cat's cradle"
        elif last and (_continues(slots[-1][0], role, chances) or _is_hyphenated(last[-1], word)):
            last.append(word)
        elif role == "-":
            last = []
        else:
            slots.append((role if role != "more" else "who", last := [word]))
    return slots


def _continues(before: str, role: str, chances: Chances) -> bool:
    """Two names in a row are far more often two people than one, so it takes more to join them."""
    return role == "more" and (before != "who" or chances["more"] >= _ONE_NAME)


def _is_hyphenated(before: MaskedWord, word: MaskedWord) -> bool:
    return before.token.start == word.token.start and not re.search("[&+/]", word.token.written)


def as_written(said: str, words: Sequence[MaskedWord]) -> str:
    return said[words[0].token.start : words[-1].end].strip(" ,;:.!?") if words else ""
