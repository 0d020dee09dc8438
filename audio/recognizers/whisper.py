"""Whisper as a recogniser: one greedy transcript, against which expected phrases are then scored."""

import math
import timeit
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import numpy as np

from audio.clip import Samples
from audio.recognizers.protocol import RATE, Hints, Phrase
from audio.recognizers.whisper_calibration import CALIBRATIONS, WindowFit
from audio.recognizers.whisper_hearing import WhisperHearing, Word
from audio.recognizers.whisper_input import END, Tokens, prompt
from audio.recognizers.whisper_network import Decoding, WhisperNetwork
from audio.recognizers.whisper_search import WindowSearch

_MOST_TOKENS_A_SECOND = 6
_NOTHING_SAID = math.log(0.5)
_MOST_FORMS = 3
_MOST_OF_ITS_COST = 0.35  # that a phrase may keep and be taken as said. Fitted by `benchmarks.waking`


class WhisperRecognizer:
    streams = False

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._network = WhisperNetwork(folder)
        self._search = WindowSearch(self._network)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._encode = lru_cache(maxsize=8192)(self._tokens_of)
        self.calibration = CALIBRATIONS[folder.name]
        self._noise = self._network.encode(np.random.default_rng(0).standard_normal(2 * RATE, np.float32))
        self._costs = lru_cache(maxsize=2048)(self._costs_of)
        self._costs(self._encode(" ready"))  # the first pass is slow

    def seconds_an_answer(self) -> float:
        """The least that this machine takes over the work of "final answer" and a few words."""
        sound, tokens = np.zeros(5 * RATE // 2, np.float32), self._encode(" final answer, the Pacific Ocean")

        def work() -> None:
            self._network.read(self._network.encode(sound), prompt(spelling=False), [tokens], len(tokens) + 1)

        # By the wall clock, which alone shows a processor quota. Two at a time outlast the quota's period.
        return min(timeit.repeat(work, number=2, repeat=3)) / 2

    def may_hold(self, samples: Samples, phrase: str) -> bool:
        return self.share_of_cost(samples, phrase) <= _MOST_OF_ITS_COST

    def share_of_cost(self, samples: Samples, phrase: str) -> float:
        """How unlikely the phrase still is: 0 where it is certain, and 1 where the sound tells nothing."""
        tokens = self._encode(f" {phrase}")
        [forced] = self._network.read(
            self._network.encode(samples), prompt(spelling=False), [tokens], len(tokens)
        )
        left, costs = (
            [-step[token] for step, token in zip(forced.steps, tokens, strict=True)],
            self._costs(tokens),
        )
        share = sum(left) / sum(costs)
        # Where only its first word is amiss, it may have come after other words.
        if share > _MOST_OF_ITS_COST and sum(left[1:]) <= _MOST_OF_ITS_COST * sum(costs[1:]):
            found = self._search.best(samples, tokens, len(phrase), lambda: None)
            return min(share, -found[0] / sum(costs)) if found else share
        return share

    def follow(self, samples: Samples, hints: Hints) -> None:
        """Whisper needs the whole utterance."""

    def hear(
        self, samples: Samples, hints: Hints, checkpoint: Callable[[], None] = lambda: None
    ) -> WhisperHearing:
        encoded = self._network.encode(samples)

        def read(beginnings: list[Tokens], length: int) -> list[Decoding]:
            checkpoint()
            return self._network.read(encoded, prompt(spelling=hints.spelling), beginnings, length)

        def window_fit(phrase: Phrase) -> tuple[WindowFit, float] | None:
            # Written as the network would most likely write it.
            forms = [way for form in phrase[:_MOST_FORMS] if form.strip() for way in (form, form.lower())]
            costs = {form: sum(self._costs(self._encode(f" {form}"))) for form in forms}
            if not costs:
                return None
            form = min(costs, key=costs.__getitem__)
            best = self._search.best(samples, self._encode(f" {form}"), len(form), checkpoint)
            return (WindowFit(best[0], costs[form]), best[1]) if best else None

        longest = round(4 + len(samples) / RATE * _MOST_TOKENS_A_SECOND)
        [reading] = read([()], longest)
        if reading.tokens == (END,) and (first := reading.steps[0])[END] < _NOTHING_SAID:
            # To write nothing may beat each first word, and yet be less likely than to write something.
            [reading] = read([(int(first.logits[:END].argmax()),)], longest)
        return WhisperHearing(
            reading,
            read,
            self._words(reading.tokens),
            self._encode,
            self._costs,
            self.calibration,
            window_fit,
        )

    def _costs_of(self, tokens: Tokens) -> list[float]:
        """How little the network expects each token, with only noise to hear and something to be written."""
        [reading] = self._network.read(self._noise, prompt(spelling=False), [tokens], len(tokens))
        first, *rest = (-step[token] for step, token in zip(reading.steps, tokens, strict=False))
        something = max(1e-6, -math.expm1(reading.steps[0][END]))
        return [max(0.0, first + math.log(something)), *rest]

    def _tokens_of(self, text: str) -> Tokens:
        # A card could spell out a special token; the blank after the bracket keeps it text.
        return tuple(self._tokenizer.encode(text.replace("<|", "< |"), add_special_tokens=False).ids)

    def _begins_word(self, token: int) -> bool:
        return (self._tokenizer.id_to_token(token) or "").startswith("\u0120")

    def _words(self, tokens: Tokens) -> list[Word]:
        if tokens[-1] != END:  # more tokens than there was time to say are not what was said
            return []
        text = [token for token in tokens if token < END]
        starts = [index for index, token in enumerate(text) if not index or self._begins_word(token)]
        spans = zip(starts, [*starts[1:], len(text)], strict=False)
        return [Word(self._tokenizer.decode(text[start:end]).strip(), start, end) for start, end in spans]
