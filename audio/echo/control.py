"""Takes the host's own sound out of the microphone's, by the gentlest means that works.

1. A linear filter subtracts the echo, and leaves a player who interrupts intact.
2. Where that misses too much (a distorting speaker, clocks that drift), WebRTC's canceller suppresses it.
3. Where even that fails, the microphone is shut while the host speaks.
"""

from collections import deque

import numpy as np

from audio.clip import Samples, rms
from audio.echo.delay import EARLIEST, LATEST, WINDOW, find_delay
from audio.echo.filter import FRAME, EchoFilter
from audio.echo.overlap import Overlap
from audio.echo.played import RATE, Played

_WEBRTC_DELAY = 128  # samples by which its output trails its input
_HEAD_START = 160  # the reference must come before its echo
_RING = round(0.25 * RATE)  # a room rings on after the speaker stops
_LAST_SYLLABLE = round(0.2 * RATE)
_CLOCK_JUMP = round(0.04 * RATE)
_CLIPPED = 0.98
_NOTICING = 15  # frames that it may take to tell a player from the echo

# These count frames of the host's speech.
_REVIEW_EVERY = 12
_SETTLING, _RESETTLING, _DISTRUST = 100, 40, 500
_NO_ECHO_AFTER = 72


class EchoControl:
    def __init__(self, played: Played) -> None:
        from pywebrtc_audio import EchoCanceller

        self._played = played
        self._filter = EchoFilter()
        self._overlap = Overlap()
        self._webrtc = EchoCanceller(RATE)
        self._left_over = np.zeros(0, dtype=np.float32)
        self._held: deque[tuple[Samples, Samples]] = deque()  # each as it is if nobody spoke, and if one did
        self._late = np.zeros(_WEBRTC_DELAY, dtype=np.float32)
        self._heard: deque[Samples] = deque(
            [np.zeros(FRAME, np.float32)] * (WINDOW // FRAME), WINDOW // FRAME
        )
        self._levels: deque[tuple[float, float]] = deque(maxlen=150)
        self._count = 0  # microphone samples so far
        self._clock_offset = 0  # the speaker's sample number less the microphone's, by the clocks
        self._delay: int | None = None  # how much later than that the echo comes
        self._candidate: int | None = None
        self._spoken = self._echo_found_at = 0
        self._shut_until = _SETTLING

    @property
    def delay(self) -> float:
        """Seconds by which the echo comes later than the drivers claim: large with Bluetooth."""
        return (self._delay or 0) / RATE

    @property
    def interruptible(self) -> bool:
        """False while the host listens only between its lines."""
        return self._spoken >= self._shut_until

    def distrust(self) -> None:
        """The host's own words got through."""
        self._shut_for(_DISTRUST)

    def process(self, samples: Samples, at: float) -> tuple[Samples, float, bool]:
        """Takes 16 kHz. Gives the players' sound, its time, and whether the host spoke over it."""
        at -= len(self._left_over) / RATE
        offset = self._played.index(at) - self._count
        if abs(offset - self._clock_offset) > _CLOCK_JUMP:  # smaller changes are mostly jitter
            self._clock_offset = offset
        start, at = self._position(), at - (len(self._held) * FRAME + _WEBRTC_DELAY) / RATE
        samples = np.concatenate([self._left_over, samples])
        whole = len(samples) - len(samples) % FRAME
        self._left_over = samples[whole:]
        frames = [
            out for one in samples[:whole].reshape(-1, FRAME) for out in self._release(self._clean(one))
        ]
        # A player who comes in on the last syllable is answering, not interrupting.
        ahead = start + _LAST_SYLLABLE
        over_host = bool(
            self._played.words(start, start + whole) and self._played.words(ahead, ahead + whole)
        )
        return np.concatenate([samples[:0], *frames]), at, over_host

    def _position(self) -> int:
        """Which of the speaker's samples is reaching the microphone now."""
        return self._count + self._clock_offset - (self._delay or 0)

    def _release(self, frame: Samples | None) -> list[Samples]:
        """What seems only echo is held back, so that a player who is noticed keeps their first syllable."""
        if frame is None:
            return [self._held.popleft()[0]] if len(self._held) > _NOTICING else []
        held, self._held = self._held, deque()
        return [*(spoken if self._overlap.player_talking else quiet for quiet, spoken in held), frame]

    def _clean(self, latest: Samples) -> Samples | None:
        """None if it is held."""
        position = self._position() - _WEBRTC_DELAY
        heard = np.concatenate([self._late, latest[:-_WEBRTC_DELAY]])
        self._late = latest[-_WEBRTC_DELAY:]
        self._heard.append(latest)
        self._count += FRAME
        if not self._played.sounding(position - 2 * _RING, position - EARLIEST):
            return heard

        first = position + _HEAD_START
        reference = self._played.read(first, first + FRAME + _WEBRTC_DELAY)
        left = self._filter.subtract(heard, reference[:FRAME])
        passed = self._webrtc.process(latest, reference[_WEBRTC_DELAY:])
        if not self._played.words(position - _RING, position + FRAME):
            return min(heard, left, key=rms)  # a cue or a tune is no speech, so players may talk over it

        self._overlap.update(heard - left, left, passed)
        speaking = bool(self._played.words(position, position + FRAME))
        if speaking:
            self._levels.append((rms(reference), rms(passed)))
            self._spoken += 1
            if self._spoken % _REVIEW_EVERY == 0:
                self._review()
        if self._spoken - self._echo_found_at > _NO_ECHO_AFTER and self.interruptible:
            return min(heard, left, key=rms)  # as with headphones
        if not speaking and self._delay is None and self._candidate is None:
            return min(heard, left, key=rms)  # no echo has been found, so none is ringing on
        if self._overlap.echo_changed:
            self._filter.unsettle()
            self._shut_for(_RESETTLING)
        if speaking and np.abs(heard).max() > _CLIPPED and not self._overlap.filter_works:
            self._shut_for(_SETTLING)
        loud_ring = self._delay is not None and not self._overlap.filter_works
        if not self.interruptible and self._played.words(position - loud_ring * _RING // 2, position + FRAME):
            return np.zeros_like(heard)
        if not self._overlap.filter_works:
            return passed
        if self._overlap.player_talking:
            return left
        self._held.append((self._overlap.quieten(passed), left))
        return None

    def _shut_for(self, frames: int) -> None:
        self._shut_until = max(self._shut_until, self._spoken + frames)

    def _review(self) -> None:
        end = self._count + self._clock_offset
        played = self._played.read(end - WINDOW - LATEST, end - EARLIEST)
        delay = find_delay(np.concatenate(self._heard), played, self._delay)
        # A real echo is found twice running. Drift moves it a little each time.
        confirmed = delay is not None and self._candidate is not None and abs(delay - self._candidate) < 40
        self._candidate = delay
        if confirmed:
            if self._delay is None:
                self._filter = EchoFilter()
                self._shut_for(_SETTLING)
            self._delay, self._echo_found_at = delay, self._spoken
        self._overlap.review()
        if not self._overlap.filter_works and self._webrtc_leaks():
            self._shut_for(_SETTLING)

    def _webrtc_leaks(self) -> bool:
        """What is left of an echo rises and falls with the host's voice. Players' talk does not."""
        host, passed = np.log(np.array(self._levels).T + 1e-3)
        return (
            len(host) > 100
            and passed.std() > 0.3
            and host.std() > 0
            and np.corrcoef(host, passed)[0, 1] > 0.4
        )
