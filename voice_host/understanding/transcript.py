"""A transcript with mends made to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from grammars.english import words, written_forms
from grammars.utterance import split_commit

if TYPE_CHECKING:
    from audio.recognizers import Spot

COMMIT = "final answer"


@dataclass(frozen=True)
class Transcript:
    """Words keep their places: a mend stands at its first word, and the others it covers are blank."""

    words: tuple[str, ...]
    mended: frozenset[int] = frozenset()

    @property
    def text(self) -> str:
        return self.between(0, len(self.words))

    @property
    def ends_in_commit(self) -> bool:
        return self.answer_places().stop < len(self.words)

    def between(self, start: int, end: int) -> str:
        return " ".join(word for word in self.words[start:end] if word)

    def is_free(self, match: "Spot") -> bool:
        return self.mended.isdisjoint(range(match.start, match.end))

    def with_phrase(self, match: "Spot", phrase: str) -> "Transcript":
        old = self.between(match.start, match.end)
        new: Sequence[str] = self.words[match.start : match.end]
        if words(old) != words(phrase):
            punctuation = old[len(old.rstrip(",.!?")) :]
            new = (phrase + punctuation, *[""] * (match.end - match.start - 1))
        mended = self.mended.union(range(match.start, match.end))
        return Transcript((*self.words[: match.start], *new, *self.words[match.end :]), mended)

    def up_to(self, end: int) -> "Transcript":
        return Transcript(self.words[:end], self.mended)

    def answer_places(self) -> range:
        """After the last commit words, or before them if nothing follows, or anywhere if there are none."""
        count = len(self.words)

        def commits(start: int, end: int) -> bool:
            return split_commit(self.between(start, end)) is not None

        first = next((start for start in reversed(range(count)) if commits(start, count)), None)
        if first is None:
            return range(count)
        after = next(end for end in range(first + 1, count + 1) if commits(first, end))
        while after < count and not self.words[after]:
            after += 1
        return range(after, count) if after < count else range(first)


@lru_cache(maxsize=1024)
def phrase_of(text: str) -> tuple[str, ...]:
    """Its written forms, also without a leading article, which players may leave out."""
    article, _, rest = text.partition(" ")
    bare = written_forms(rest) if rest and article.lower() in ("a", "an", "the") else ()
    return (*written_forms(text), *bare)
