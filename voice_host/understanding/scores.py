"""What a reader offers the arbiter: a meaning, and how far to trust it."""

from dataclasses import dataclass

from grammars.utterance import Utterance
from voice_host.meaning import Meaning

# A rule scores by what its reading rests on. The model scores by its probability, up to LIKELY.
CERTAIN = 1.0  # the wake phrase or the commit words, a right guess, an option by its very name
STOCK_REPLY = 0.99
RIGHT_ANSWER = 0.98  # so "Help" wins a card whose answer it is
STOCK_COMMAND = 0.97
FIRM = 0.95  # a list or a correction, which the model would lose
SHORT = 0.92  # a word or two, which may be any answer or name
LIKELY = 0.9
LOOSE = 0.8  # some of the words of a sentence

UNCHECKED = 0.8  # the probability that spares a change its check, where the wake phrase or question allows


@dataclass(frozen=True)
class Reading:
    meaning: Meaning
    score: float


def loose(said: Utterance) -> float:
    """The score of what a rule finds among words that it does not all account for."""
    return LOOSE if len(said.words) >= 3 or said.woken else SHORT
