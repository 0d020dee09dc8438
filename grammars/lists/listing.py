"""The things that an utterance lists, each with what is done to it: plainly, or as a model tags them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

from grammars.acts import Placing
from grammars.english import Term, spoken_forms
from grammars.english.text import BREAK, phrase_list, word_set
from grammars.english.vocabulary import ARTICLES, HESITATIONS
from grammars.judging import NUMBER_SOUNDS
from grammars.lists.mentions import find_things
from grammars.utterance.pieces import Piece, revise
from grammars.utterance.stock_phrases import Role

_SWAPS = word_set("swap switch")
_BETWEEN_THINGS = {*ARTICLES, *HESITATIONS, *_SWAPS, BREAK}.union(
    phrase_list(
        "and, then, with, number, card, option, i, i'll, give, choose, pick, i think, please, okay, ok"
    )
)
_NUMBERED = (Placing.SECOND, Placing.THIRD, Placing.FOURTH, Placing.FIFTH, Placing.PENULT)
_EVENS = 0.5
_ENDS = {"first": 0, "top": 0, "middle": 1, "last": 2, "bottom": 2}  # In halves of the list.

Tagger = Callable[[Sequence[str | None]], Sequence[Mapping[str, float]]]
"""From words, with None for a thing, to the probability of each role for each."""


@dataclass(frozen=True)
class Listed:
    thing: int
    placing: Placing = Placing.NEXT
    steps: int = 1  # Up or down.


def plain_list(items: Sequence[str], said: str, order: Sequence[int] = ()) -> list[Listed]:
    """Nothing but names or nothing but numbers, or a swap of two. `order` holds those that have a place."""
    pieces = find_things(items, said, order)
    is_by_name = any(piece.role is Role.MENTION for piece in pieces)
    tries: list[list[int]] = [[]]
    for at, piece in enumerate(pieces):
        term, before, after = piece.terms[0], pieces[at - 1 : at], pieces[at + 1 : at + 2]
        if piece.role is Role.MENTION:
            tries[-1].append(piece.label)
        elif piece.role in (Role.CORRECTION, Role.MILD_CORRECTION):
            tries.append([])
        elif term.text == "one" and any(map(_points, before)):
            continue
        elif _is_a_place(piece) and not is_by_name and [later.text for later in after] == ["one"]:
            tries[-1] += _at_place(term, _positions(items, order))
        elif term.groups and not term.ordinal and not is_by_name:
            tries[-1] += [number - 1 for number in _digits(term, len(items))]
        elif term.text in NUMBER_SOUNDS and not is_by_name and len(pieces) > 1:
            tries[-1].append(NUMBER_SOUNDS[term.text] - 1)
        elif piece.text not in _BETWEEN_THINGS:
            return []
    is_a_swap = any(piece.role is Role.WORD and piece.text in _SWAPS for piece in pieces)
    things: list[int] = reduce(revise, filter(None, tries), []) if tries[-1] else []
    return _if_all_there(
        [Listed(thing, Placing.SWAP if is_a_swap else Placing.NEXT) for thing in things], items
    )


def tagged_list(
    items: Sequence[str], said: str, tag: Tagger, order: Sequence[int], *, is_ranking: bool
) -> tuple[list[Listed], float]:
    """In anybody's own words, and how likely that is."""
    spots: list[tuple[str | None, Term, int]] = []  # Each word, its term, and the thing that it would be.
    for piece in (pieces := find_things(items, said, order)):
        for term in piece.terms[:1] if piece.role is Role.MENTION else piece.terms:
            if piece.role is Role.MENTION or term.ordinal or not term.groups:
                spots.append((None if piece.role is Role.MENTION else term.text, term, piece.label))
            else:
                spots += [(spoken_forms(str(n))[0], term, n - 1) for n in _digits(term, len(items))]
    roles = tag([word for word, _, _ in spots])
    chances = [sum(role.get(placing, 0.0) for placing in Placing) for role in roles]
    named = {piece.label for piece in pieces} - {-1}
    corrects = any(piece.role in (Role.CORRECTION, Role.MILD_CORRECTION) for piece in pieces)
    is_read = all(role for spot, role in zip(spots, roles, strict=False) if spot[0] is None)  # or too long
    if is_ranking and is_read and len(named) >= max(3, len(items) - 1) and not corrects:
        # Whoever names nearly everything is ranking, and hears it read back.
        chances = [1.0 if spot[0] is None else chance for spot, chance in zip(spots, chances, strict=False)]
    steps = next(
        (spot[2] + 1 for spot, role in zip(spots, roles, strict=False) if role.get("n", 0) > _EVENS), 1
    )
    listed, likelihood = [], 1.0
    for at, ((word, term, thing), role, chance) in enumerate(zip(spots, roles, chances, strict=False)):
        if chance > _EVENS:
            # A numbered place goes to one thing only: the likeliest for it.
            free = (
                p for p in Placing if p not in _NUMBERED or role[p] == max(other.get(p, 0) for other in roles)
            )
            placing = max(free, key=role.__getitem__)
            is_a_pair = at + 1 < len(spots) and spots[at + 1][0] == "two" and chances[at + 1] <= _EVENS
            things = [max(thing, 0)] if thing >= 0 or placing is Placing.REVERSE else []
            things = things or _at_place(term, _positions(items, order), 1 + is_a_pair)
            listed += [Listed(one, placing, max(steps, 1)) for one in things]
        if chance > _EVENS or word is None:
            likelihood = min(likelihood, max(chance, 1 - chance))
    return _if_all_there(listed, items), likelihood


def write_items(items: Sequence[str], picks: Sequence[int]) -> str:
    """The plainest words that read back as just these things in this order."""
    names, meant = [items[index] for index in picks], [Listed(index) for index in picks]
    ways = (
        " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:]))),
        ", then ".join(names),
        ", then ".join(f"number {index + 1}" for index in picks),
        ", then ".join(spoken_forms(f"the {index + 1}th one")[0] for index in picks),
    )
    return next((way for way in ways if plain_list(items, way) == meant), ways[2])


def _positions(items: Sequence[str], order: Sequence[int]) -> Sequence[int]:
    """Once an order has been read back, "the first" is the first of that."""
    return order if len(order) == len(items) else range(len(items))


def _is_a_place(piece: Piece) -> bool:
    return piece.terms[0].ordinal or piece.text == "last"


def _points(piece: Piece) -> bool:
    """Whether a "one" after it is no number: "the jazz one"."""
    return _is_a_place(piece) or piece.label >= 0 or piece.text in ("the", "no")


def _at_place(term: Term, positions: Sequence[int], count: int = 1) -> list[int]:
    """The thing that "third" or "last" points at, or the two of "the last two". -1 if there is none."""
    if term.text in _ENDS:
        start = (len(positions) - count) * _ENDS[term.text] // 2
        return list(positions[start : start + count])
    return [positions[n - 1] if 0 < n <= len(positions) else -1 for n in term.groups]


def _digits(term: Term, count: int) -> list[int]:
    """Among four things, "3142" and "thirty-one forty-two" name four."""
    return [int(n) for group in term.groups for n in ([str(group)] if group <= count else str(group))]


def _if_all_there(listed: list[Listed], items: Sequence[str]) -> list[Listed]:
    """Half of a list is worse than none."""
    return listed if all(0 <= one.thing < len(items) for one in listed) else []
