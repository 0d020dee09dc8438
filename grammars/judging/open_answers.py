"""Judging an answer in the player's own words."""

from collections.abc import Sequence

from grammars.english import lexicon, vocabulary
from grammars.english.matching import ACCEPTED, INCOMPLETE, core, find, same_term
from grammars.english.sounds import contrast, is_known, likeness
from grammars.english.text import word_set
from grammars.english.word_forms import Term, same_spelling, verb_stems
from grammars.judging.answers import Judgement, Verdict, last_words
from grammars.judging.forms import PREPOSITIONS, AnswerForms
from grammars.judging.names import is_name
from grammars.judging.padding import POSITIONS, weigh_extra_words
from grammars.utterance.pieces import Piece, attempts, cut, without_asides
from grammars.utterance.stock_phrases import Role

_TALK_WORDS = word_set("i we you me us i'm we're what what's how why where when can could do did for")
# Given as the answer, a sentence may be a title, "I Will Survive", unless it is about the answering.
_OPEN_TITLES = word_set("i we you i'm we're for")
_OF_ANSWERING = word_set(
    "ask think thinking know remember forgot forget hear heard catch understand need give pass skip agree "
    "ready stuck stumped sure answer question hint clue idea help time minute second moment again"
)
_OPENS_SENTENCE = word_set("i we you he she it they he's she's it's they're there because so to by")
# Likenesses of sound from which a rare word, or known words cut in other places, may be the answer misheard.
_NEARLY, _ALMOST = 0.74, 0.85


def judge_open(forms: AnswerForms, said: Sequence[Term], *, meant: bool = False) -> Judgement:
    attempt = attempts(cut(said, forms.answered_in(said)))[-1]
    pieces = without_asides(attempt.kept)
    labels = {piece.label for piece in pieces if piece.role is Role.MENTION}
    denies_itself = ACCEPTED in labels and any(piece.label == ACCEPTED for piece in attempt.denied)
    if attempt.withdrawn or attempt.hedged or denies_itself or not attempt.content:
        return Judgement(Verdict.UNSURE, last_words(said))
    if labels == {ACCEPTED}:
        verdict = weigh_extra_words(forms, pieces)
    elif labels & {ACCEPTED, INCOMPLETE} or (
        not labels and (_is_talk(pieces, meant=meant) or _may_be_meant(forms, pieces))
    ):
        verdict = Verdict.UNSURE
    else:
        verdict = Verdict.WRONG
    if verdict is Verdict.RIGHT:
        pieces = [next(piece for piece in pieces if piece.role is Role.MENTION)]
    return Judgement(verdict, _bare(pieces))


def _is_talk(pieces: Sequence[Piece], *, meant: bool) -> bool:
    """Whether it is a remark or a question, and no answer at all: "let me ask Bob"."""
    content = [index for index, piece in enumerate(pieces) if piece.has_content]
    may_be_a_title = meant and _OF_ANSWERING.isdisjoint(term.text for piece in pieces for term in piece.terms)
    signs = _TALK_WORDS - _OPEN_TITLES if may_be_a_title else _TALK_WORDS
    return bool(content) and any(piece.text in signs for piece in pieces[: content[-1]])


def _may_be_meant(forms: AnswerForms, pieces: Sequence[Piece]) -> bool:
    """Whether words that are not the answer could yet be a part of it, a mishearing or its meaning."""
    said = [piece.terms[0] for piece in pieces if piece.has_content]
    if [term.text for term in said] in (["pass"], ["skip"], ["pardon"], ["repeat"]) or len(said) > 12:
        return True
    answers = [answer for answer in forms.answers if core(answer) and not _is_rival(answer, said, pieces)]
    heard = " ".join(term.text for term in said)
    wordings = (*answers, *forms.short) if answers and not forms.figures else ()
    if any(lexicon.are_close(form, heard) or lexicon.share_a_name(form, heard) for form in wordings):
        return True
    return any(_shares_words(answer, said) or _sounds_near(core(answer), said) for answer in answers)


def _shares_words(answer: str, said: Sequence[Term]) -> bool:
    """Whether all the words of one are in the other, or mean the same. Any sentence may reword another."""
    own = core(answer)
    shared = [
        any(
            same_term(ours, term)
            or verb_stems(ours) & verb_stems(term)
            or (not is_name(answer) and lexicon.are_close(ours.text, term.text, steps=0))
            for ours in own
        )
        for term in said
    ]
    is_sentence = len(own) > 2 and not is_name(answer) and (own[0].text in _OPENS_SENTENCE or len(own) > 4)
    holds_all = all(any(same_term(ours, term) for term in said) for ours in own)
    may_reword = is_sentence and (any(shared) or len(said) > 2)
    return holds_all or may_reword or all(shared) or bool(find(last_words(said), own))


def _sounds_near(own: Sequence[Term], said: Sequence[Term]) -> bool:
    """Also true of "sixty-nine" for 1969, and of a year in the decade."""
    if any(term.values or term.text[0].isdigit() for term in (*own, *said)):
        years = {value % 100 for term in own for value in term.values if 1000 < value < 2100}
        decades = {f"{value // 10 * 10}s" for value in said[0].values}
        return len(said) == 1 and bool(years & said[0].values or any(term.forms & decades for term in own))
    heard, wanted = ([word for term in some for word in term.text.split()] for some in (said, own))
    are_known = all(map(is_known, set(heard) ^ set(wanted)))
    if (are_known and len(heard) == len(wanted)) or contrast("".join(heard), "".join(wanted)):
        return False
    return likeness(heard, wanted) >= (_ALMOST if are_known else _NEARLY)


def _is_rival(answer: str, said: Sequence[Term], pieces: Sequence[Piece]) -> bool:
    """Whether some of the answer's words make a whole answer of their own, and not half of this one."""
    own = core(answer)
    missing = [term for term in own if not any(same_term(term, heard) for heard in said)]
    if not all(any(same_term(term, heard) for term in own) for heard in said):
        return False
    if not missing:  # "Boat house" for "house boat".
        is_moved = len(said) == len(own) and not all(map(same_spelling, own, said))
        return is_moved and same_term(own[0], said[-1])
    if any(term.forms & vocabulary.MODIFIERS for term in missing):
        return not any(term.forms & vocabulary.MODIFIERS for term in said)
    if missing[0].text in POSITIONS:
        return any(piece.text in PREPOSITIONS for piece in pieces)
    # A whale may yet be a blue whale, but a pig is no guinea pig.
    return len(own) == 2 and missing == [own[0]] and lexicon.is_misnomer(answer, own[1].text)


def _bare(pieces: Sequence[Piece]) -> str:
    """From the first word that means something to the last."""
    places = [index for index, piece in enumerate(pieces) if piece.has_content]
    spanned = pieces[places[0] : places[-1] + 1] if places else ()
    return last_words([t for piece in spanned for t in piece.terms if t.text not in vocabulary.HESITATIONS])
