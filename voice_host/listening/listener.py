"""Sound and an expectation in, a meaning out: the one way in for live play, `judge` and the benchmarks."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from threading import Event

import numpy as np

from audio.clip import Clip, Samples
from audio.endpointing import Cut, SpeechDetector, speech_in
from audio.models import ModelError
from audio.recognizers import LONGEST_SECONDS, RATE, Hearing, Recognizer, load_recognizer
from grammars.learned import Paraphraser
from voice_host import folders
from voice_host.errors import HostError
from voice_host.listening.hints import hints_for
from voice_host.listening.paraphrasing import installed_paraphraser
from voice_host.listening.utterances import ALONE, Circumstances, Job
from voice_host.meaning import Answer, Commit
from voice_host.understanding.calls import as_a_call
from voice_host.understanding.expectation import Expectation
from voice_host.understanding.searching import hidden_commit, hidden_guess
from voice_host.understanding.thresholds import Thresholds
from voice_host.understanding.understand import Aim, Understood, understand


class _AbandonedError(Exception):
    """The result was no longer wanted."""


class Listener:
    def __init__(
        self, recognizer: Recognizer, limits: Thresholds | None = None, paraphraser: Paraphraser | None = None
    ) -> None:
        self._recognizer = recognizer
        self.limits = limits or Thresholds()
        self.paraphraser = paraphraser
        self._abandon = Event()

    def streams(self) -> bool:
        return self._recognizer.streams

    def prepare(self, expectation: Expectation) -> None:
        """Do ahead the work that an expectation needs only once."""
        try:
            hints_for(expectation)
            for sample in ("final answer, get set", "let's say get set"):
                understand(sample, expectation)
            if self.paraphraser:
                self.paraphraser.prepare()
        except Exception:
            logging.getLogger(__name__).exception("An expectation could not be prepared for")

    def hear(
        self,
        samples: Samples,
        expectation: Expectation,
        circumstances: Circumstances = ALONE,
        checkpoint: Callable[[], None] = lambda: None,
    ) -> Understood:
        """`samples` is speech at 16 kHz. `checkpoint` is as for `Recognizer.hear`."""

        def heard_from(seconds: float) -> tuple[Hearing, Understood]:
            hearing = self._recognizer.hear(
                samples[round(seconds * RATE) :], hints_for(expectation), checkpoint
            )
            return hearing, understand(
                hearing,
                expectation,
                circumstances.earlier,
                self.limits,
                self.paraphraser,
                amid_talk=circumstances.amid_talk,
            )

        if not len(samples) or (
            expectation.asleep and not self._recognizer.may_hold(samples, expectation.wake)
        ):
            return Understood()
        hearing, whole = heard_from(0)
        if expectation.asleep:
            return as_a_call(whole, expectation.wake)
        if circumstances.faint:
            return whole if hearing.confidence() >= self.limits.garbled else Understood()
        if (at := hidden_commit(hearing, whole, expectation, self.limits)) is None:
            return hidden_guess(hearing, whole, expectation, self.limits) or whole
        _, rest = heard_from(at)
        # With nothing after the commit words, the answer may have come before them.
        came_before = isinstance(rest.meaning, Commit) and isinstance(whole.meaning, Answer)
        return replace(whole if came_before else rest, begins=at) if rest.aim is Aim.MARKED else whole

    def attempt(self, job: Job, meanwhile: Callable[[], None] = lambda: None) -> Understood | None:
        """None if the job was only to be followed, or was interrupted. A fault costs only this utterance.

        `meanwhile` is called at each point where the work could stop.
        """

        def checkpoint() -> None:
            meanwhile()
            if self._abandon.is_set():
                raise _AbandonedError

        self._abandon.clear()
        try:
            if job.stretch.cut is not Cut.NONE:
                return self.hear(job.samples, job.expectation, job.circumstances, checkpoint)
            if not job.expectation.asleep:
                self._recognizer.follow(job.samples, hints_for(job.expectation))
        except _AbandonedError:
            pass
        except Exception:
            logging.getLogger(__name__).exception("An utterance could not be understood")
            return Understood()
        return None

    def interrupt(self) -> None:
        self._abandon.set()

    def speech_in(self, recording: Clip) -> Samples:
        samples = np.nan_to_num(recording.resampled(RATE).samples, posinf=0, neginf=0)
        return speech_in(samples, self._detector)

    def hear_recording(self, recording: Clip, expectation: Expectation) -> Understood:
        """For sound that no endpointing has been over: it may be long, or hold no speech at all."""
        speech = self.speech_in(recording)
        size, overlap = round(LONGEST_SECONDS * RATE), 2 * RATE
        starts = range(0, max(1, len(speech) - overlap), size - overlap)
        pieces = [self.hear(speech[start : start + size], expectation) for start in starts]
        return max(reversed(pieces), key=lambda piece: piece.aim.value)

    @cached_property
    def _detector(self) -> SpeechDetector:
        return SpeechDetector()


def open_listener(recognizer: str, vosk_model: Path | None = None) -> Listener:
    """Raises HostError, which says what to do, if the model is missing or damaged."""
    models = folders.models()
    try:
        return Listener(load_recognizer(recognizer, models, vosk_model), None, installed_paraphraser(models))
    except ModelError as error:
        raise HostError(str(error)) from error
