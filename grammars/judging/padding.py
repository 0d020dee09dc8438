"""The answer was said. With padding it is right, with a word that changes it wrong, and otherwise unsure."""

from collections.abc import Sequence

from grammars.english import lexicon
from grammars.english.lexicon import Sort
from grammars.english.matching import same_term
from grammars.english.text import word_set
from grammars.english.vocabulary import DESCRIPTIONS, LANDFORMS, MONTHS, QUALIFIERS, RANKS, TITLES
from grammars.judging.answers import Verdict
from grammars.judging.forms import PREPOSITIONS, AnswerForms
from grammars.judging.names import is_given_name, is_name
from grammars.utterance.pieces import Piece
from grammars.utterance.stock_phrases import Role

POSITIONS = word_set("before after above below over under behind beside outside without against")
_PADDING = DESCRIPTIONS | word_set("big little small one junior")
_DESCRIBED = word_set("capital city planet god goddess giant")  # "The Peruvian capital", "the gas giant".
_RIVALS = (RANKS, word_set("mister missus"), LANDFORMS - {"mountain", "sea"} | {"falls"})
_VAGUE = word_set("than over under above below before after least most between times plus twice")
_BEFORE_NUMBERS = DESCRIPTIONS.union(
    MONTHS,
    word_set("spring summer autumn fall winter early late mid start beginning middle end nearly almost"),
)


def weigh_extra_words(forms: AnswerForms, pieces: Sequence[Piece]) -> Verdict:
    def extra(some: Sequence[Piece]) -> list[Piece]:
        words = (piece for piece in some if piece.role is Role.WORD and piece.text not in PREPOSITIONS)
        return [piece for piece in words if not any(same_term(own, piece.terms[0]) for own in forms.own)]

    places = [index for index, piece in enumerate(pieces) if piece.role is Role.MENTION]
    answer, after = pieces[places[0]], pieces[places[-1] + 1 :]
    # Leaves out a false start, as in "Par... Paris".
    before = [p for p in pieces[: places[0]] if p.terms[0].values or not answer.text[:-2].startswith(p.text)]
    leading, trailing = extra(before), extra(after)
    if extra(pieces[places[0] : places[-1]]):
        return Verdict.UNSURE
    if _is_changed(forms, extra(before[-2:]), extra(before[-1:]), extra(after[:1])):
        return Verdict.WRONG
    is_number = len(answer.terms) == 1 and answer.terms[0].values and not answer.terms[0].ordinal
    if is_number or (forms.figures and any(term.values for term in answer.terms)):
        return Verdict.RIGHT if _pads_number(before, leading, trailing) else Verdict.UNSURE
    pairs = [f"{piece.text} {answer.text}" for piece in extra(before[-1:])]
    pairs += [f"{answer.text} {piece.text}" for piece in extra(after[:1])]
    if any(is_another_thing(way, answer.text) for pair in pairs for way in (pair, pair.replace(" ", ""))):
        return Verdict.UNSURE
    if not _only_describes(forms, answer, leading) or (leading and "and" in (p.text for p in before[-2:])):
        return Verdict.UNSURE
    if any(piece.text == "state" for piece in trailing) and forms.regions:
        return Verdict.UNSURE
    if all(piece.is_one_of(_PADDING) for piece in trailing):
        return Verdict.RIGHT
    where = [piece.text for piece in after if piece.text == "and" or piece.role is Role.WORD]
    return _weigh_place(forms, answer.text, [word for word in where if word not in _PADDING])


def is_another_thing(phrase: str, answer: str) -> bool:
    """Whether the answer is only a part of the phrase's name: hot dog, kidney bean, Mexico City."""
    is_same = set(lexicon.individuals(phrase)) & set(lexicon.individuals(answer))
    return bool(lexicon.meanings(phrase)) and not is_same and not lexicon.is_kind_of(phrase, answer)


def _is_changed(
    forms: AnswerForms, near: Sequence[Piece], leading: Sequence[Piece], trailing: Sequence[Piece]
) -> bool:
    """Whether the word next to it makes another answer: New York, F sharp, Prince George for King George."""
    if any(piece.is_one_of(QUALIFIERS) for piece in leading):
        return True
    if any(piece.text in ("sharp", "flat") for piece in trailing) and len(forms.own[0].text) == 1:
        return not forms.own[0].values
    on_card = [rivals for rivals in _RIVALS if any(term.forms & rivals for term in forms.own)]
    if any(piece.is_one_of(rivals) for rivals in on_card for piece in (*leading, *trailing)):
        return True
    is_placed = forms.own[0].text in PREPOSITIONS and not forms.figures  # "Behind the ear" for "in the ear".
    return is_placed and any(piece.is_one_of(POSITIONS) for piece in near)


def _only_describes(forms: AnswerForms, answer: Piece, leading: Sequence[Piece]) -> bool:
    """Anything may describe a description: "the great English novelist"."""
    if all(piece.is_one_of(_PADDING) for piece in leading):
        return True
    noun, known = leading[-1], lexicon.meanings(answer.text)
    is_person = forms.people or lexicon.individuals(answer.text, Sort.PERSON) or not known
    is_calling = noun.is_one_of(TITLES) or (lexicon.is_calling(noun.text) and not is_given_name(noun.text))
    is_named = bool(forms.people) or is_name(forms.answers[0])
    return is_named and len(leading) <= 4 and (noun.is_one_of(_DESCRIBED) or bool(is_person and is_calling))


def _weigh_place(forms: AnswerForms, answer: str, where: Sequence[str]) -> Verdict:
    """The "France" of "Paris, France", or the two places of "Chicago, Illinois, USA"."""
    ways = ([" ".join(where[:cut]), " ".join(where[cut:])] for cut in range(len(where), 0, -1))
    places = next((way for both in ways if all(map(lexicon.individuals, way := [*filter(None, both)]))), [])
    if not places or not is_name(forms.answers[0]):
        return Verdict.UNSURE
    is_region = all(map(lexicon.is_region, places))
    if is_region and forms.regions:
        agree = (lexicon.lies_in(a, b) or lexicon.lies_in(b, a) for a in places for b in forms.regions[:1])
        return Verdict.RIGHT if all(agree) else Verdict.WRONG
    is_new_town = is_region and not lexicon.meanings(answer) and not forms.people
    is_there = all(lexicon.lies_in(answer, place) for place in places)
    return Verdict.RIGHT if is_there or is_new_town else Verdict.UNSURE


def _pads_number(before: Sequence[Piece], leading: Sequence[Piece], trailing: Sequence[Piece]) -> bool:
    """As in "spiders have eight legs" and "July 1969", but not in "more than eight"."""
    if any(piece.text in _VAGUE for piece in (*before[-2:], *trailing)) or len(trailing) > 3:
        return False
    if any(piece.terms[0].values for piece in (*leading, *trailing)):
        return False
    if "".join(piece.text for piece in trailing).startswith(("bc", "hundreds", "thousands")):
        return False
    follows_verb = bool(before) and before[-1].role is not Role.WORD and before[-1].text != "of"
    is_dated = 0 < len(leading) <= 3 and leading[-1].text in ("day", "eve", "night")  # Christmas Day 1066.
    return follows_verb or is_dated or all(piece.is_one_of(_BEFORE_NUMBERS) for piece in leading)
