"""Each command's time on a small input and on a large one."""

import contextlib
import csv
import io
import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, islice, product
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import click
import openpyxl

from engine import Activity, Length, Player, Team
from harness import memory
from harness.figures import record, record_option, table
from harness.running import RunningHost, run
from harness.saved_games import save
from harness.sound_card import VirtualSoundCard
from harness.table import Table
from voice_host.decks import load_cards
from voice_host.events import PhonesChanged
from voice_host.table.public import public_parts

_NAMES = [
    "".join(parts)
    for parts in product(
        ("Al", "Bel", "Cor", "Dan", "Ev"), ("a", "ia", "o", "ric", "win", "ette", "ius", "yn")
    )
]


class Size(NamedTuple):
    cards: int  # beside the built-in ones
    players: int
    turns: int  # played before the save
    cases: int


class Inputs:
    """Each method named in `_ROWS` gives the seconds of one run."""

    def __init__(self, folder: Path, size: Size, clock: Callable[[], float]) -> None:
        self._clock = clock
        folder.mkdir()
        self._folder, self._size, self._names = folder, size, _NAMES[: size.players]
        self._csv, self._workbook = folder / "deck.csv", folder / "deck.xlsx"
        known = [card for card in load_cards() if card.activity in (Activity.FACTOID, Activity.SELECTAQUEST)]
        cards = enumerate(islice(cycle(known), size.cards))
        rows = [("question", "answer", "choices")]
        rows += [(f"{n}. {card.question}", card.answer, "|".join(card.choices)) for n, card in cards]
        with self._csv.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(self._workbook)
        said = zip(known[: size.cases], cycle(("um, I think it's {}", "{}", "is it a hedgehog")))
        self._cases = "".join(
            json.dumps({"kind": "open", "answer": card.answer, "said": words.format(card.answer)}) + "\n"
            for card, words in said
        )
        self._table = self._play(size.turns)
        with patch.dict(os.environ, VOICE_HOST_HOME=str(folder / "saved")):
            save(self._table.host.match.game)

    def start(self) -> float:
        return self._time(
            "play", "classic", "--players", ", ".join(self._names), "--text", "--deck", self._csv
        )

    def start_with_a_workbook(self) -> float:
        return self._time("play", "quiz", "--players", "Ann, Bob", "--text", "--deck", self._workbook)

    def first_word(self) -> float:
        flags = ("play", "classic", "--players", ", ".join(self._names), "--deck", self._csv)
        with contextlib.redirect_stdout(io.StringIO()), VirtualSoundCard() as card:
            card.hiss()
            began = self._clock()
            with RunningHost(tempfile.mkdtemp(dir=self._folder), *flags, env=card.env) as host:
                if not host.wait_until(lambda: host.all("say")):
                    raise click.ClickException(f"The host never spoke: {host.printed}")
                return self._clock() - began

    def resume(self) -> float:
        return self._time("resume", "--text", home=self._folder / "saved")

    def decks_check(self) -> float:
        return self._time("decks", "check", self._csv)

    def judge(self) -> float:
        return self._time("judge", typed=self._cases)

    def tap(self) -> float:
        """From a choice of deck to the next scene as the pages get it, in this process, with a phone each."""
        game = self._table
        game.play_until(lambda: game.waiting_for == "deck", limit=20)
        seat = next(name for name, panel in game.scene.panels.items() if panel.buttons)
        tap, began = game.aim(game.panel(seat).buttons[0].label, seat), time.process_time()
        game.loop.step(tap)
        public_parts(game.scene)
        took = time.process_time() - began
        game.finish_speaking()
        game.say("hey host, pass")
        return took

    def _play(self, turns: int) -> Table:
        """Nobody gets a card, so that the game lasts."""
        teams = [Team(name, tuple(map(Player, self._names[n::2]))) for n, name in enumerate(("Red", "Blue"))]
        game = Table("classic", load_cards([self._csv]), teams=tuple(teams), length=Length.FULL)
        game.send(PhonesChanged(frozenset(self._names)))
        for _ in range(turns):
            game.play_until(lambda: game.waiting_for != "deck" and game.scene.card, limit=20)
            game.say("hey host, pass")
        return game

    def _time(self, *arguments: object, typed: str = "", home: Path | None = None) -> float:
        env = {**os.environ, "VOICE_HOST_HOME": str(home or tempfile.mkdtemp(dir=self._folder))}
        began = self._clock()
        result = run(*arguments, typed=typed, env=env)
        if result.returncode:
            raise click.ClickException(f"{arguments[0]}: {result.stderr or result.stdout[-500:]}")
        return self._clock() - began


_SMALL, _LARGE = (
    Size(cards=20, players=4, turns=2, cases=1),
    Size(cards=20_000, players=40, turns=100, cases=500),
)
_ROWS = {
    "A typed game's start": Inputs.start,
    "The same, from a workbook": Inputs.start_with_a_workbook,
    "The first word spoken": Inputs.first_word,
    "`resume`": Inputs.resume,
    "`decks check`": Inputs.decks_check,
    "`judge`": Inputs.judge,
    "A tap": Inputs.tap,
}


def _processor_seconds() -> float:
    """Of this process and its children, running or ended."""
    times, children = os.times(), memory.family(os.getpid())[1:]
    return (
        time.process_time() + times.children_user + times.children_system + memory.processor_seconds(children)
    )


@click.command(help=__doc__)
@click.option("--runs", default=3, show_default=True, help="The median of so many.")
@click.option("--processor", is_flag=True, help="Count processor time, as on a busy machine.")
@record_option
def main(runs: int, processor: bool, records: bool) -> None:
    clock = _processor_seconds if processor else time.perf_counter
    rows = [["Processor time" if processor else "Time", "Small", "Large", "Ratio"]]
    with tempfile.TemporaryDirectory() as folder:
        both = Inputs(Path(folder, "small"), _SMALL, clock), Inputs(Path(folder, "large"), _LARGE, clock)
        for name, measure in _ROWS.items():
            times = [[measure(inputs) for inputs in both] for _ in range(runs)]
            small, large = map(statistics.median, zip(*times, strict=True))
            rows.append([name, *(f"{s:.2f} s" if s > 0.1 else f"{s * 1000:.0f} ms" for s in (small, large))])
            rows[-1].append(f"{large / small:.1f}")
    click.echo(table(rows))
    if records:
        record("commands", {"table": rows})


if __name__ == "__main__":
    main()
