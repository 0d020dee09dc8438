"""Which of a card's choices an utterance picks: by its words, letter, number or place."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grammars.english.lexicon import is_calling
from grammars.english.matching import Mention, best_of, core, find, find_parts, same_term
from grammars.english.text import BREAK, word_set, words
from grammars.english.vocabulary import ARTICLES, DESCRIPTIONS, HESITATIONS, QUALIFIERS
from grammars.english.word_forms import Term, terms, text_at
from grammars.judging.spelling import LETTER_NAMES
from grammars.utterance.pieces import (
    Attempt,
    Piece,
    attempts,
    could_be_padding,
    cut,
    cut_at,
    revise,
    without_asides,
)
from grammars.utterance.stock_phrases import Role

_LETTERS = {name: "abcdef".index(c) for name, c in (LETTER_NAMES | {"aye": "a"}).items() if c in "abcdef"}
NUMBER_SOUNDS = {"won": 1, "to": 2, "too": 2, "tree": 3, "free": 3, "for": 4, "fore": 4, "forth": 4}
_POINTERS = word_set("option choice letter number")
_AROUND_PICKS = (
    HESITATIONS | ARTICLES | _POINTERS | word_set("and okay ok oh so well yeah please one it's that's of")
)
_YES = word_set("true yes yeah yep yup correct right truth fact truthful accurate genuine legit real")
_NO = word_set(
    """false no nope nah untrue incorrect wrong lie lies lying fib fibbing myth fiction fake nonsense rubbish
    bogus baloney bunk hogwash codswallop falsehood hoax bluff bluffing"""
)
_SWEEP = re.compile(
    r"(all|both|none|neither)"
    r"(?: (?:of )?(?:the above|these|them|those|the \w+s|three|four|\w (?:and|nor) \w))?"
    r"(?: (?:answers|options|choices))?(?: (?:are|is) \w+)?"
)
_SWEEPS = {
    "all": ("all", "every one", "everything", "each"),
    "both": ("both",),
    **dict.fromkeys(("none", "neither"), ("none", "neither", "neither one", "not any", "nothing")),
}
_PLACES = {  # A negative one counts from the end.
    **dict.fromkeys(("top", "former"), 0),
    **dict.fromkeys(("last", "bottom", "latter"), -1),
    **dict.fromkeys(("penultimate", "last but one", "next to last", "second last"), -2),
    **dict.fromkeys(("second to last", "second from last"), -2),
}
_CASUAL = word_set("yes yeah yep yup right no nope nah")


def pick_choices(choices: Sequence[str], said: str, *, alone: bool = False) -> tuple[int, ...]:
    """The indexes picked; none if it hedges. With `alone`, none if anything else is said."""
    pieces = _with_positions(choices, _cut(choices, terms(said)))
    if alone and not _is_bare(choices, pieces):
        return ()
    tries = attempts(pieces)
    last = tries[-1]
    if last.withdrawn or last.hedged:
        return ()
    picked: list[int] = []
    for attempt in tries:
        denied = {piece.label for piece in attempt.denied} - {-1}
        latest = _picks(choices, attempt)
        if not latest and len(choices) == 2 and len(denied) == 1:
            latest = [1 - denied.pop()]
        if denied & set(latest):
            return ()
        # Only a pair is mended in part: "onion and mango, no, carrot".
        picked = revise(picked, latest) if latest and len(choices) > 4 else latest
    return tuple(dict.fromkeys(picked))


def truth_of(phrase: str) -> bool | None:
    """True for "true" and "yes", False for "false" and "no", and None for any other answer."""
    return {"true": True, "yes": True, "false": False, "no": False}.get(" ".join(words(phrase)))


def _cut(choices: Sequence[str], said: Sequence[Term]) -> list[Piece]:
    truths = [truth_of(choice) for choice in choices]
    if len(truths) == 2 and set(truths) == {True, False}:
        return _cut_yes_or_no(choices, said, truths.index(True))
    whole = [
        mention
        for label, choice in enumerate(choices)
        for mention in find(choice, said, label)
        if not _is_place(core(choice), said, mention)
    ]
    parts = [
        part
        for part in find_parts(choices, said)
        if not _is_place(core(choices[part.label]), said, part)
        and (said[part.start].text == "a" or not could_be_padding(said, part))
    ]
    # A homophone that two choices share picks neither.
    spans = [(m.start, m.end, m.looseness) for m in whole]
    whole = [m for m in whole if m.looseness < 2 or spans.count((m.start, m.end, m.looseness)) == 1]
    return cut(said, whole + _sweeping(choices, said) + parts)


def _sweeping(choices: Sequence[str], said: Sequence[Term]) -> list[Mention]:
    """Where "all of the above", or the like, is picked in other words."""
    found = []
    for label, choice in enumerate(choices):
        if sweep := _SWEEP.fullmatch(" ".join(words(choice))):
            for opening in _SWEEPS[sweep[1]]:
                for ending in ("", "them", "these", "those", "the above", "answers", str(len(choices) - 1)):
                    found += find(f"{opening} {ending}", said, label)
    return found


def _cut_yes_or_no(choices: Sequence[str], said: Sequence[Term], yes: int) -> list[Piece]:
    found = [
        Mention(index, index + 1, yes if term.text in _YES else 1 - yes)
        for index, term in enumerate(said)
        if term.text in _YES | _NO
    ]
    found += [m for n, choice in enumerate(choices) for m in find(choice, said, n) if m.looseness == 2]
    for index in range(len(said) - 1):
        if said[index].text == "no" and said[index + 1].text in ("lie", "fib", "myth", "joke"):
            found = [m for m in found if m.start - index not in (0, 1)] + [Mention(index, index + 2, yes)]
    plain = [m for m in found if m.looseness == 0 and said[m.start].text not in _CASUAL]
    if plain:
        return cut_at(said, plain)
    texts = [term.text for term in said if term.text != BREAK]
    if texts and texts[-1] in ("not", "isn't", "doesn't", "wasn't", "never"):  # "No it isn't", "surely not"
        found.append(Mention(len(said) - 1, len(said), 1 - yes))
    elif texts[-2:] == ["think", "so"]:
        return cut_at(said, [*found, Mention(len(said) - 1, len(said), yes)])
    elif texts[-2:] in (["no", "way"], ["no", "chance"], ["made", "up"]):
        found.append(Mention(len(said) - 2, len(said), 1 - yes))
    if any(said[m.start].text in ("yes", "no") for m in found):
        found = [m for m in found if said[m.start].text != "right"]
    return cut_at(said, best_of(found), stock_phrases_first=True)


def _is_place(own: Sequence[Term], said: Sequence[Term], mention: Mention) -> bool:
    """Whether words that match a choice point at a position instead: "option four", "the first one"."""
    term = said[mention.start]
    if mention.end - mention.start > 1:
        return False
    if term.text in "abcde" and not any(term.text in t.forms for t in own):
        return True  # The letter B, not a bee.
    previous = said[mention.start - 1] if mention.start else None
    if previous and previous.text in ("option", "choice"):
        return bool(term.values) or len(term.text) == 1
    if term.text == "one" and previous and previous.text not in ARTICLES | {"number"}:
        return previous.ordinal or previous.text in ("last", "that", "this")
    if term.ordinal and text_at(said, mention.end) == "one" and len(own) > 2:
        return True
    counts = any(t.groups and not t.ordinal and t.values & term.values for t in own)
    return term.ordinal and counts


def _with_positions(choices: Sequence[str], pieces: Sequence[Piece]) -> list[Piece]:
    """Turns letters, numbers and places into mentions, and the words that point at them into fillers."""
    pieces = [single for piece in pieces for single in _split_digits(choices, piece)]
    found: list[Piece] = []
    for index, piece in enumerate(pieces):
        previous = found[-1] if found else None
        if piece.role is Role.MENTION:
            found.append(piece)
        elif previous and previous.text in ("first", "last") and piece.text in ("two", "2"):
            beside = 1 if previous.text == "first" else len(choices) - 2
            found.append(Piece(Role.MENTION, piece.terms, beside, partial=True))
        elif phrase := next(filter(_PLACES.__contains__, _endings([*found[-2:], piece])), None):
            del found[len(found) - phrase.count(" ") :]
            found.append(Piece(Role.MENTION, piece.terms, _PLACES[phrase] % len(choices), partial=True))
        elif previous and _is_pronoun(piece, previous):
            found.append(replace(piece, role=Role.FILLER))
        elif (place := _position(choices, pieces, index)) is not None and 0 <= place < len(choices):
            found.append(Piece(Role.MENTION, piece.terms, place, partial=True))
        else:
            found.append(replace(piece, role=Role.FILLER) if piece.is_one_of(_POINTERS) else piece)
    return found


def _endings(pieces: Sequence[Piece]) -> list[str]:
    """The longest first."""
    return [" ".join(piece.text for piece in pieces[start:]) for start in range(len(pieces))]


def _split_digits(choices: Sequence[str], piece: Piece) -> list[Piece]:
    """Makes two picks of "two four"."""
    if piece.role is Role.WORD and len(piece.terms[0].groups) > 1 and not _are_numbers(choices):
        return [Piece(Role.WORD, terms(str(group))) for group in piece.terms[0].groups]
    return [piece]


def _is_pronoun(piece: Piece, previous: Piece) -> bool:
    if piece.text not in ("one", "ones"):
        return False
    return previous.text == "the" or (previous.has_content and not _is_cardinal(previous.terms[-1]))


def _is_cardinal(term: Term) -> bool:
    return bool(term.groups) and not term.ordinal


def _are_numbers(choices: Sequence[str]) -> bool:
    return sum(any(map(_is_cardinal, core(choice))) for choice in choices) > len(choices) / 2


def _position(choices: Sequence[str], pieces: Sequence[Piece], index: int) -> int | None:
    piece = pieces[index]
    if len(piece.terms) > 1:
        return None
    term = piece.terms[0]
    pointed_at = index > 0 and pieces[index - 1].is_one_of(_POINTERS)
    later = [p for p in pieces[index + 1 :] if p.text not in HESITATIONS]
    if term.text == "final" and later and later[0].has_content:
        return len(choices) - 1
    if term.text == "middle" and len(choices) % 2:
        return len(choices) // 2
    if len(term.groups) == 1:
        return term.groups[0] - 1 if term.ordinal or pointed_at or not _are_numbers(choices) else None
    if term.text in NUMBER_SOUNDS:
        on_its_own = not any(p.has_content for p in pieces if p is not piece) and not later
        meant = pointed_at or (on_its_own and index < 2 and not _are_numbers(choices))
        return NUMBER_SOUNDS[term.text] - 1 if meant else None
    if term.text not in _LETTERS or pointed_at:
        return _LETTERS.get(term.text)
    if term.text == "hey":
        return 0 if len(pieces) == 1 else None
    if term.text in ("a", "be") and later and later[0].has_content:  # An article or a verb, unless "a c".
        is_pair = term.text == "a" and len(choices) > 4 and later[0].text in ("b", "c", "d", "e")
        return 0 if is_pair else None
    if term.text == "be" and later and later[0].text in ARTICLES:
        return None
    return _LETTERS[term.text]


def _picks(choices: Sequence[str], attempt: Attempt) -> list[int]:
    pieces = without_asides(attempt.kept)
    picked = list(dict.fromkeys(piece.label for piece in pieces if piece.role is Role.MENTION))
    own = [term for label in picked for term in core(choices[label])]
    strays = [
        index
        for index, piece in enumerate(pieces)
        if piece.role is Role.WORD
        and not piece.is_one_of(DESCRIPTIONS)
        and not is_calling(piece.text)
        and not any(same_term(term, piece.terms[0]) for term in own)
    ]
    for index, piece in enumerate(pieces):
        if piece.role is not Role.MENTION:
            continue
        if index - 1 in strays and (piece.partial or pieces[index - 1].is_one_of(QUALIFIERS)):
            return []
        most_strays = 0 if piece.text in _LETTERS and len(piece.text) > 1 else 2  # "to see a doctor"
        if piece.partial and (index + 1 in strays or len(strays) > most_strays):
            return []
    return picked


def _is_bare(choices: Sequence[str], pieces: Sequence[Piece]) -> bool:
    """Whether it holds nothing but picks and sounds: no "maybe", "I think" or "is it"."""
    own = {word for p in pieces if p.role is Role.MENTION for word in words(choices[p.label])}
    return all(
        p.role in (Role.MENTION, Role.BREAK) or p.text in _AROUND_PICKS or p.text in own for p in pieces
    )
