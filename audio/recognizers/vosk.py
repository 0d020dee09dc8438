"""Vosk as a recogniser. It decodes an utterance once, while the player speaks.

A grammar pulls any sound towards its own words, so only letters get one. Other phrases are looked for among
the decode's next best transcripts, and among the words that are spelled much like them.
"""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from rapidfuzz import fuzz

from audio.clip import Samples
from audio.machine import plain_path
from audio.models import check_vosk_folder
from audio.recognizers.protocol import RATE, Hints, Phrase, Spot

_UNKNOWN = "[unk]"
_TRANSCRIPTS = 10
# Chosen by reasoning and not fitted, as only a test model was at hand.
_HEARD = 4.0  # the evidence for a phrase in the best transcript. In another it is less by how far that trails
_UNLIKE = 18.0  # and less by this, times the share of its letters that differ
_NO_LEAD = -9.0


@dataclass(frozen=True)
class _Word:
    text: str
    start: float
    end: float
    confidence: float = 1.0

    def lies_in(self, run: Sequence["_Word"]) -> bool:
        return run[0].start <= (self.start + self.end) / 2 <= run[-1].end


_Transcript = tuple[float, list[_Word]]  # with its lead over the best, which is 0 or less


@dataclass
class _Decode:
    hints: Hints
    recognizer: Any
    sound: bytes = b""
    best: list[_Word] = field(default_factory=list)
    others: list[_Transcript] = field(default_factory=list)

    def push(self, sound: bytes) -> None:
        for start in range(len(self.sound), len(sound), RATE):
            if self.recognizer.AcceptWaveform(sound[start : start + RATE]):
                self.keep(self.recognizer.Result())
        self.sound = sound

    def keep(self, result: str) -> None:
        found = json.loads(result).get("alternatives", [])
        transcripts = [
            (
                one["confidence"] - found[0]["confidence"],
                [
                    _Word(w["word"], w["start"], w["end"])
                    for w in one.get("result", [])
                    if w["word"] != _UNKNOWN
                ],
            )
            for one in found
        ]
        total = sum(math.exp(lead) for lead, _ in transcripts)
        for word in transcripts[0][1] if transcripts else ():
            agreeing = (lead for lead, words in transcripts if word.text in (other.text for other in words))
            self.best.append(replace(word, confidence=sum(map(math.exp, agreeing)) / total))
        self.others += transcripts[1:]


class VoskRecognizer:
    streams = True

    def __init__(self, folder: Path) -> None:
        check_vosk_folder(folder)
        import vosk

        vosk.SetLogLevel(-2)
        self._vosk = vosk
        self._model = vosk.Model(model_path=plain_path(folder))
        self._decode: _Decode | None = None

    def may_hold(self, samples: Samples, phrase: str) -> bool:
        # As for letters, it gets a grammar, and this one has no other words.
        words = self.hear(samples, Hints((phrase,), spelling=True)).words if self._knows(phrase) else ()
        return phrase in " ".join(words)

    def follow(self, samples: Samples, hints: Hints) -> None:
        self._caught_up(samples, hints)

    def hear(
        self, samples: Samples, hints: Hints, checkpoint: Callable[[], None] = lambda: None
    ) -> "VoskHearing":
        decode = self._caught_up(samples, hints)
        checkpoint()
        decode.keep(decode.recognizer.FinalResult())  # more sound may still follow
        return VoskHearing([*decode.best], [*decode.others], self._knows)

    def _caught_up(self, samples: Samples, hints: Hints) -> _Decode:
        sound = (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
        if self._decode is None or self._decode.hints != hints or not sound.startswith(self._decode.sound):
            # A new recogniser each time: changing the grammar of one can kill the process.
            phrases = [*filter(self._knows, hints.phrases), _UNKNOWN] if hints.spelling else []
            grammar = [json.dumps(phrases, ensure_ascii=False)] if phrases else []
            recognizer = self._vosk.KaldiRecognizer(self._model, RATE, *grammar)
            recognizer.SetWords(True)
            recognizer.SetMaxAlternatives(_TRANSCRIPTS)
            self._decode = _Decode(hints, recognizer)
        self._decode.push(sound)
        return self._decode

    def _knows(self, phrase: str) -> bool:
        words = phrase.lower().split() or [""]
        return all(
            w[:1].isalpha() and w.isprintable() and self._model.vosk_model_find_word(w) > 0 for w in words
        )


class VoskHearing:
    def __init__(self, best: list[_Word], others: list[_Transcript], knows: Callable[[str], bool]) -> None:
        self.words = tuple(word.text for word in best)
        self._best, self._others, self._knows = best, others, knows

    def confidence(self, start: int = 0, end: int | None = None) -> float:
        return min((word.confidence for word in self._best[start:end]), default=0.0)

    def spot(
        self, phrases: Sequence[Phrase], starts: Sequence[int], *, at_least: float, most: int = 3
    ) -> list[Spot]:
        found = []
        for index, phrase in enumerate(phrases):
            spots = [spot for form in phrase for spot in self._spots(index, form) if spot.start in starts]
            if starts and not any(map(self._knows, phrase)):
                # It could not have been written, so the sound says nothing either way.
                spots.append(Spot(index, starts[0], starts[-1] + 1, 0.0, 0.0))
            found += sorted(spots, key=lambda spot: -spot.evidence)[:1]
        return sorted((spot for spot in found if spot.evidence >= at_least), key=lambda spot: -spot.evidence)

    def find(self, phrase: Phrase) -> None:
        """It hears one voice."""

    def _spots(self, index: int, form: str) -> list[Spot]:
        wanted, spots = form.lower().split(), []
        for lead, words in ((0.0, self._best), *self._others):
            for start in range(len(words)):
                for end in range(start + 1, min(len(words), start + len(wanted) + 2) + 1):
                    run = words[start:end]
                    unlike = 1 - fuzz.ratio("".join(wanted), "".join(word.text for word in run)) / 100
                    if unlike < 0.5 and (covered := [n for n, w in enumerate(self._best) if w.lies_in(run)]):
                        evidence = _HEARD + lead - _UNLIKE * unlike
                        spots.append(
                            Spot(index, covered[0], covered[-1] + 1, evidence, _NO_LEAD if unlike else lead)
                        )
        return spots
