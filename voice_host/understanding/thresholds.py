"""How much it takes to believe something. `benchmarks.hearing.fit` shows what moving each would cost."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Thresholds:
    # Evidence, as in `Spot`: 0 is none either way, and each 1 makes a thing e times likelier.
    accept: float = 1.6  # to take an open answer as said, or to wait for the rest of it
    doubt: float = -2.0  # not to call it wrong
    guess: float = 3.5  # for a guess, or one of a card's choices
    found: float = 1.7  # for a guess that the transcript lacks, found among other voices
    commit: float = 1.5  # for "final answer", found so
    close_call: float = 0.7  # the lead that a choice needs over the next
    name: float = 1.0  # for a name or a thing in a list
    reply: float = 1.5  # for a reply that was asked for
    urgent: float = 4.0  # for "pause" in a car with no wake phrase, a reply amid talk, or a lone letter
    woken: float = 0.5  # for a command after the wake phrase
    marker: float = 2.5  # for the wake phrase, or "final answer"
    carried: float = 0.5  # the share of a first try's evidence that counts towards the second

    # Leads, as in `Spot`. The first two are the evidence that an answer has when it fits just as well.
    near_miss: float = 1.4  # as another number, or a listed wrong answer
    other_word: float = 4.7  # as another word that is long, or much unlike it
    respell: float = -2.5  # from which the right letters are taken
    respell_rhyme: float = -3.5  # the same, where the letters that differ rhyme

    # Confidence in the transcript, 0 to 1.
    clear: float = 0.85  # no other choice could fit better
    lone_voice: float = 0.6  # no guess hides under it, and a window would only cut up its words
    garbled: float = 0.12  # an answer this faint is not called wrong
    invented: float = 0.1  # a request this faint is the recogniser's guess at a noise
    unasked: float = 0.4  # for a request with no wake phrase, which the host did not ask for
    unasked_amid_talk: float = 0.7  # and for commit words other than "final answer"
    asked_amid_talk: float = 0.3  # for a reply that does not stand out from the talk in the room
