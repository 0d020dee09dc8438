"""Open streams. Times are on `time.monotonic`, which all processes share."""

import contextlib
import os
import queue
import statistics
import sys
import threading
import time
from collections import deque
from typing import Any, Literal

import numpy as np
import soxr

from audio.clip import Clip, Samples
from audio.devices import pulse
from audio.devices.listing import Device, Direction, find_device, list_devices

HEARING_RATE = 16_000

Problem = Literal["no_portaudio", "missing", "refused", "denied", "unguarded", "shared", "elsewhere"]

_STALL_SECONDS = 1.5  # PortAudio has no unplug event: the callbacks just stop
_HOST_ERROR = -9999  # all that PortAudio says of a microphone that Windows denies
_KEEP_ALIVE_LEVEL = 0.0004
_WIRED_LATENCY, _WIRELESS_LATENCY = 0.06, 0.2  # Bluetooth takes its sound in bursts


class DeviceLostError(Exception):
    pass


class _Port:
    direction: Direction

    def __init__(self) -> None:
        self._stream: Any = None
        self._rate = 0
        self._frames = 0
        self._called = 0.0
        self._origins: deque[float] = deque(maxlen=15)
        if sys.platform != "win32":
            with contextlib.suppress(PermissionError):
                os.nice(-10)

    def open(self, name: str | None) -> Problem | None:
        """Open at the device's own rate, since it may refuse any other."""
        self._close()
        try:
            device = find_device(list_devices(self.direction), name)
        except OSError:
            return "no_portaudio"
        if device is None:
            return "missing"
        import sounddevice

        if device.route and not device.alias:
            pulse.choose(self.direction, device.route)
        denied = False
        for channels in dict.fromkeys((1, min(2, device.channels), device.channels)):
            self._rate, self._frames = device.rate, 0
            self._origins.clear()
            try:
                self._stream = self._make_stream(sounddevice, device, channels)
                self._stream.start()
                self._called = time.monotonic()
                while len(self._origins) < 3:
                    self._check()
                    time.sleep(0.01)
            except (sounddevice.PortAudioError, DeviceLostError) as error:
                denied |= sys.platform == "win32" and self.direction == "input" and _HOST_ERROR in error.args
                self._close()
            else:
                if problem := self._vet(device):
                    self._close()
                return problem
        return "denied" if denied else "refused"

    def _vet(self, device: Device) -> Problem | None:
        return None

    def _make_stream(self, sounddevice: Any, device: Device, channels: int) -> Any:
        raise NotImplementedError

    def _check(self) -> None:
        if not (self._stream and self._stream.active) or time.monotonic() - self._called > _STALL_SECONDS:
            raise DeviceLostError("the device has stopped")

    def _close(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.close(ignore_errors=True)


class InputPort(_Port):
    direction = "input"

    def _make_stream(self, sounddevice: Any, device: Device, channels: int) -> Any:
        self._blocks: queue.SimpleQueue[Samples] = queue.SimpleQueue()
        self._resampler = soxr.ResampleStream(device.rate, HEARING_RATE, 1, quality="MQ")
        self._delivered = 0
        return sounddevice.InputStream(
            device.rate, round(device.rate * 0.02), device.index, channels, latency=0.2, callback=self._take
        )

    def read(self) -> tuple[Samples, float]:
        """Wait for sound. Gives all that has come, at 16 kHz, and the time of its first sample."""
        blocks: list[Samples] = []
        while not blocks or not self._blocks.empty():
            try:
                blocks.append(self._blocks.get(timeout=0.1))
            except queue.Empty:
                self._check()
        samples: Samples = self._resampler.resample_chunk(np.concatenate(blocks))
        # A callback can be late but never early, so the earliest estimate is the best.
        at = min(self._origins.copy()) + self._delivered / HEARING_RATE
        self._delivered += len(samples)
        return samples, at

    def _take(self, block: Samples, frames: int, *_: object) -> None:
        self._called = time.monotonic()
        self._frames += frames
        self._origins.append(self._called - self._frames / self._rate)
        self._blocks.put(block[:, 0].copy() if block.shape[1] == 1 else block.mean(axis=1))


class OutputPort(_Port):
    """Plays one clip at a time, and silence in between. Positions are seconds since the stream opened.

    `keep_alive` adds a faint hiss that stops Bluetooth from dozing.
    """

    direction = "output"
    part = "speaker"

    def __init__(self, keep_alive: bool = False) -> None:
        super().__init__()
        pulse.mark(self.part)
        self._lock = threading.Lock()
        self._pending = np.zeros(0, dtype=np.float32)
        noise = np.random.default_rng().uniform(-1, 1, 1 << 17) * _KEEP_ALIVE_LEVEL
        self._hiss = noise.astype(np.float32) if keep_alive else None

    def play(self, clip: Clip) -> float:
        """Gives the position at which the clip starts."""
        self._check()
        samples = clip.resampled(self._rate).samples
        with self._lock:
            self._pending = samples
            return self._frames / self._rate

    def stop(self) -> float:
        """Fade out at once. Gives the position at which the sound ends."""
        with self._lock:
            tail = self._pending[: self._rate // 100]
            self._pending = tail * np.linspace(1, 0, len(tail), dtype=np.float32)
            return (self._frames + len(tail)) / self._rate

    def origin(self) -> float:
        """The time at which position 0 left the speaker. It moves later if the device ever runs dry."""
        self._check()
        return statistics.median(self._origins.copy())

    def _make_stream(self, sounddevice: Any, device: Device, channels: int) -> Any:
        self._pending = self._pending[:0]
        # A sound server hides the device from PortAudio, which elsewhere knows what it needs.
        latency = max(device.latency, _WIRELESS_LATENCY if device.wireless else _WIRED_LATENCY)
        return sounddevice.OutputStream(
            device.rate,
            round(device.rate * 0.02),
            device.index,
            channels,
            latency=latency,
            callback=self._fill,
        )

    def _fill(self, block: Samples, frames: int, times: Any = None, *_: object) -> None:
        self._called = time.monotonic()
        with self._lock:
            sound, self._pending = self._pending[:frames], self._pending[frames:]
            position, self._frames = self._frames, self._frames + frames
        block.fill(0)
        block[: len(sound)] = sound[:, None]
        if self._hiss is not None:
            start = position % (len(self._hiss) - frames)
            block += self._hiss[start : start + frames, None]
        latency = times.outputBufferDacTime - times.currentTime if times else 0
        if not 0 < latency < 2:  # some drivers give no times
            latency = self._stream.latency
        self._origins.append(self._called + latency - position / self._rate)
