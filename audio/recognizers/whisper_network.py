"""The adapted Whisper network on CTranslate2."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from audio.clip import Samples
from audio.machine import plain_path
from audio.recognizers.whisper_input import END, Tokens, spectrogram


@dataclass(frozen=True, eq=False)
class Odds:
    """The log-probability of each token, at one point of a transcript."""

    logits: NDArray[np.float32]

    def __getitem__(self, token: int) -> float:
        return float(self.logits[token]) - self._total

    @cached_property
    def _total(self) -> float:
        most = float(self.logits.max())
        return most + float(np.log(np.exp(np.maximum(self.logits - most, -50)).sum()))


@dataclass(frozen=True, eq=False)
class Decoding:
    tokens: Tokens  # ends with END unless it was cut short
    steps: tuple[Odds, ...]  # one before each token


class WhisperNetwork:
    def __init__(self, folder: Path) -> None:
        os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "0")  # it grows with each length of sound
        import ctranslate2

        self._filters = np.load(folder / "mel_filters.npy")
        self._view = ctranslate2.StorageView.from_array
        self._model = ctranslate2.models.Whisper(
            plain_path(folder),
            compute_type="int8",
            # A core stays free for the voice and the microphone.
            intra_threads=max(1, min(4, (os.cpu_count() or 1) // 2)),
        )

    def encode(self, *sounds: Samples) -> NDArray[np.float32]:
        """They must be of one length."""
        bands = np.stack([spectrogram(samples, self._filters) for samples in sounds])
        encoded = np.array(self._model.encode(self._view(bands)))
        # With as many frames as there are bands, CTranslate2 would take it for a spectrogram.
        return np.hstack([encoded, encoded[:, -1:]]) if encoded.shape[1] == len(self._filters) else encoded

    def read(
        self, encoded: NDArray[np.float32], prompt: Tokens, beginnings: Sequence[Tokens], length: int
    ) -> list[Decoding]:
        """Force each beginning, then follow the likeliest tokens, to `length` tokens in all.

        `encoded` holds one sound for all the beginnings, or one for each.
        """
        results = self._model.generate(
            self._view(np.repeat(encoded, len(beginnings) // len(encoded), axis=0)),
            [[*prompt, *beginning] for beginning in beginnings],
            beam_size=1,
            # CTranslate2 allows the less of half this, and of what the prompt leaves of it.
            max_length=max(2 * length, len(prompt) - 1 + length),
            return_logits_vocab=True,
            suppress_blank=False,
        )
        readings = []
        for result in results:
            steps = tuple(Odds(np.array(logits)[: END + 1]) for logits in result.logits[0])
            readings.append(Decoding((*result.sequences_ids[0], END)[: len(steps)], steps))
        return readings
