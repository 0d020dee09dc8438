"""The shape of what was said: the wake phrase, the commit words and second thoughts."""

from grammars.utterance.commit import split_commit, split_leaning
from grammars.utterance.utterance import Utterance

__all__ = ["Utterance", "split_commit", "split_leaning"]
