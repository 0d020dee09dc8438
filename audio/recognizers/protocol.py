"""What every recogniser does: sound and hints go in; words and a score for any phrase come out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from audio.clip import Samples

RATE = 16_000
LONGEST_SECONDS = 25.0  # of sound in one call

Phrase = tuple[str, ...]  # the ways to write one thing: ("five", "5")


@dataclass(frozen=True)
class Hints:
    phrases: tuple[str, ...] = ()  # worth listening for, in lower-case words
    spelling: bool = False  # letters are expected
    names: bool = False  # a list of people's names is


@dataclass(frozen=True)
class Spot:
    """A phrase that may have been said in place of `words[start:end]`."""

    phrase: int  # its index among those asked about
    start: int
    end: int
    evidence: float  # calibrated: the log of how much likelier this sound is if it was said than if not
    lead: float  # uncalibrated: the log of how much better it fits than the words it would replace


@dataclass(frozen=True)
class Found:
    """Where in the sound a phrase fits best."""

    evidence: float  # as in `Spot`
    at: float  # seconds


class Hearing(Protocol):
    """One utterance, as heard."""

    @property
    def words(self) -> tuple[str, ...]:
        """The best transcript, with any punctuation attached to its words."""

    def confidence(self, start: int = 0, end: int | None = None) -> float:
        """How well the sound bears out the weakest of `words[start:end]`: 0 to 1."""

    def spot(
        self, phrases: Sequence[Phrase], starts: Sequence[int], *, at_least: float, most: int = 3
    ) -> list[Spot]:
        """Each phrase's best match beginning at one of `starts`, if it has the evidence; the best first.

        At `most` so many readings that differ from the transcript are followed up, since each takes time.
        """

    def find(self, phrase: Phrase) -> Found | None:
        """Look for it among voices that the transcript may have left out. This takes time."""


class Recognizer(Protocol):
    @property
    def streams(self) -> bool:
        """Whether `follow` saves time later."""

    def may_hold(self, samples: Samples, phrase: str) -> bool:
        """Whether it was probably said. Only the phrase is scored, and no other word is made out."""

    def follow(self, samples: Samples, hints: Hints) -> None:
        """Make a start on an utterance, of which `samples` is all that has been said so far."""

    def hear(self, samples: Samples, hints: Hints, checkpoint: Callable[[], None] = lambda: None) -> Hearing:
        """`checkpoint` is called between the steps of the work, here and in `spot`. To stop it, raise."""
