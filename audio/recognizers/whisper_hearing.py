"""Scoring phrases against the sound.

The transcript came with the probability of every other token at each of its steps. That rules out most
phrases for nothing. For the few that remain, the network is made to write the phrase instead, and is then
asked what follows it, which is what tells "ant" from "antelope" and "Paris" from "Paris, no, Rome".
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rapidfuzz import fuzz

from audio.recognizers.protocol import Found, Phrase, Spot
from audio.recognizers.whisper_calibration import Calibration, Fit, WindowFit
from audio.recognizers.whisper_input import COMMA, END, FULL_STOP, Tokens
from audio.recognizers.whisper_network import Decoding, Odds

_PUNCTUATION = (COMMA, FULL_STOP)
_ROUGHNESS = 3.0  # how far out evidence may be, when every token is taken to cost the usual
_NEVER = -30.0  # a log-probability
_USUAL_COST, _LEAST_COST = 8.0, 3.0  # of a token and of a phrase, as negative log-probabilities


@dataclass(frozen=True)
class Word:
    text: str
    start: int  # in tokens
    end: int


@dataclass(frozen=True)
class _Branch:
    """One way of writing a phrase at one place."""

    phrase: int
    start: int  # the word it would begin at
    text: str
    words: tuple[tuple[Tokens, ...], ...]  # each word's casings, the one followed first
    tokens: Tokens  # from the start of the transcript
    fork: int  # where they leave the transcript's


class WhisperHearing:
    def __init__(
        self,
        reading: Decoding,
        read: Callable[[list[Tokens], int], list[Decoding]],
        words: list[Word],
        encode: Callable[[str], Tokens],
        costs: Callable[[Tokens], Sequence[float]],
        calibration: Calibration,
        window_fit: Callable[[Phrase], tuple[WindowFit, float] | None],
    ) -> None:
        self.words = tuple(word.text for word in words)
        self._words, self._reading, self._read = words, reading, read
        self._encode, self._costs, self._calibration = encode, costs, calibration
        self.window_fit = window_fit
        self._own_scores = [self._own_score(word) for word in words]

    def confidence(self, start: int = 0, end: int | None = None) -> float:
        return math.exp(min(0.0, min(self._own_scores[start:end], default=_NEVER)))

    def spot(
        self, phrases: Sequence[Phrase], starts: Sequence[int], *, at_least: float, most: int = 3
    ) -> list[Spot]:
        matches = [
            Spot(phrase, start, end, self._calibration.evidence(fit), fit.score - fit.rival)
            for phrase, start, end, fit in self.fits(phrases, starts, at_least=at_least, most=most)
        ]
        best = {match.phrase: match for match in sorted(matches, key=lambda match: match.evidence)}
        return sorted((m for m in best.values() if m.evidence >= at_least), key=lambda m: -m.evidence)

    def find(self, phrase: Phrase) -> Found | None:
        found = self.window_fit(phrase)
        return Found(self._calibration.evidence(found[0]), found[1]) if found else None

    def fits(
        self, phrases: Sequence[Phrase], starts: Sequence[int], *, at_least: float, most: int
    ) -> list[tuple[int, int, int, Fit]]:
        """Phrase, start, end and fit, before calibration."""
        branches = [
            branch
            for index, phrase in enumerate(phrases)
            for form in phrase
            for start in starts
            for branch in self._branches(index, start, form)
        ]
        agreeing = [branch for branch in branches if branch.fork == len(branch.tokens)]
        hopes = {branch: self._hope(branch) for branch in branches if branch.fork < len(branch.tokens)}
        hopeful = sorted((b for b in hopes if hopes[b][0] >= at_least), key=lambda b: -hopes[b][1])[:most]
        readings = [self._reading] * len(agreeing)
        if hopeful:
            longest = max(len(branch.tokens) for branch in hopeful)
            readings += self._read([branch.tokens for branch in hopeful], longest + 1)

        # One phrase written in two ways at one place has the probability of both.
        found: dict[tuple[int, int, int], list[tuple[float, _Branch]]] = {}
        for branch, reading in zip(agreeing + hopeful, readings, strict=True):
            end, score = self._rejoining(branch, reading)
            found.setdefault((branch.phrase, branch.start, end), []).append((score, branch))
        fits = []
        for (phrase, start, end), ways in found.items():
            best, branch = max(ways, key=lambda way: way[0])
            score = min(_total(score for score, _ in ways), best + math.log(2), 0.0)
            fit = self._compared(branch, end, score, exactly=False)
            if branch in hopes and self._calibration.evidence(fit) >= at_least - _ROUGHNESS:
                fit = self._compared(branch, end, score, exactly=True)
            fits.append((phrase, start, end, fit))
        return fits

    def _branches(self, phrase: int, start: int, form: str) -> Iterator[_Branch]:
        """Casings of the same length share a branch; "Sheila" and "she-ila" cannot."""
        if not form.split():
            return
        own, steps = self._reading.tokens, self._reading.steps
        offset = self._words[start].start
        first, *rest = (self._casings(word) for word in form.split())
        for size in sorted({len(casing) for casing in first}):
            tokens, words = own[:offset], []
            for casings in ([casing for casing in first if len(casing) == size], *rest):
                if tokens == own[: len(tokens)] and len(tokens) < len(steps):
                    step = steps[len(tokens)]
                    casings = sorted(casings, key=lambda casing: -step[casing[0]])
                words.append(tuple(casing for casing in casings if len(casing) == len(casings[0])))
                tokens += casings[0]
            fork = next((n for n in range(offset, len(tokens)) if tokens[n : n + 1] != own[n : n + 1]), None)
            if fork is None or (fork < len(steps) and steps[fork][tokens[fork]] > _NEVER):
                yield _Branch(
                    phrase, start, form, tuple(words), tokens, len(tokens) if fork is None else fork
                )

    def _hope(self, branch: _Branch) -> tuple[float, float]:
        """About the most evidence that following a branch could give, and a hint of how likely that is."""
        steps = self._reading.steps[: branch.fork + 1]
        end = min(len(self.words), branch.start + len(branch.words))
        fit = self._compared(branch, end, self._score(branch, steps), exactly=False)
        unscored = len(branch.tokens) - len(steps)
        return self._calibration.evidence(fit) + 1, fit.score + 10 * fit.likeness - unscored

    def _rejoining(self, branch: _Branch, reading: Decoding) -> tuple[int, float]:
        """Where in the transcript the branch rejoins it, and its score up to there."""
        ends = range(branch.start + 1, min(len(self.words), branch.start + len(branch.words) + 4))
        joins = {end: self._joining(branch, reading, end) for end in (*ends, len(self.words))}
        end = max(joins, key=joins.__getitem__)
        return end, self._score(branch, reading.steps) + joins[end]

    def _score(self, branch: _Branch, steps: Sequence[Odds]) -> float:
        """Of the branch's tokens from its fork on, as far as there are steps."""
        total, place, since = 0.0, self._words[branch.start].start, self._since(branch)
        for casings in branch.words:
            for index in range(len(casings[0])):
                if since <= place < len(steps):
                    alike = {casing[0] for casing in casings} if index == 0 else {casings[0][index]}
                    total += _total(steps[place][token] for token in alike)
                place += 1
        return total

    def _since(self, branch: _Branch) -> int:
        """The token from which a branch is compared: the start of the word in which it forks."""
        fork = min(branch.fork, len(branch.tokens) - 1)
        return max(word.start for word in self._words if word.start <= fork)

    def _joining(self, branch: _Branch, reading: Decoding, end: int) -> float:
        """The log-probability that after the branch comes word `end` of the transcript, or its end."""
        if len(branch.tokens) >= len(reading.steps):
            return 0.0 if end == len(self.words) else _NEVER
        step = reading.steps[len(branch.tokens)]
        if end == len(self.words):
            return step[END]
        wanted = {casing[0] for casing in self._casings(_bare(self.words[end]))}
        return _total([*(step[token] for token in wanted), *(step[mark] - 1 for mark in _PUNCTUATION)])

    def _compared(self, branch: _Branch, end: int, score: float, *, exactly: bool) -> Fit:
        """To know `exactly` what a phrase costs takes another pass of the network."""
        since = self._since(branch)
        first = next(index for index, word in enumerate(self._words) if word.start == since)
        wanted = [_bare(word).lower() for word in branch.text.split()]
        written = [_bare(word).lower() for word in self.words[branch.start : end]]
        tokens = branch.tokens[self._words[branch.start].start :]
        each = iter(self._costs(tokens) if exactly else [_USUAL_COST] * len(tokens))
        costs = [sum(islice(each, len(casings[0]))) for casings in branch.words]
        unheard = [cost for word, cost in zip(wanted, costs, strict=True) if word not in written]
        return Fit(
            score=score,
            rival=max(sum(self._own_scores[first : max(end, first + 1)]), -12.0),
            likeness=fuzz.ratio(" ".join(wanted), " ".join(written)) / 100,
            share=score / (_LEAST_COST + sum(costs)),
            share_of_unheard=score / (_LEAST_COST + sum(unheard or costs[-1:])),
        )

    def _own_score(self, word: Word) -> float:
        """Of a word of the transcript, whatever its case and punctuation."""
        tokens, steps = self._reading.tokens, self._reading.steps
        places = [place for place in range(word.start, word.end) if tokens[place] not in _PUNCTUATION]
        alike = {casing[0] for casing in self._casings(_bare(word.text)) if len(casing) == len(places)}
        return sum(
            _total(steps[place][token] for token in {tokens[place], *(alike if place == word.start else ())})
            for place in places
        )

    def _casings(self, word: str) -> list[Tokens]:
        ways = dict.fromkeys((word, word.lower(), word[:1].upper() + word[1:]))
        return [self._encode(f" {way}") for way in ways]


def _bare(text: str) -> str:
    return re.sub(r"^\W+|\W+$", "", text)


def _total(scores: Iterable[float]) -> float:
    return math.log(sum(math.exp(max(score, 10 * _NEVER)) for score in scores))
