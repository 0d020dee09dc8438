"""What the adapted Whisper is given. Training uses this too, so a change here needs new adapters."""

import numpy as np
from numpy.typing import NDArray

from audio.clip import Samples
from audio.recognizers.protocol import RATE

Tokens = tuple[int, ...]

END = 50256  # the first token that is not text
COMMA, FULL_STOP = 11, 13  # the only marks that it writes, and only between words. A stop parts two voices
_START = (50257, 50362)  # transcribe, without timestamps
_EXPECT_LETTERS = (50360, 24993)  # " spelling", as if it had just been said

_FRAME, _HOP = 400, 160
_TAPER = np.hanning(_FRAME + 1)[:-1].astype(np.float32)
WINDOW_STEP = RATE // 5  # few sizes of window, so that the allocator reuses its memory
_SHORTEST_WINDOW = RATE
_LOUDEST = 0.5  # the mean power of the bands, over the loudest tenth of a second


def prompt(*, spelling: bool) -> Tokens:
    return (*_EXPECT_LETTERS, *_START) if spelling else _START


def spectrogram(samples: Samples, filters: NDArray[np.float32]) -> NDArray[np.float32]:
    """Whisper's log-mel bands, but only as long as the sound, and the same however loud it is."""
    window = max(_SHORTEST_WINDOW, len(samples) + -len(samples) % WINDOW_STEP)
    padded = np.pad(samples - samples.mean(), (_FRAME // 2, window - len(samples) + _FRAME // 2))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::_HOP][:-1]
    power = np.square(np.abs(np.fft.rfft(frames * _TAPER)))
    # Not a matrix product: that would wake a pool of spinning threads for a millisecond's work.
    mel = np.einsum("mf,tf->mt", filters, power)
    loudest = np.convolve(mel.mean(axis=0), np.full(10, 0.1), "valid").max()
    bands = np.log10(np.maximum(mel * np.float32(_LOUDEST / max(loudest, 1e-12)), 1e-10))
    return np.ascontiguousarray((np.maximum(bands, bands.max() - 8) + 4) / 4, dtype=np.float32)
