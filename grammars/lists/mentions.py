"""Where the things of a list are named in an utterance: in full, in part or misheard."""

from collections.abc import Collection, Sequence

from grammars.english import Mention, Term, core, find, find_parts, likeness, terms, words
from grammars.english.text import BREAK, word_set
from grammars.english.word_forms import text_at
from grammars.utterance.pieces import Piece, could_be_padding, cut
from grammars.utterance.stock_phrases import Role

_MISHEARD = 0.8
# These say what to do with a thing, so they never stand for one that has them in its name.
_STEERING = word_set(
    """favourite best most top first least worst last bottom next swap switch move up down give gift pick play
    take put go love like hate good great fun big card thing one way round over place order time"""
)


def find_things(items: Sequence[str], said: str, order: Collection[int]) -> list[Piece]:
    """The utterance, with one mention for each thing that is named. `order` holds those with a place."""
    heard = terms(said)
    whole = [mention for label, item in enumerate(items) for mention in find(item, heard, label)]
    whole = [mention for mention in whole if not _is_its_number(heard, mention, len(items))]
    whole = _without_false_compounds(items, heard, whole, order if len(order) < len(items) else ())
    parts = [
        part
        for part in find_parts(items, heard)
        if not heard[part.start].forms & _STEERING
        and not heard[part.start].values
        and not could_be_padding(heard, part)
    ]
    pieces: list[Piece] = []
    for piece in cut(heard, whole + parts):
        if piece.role is Role.WORD and len(heard) <= 30:
            piece = _misheard(items, piece)
        last = next((p for p in reversed(pieces[-3:]) if p.role is not Role.FILLER or p.text == "and"), None)
        # Two words of one name are one mention: "riding a roller coaster" for "roller coaster rides".
        if not (last and piece.label == last.label >= 0 and (piece.partial or last.partial)):
            pieces.append(piece)
    return pieces


def _is_its_number(heard: Sequence[Term], mention: Mention, count: int) -> bool:
    """ "Number two" is the second thing, even where a thing is called 2."""
    is_numbered = text_at(heard, mention.start - 1) == "number" and mention.end == mention.start + 1
    return is_numbered and any(number <= count for number in heard[mention.start].groups)


def _without_false_compounds(
    items: Sequence[str], heard: Sequence[Term], mentions: list[Mention], taken: Collection[int]
) -> list[Mention]:
    """Where "fish" and "chips" are things too, "fish and chips" is one only if said just so, and once."""
    kept, used = [], set(taken)
    spans = {mention: set(range(mention.start, mention.end)) for mention in mentions}
    for mention, span in spans.items():
        inside = (part for other, part in spans.items() if other.label != mention.label and part < span)
        is_compound = all(heard[index].text in (BREAK, "and") for index in span.difference(*inside))
        said = [heard[index].text for index in span]
        just_so = BREAK not in said and ("and" in said or "and" not in words(items[mention.label]))
        if not is_compound or (just_so and mention.label not in used):
            kept.append(mention)
            used.add(mention.label)
    return kept


def _misheard(items: Sequence[str], piece: Piece) -> Piece:
    if len(piece.text) < 5 or piece.terms[0].values or piece.is_one_of(_STEERING):
        return piece
    names = ([word for term in core(item) for word in term.text.split()] for item in items)
    near = [label for label, name in enumerate(names) if name and likeness([piece.text], name) >= _MISHEARD]
    return Piece(Role.MENTION, piece.terms, near[0], partial=True) if len(near) == 1 else piece
