"""The shape of what was said: the wake phrase, the commit words and second thoughts."""

from grammars.utterance.commit import split_commit, split_leaning
from grammars.utterance.pieces import (
    Attempt,
    Piece,
    attempts,
    could_be_padding,
    cut,
    cut_at,
    plain_pieces,
    revise,
    without_asides,
)
from grammars.utterance.stock_phrases import Role
from grammars.utterance.utterance import Utterance
from grammars.utterance.wake import is_end_of_wake

__all__ = [
    "Attempt",
    "Piece",
    "Role",
    "Utterance",
    "attempts",
    "could_be_padding",
    "cut",
    "cut_at",
    "is_end_of_wake",
    "plain_pieces",
    "revise",
    "split_commit",
    "split_leaning",
    "without_asides",
]
