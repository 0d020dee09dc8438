"""Fits Whisper's `Calibration` and the `Thresholds` to what play really hears, on the fitting half.

The trials are played once in the simulated room, and the sound of each utterance is kept as the ears cut
it. It is then heard again against other cards, and with each threshold a step either way and switched off.
"""

import pickle
import random
from collections import Counter, defaultdict
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path

import click
import numpy as np

from audio.recognizers import Hints, load_recognizer
from audio.recognizers.whisper_calibration import Calibration
from grammars.judging import AnswerKey
from harness.recordings import answers
from harness.scenes import ROWS
from harness.trials import in_the_simulated_room, play
from voice_host import folders
from voice_host.listening.listener import Listener
from voice_host.listening.paraphrasing import installed_paraphraser
from voice_host.meaning import Answer, Command, Guess, Letters, Talk, Wake
from voice_host.understanding.thresholds import Thresholds
from voice_host.understanding.transcript import Transcript, phrase_of

# Shouts are played to a card that none of them wins, so that they are heard to their end.
_PLAYED = {
    "room-right": 40,
    "party-right": 100,
    "teammates-right": 40,
    "shouts-wrong": 60,
    "near-misses": 20,
    "near-numbers": 10,
    "choices": 20,
    "no-choices": 20,
    "spelling-right": 20,
    "spelling-wrong": 20,
    "requests": 20,
    "woken-requests": 20,
    "overheard": 12,
    "party-alone": 6,
}
# What each result costs, by what was due. A second try is the unit.
_COSTS = {
    "right": {"unsure": 1, "nothing": 1, "other": 2, "wrong": 6},
    "wrong": {"unsure": 0.15, "nothing": 0.15, "other": 0.5, "right": 5},
    "unsure": {"right": 2, "wrong": 2},
    "nothing": {"right": 5, "wrong": 5, "unsure": 2, "other": 2},
}
_DUE = {"near-misses": "wrong", "near-numbers": "wrong", "spelling-wrong": "wrong", "no-choices": "unsure"}
_HOPELESS = -8.0  # evidence under which a phrase is not followed up
_STIFFNESS = 2.0  # how firmly a weight is held to its present value


@dataclass(frozen=True)
class Heard:
    row: str
    said: str
    intent: str
    jobs: list  # the one that settled each utterance


class _Recording(Listener):
    def __init__(self, *parts) -> None:
        super().__init__(*parts)
        self.done = []

    def attempt(self, job, meanwhile):
        if (understood := super().attempt(job, meanwhile)) is not None:
            self.done.append((job, understood.text))
        return understood


def record(recognizer, paraphraser, row: str, count: int) -> list[Heard]:
    listener, (make, scene, _) = _Recording(recognizer, None, paraphraser), ROWS[row]
    heard = []

    def keep(outcome) -> None:
        texts = [text for text, _ in outcome.heard]
        last = {
            job.stretch.start: job for job, text in listener.done if text in texts or row == "shouts-wrong"
        }
        heard.append(Heard(row, outcome.trial.said, outcome.trial.intent, [*last.values()]))
        listener.done.clear()

    results = play(in_the_simulated_room(listener), make("fitting")[:count], scene, "fitting", each=keep)
    click.echo(f"{row}: {dict(Counter(outcome.result for outcome in results))}")
    return heard


def cards_for(heard: Heard) -> list[tuple[str | None, str]]:
    """Answers to put on the card, None for the one that was there, each with the result that is due."""
    if heard.row not in ("room-right", "party-right", "teammates-right", "shouts-wrong"):
        return [(None, _DUE.get(heard.row, "right" if heard.said else "nothing"))]
    unsaid = [row.text for row in answers("fitting") if set(row.text.split()).isdisjoint(heard.said.split())]
    others = random.Random(heard.said).sample(unsaid, 2)
    if heard.row == "shouts-wrong":
        return [(heard.said.split(" / ")[1], "right"), *((other, "nothing") for other in others)]
    return [(heard.said, "right"), *((other, "wrong") for other in others)]


class _Remembering:
    """Asks the network nothing twice."""

    def __init__(self, whisper) -> None:
        self._whisper, self.hearings = whisper, {}

    def hear(self, samples, hints: Hints, checkpoint=None):
        if (key := samples.tobytes()) not in self.hearings:
            hearing = self.hearings[key] = self._whisper.hear(samples, hints)
            fits = cache(hearing.fits)
            hearing.fits = lambda phrases, starts, **limits: fits(tuple(phrases), tuple(starts), **limits)
            hearing.window_fit = cache(hearing.window_fit)
        return self.hearings[key]


class _Watched:
    """Thresholds that note which of them were consulted."""

    def __init__(self) -> None:
        self.consulted = set()

    def __getattr__(self, name: str) -> float:
        self.consulted.add(name)
        return getattr(Thresholds, name)


