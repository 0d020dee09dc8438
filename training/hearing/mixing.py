"""Examples to learn from: clean speech put in a room with other people, as a poor microphone hears it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
import soxr

from audio.clip import Clip, Samples, rms
from audio.recognizers import RATE
from audio.recognizers.whisper_input import WINDOW_STEP
from training.hearing.corpus import Corpus, Speech

_RECORDED = {
    "librispeech": 5,
    "speechocean762": 6,
    "speech-commands": 1.5,
    "cmu-arctic": 0.3,
    "kathleen": 0.3,
}
_CUT = {"recorded word": 10, "recorded pair": 3, "recorded letter": 1, "recorded reply": 3}
_SYNTHETIC = {
    "word": 4,
    "answer": 2,
    "number": 3,
    "reply": 4,
    "commit": 0.7,
    "committed": 2,
    "command": 3,
    "steering": 3,
    "talk": 0.5,
    "names": 0.8,
    "things": 0.3,
    "letter": 2.5,
    "spelling": 2,
}
_JOINED = {
    "commit, then answer": 11,
    "talk round a commit": 8,
    "shouts": 12,
    "letter by letter": 1,
    "two sentences": 1.5,
    "nothing": 5,
}
_ANSWERS = {
    "recorded word": 30,
    "recorded pair": 12,
    "recorded reply": 14,
    "speechocean762": 12,
    "speech-commands": 3,
    "word": 12,
    "answer": 6,
    "number": 7,
    "reply": 4,
}
_SHARES = _RECORDED | _CUT | _SYNTHETIC | _JOINED
_Thing = TypeVar("_Thing")
_SORTED_TOGETHER = 600
_BATCH_SECONDS = 22


@dataclass(frozen=True, eq=False)
class _Turn:
    """What one voice says."""

    samples: Samples
    text: str
    gap: float = 0.0  # seconds after the turn before it, which it overlaps if this is negative
    mark: str = ". "  # written before it


@dataclass(frozen=True, eq=False)
class _Clean:
    voices: list[Samples]  # each from the start of the example
    length: int
    text: str
    spelling: bool


@dataclass(frozen=True, eq=False)
class Example:
    samples: Samples
    text: str
    spelling: bool  # the host says that it expects letters


class Mixer:
    def __init__(self, corpus: Corpus, seed: int) -> None:
        self._corpus, self._random = corpus, np.random.default_rng(seed)
        self._letters: dict[str, list[Speech]] = {}
        for letter in corpus.speech["letter"]:
            self._letters.setdefault(letter.speaker, []).append(letter)
        noises = corpus.noises.items()
        self._crowds = [noise for name, noise in noises if name.startswith(("talk", "children", "meeting"))]
        self._music = [noise for name, noise in noises if name.startswith("music")]
        self._others = [
            noise for _, noise in noises if not any(noise is n for n in self._crowds + self._music)
        ]

    def batches(self) -> Iterator[list[Example]]:
        """Without end. A batch's examples fill windows of one size, and there are few shapes of batch."""
        while True:
            clean = sorted((self._clean() for _ in range(_SORTED_TOGETHER)), key=lambda one: one.length)
            groups = []
            while clean:
                window = max(RATE, clean[-1].length)
                window += -window % (WINDOW_STEP if window < 3 * RATE else 5 * WINDOW_STEP)
                size = _BATCH_SECONDS * RATE // window
                groups.append((window, clean[-size:]))
                del clean[-size:]
            for index in self._random.permutation(len(groups)):
                window, group = groups[index]
                yield [self._heard(example, window) for example in group]

    def _clean(self) -> _Clean:
        kind = self._kind_of(_SHARES)
        if kind == "nothing":
            return _Clean([], len(self._gap(0.8, 3.5)), "", self._chance(0.1))
        before, after = (len(self._gap(0, 1.5 if self._chance(0.06) else 0.35)) for _ in range(2))
        voices, text, end = [], "", before
        for turn in self._turns(kind):
            start = max(0, end + round(turn.gap * RATE)) if voices else end
            voices.append(np.pad(turn.samples, (start, 0)))
            text, end = text + turn.mark * bool(text) + turn.text, max(end, len(voices[-1]))
        spelling = self._chance(0.85 if "letter" in kind or kind == "spelling" else 0.05)
        return _Clean(voices, end + after, text, spelling)

    def _turns(self, kind: str) -> list[_Turn]:
        """Every near voice is written down, in the order in which they begin."""
        uniform = self._random.uniform
        if kind == "commit, then answer":
            return self._committed()
        if kind == "talk round a commit":
            before = [self._turn("end of talk")] if self._chance(0.75) else []
            after = [self._turn("start of talk", uniform(0, 0.7))] if self._chance(0.6) or not before else []
            return [*before, *self._committed(), *after]
        if kind == "shouts":
            count = self._one_of([2, 3, 3])
            return [self._turn(self._kind_of(_ANSWERS), uniform(-0.3, 0.08), 4) for _ in range(count)]
        if kind == "two sentences":
            kinds = ["end of talk", "speechocean762", "talk", "command", "reply", "answer"]
            return [self._turn(self._one_of(kinds), uniform(-0.2, 0.7), 2) for _ in range(2)]
        if kind == "letter by letter":
            voice = self._one_of(list(self._letters.values()))
            letters = [self._one_of(voice) for _ in range(self._random.integers(2, 10))]
            letters = [*letters[:2], *letters[self._one_of([1, 2, 2]) :]]
            pieces = [piece for one in letters for piece in (self._gap(0.02, 0.5), one.samples)]
            speech = self._in_another_voice(np.concatenate(pieces[1:]), slurred=False)
            return [_Turn(speech, " ".join(one.text for one in letters))]
        return [self._turn(kind, tries=self._one_of([1, 2, 3, 4]))]

    def _committed(self) -> list[_Turn]:
        gap = self._random.uniform(-0.15, 0.4)
        if self._chance(0.12):
            return [self._turn("committed", gap)]
        answer = self._turn(self._kind_of(_ANSWERS), self._random.triangular(0.02, 0.15, 0.8), 4)
        return [self._turn("commit", gap), replace(answer, mark=", ")]

    def _turn(self, kind: str, gap: float = 0.0, tries: int = 1) -> _Turn:
        speech = self._speech(kind, tries)
        samples = speech.samples if "of talk" in kind else _without_silence(speech.samples)
        return _Turn(self._in_another_voice(samples, slurred=kind in _CUT), speech.text, gap)

    def _kind_of(self, shares: dict[str, float]) -> str:
        weights = np.array(list(shares.values()))
        return str(self._random.choice(list(shares), p=weights / weights.sum()))

    def _in_another_voice(self, speech: Samples, *, slurred: bool) -> Samples:
        """Higher or lower, at times a child's. A word from a sentence is drawn out, as if said alone."""
        child = self._chance(0.12)
        pitch = self._random.uniform(1.15, 1.4) if child else self._random.uniform(0.9, 1.15)
        speech = soxr.resample(speech, RATE * pitch, RATE, "LQ")
        if child or (slurred and self._chance(0.6)):
            speech = Clip(speech, RATE).quickened(self._random.uniform(0.75, 1) / pitch).samples
        return speech

    def _speech(self, kind: str, tries: int = 1) -> Speech:
        """The shortest of so many, since answers are short and the recorded sentences are not."""
        choices = (self._one_of(self._corpus.speech[kind]) for _ in range(tries if kind in _RECORDED else 1))
        if kind == "recorded word":
            return min((*choices, self._one_of(self._corpus.speech[kind])), key=lambda word: len(word.text))
        return min(choices, key=lambda speech: len(speech.samples))

    def _heard(self, clean: _Clean, window: int) -> Example:
        length = max(clean.length, window - int(self._random.integers(WINDOW_STEP)))
        if window == RATE and self._chance(0.5):
            length = clean.length
        if not clean.voices:
            sound = self._background(length, lone_talker=False)
        else:
            sound, is_far = np.zeros(length, np.float32), self._chance(0.82)
            for voice in clean.voices:  # each from its own place in the room
                padded = np.pad(voice, (0, length - len(voice)))
                sound += self._levelled(self._in_a_room(padded) if is_far else padded, -2.5, 2.5)
            if self._chance(0.65):
                under = self._random.triangular(6, 10, 20)
                sound += self._background(length, lone_talker=under > 8) * 10 ** (-under / 20)
        if self._chance(0.7):
            hum = self._coloured(
                self._random.standard_normal(length, np.float32), self._random.uniform(-6, 0)
            )
            sound += self._levelled(hum, -55, -22)
        if self._chance(0.05):
            sound = np.clip(sound, *np.array([-1, 1]) * np.abs(sound).max() * self._random.uniform(0.15, 0.6))
        if self._chance(0.7):
            sound = self._coloured(sound, self._random.uniform(-1.5, 1.5))
        return Example(sound.astype(np.float32), clean.text, clean.spelling)

    def _background(self, length: int, *, lone_talker: bool) -> Samples:
        """A lone talker is background only under someone louder: by itself, it is a player far away."""
        total = np.zeros(length, np.float32)
        for _ in range(self._one_of([1, 1, 2])):
            source = self._kind_of(
                {"talker": 4 * lone_talker, "crowd": 4, "music": 2, "other": 1, "laugh": 1}
            )
            if source == "talker":
                kinds = ["librispeech", "speechocean762"]
                whole = np.concatenate([self._speech(self._one_of(kinds)).samples for _ in range(4)])
            elif source == "laugh":
                whole = sum(np.resize(self._turn("laugh").samples, 2 * length) for _ in range(3))
            else:
                whole = self._one_of(
                    {"crowd": self._crowds, "music": self._music, "other": self._others}[source]
                )
            speed = self._random.uniform(0.8, 1.35)
            places = self._random.integers(len(whole)) + np.arange(round(length * speed) + 8)
            part = soxr.resample(whole.take(places, mode="wrap"), RATE * speed, RATE, "LQ")[:length]
            total += self._levelled(part, -6, 0)
            if source == "crowd" and not lone_talker:  # some of the crowds are only two people
                total += self._levelled(np.resize(np.roll(whole, self._random.integers(len(whole))), length))
        total = self._in_a_room(total) if self._chance(0.85) else total
        return total / max(rms(total), 1e-6) if self._chance(0.5) else self._levelled(total)

    def _in_a_room(self, sound: Samples) -> Samples:
        if self._chance(0.7):
            stretched = RATE * self._random.uniform(0.75, 1.3)
            response = soxr.resample(self._one_of(self._corpus.rooms), RATE, stretched, "LQ")
            response[RATE // 200 :] *= 10 ** (self._random.uniform(-8, 1) / 20)
        else:
            seconds = self._random.uniform(0.2, 0.9)  # to fall by 60 dB
            decay = 10 ** (-3 * np.linspace(0, 1, round(seconds * RATE), dtype=np.float32))
            response = self._coloured(self._random.standard_normal(len(decay), np.float32), -1.5) * decay
            response[0] = np.linalg.norm(response) * 10 ** (self._random.uniform(-8, 6) / 20)
        size = _fft_size(len(sound) + len(response))
        return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)]

    def _coloured(self, sound: Samples, tilt: float) -> Samples:
        """Through an uneven filter that gains `tilt` decibels an octave, and may lose the bass or treble."""
        octaves = np.linspace(-4, 3, 15)  # from 1 kHz
        gains = tilt * octaves + self._random.normal(0, 2, len(octaves))
        gains[: self._one_of([0, 0, 2, 4])] -= 20
        gains[len(gains) - self._one_of([0] * 8 + [1, 2]) :] -= 35
        size = _fft_size(len(sound))
        curve = np.interp(np.linspace(0, RATE / 2, size // 2 + 1), 1000 * 2**octaves, 10 ** (gains / 20))
        return np.fft.irfft(np.fft.rfft(sound, size) * curve.astype(np.float32))[: len(sound)]

    def _levelled(self, sound: Samples, least: float = 0, most: float = 0) -> Samples:
        """With its sounding part so many decibels from a power of 1."""
        power = np.square(sound[: len(sound) // 160 * 160]).reshape(-1, 160).mean(axis=1)
        level = np.sqrt(power[power >= power.max() / 100].mean()) + 1e-9
        return sound * np.float32(10 ** (self._random.uniform(least, most) / 20) / level)

    def _gap(self, least: float, most: float) -> Samples:
        return np.zeros(round(self._random.uniform(least, most) * RATE), np.float32)

    def _chance(self, probability: float) -> bool:
        return bool(self._random.random() < probability)

    def _one_of(self, things: list[_Thing]) -> _Thing:
        return things[self._random.integers(len(things))]


def _without_silence(speech: Samples) -> Samples:
    """So that gaps and overlaps are between words, and not between files."""
    power = np.square(speech[: len(speech) // 160 * 160]).reshape(-1, 160).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() / 1000)
    return speech[max(0, loud[0] - 4) * 160 : (loud[-1] + 6) * 160]


def _fft_size(least: int) -> int:
    power = 1 << (least - 1).bit_length()
    return power * 3 // 4 if least <= power * 3 // 4 else power
