"""Finding a phrase anywhere in the sound, whatever the transcript says.

Of voices that overlap, the network may garble one or leave it out. So the phrase is scored on windows of
about its own length, each of which is heard by itself.
"""

from collections import OrderedDict
from collections.abc import Callable
from itertools import pairwise

from audio.clip import Clip, Samples
from audio.recognizers.protocol import RATE
from audio.recognizers.stopwatch import clocks, seconds_since
from audio.recognizers.whisper_input import END, FULL_STOP, Tokens, prompt
from audio.recognizers.whisper_network import WhisperNetwork

_WINDOW_SECONDS, _SECONDS_A_LETTER, _LONGEST_WINDOW = 0.3, 0.08, 2.4
_HOPS_A_WINDOW = 4
_SHORT_WINDOW = 1.0
_BATCH = 6
_KEPT = 500  # scores, since an utterance is searched again as it grows
_MOST_SECONDS = 1.0  # of work. A slow machine searches only the latest sound


class WindowSearch:
    def __init__(self, network: WhisperNetwork) -> None:
        self._network = network
        self._scores: OrderedDict[tuple[int, Tokens], float] = OrderedDict()

    def best(
        self, samples: Samples, tokens: Tokens, letters: int, checkpoint: Callable[[], None]
    ) -> tuple[float, float] | None:
        """The log-probability of the tokens where they fit best, and the second at which that begins."""
        size = round(min(_WINDOW_SECONDS + _SECONDS_A_LETTER * letters, _LONGEST_WINDOW) * RATE)
        hop = size // _HOPS_A_WINDOW
        starts = [min(start, len(samples) - size) for start in range(0, len(samples) - size + hop, hop)]
        windows = {start: samples[start : start + size] for start in reversed(starts) if start >= 0}
        keys = {start: (hash(window.tobytes()), tokens) for start, window in windows.items()}
        new, worked = [start for start in windows if keys[start] not in self._scores], 0.0
        while new and worked < _MOST_SECONDS:
            checkpoint()
            batch, new, began = new[:_BATCH], new[_BATCH:], clocks()
            scores = self._score([windows[start] for start in batch], tokens)
            self._scores.update(zip((keys[start] for start in batch), scores, strict=True))
            worked += seconds_since(began)
        scored = [(self._scores[key], start) for start, key in keys.items() if key in self._scores]
        while len(self._scores) > _KEPT:
            self._scores.popitem(last=False)
        if size < _SHORT_WINDOW * RATE:  # A piece of another word may fit one window, but seldom two running.
            scored = [((one[0] + other[0]) / 2, max(one, other)[1]) for one, other in pairwise(scored)]
        return max(((score, start / RATE) for score, start in scored), default=None)

    def _score(self, windows: list[Samples], tokens: Tokens) -> list[float]:
        encoded = self._network.encode(*(Clip(window, RATE).faded(0.03).samples for window in windows))
        decodings = self._network.read(
            encoded, prompt(spelling=False), [tokens] * len(windows), len(tokens) + 1
        )
        return [
            sum(step[token] for step, token in zip(one.steps, tokens, strict=False))
            + max(one.steps[-1][END], one.steps[-1][FULL_STOP])
            for one in decodings
        ]
