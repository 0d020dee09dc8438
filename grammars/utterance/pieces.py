"""The shape of a spoken answer: what in it is padding, denied, hedged or taken back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeVar

from grammars.english import Mention, Term, best_of, lexicon, terms, vocabulary
from grammars.english.text import BREAK, word_set
from grammars.utterance.stock_phrases import Role, stock_phrase

T = TypeVar("T")

_SUBJECTS = word_set("i we you he she they it i've we've it's that's they're my everyone")
_TAGS = vocabulary.HESITATIONS | {BREAK, "please", "maybe", "probably", "obviously", "definitely", "right"}
_SORTS = vocabulary.DESCRIPTIONS - vocabulary.LANDFORMS
_PREPOSITIONS = word_set("by from in on at of with")
_PLACING = word_set("made found come comes live lives lies")
# With one of these beside it, the answer stands in a sentence: "pandas eat bamboo".
_VERBS = word_set(
    """wrote painted composed discovered invented built founded designed directed created sang played won
    landed died sank ruled said eat eats drink drinks makes produce produces pumps contains causes lay lays
    use uses speak speaks orbits flows measures"""
)


@dataclass(frozen=True, slots=True)
class Piece:
    role: Role
    terms: tuple[Term, ...]
    label: int = -1
    partial: bool = False

    @property
    def text(self) -> str:
        return " ".join(term.text for term in self.terms)

    @property
    def has_content(self) -> bool:
        return self.role in (Role.MENTION, Role.WORD)

    def is_one_of(self, words: frozenset[str]) -> bool:
        return len(self.terms) == 1 and not self.terms[0].forms.isdisjoint(words)


@dataclass(slots=True)
class Attempt:
    """One go at answering, up to a correction."""

    kept: list[Piece] = field(default_factory=list)
    denied: list[Piece] = field(default_factory=list)
    withdrawn: bool = False

    @property
    def content(self) -> list[Piece]:
        return [piece for piece in self.kept if piece.has_content]

    @property
    def hedged(self) -> bool:
        """Whether it offers one thing or another, or trails off after "or"."""
        offers: list[set[int | str]] = [set()]
        for index, piece in enumerate(self.kept):
            if piece.role is Role.MAYBE and self.kept[index - 1].text in ("is", "was", "are", "were"):
                continue  # "The capital is probably Paris."
            if piece.role in (Role.ALTERNATIVE, Role.MAYBE) and offers[-1]:
                offers.append(set())
            elif piece.has_content:
                offers[-1].add(piece.label if piece.role is Role.MENTION else piece.text)
        trails_off = len(offers) > 1 and self.kept[-1].role is Role.ALTERNATIVE
        return trails_off or any(offer and offer != offers[0] for offer in offers)


def cut(said: Sequence[Term], mentions: Sequence[Mention]) -> list[Piece]:
    """The utterance as mentions, stock phrases and other words.

    A mention that could be mere padding ("well", or "I" for "eye") counts only if nothing else was said.
    """
    firm = best_of(mention for mention in mentions if not could_be_padding(said, mention))
    pieces = cut_at(said, firm)
    if mentions and not firm and not any(piece.role is Role.DOUBT for piece in pieces):
        promoted = cut_at(said, best_of(mentions), stock_phrases_first=True)
        if _ends_on_mention(attempts(promoted)[-1]):
            return promoted
    return pieces


def _ends_on_mention(attempt: Attempt) -> bool:
    """True of "the month of May" and "May, I think", but not of "I would say a tree" for "wood"."""
    if any(p.role is Role.WORD and not p.is_one_of(vocabulary.DESCRIPTIONS) for p in attempt.kept):
        return False
    lone_words = [p for p in attempt.kept if p.has_content or (len(p.terms) == 1 and p.text not in _TAGS)]
    return bool(lone_words) and lone_words[-1].role is Role.MENTION


def cut_at(
    said: Sequence[Term], mentions: Iterable[Mention], *, stock_phrases_first: bool = False
) -> list[Piece]:
    starting = {mention.start: mention for mention in mentions}
    pieces, index = [], 0
    while index < len(said):
        mention = starting.get(index)
        stop = next((n for n in range(index + 1, index + 6) if n in starting), len(said))
        role, end = stock_phrase(said, index, len(said) if stock_phrases_first else stop)
        if mention and (mention.end >= end or not stock_phrases_first):
            end = mention.end
            pieces.append(Piece(Role.MENTION, tuple(said[index:end]), mention.label, mention.partial))
        else:
            pieces.append(Piece(role, tuple(said[index:end])))
        index = end
    return pieces


def could_be_padding(said: Sequence[Term], mention: Mention) -> bool:
    covered = said[mention.start : mention.end]
    if mention.firm:
        return False
    if len(covered) == 1:
        # The whole stock phrase counts: "see" is no sea in "let me see".
        return any(
            role is not Role.WORD and end > mention.start
            for start in range(max(mention.start - 3, 0), mention.end)
            for role, end in [stock_phrase(said, start, len(said))]
        )
    spelled_out = all(len(term.text) == 1 for term in covered)
    return mention.looseness == 2 and not spelled_out and all(term.is_function_word for term in covered)


def attempts(pieces: Sequence[Piece]) -> list[Attempt]:
    """Each go at an answer, in order; never none. The last is the one that stands."""
    found: list[Attempt] = []
    clause: list[Piece] = []
    for piece in (*pieces, Piece(Role.MILD_CORRECTION, ())):
        if piece.role not in (Role.CORRECTION, Role.MILD_CORRECTION):
            clause.append(piece)
            continue
        if piece.terms and clause and clause[-1].role in (Role.NEGATION, Role.ALTERNATIVE):
            continue  # "not actually a giraffe"
        attempt = _without_denials(clause)
        if attempt.content or attempt.denied:
            found.append(attempt)
        if found and piece.role is Role.CORRECTION:
            found[-1].withdrawn = True
        clause = []
    return found or [Attempt()]


def revise(before: Sequence[T], correction: Sequence[T]) -> list[T]:
    """A list after "no, ...": said afresh if it starts the same or is as long, else mended at its end."""
    if len(correction) >= len(before) or (len(correction) > 1 and correction[0] == before[0]):
        return list(correction)
    return [*before[: -len(correction)], *correction]


def without_asides(pieces: Sequence[Piece]) -> list[Piece]:
    """Leaves out what is said around an answer: "the biggest one is X", "X, I saw it on television"."""
    mentions = [index for index, piece in enumerate(pieces) if piece.role is Role.MENTION]
    content = mentions or [index for index, piece in enumerate(pieces) if piece.has_content][-1:]
    if not content:
        return list(pieces)
    after = range(content[-1] + 1, len(pieces))
    end = next((index for index in after if _opens_aside(pieces[index], pieces[index + 1 :])), len(pieces))
    start = _end_of_preamble(pieces[: content[0]])
    verbs = [n for n in range(start + 1, end - 1) if mentions and pieces[n].text in _VERBS]
    if verbs and not content[0] <= verbs[0] <= content[-1]:
        start, end = (verbs[0] + 1, end) if verbs[0] < content[0] else (start, verbs[0])
    return list(pieces[start:end])


def _end_of_preamble(before: Sequence[Piece]) -> int:
    for index in range(len(before) - 1, -1, -1):
        piece, earlier = before[index], before[:index]
        if piece.text == "than":
            break
        if piece.role is Role.INTRODUCTION:
            # "Is it a zebra, is it a giraffe" offers both.
            again = next((n for n, other in enumerate(earlier) if other.text == piece.text), None)
            offered = again is not None and not any(other.has_content for other in earlier[:again])
            return 0 if offered else index
        if piece.role is Role.BREAK and _has_own_verb(earlier):  # "I read about this, Jupiter."
            return index
        if piece.text in _PREPOSITIONS and earlier:
            verb = earlier[-1].text
            is_passive = (
                verb.endswith(("ed", "en")) if piece.text == "by" else index > 1 and verb[-2:] == "ed"
            )
            if is_passive or verb in _PLACING or _has_own_verb(earlier):
                return index
    return 0


def _has_own_verb(pieces: Sequence[Piece]) -> bool:
    main = [piece for piece in pieces if piece.text not in ("would", "can", "will", "just", "all", "only")]
    return any(
        subject.text in _SUBJECTS and "'s" not in subject.text and verb.role is Role.WORD
        for subject, verb in pairwise(main)
    )


def _opens_aside(piece: Piece, rest: Sequence[Piece]) -> bool:
    if not rest or any(p.role is Role.INTRODUCTION and p.text not in ("is", "was", "are") for p in rest):
        return False  # "Jupiter is too big, it's Mars."
    content = [later for later in rest if later.has_content]
    if piece.text in ("is", "are", "was", "were", "has", "have", "had"):
        return True
    if piece.text in ("it's", "that's", "they're"):  # "Jupiter, it's the biggest", but not "..., it's Saturn"
        return any(later.text.endswith("est") for later in content) or len(content) > 1
    if piece.text == "the":  # "Mars, the red planet", "Monet, the painter"
        return any(last.is_one_of(_SORTS) or lexicon.is_calling(last.text) for last in content[-1:])
    if piece.role is Role.WORD:  # "Shakespeare wrote it."
        return len(rest) == 1 and rest[0].text in ("it", "that", "them")
    return piece.text in _SUBJECTS and (rest[0].role is Role.WORD or rest[0].text in ("have", "has", "had"))


def _without_denials(clause: Sequence[Piece]) -> Attempt:
    attempt = Attempt()
    denying = False
    denied_before = 0
    for piece in clause:
        if piece.role is Role.REASON and attempt.content:
            break
        if piece.role is Role.NEGATION:
            denying, denied_before = True, len(attempt.denied)
        elif not denying:
            attempt.kept.append(piece)
        elif piece.has_content and not (
            piece.label >= 0 and _names_another(attempt.denied[denied_before:], piece)
        ):
            attempt.denied.append(piece)
        elif piece.role is Role.ALTERNATIVE:
            denied_before = len(attempt.denied)
        elif len(attempt.denied) > denied_before and piece.text not in ("of", "and", "in", "to"):
            denying = False
            attempt.kept.append(piece)
    if denying and len(attempt.denied) == denied_before:  # "A giraffe it is not."
        return Attempt(denied=attempt.denied + attempt.content)
    return attempt


def _names_another(denied: Sequence[Piece], piece: Piece) -> bool:
    """Whether a denial is over, as after B in "not B C"."""
    return bool(denied) and denied[-1].role is Role.MENTION and denied[-1].label != piece.label


def plain_pieces(text: str) -> list[Piece]:
    """The pieces of a text in which nothing in particular is listened for."""
    return cut_at(terms(text), ())
