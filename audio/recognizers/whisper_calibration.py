"""From the network's scores to evidence. Each adapter has weights of its own."""

from typing import NamedTuple

# The weights were fitted on short phrases. Carried beyond these, they would make a long one fit any sound.
_LOWEST_SCORE, _HIGHEST_COST = -25.0, 40.0


class Fit(NamedTuple):
    """How a phrase compares with the words of the transcript that it would replace."""

    score: float  # its log-probability, from the first word in which they differ
    rival: float  # the same for those words
    likeness: float  # of the two as written, 0 to 1
    # The score over the cost of the phrase with only noise to hear: -1 where the sound tells nothing.
    share: float
    share_of_unheard: float  # the same, over the cost of only the words that the transcript lacks

    @property
    def inputs(self) -> tuple[float, ...]:
        return self._replace(score=max(self.score, _LOWEST_SCORE))


class WindowFit(NamedTuple):
    """How a phrase fits the window of sound that suits it best."""

    score: float  # its log-probability
    cost: float  # the negative of the same, with only noise to hear

    @property
    def inputs(self) -> tuple[float, ...]:
        return tuple(value * _HIGHEST_COST / max(self.cost, _HIGHEST_COST) for value in self)


class Calibration(NamedTuple):
    """Two logistic regressions, each a base and then weights. `benchmarks.hearing.fit` prints them."""

    spotting: tuple[float, ...]  # for a `Fit`
    finding: tuple[float, ...]  # for a `WindowFit`

    def evidence(self, fit: Fit | WindowFit) -> float:
        base, *weights = self.spotting if isinstance(fit, Fit) else self.finding
        return base + sum(weight * value for weight, value in zip(weights, fit.inputs, strict=True))


CALIBRATIONS = {
    "whisper-base": Calibration((5.62, -0.05, -0.38, 2.32, 5.45, 5.13), (-1.2, 0.41, 0.45)),
    # Its first was fitted on cut clips, and its second on an earlier, larger model.
    "whisper-tiny": Calibration((5.27, 0.09, -0.4, 0.89, 4.59, 3.26), (-0.41, 0.48, 0.46)),
}
