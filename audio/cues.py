"""Short generated sounds. Each differs from the others in shape, not only in pitch."""

from collections.abc import Callable
from functools import cache

from audio.clip import Clip
from audio.synth import bell, drum, mix, reed

_C5, _E5, _G5, _A5, _C6, _E6 = 523.25, 659.26, 783.99, 880.0, 1046.5, 1318.5


def _bells(peak: float, brightness: float, *notes: tuple[float, float, float]) -> Callable[[], Clip]:
    """Each note has its start, its pitch and its length."""
    return lambda: mix([(at, bell(hertz, seconds, brightness)) for at, hertz, seconds in notes], peak)


def _roll() -> Clip:
    """A die that bounces ever faster and softer."""
    bounces = [(0, 900), (0.13, 1250), (0.23, 1000), (0.31, 1400), (0.37, 1100), (0.41, 1300), (0.44, 1200)]
    knocks = [(at, drum(hertz, 0.045, 0.35, seed=hertz).scaled(1 - 1.4 * at)) for at, hertz in bounces]
    return mix(knocks, peak=0.55)


def _drumroll() -> Clip:
    taps = [(n * 0.042, drum(190, 0.08, 0.6, seed=n).scaled(0.25 + n * 0.025)) for n in range(19)]
    return mix([*taps, (0.82, drum(140, 0.24, 0.5).scaled(1.3))], peak=0.7)


def _fanfare() -> Clip:
    run = [(n * 0.12, reed(hertz, 0.12)) for n, hertz in enumerate((_G5 / 2, _C5, _E5))]
    chord = [(0.72, reed(hertz, 0.7).scaled(0.6)) for hertz in (_C5, _E5, _G5, _C6)]
    return mix([*run, (0.36, reed(_G5, 0.24)), (0.6, reed(_E5, 0.12)), *chord], peak=0.7)


CUES: dict[str, Callable[[], Clip]] = {
    "listen": _bells(0.12, 0.1, (0, _A5, 0.09)),
    "wake": _bells(0.4, 0.2, (0, _C5, 0.2), (0.1, _G5, 0.3)),
    "right": _bells(0.5, 0.3, (0, _G5, 0.16), (0.07, _C6, 0.16), (0.14, _E6, 0.24)),
    "wrong": _bells(0.5, 0.55, (0, 311.1, 0.2), (0.14, 233.1, 0.28)),
    "time": _bells(0.65, 0.5, (0, _A5, 0.14), (0.14, _A5, 0.14), (0.28, 440, 0.4)),
    # Must get through covered ears and humming.
    "chime": _bells(0.98, 0.6, (0, _E6, 0.6), (0, _C6 / 2, 0.6), (0.22, _C6, 0.6), (0.22, _G5 / 2, 0.6)),
    # The chime's notes, falling softly: time to cover ears.
    "hush": _bells(0.35, 0.15, (0, _E6, 0.35), (0.11, _C6, 0.35), (0.22, _G5, 0.35), (0.33, _C5, 0.35)),
    # The clock's pulse. It is faint, brief and far above a voice's pitch, so that it hides no word.
    "beat": lambda: mix([(0, drum(4 * _C6, 0.06, 0.0))], peak=0.03),
    "tick": lambda: mix([(0, drum(1500, 0.14, 0.1)), (0, drum(750, 0.16, 0.0))], peak=0.98),
    "roll": _roll,
    "drumroll": _drumroll,
    "fanfare": _fanfare,
}


@cache
def render_cue(name: str) -> Clip:
    return CUES[name]()
