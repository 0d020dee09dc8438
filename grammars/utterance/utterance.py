"""One thing said or typed. Its wake phrase, commit words and corrections are found here, once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from itertools import islice
from typing import TypeVar

from grammars.english import Term
from grammars.english.text import BREAK, Token, located_tokens, recent, word_set
from grammars.utterance.commit import split_commit, split_leaning
from grammars.utterance.pieces import attempts, cut_at, plain_pieces, revise, without_asides
from grammars.utterance.stock_phrases import Role
from grammars.utterance.wake import WakeSpan, find_wakes

T = TypeVar("T")

_MOST_WAKES = 4
_LONGEST_GIST = 3  # words that name something
_REFUSALS = word_set("no nope nah")


@dataclass(frozen=True)
class Utterance:
    text: str
    wake_phrase: str = "hey host"
    spoken: bool = False
    seat: str | None = None  # Of the phone that sent it.

    @staticmethod
    @lru_cache(maxsize=256)
    def of(text: str, wake_phrase: str, spoken: bool = False, seat: str | None = None) -> "Utterance":
        """The same one for the same words, however often a recogniser offers them."""
        return Utterance(recent(text), wake_phrase, spoken, seat)

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(located_tokens(self.text))

    @cached_property
    def wakes(self) -> tuple[WakeSpan, ...]:
        """Each run of tokens that may be the wake phrase, the latest first."""
        return tuple(islice(find_wakes(self.wake_phrase, [token.word for token in self.tokens]), _MOST_WAKES))

    @cached_property
    def wake(self) -> WakeSpan | None:
        """A near miss such as "a host" counts only where it opens the utterance, before a pause."""
        return next((w for w in self.wakes if w.clear or (w.start == 0 and self.pauses_at(w.end))), None)

    @property
    def woken(self) -> bool:
        return self.wake is not None

    @cached_property
    def body(self) -> tuple[Token, ...]:
        """What follows the wake phrase, or comes before it if nothing follows. Without one, everything."""
        if self.wake is None:
            return self.tokens
        return _trimmed(self.tokens[self.wake.end :]) or _trimmed(self.tokens[: self.wake.start])

    @cached_property
    def said(self) -> str:
        """The body as it was written."""
        return self.written(self.body) if self.wake else self.text

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Of the body."""
        return tuple(token.word for token in self.body if token.word != BREAK)

    @cached_property
    def answer(self) -> str | None:
        """What the commit words commit to; "" if they stand alone; None without them."""
        return split_commit(self.said)

    @cached_property
    def leaning(self) -> str | None:
        """The answer in words that may commit to it or may be conferring: "let's say Jupiter"."""
        return split_leaning(self.text)

    @cached_property
    def gist(self) -> str:
        """The one thing that it puts forward, whatever the card: "Oslo" of "I've been there, it's Oslo"."""
        last = attempts(without_asides(plain_pieces(self.said)))[-1]
        places = [place for place, piece in enumerate(last.kept) if piece.has_content]
        if not 0 < len(places) <= _LONGEST_GIST or last.hedged or last.withdrawn:
            return ""
        return " ".join(piece.text for piece in last.kept[places[0] : places[-1] + 1] if piece.text != BREAK)

    @cached_property
    def attempts(self) -> tuple[tuple[Token, ...], ...]:
        """The body, cut at each cue such as "I mean". The first is empty if a cue opens it."""
        # A "no" with nothing after it is a reply: "yes, sorry, no".
        body = self.body[:-1] if self.words and self.words[-1] in _REFUSALS else self.body
        found: list[list[Token]] = [[]]
        rest = iter(self.body)
        for piece in cut_at([Term(token.word, frozenset()) for token in body], ()):
            tokens = list(islice(rest, len(piece.terms)))
            adds = bool(found[-1]) and found[-1][-1].word == "and"  # "Turbo, and make it quick"
            if piece.role in (Role.CORRECTION, Role.MILD_CORRECTION) and not adds:
                found.append([])
            else:
                found[-1] += tokens
        found[-1] += rest
        first, *later = map(_trimmed, found)
        return (first, *filter(None, later))

    @property
    def amends(self) -> bool:
        """Whether it opens with a cue, and so corrects an earlier utterance: "no wait, jazz"."""
        return len(self.attempts) > 1 and not self.attempts[0]

    @property
    def wavers(self) -> bool:
        """Whether a cue follows what it opens with: "skip, no wait"."""
        return bool(self.attempts[0]) and self.attempts[0] != self.body

    def revised(self, read: Callable[[str], Sequence[T]]) -> list[T]:
        """The list that stands after "Ann and Carl, sorry, Dave". `read` finds one attempt's entries."""
        lists = (list(read(self.written(attempt))) for attempt in self.attempts)
        return reduce(revise, filter(None, lists), [])

    @property
    def before_the_wake(self) -> "Utterance | None":
        start = self.wake.start if self.wake else 0
        return replace(self, text=self.text[: self.tokens[start].start]) if start else None

    def written(self, tokens: Sequence[Token]) -> str:
        return self.text[tokens[0].start : tokens[-1].end].rstrip(",;:") if tokens else ""

    def pauses_at(self, place: int) -> bool:
        return 0 <= place < len(self.tokens) and self.tokens[place].word == BREAK


def _trimmed(tokens: Sequence[Token]) -> tuple[Token, ...]:
    places = [place for place, token in enumerate(tokens) if token.word != BREAK]
    return tuple(tokens[places[0] : places[-1] + 1]) if places else ()