def result_of(listener: Listener, heard: Heard, answer: str | None) -> str:
    for job in heard.jobs:
        expectation = job.expectation
        if answer and expectation.key:
            expectation = replace(expectation, wanted=replace(expectation.wanted, key=AnswerKey(answer)))
        understood = listener.hear(job.samples, expectation, job.circumstances)
        match understood.meaning:
            case Answer(verdict, leaning=False) | Letters(_, verdict):
                return verdict.value
            case Guess():
                return "right"
            case Command(name) if name == heard.intent:
                return "right"
            case meaning if (
                not isinstance(meaning, Talk | Wake) and not heard.said and not job.circumstances.faint
            ):
                return "other"
    return "nothing"


def variants() -> dict[tuple[str, float], Thresholds]:
    found = {}
    for name in (field.name for field in fields(Thresholds)):
        value = getattr(Thresholds, name)
        steps = (
            (0, value / 2, value * 1.5, 1)
            if 0 < value < 1 and name not in ("woken", "close_call")
            else (-50, value - 1, value + 1, 50)
        )
        found |= {(name, round(step, 3)): replace(Thresholds(), **{name: step}) for step in steps}
    return found


def examples(recognizer: _Remembering, heard: Heard, answer: str | None, due: str):
    """Which regression each fit is for, the fit, and whether its phrase was said."""
    if answer and heard.row == "shouts-wrong":
        found = [recognizer.hear(job.samples, Hints()).window_fit(phrase_of(answer)) for job in heard.jobs]
        if fits := [one[0] for one in found if one]:
            yield "finding", max(fits, key=lambda fit: fit.score), due == "right"
    elif answer and heard.jobs:
        hearing = recognizer.hear(heard.jobs[-1].samples, Hints())
        places = Transcript(hearing.words).answer_places()
        if 0 < places.start < len(hearing.words):
            found = hearing.fits([phrase_of(answer)], places[:1], at_least=_HOPELESS, most=2)
            if fits := [fit for *_, end, fit in found if end == len(hearing.words)]:
                yield "spotting", max(fits, key=lambda fit: fit.score), due == "right"


def regress(pairs: list, present: tuple[float, ...]) -> tuple[float, ...]:
    """Logistic, by Newton's method. Each wrong answer counts for half, as there are twice as many."""
    x, y = np.array([(1, *fit.inputs) for fit, _ in pairs]), np.array([said for _, said in pairs])
    counts, weights, ridge = np.where(y, 1, 0.5), np.array(present), _STIFFNESS * np.eye(x.shape[1])
    for _ in range(200):
        p = 1 / (1 + np.exp(-np.clip(x @ weights, -30, 30)))
        slope = x.T @ (counts * (y - p)) - ridge @ (weights - present)
        weights = weights + 0.2 * np.linalg.solve((x.T * (counts * p * (1 - p))) @ x + ridge, slope)
    return tuple(round(float(weight), 2) for weight in weights)


@click.command(help=__doc__)
@click.argument("kept", type=click.Path(file_okay=False, path_type=Path))
@click.option("--recognizer", "name", type=click.Choice(["whisper", "whisper-tiny"]), default="whisper")
@click.option("--row", "rows", type=click.Choice(list(_PLAYED)), multiple=True, help="Only these.")
def main(kept: Path, name: str, rows: tuple[str, ...]) -> None:
    whisper, paraphraser = load_recognizer(name, folders.models()), installed_paraphraser(folders.models())
    listener, others = Listener(recognizer := _Remembering(whisper), None, paraphraser), variants()
    pairs, results, changes = defaultdict(list), defaultdict(Counter), defaultdict(Counter)
    kept.mkdir(exist_ok=True)
    for row in rows or _PLAYED:
        if not (path := kept / f"{row}.pickle").exists():
            path.write_bytes(pickle.dumps(record(whisper, paraphraser, row, _PLAYED[row])))
        for heard in pickle.loads(path.read_bytes()):
            recognizer.hearings.clear()
            for answer, due in cards_for(heard):
                listener.limits = watched = _Watched()
                results[row, due][result := result_of(listener, heard, answer)] += 1
                for variant, limits in others.items():
                    listener.limits = limits
                    if (
                        variant[0] in watched.consulted
                        and (new := result_of(listener, heard, answer)) != result
                    ):
                        changes[variant][due, result, new] += 1
                for kind, fit, said in examples(recognizer, heard, answer, due):
                    pairs[kind].append((fit, said))
    for (row, due), counts in results.items():
        click.echo(f"{row}, {due} due: {dict(counts)}")
    present = whisper.calibration._asdict()
    click.echo(
        Calibration(**present | {kind: regress(found, present[kind]) for kind, found in pairs.items()})
    )
    click.echo("The change in cost, with each threshold at another value. Less is better.")
    for name, value in others:
        moves = changes[name, value]
        cost = sum(
            n * (_COSTS[due].get(new, 0) - _COSTS[due].get(old, 0)) for (due, old, new), n in moves.items()
        )
        detail = "; ".join(f"{n} {due}: {old} to {new}" for (due, old, new), n in moves.items())
        click.echo(f"{name:>18} {getattr(Thresholds, name):5} to {value:6}: {cost:+6.1f}  {detail}")


if __name__ == "__main__":
    main()
