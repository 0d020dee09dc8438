"""Plays real people's speech to a real game in the simulated room, and prints what came of it."""

import statistics
import time
from collections import Counter
from pathlib import Path

import click

from audio.recognizers import RECOGNIZERS
from harness.figures import record, record_option
from harness.recordings import HALVES, SPEECH
from harness.scenes import ROWS
from harness.trials import in_the_simulated_room, on_the_sound_card, play, play_at_set_up
from voice_host.errors import HostError
from voice_host.listening.listener import open_listener

_RESULTS = ("right", "wrong", "unsure", "nothing", "other")
_HEADINGS = ("Row", "Trials", *_RESULTS, "right within 1 s", "right by second try", "median s to a verdict")


@click.command(help=__doc__)
@click.argument("rows", type=click.Choice(list(ROWS)), nargs=-1)
@click.option("--half", type=click.Choice(HALVES), default="reporting", show_default=True)
@click.option("--trials", "count", type=click.IntRange(1), help="So many in each row.")
@click.option("--sound-card", is_flag=True, help="Play to the real command instead, in real time.")
@click.option("--recognizer", type=click.Choice(RECOGNIZERS[1:]), default="whisper", show_default=True)
@click.option("--vosk-model", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--list", "listed", is_flag=True, help="List what was heard in each trial.")
@record_option
def main(rows, half, count, sound_card, recognizer, vosk_model, listed, records) -> None:
    if not (SPEECH / "manifest.tsv").exists():
        raise click.ClickException(f"There are no recordings in {SPEECH}; set VOICE_HOST_SPEECH.")
    recognizer = "vosk" if vosk_model else recognizer
    try:
        listener = open_listener(recognizer, vosk_model)
    except HostError as error:
        raise click.ClickException(str(error)) from error
    flags = ("--recognizer", recognizer, *(("--vosk-model", vosk_model.resolve()) if vosk_model else ()))
    venue = (lambda deck: on_the_sound_card(deck, *flags)) if sound_card else in_the_simulated_room(listener)
    _print_row([*_HEADINGS, "minutes", "share of a core"])
    _print_row(["---"] * (len(_HEADINGS) + 2))
    for name in rows or [name for name, (*_, usual) in ROWS.items() if usual]:
        make, scene, usual = ROWS[name]
        trials, began = make(half)[: count or usual or 50], time.process_time()
        if not name.startswith("set-up"):
            again = name.endswith("right") and "shouts" not in name and not sound_card
            outcomes = play(venue, trials, scene, half, again=again)
        elif sound_card:
            continue
        else:
            outcomes = play_at_set_up(listener, trials, scene, half)
        seconds = sum(outcome.seconds for outcome in outcomes)
        share = "" if sound_card else f"{(time.process_time() - began) / seconds:.0%}"
        _print_row([name, *figures(outcomes), f"{seconds / 60:.1f}", share])
        if records:
            record(
                "hearing", for_the_docs("card-" * sound_card + name.removesuffix("-right"), outcomes, share)
            )
        for one in outcomes if listed else ():
            wanted = f"{one.trial.said!r} for {one.trial.card['answer']!r}"
            click.echo(f"    {one.result} {one.at_second_try} {one.late:.2f} {wanted}: {one.heard}")
    click.echo(f"\n{time.process_time():.0f} s of processor time, on the {half} half")


def figures(outcomes) -> list[str]:
    counts = Counter(outcome.result for outcome in outcomes)
    prompt = sum(outcome.result == "right" and outcome.late <= 1 for outcome in outcomes)
    at_last = sum("right" in (outcome.result, outcome.at_second_try) for outcome in outcomes)
    gaps = [outcome.late for outcome in outcomes if outcome.result in ("right", "wrong")]
    shares = [
        f"{hits / len(outcomes):.1%}" for hits in (*(counts[name] for name in _RESULTS), prompt, at_last)
    ]
    return [str(len(outcomes)), *shares, f"{statistics.median(gaps):.2f}" if gaps else ""]


def for_the_docs(row: str, outcomes, share: str) -> dict[str, str]:
    """Under the row's own name is the share that was accepted, or how often the host spoke up unasked."""
    *cells, prompt, at_last, gap = figures(outcomes)
    if not outcomes[0].trial.said:
        minutes = sum(outcome.seconds for outcome in outcomes) / 60
        return {row: f"{sum(outcome.result != 'nothing' for outcome in outcomes)} in {minutes:.0f} minutes"}
    more = {"cells": " | ".join(cells), "prompt": prompt, "at-last": at_last, "gap": gap, "core": share}
    return {row: cells[1]} | {f"{row}-{name}": value for name, value in more.items() if value}


def _print_row(cells: list[str]) -> None:
    click.echo(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
