"""One output device."""

import time
from collections.abc import Callable
from functools import partial

from audio.clip import Clip, join, silence
from audio.devices import EarbudPort, OutputPort
from audio.echo import Played
from audio.worker import WorkerError
from voice_host.events import Event, Part
from voice_host.sound.link import Link
from voice_host.sound.player import Step

_LEAD_IN = 0.3
_DOZES_AFTER = 1.5
_USUAL_ECHO_DELAY = 0.1  # a microphone's buffer and the air explain this much; the rest is the speaker's


class Speaker(Link):
    """`lead_in` is for Bluetooth, which clips the start of a sound."""

    def __init__(self, part: Part, name: str | None, report: Callable[[Event], None], lead_in: bool) -> None:
        super().__init__(part, name, report, partial(EarbudPort if part == "earbud" else OutputPort, lead_in))
        self.played = Played()
        self.echo_delay: Callable[[], float] = lambda: 0.0
        self._lead_in = lead_in
        self._quiet_since = self._latency = 0.0

    def sound(self, step: Step) -> bool:
        """Returns when its clip has left the speaker or was hushed. False if the device is away."""
        for _ in range(2):  # after a drop-out that mends, the sentence is said again
            if step.clip and not self.wait_up():
                return False
            early = self._latency if step.clip else 0
            try:
                if not step.hushed.wait(step.not_before - early - time.monotonic()) and step.clip:
                    self._sound(step.clip, step)
            except WorkerError:
                self.played.cut(0)
            else:
                return True
        return False

    def _sound(self, clip: Clip, step: Step) -> None:
        lead = _LEAD_IN if self._lead_in and time.monotonic() - self._quiet_since > _DOZES_AFTER else 0.0
        start = self.call("play", join([silence(lead, clip.rate), clip])) + lead
        self.played.origin = self.call("origin")
        self.played.add(start, clip, step.words)
        self._latency = self._seconds_until(start - lead)
        if self._wait_for(start, step):
            step.on_start()
        if not self._wait_for(start + clip.seconds, step):
            self.played.cut(self.call("stop"))
        self._quiet_since = time.monotonic()

    def _wait_for(self, position: float, step: Step) -> bool:
        while (remaining := self._seconds_until(position)) > 0:
            if step.hushed.wait(min(remaining, 0.1)):
                return False
            self.played.origin = self.call("origin")
        return not step.hushed.is_set()

    def _seconds_until(self, position: float) -> float:
        unreported = max(0.0, self.echo_delay() - _USUAL_ECHO_DELAY)
        return self.played.origin + position + unreported - time.monotonic()
