"""Finding the answer in a stream of guesses."""

import re
from collections.abc import Sequence

from grammars.english import vocabulary
from grammars.english.lexicon import Sort, individuals, is_ordinary, meanings
from grammars.english.matching import ACCEPTED, Mention, best_of
from grammars.english.text import BREAK
from grammars.english.word_forms import Term, text_at
from grammars.judging.answers import Judgement, Verdict, last_words
from grammars.judging.forms import AnswerForms
from grammars.judging.names import is_given_name
from grammars.judging.padding import is_another_thing
from grammars.utterance.pieces import Piece, could_be_padding, cut, cut_at
from grammars.utterance.stock_phrases import Role

_TAG = re.compile(r"is it|are (?:you|they)|could it|by any chance")


def judge_guess(forms: AnswerForms, said: Sequence[Term]) -> Judgement:
    mentions = [m for m in forms.named_in(said) if not _is_chance(said, m) and not _is_in_compound(said, m)]
    named = [m for m in mentions if not could_be_padding(said, m) or _stands_as_noun(said, m)]
    pieces = cut_at(said, best_of(named)) if named else cut(said, mentions)
    for index, piece in enumerate(pieces):
        if piece.label == ACCEPTED and (not _is_denied(pieces[:index]) or _asks(pieces[index + 1 :])):
            return Judgement(Verdict.RIGHT, piece.text)
    return Judgement(Verdict.IGNORED, last_words(said))


def _is_chance(said: Sequence[Term], mention: Mention) -> bool:
    """Whether running talk could hold these words by accident: "is land" for "island"."""
    covered = said[mention.start : mention.end]
    run_together = mention.looseness in (1, 2) and len(covered) == 2 and covered[0].is_function_word
    return run_together and len(said) > 4


def _is_in_compound(said: Sequence[Term], mention: Mention) -> bool:
    """A hot dog is no guess at a dog, nor Freddie Mercury at Mercury."""
    if mention.end - mention.start > 1 or mention.label != ACCEPTED:
        return False
    word, before = said[mention.start].text, text_at(said, mention.start - 1)
    is_name_of_thing = individuals(word) and meanings(word)[0].sort is not Sort.PERSON
    if is_name_of_thing and is_given_name(before) and not is_ordinary(before):
        return not individuals(f"{before} {word}")  # Yet George Washington is a Washington.
    pairs = (said[at : at + 2] for at in (mention.start - 1, mention.start) if 0 <= at < len(said) - 1)
    phrases = (
        f"{a.text} {b.text}"
        for a, b in pairs
        if not any(t.is_function_word or t.text == BREAK for t in (a, b))
    )
    return any(is_another_thing(phrase, word) for phrase in phrases)


def _stands_as_noun(said: Sequence[Term], mention: Mention) -> bool:
    """Whether a word like "well" or "can" is meant: after an article, or among other bare guesses."""
    if mention.start == 0:
        return False
    if said[mention.start - 1].text in vocabulary.ARTICLES:
        return True
    around = said[max(mention.start - 2, 0) : mention.start], said[mention.end : mention.end + 2]
    return mention.looseness == 0 and not any(term.is_function_word for side in around for term in side)


def _asks(after: Sequence[Piece]) -> bool:
    """ "It's not a cat, is it?" is a guess."""
    return _TAG.fullmatch(" ".join(piece.text for piece in after if piece.text != BREAK)) is not None


def _is_denied(before: Sequence[Piece]) -> bool:
    leading = [piece for piece in before[-3:] if piece.text not in vocabulary.ARTICLES | {"be"}]
    return bool(leading) and leading[-1].role is Role.NEGATION
