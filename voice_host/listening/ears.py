"""Live listening: the microphone's sound goes in, and `SpeechBegan` and `Heard` come out.

There is no thread or clock here. Time is that of the sound, and recognition is done behind a port.
"""

import threading
from collections.abc import Callable
from typing import Protocol

import numpy as np

from audio.clip import Samples
from audio.endpointing import FRAME, FRAME_SECONDS, Cut, SpeechDetector
from audio.recognizers import RATE
from voice_host.events import Event, Fault, Recovered
from voice_host.listening.guard import Guard
from voice_host.listening.supervisor import Done, Failed, News, Ready
from voice_host.listening.utterances import Job, Listen, Stamp, Utterances
from voice_host.understanding.expectation import Expectation

_BREAK_SECONDS = 0.5  # of missing sound, after which what comes next is a new utterance


class Recognition(Protocol):
    """No method blocks."""

    def start(self, tell: Callable[[News], None]) -> None: ...

    def submit(self, request: Job | Expectation) -> None:
        """A job ends in `Done` or `Failed`. An expectation is only prepared for."""

    def interrupt(self) -> None:
        """The job in hand is no longer wanted."""

    def close(self) -> None: ...


class Ears:
    """Its methods may be called from any thread. Speech is kept until the recogniser has loaded."""

    def __init__(self, report: Callable[[Event], None], recognition: Recognition) -> None:
        self._report, self._recognition = report, recognition
        self._working = threading.Lock()
        self._listen = Listen(0, Expectation(commands=()))
        self._utterances = Utterances(report)
        self._detector: SpeechDetector | None = None  # loaded with the first sound, so no greeting waits
        self._spare: Samples = np.zeros(0, np.float32)
        self._now = 0.0  # when the latest sound ended
        self._guard = Guard("recognizer", report, lambda: self._now, self._start_afresh)
        self._state: Ready | Failed | None = None
        self._job: Job | None = None
        recognition.start(self._note)

    @property
    def busy(self) -> bool:
        """Someone is speaking, or being recognised."""
        return self._utterances.busy

    @property
    def asleep(self) -> bool:
        return self._listen.expectation.asleep

    @property
    def ready(self) -> bool:
        return isinstance(self._state, Ready)

    @property
    def caught_up(self) -> bool:
        """Nothing more will happen until more sound comes."""
        with self._working:
            return self._job is None

    def feed(self, samples: Samples, at: float, over_host: bool = False) -> None:
        """Mono sound at 16 kHz. `at` is the time of its first sample."""
        with self._working, self._guard():
            is_break, self._now = at - self._now > _BREAK_SECONDS, at + len(samples) / RATE
            detector = self._detector = self._detector or SpeechDetector()
            if is_break:
                self._utterances.stop()
                self._spare = self._spare[:0]
                detector.reset()
            at -= len(self._spare) / RATE
            samples = np.concatenate([self._spare, np.nan_to_num(samples, posinf=0, neginf=0)])
            whole = len(samples) // FRAME * FRAME
            self._spare = samples[whole:]
            for index, frame in enumerate(samples[:whole].reshape(-1, FRAME)):
                stamp = Stamp(at + index * FRAME_SECONDS, over_host, self._listen)
                self._utterances.add(frame, detector.probability(frame, voice_only=over_host), stamp)
            if whole:
                self._advance()

    def expect(self, listen_id: int, expectation: Expectation) -> None:
        if listen_id == self._listen.id:
            self._listen.expectation = expectation
        else:
            self._listen = Listen(listen_id, expectation)
        if self.ready:
            self._recognition.submit(expectation)

    def flush(self) -> None:
        """End the utterance now."""
        with self._working, self._guard():
            self._utterances.stop()
            self._advance()

    def close(self) -> None:
        self._recognition.close()

    def _note(self, news: News) -> None:
        with self._working, self._guard():
            self._job = None
            if isinstance(news, Done):
                if news.understood is not None and news.job.stretch.cut is not Cut.NONE:
                    self._utterances.finish(news.job, news.understood)
            else:
                before, self._state = self._state, news
                if isinstance(news, Ready):
                    self._recognition.submit(self._listen.expectation)
                    if isinstance(before, Failed):
                        self._report(Recovered("recognizer"))
                elif news != before:
                    self._report(Fault("recognizer", news.message))
            self._advance()

    def _advance(self) -> None:
        state = self._state
        if isinstance(state, Failed) and state.lasting:
            self._utterances.discard()
            return
        wanted = self._utterances.next_job(streaming=isinstance(state, Ready) and state.streams)
        if self._job is not None:
            if self._utterances.is_stale(self._job):
                self._recognition.interrupt()
        elif wanted is not None and self.ready:
            self._job = wanted
            self._utterances.started(wanted)
            self._recognition.submit(wanted)

    def _start_afresh(self) -> None:
        self._utterances.discard()
        self._utterances, self._detector, self._spare = Utterances(self._report), None, self._spare[:0]
