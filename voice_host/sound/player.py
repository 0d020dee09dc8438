"""Turns outputs into sounds, one after another. Whoever runs it plays each sound, and takes the time."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from audio.clip import Clip
from audio.cues import render_cue
from audio.tunes import render_tune
from audio.voices import SENTENCE_GAP
from voice_host.events import Event, Finished, Started
from voice_host.listening.guard import Guard
from voice_host.outputs import Cue, Device, Output, Silence, Speech, Tune
from voice_host.sound.phrasing import spoken_sentences
from voice_host.sound.renderer import Renderer

_SOFT = 0.4
_LOOK_AHEAD = 8  # sentences


@dataclass
class Step:
    """A sound to play, or with no clip a time to wait for. Either is cut short when `hushed` is set."""

    clip: Clip | None
    not_before: float = 0.0
    hushed: threading.Event = field(default_factory=threading.Event)
    on_start: Callable[[], None] = lambda: None
    words: str = ""
    device: Device = "speaker"
    failed: bool = False  # set by whoever plays it, if the device is away


@dataclass
class Playing:
    id: int
    output: Output
    unsaid: deque[str]
    hushed: threading.Event = field(default_factory=threading.Event)
    started: bool = False


class SoundPlayer:
    """`play` and `hush` may be called from any thread."""

    def __init__(
        self, renderer: Renderer, report: Callable[[Event], None], clock: Callable[[], float]
    ) -> None:
        self.volume = 0.8
        self.guard = Guard("speaker", report, clock)
        self._renderer, self._report, self._clock = renderer, report, clock
        self._changed = threading.Condition()
        self._jobs: deque[Playing] = deque()
        self._spoke_until = 0.0
        self._closed = False

    def play(self, id: int, output: Output) -> None:
        job = Playing(id, output, deque(spoken_sentences(output.text) if isinstance(output, Speech) else ()))
        with self._changed:
            self._jobs.append(job)
            self._look_ahead()
            self._changed.notify()

    def hush(self) -> None:
        with self._changed:
            for job in self._jobs:
                job.hushed.set()
            self._look_ahead()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self.hush()
            self._changed.notify()

    def next_job(self, timeout: float | None = None) -> Playing | None:
        """The first that is not finished. None if none comes in time, or the player is closed."""
        with self._changed:
            self._changed.wait_for(lambda: self._jobs or self._closed, timeout)
            return self._jobs[0] if self._jobs else None

    def steps(self, job: Playing) -> Iterator[Step]:
        """Each must be over before the next is asked for."""
        match job.output:
            case _ if job.hushed.is_set():
                pass
            case Silence(seconds):
                self._start(job)
                yield Step(None, self._clock() + seconds, job.hushed)
            case Cue(name):
                yield self._sounding(job, render_cue(name))
            case Tune(notation):
                yield self._sounding(job, render_tune(notation))
            case Speech(pace=pace):
                while job.unsaid and (clip := self._renderer.take(job.unsaid[0], job.hushed)):
                    with self._changed:
                        words = job.unsaid.popleft()
                        self._look_ahead()
                    yield (step := self._sounding(job, clip if pace == 1 else clip.quickened(pace), words))
                    if step.failed:
                        return
                    self._spoke_until = self._clock()

    def finish(self, job: Playing) -> None:
        self._start(job)  # for one that could not be played
        with self._changed:
            self._jobs.popleft()
            self._look_ahead()
        self._report(Finished(job.id))

    def _look_ahead(self) -> None:
        coming = (sentence for job in self._jobs if not job.hushed.is_set() for sentence in job.unsaid)
        self._renderer.need(list(islice(coming, _LOOK_AHEAD)))

    def _start(self, job: Playing) -> None:
        if not job.started and not job.hushed.is_set():
            job.started = True
            self._report(Started(job.id))

    def _sounding(self, job: Playing, clip: Clip, words: str = "") -> Step:
        output = job.output
        device, soft = (output.device, output.soft) if isinstance(output, Speech | Tune) else (None, False)
        # Squared, because equal steps of volume should sound about equal.
        clip = clip.scaled(self.volume**2 * (_SOFT if soft else 1))
        not_before = self._spoke_until + SENTENCE_GAP / self._renderer.rate if words else 0.0
        return Step(clip, not_before, job.hushed, lambda: self._start(job), words, device or "speaker")
