"""The instruments that play cues and tunes."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from audio.clip import Clip

RATE = 22_050


def bell(hertz: float, seconds: float, brightness: float) -> Clip:
    """A struck note, whose overtones die first."""
    time = _time(seconds)
    partials = [n for n in (1, 2, 3, 4) if n * hertz < RATE / 2]
    wave = sum(
        brightness ** (n - 1) * np.sin(2 * np.pi * n * hertz * time) * np.exp(-(3 + n) * time / seconds)
        for n in partials
    )
    return _clip(np.asarray(wave)).faded(0.004)


def reed(hertz: float, seconds: float) -> Clip:
    """A held note. Its overtones let a laptop's speaker carry low pitches, and its release parts repeats."""
    time = _time(seconds)
    partials = [(n, weight) for n, weight in enumerate((1, 0.45, 0.3, 0.12, 0.06), 1) if n * hertz < RATE / 2]
    wave = sum(weight * np.sin(2 * np.pi * n * hertz * time) for n, weight in partials)
    attack = np.minimum(1, time / 0.012)
    release = np.minimum(1, (seconds - time) / min(0.07, seconds / 3)) ** 2
    return _clip(wave * attack * release * (0.55 + 0.45 * np.exp(-5 * time)) / 2)


def drum(hertz: float, seconds: float, rattle: float, seed: int = 0) -> Clip:
    """A knock. `rattle` goes from 0, a wood block, to 1, a snare."""
    time = _time(seconds)
    noise = np.convolve(np.random.default_rng(seed).uniform(-1, 1, len(time)), [0.5, 1, 0.5], "same")
    wave = (1 - rattle) * np.sin(2 * np.pi * hertz * time) + rattle * noise
    return _clip(wave * np.exp(-6 * time / seconds)).faded(0.001)


def mix(parts: Iterable[tuple[float, Clip]], peak: float) -> Clip:
    """Sounds that start at the given seconds, added up and scaled to `peak`."""
    placed = [(round(start * RATE), clip.samples) for start, clip in parts]
    total = np.zeros(max(start + len(samples) for start, samples in placed), dtype=np.float32)
    for start, samples in placed:
        total[start : start + len(samples)] += samples
    return Clip(total, RATE).scaled(peak / float(np.abs(total).max()))


def _time(seconds: float) -> NDArray[np.float64]:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _clip(wave: NDArray[np.float64]) -> Clip:
    return Clip(wave.astype(np.float32), RATE)
