"""Single words and short runs, cut out of recorded sentences. Alone, a word cannot be guessed."""

import re
from collections.abc import Container, Iterator
from functools import cache
from typing import Any

import numpy as np

from audio.clip import Clip, Samples
from audio.recognizers import RATE

_FRAME = RATE // 100
_SHORTEST_SECONDS = {1: 0.33, 2: 0.65}  # by the number of words; anything quicker is slurred
_SHORTEST_WANTED = 0.22


def word_times(samples: Samples, text: str) -> list[tuple[int, int]]:
    """Where each word starts and ends, in samples. Empty if the text cannot be aligned."""
    aligner, words = _aligner(), text.lower().split()
    if not all(aligner.lookup_word(word) for word in words):
        return []
    aligner.set_align_text(" ".join(words))
    aligner.start_utt()
    aligner.process_raw((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes(), full_utt=True)
    aligner.end_utt()
    found = [part for part in aligner.seg() or () if re.match(r"[a-z']", part.word)]
    times = [(part.start_frame * _FRAME, (part.end_frame + 1) * _FRAME) for part in found]
    return times if len(times) == len(words) else []


def cuts(
    samples: Samples, text: str, times: list[tuple[int, int]], wanted: Container[str]
) -> Iterator[tuple[Samples, str]]:
    """The `wanted` words are short, so they are taken even when quick."""
    words = text.split()
    for count, shortest in _SHORTEST_SECONDS.items():
        for first in range(len(times) - count + 1):
            start, end = times[first][0], times[first + count - 1][1]
            said = " ".join(words[first : first + count])
            if end - start >= (_SHORTEST_WANTED if said.lower() in wanted else shortest) * RATE:
                piece = Clip(samples[max(0, start - _FRAME) : end + _FRAME], RATE).faded(0.015)
                yield piece.samples, said


def halves(samples: Samples, text: str, times: list[tuple[int, int]]) -> Iterator[tuple[Samples, str]]:
    """A sentence's start and its end, as talk is cut: not quite between two words."""
    words = text.split()
    if len(times) >= 4:
        middle = len(times) // 2
        (start, end), (next_start, next_end) = times[middle - 1 : middle + 1]
        yield samples[: next_start + (next_end - next_start) // 5], " ".join(words[:middle])
        yield samples[end - (end - start) // 5 :], " ".join(words[middle:])


@cache
def _aligner() -> Any:
    from pocketsphinx import Decoder

    return Decoder(lm=None, loglevel="FATAL", bestpath=False)
