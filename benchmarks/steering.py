"""The steering cases, graded by their own `check`, with the real flags and dialogue but in one process."""

import os
import zlib
from collections import Counter, defaultdict
from functools import cache
from importlib.machinery import SourceFileLoader
from json import dumps, loads
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

import click
import numpy as np

from audio.clip import Clip
from audio.recognizers import RATE
from harness.figures import record, record_option
from harness.recordings import in_a_room, levelled
from harness.scenes import HELD_OUT
from harness.speakers import speak
from harness.trials import RecordedVoicing
from voice_host import decks, events
from voice_host.cli.play import play
from voice_host.demo.room import Room
from voice_host.dialogue.conductor import Dialogue
from voice_host.dialogue.effects import Quit, Trace
from voice_host.games import GAMES
from voice_host.listening.listener import open_listener

_HALVES = {"all": slice(None), "even": slice(0, None, 2), "odd": slice(1, None, 2)}


def in_process(check: ModuleType) -> type:
    load_cards = decks.load_cards
    builtin = cache(load_cards)

    def cards(files=(), **options):
        return load_cards(files, **options) if files else builtin()

    class Game(check.Game):
        def __init__(self, host, start, folder):
            self.home, self.events, self.ended, self.process, self.trace = folder, [], False, self, self
            for mark, text in check.DECKS.items():
                (folder / f"{mark[1:-1]}.csv").write_text(text)
            flags = [str(folder / f"{flag[1:-1]}.csv") if flag in check.DECKS else flag for flag in start[1:]]
            with (
                patch.dict(os.environ, VOICE_HOST_HOME=str(folder / "home")),
                patch("voice_host.decks.load_cards", cards),
                patch("voice_host.cli.play.launch") as launch,
            ):
                play.main(["--seed", "1", *flags, "--text"], standalone_mode=False)
            self.dialogue = Dialogue(launch.call_args.args[0], GAMES)
            self._begin()

        def _begin(self):
            self._absorb(self.dialogue.start(0.0))

        def say(self, text):
            if not self.ended:
                text = self.latest("listen")["examples"][0] if text == "@" else text
                self._give(text.replace("{answer}", self.latest("card").get("answer", "").lower()))

        def _give(self, line):
            self._absorb(self.dialogue.handle(events.Typed(line), 0.0))

        def _absorb(self, effects):
            self.events += [
                loads(dumps({"event": e.event, **e.fields})) for e in effects if isinstance(e, Trace)
            ]
            self.ended |= Quit() in effects

        settle = kill = wait = close = lambda self: None

    return Game


def across_a_room(typed: type) -> type:
    """A case's own words are said in the simulated room, by voices that no model was trained on."""
    listener = open_listener("whisper")

    class Game(typed):
        def _begin(self):
            self._room, self._preparing = Room(RecordedVoicing(), listener), False
            self._room.hurried = True
            self._room.host(self.dialogue, lambda effect: self._absorb([effect]))
            self._room.wait_for_the_floor()

        def prepare(self, line):
            self._preparing = True
            super().prepare(line)
            self._preparing = False

        def _give(self, line):
            room = self._room
            if self._preparing:
                room.type(line)
            else:
                voice = speak(f"{line}.", HELD_OUT[zlib.crc32(line.encode()) % 2]).resampled(RATE)
                sound = in_a_room(np.pad(voice.samples, (0, RATE // 3)), "reporting", line)
                room.wait(1)
                room.hurried = False  # a host that cuts in talks over the rest
                room.say(Clip(levelled(sound).astype(np.float32), RATE))
                room.hurried = True
            room.wait_for_the_floor()

        def kill(self):
            self._room.close()

    return Game


@click.command(help=__doc__)
@click.argument(
    "cases", type=click.Path(exists=True, path_type=Path), default="../shared/steering/cases.jsonl"
)
@click.option("--half", type=click.Choice(list(_HALVES)), default="all")
@click.option("--kind")
@click.option("--show", is_flag=True, help="Print each case that fails.")
@click.option("--spoken", is_flag=True, help="Say the cases across a room, instead of typing them.")
@record_option
def main(cases: Path, half: str, kind: str | None, show: bool, spoken: bool, records: bool) -> None:
    check = ModuleType("check")
    SourceFileLoader("check", str(Path(__file__).parents[2] / "shared/steering/check")).exec_module(check)
    check.Game, by_kind = in_process(check), defaultdict(Counter)
    if spoken:
        check.Game = across_a_room(check.Game)
    for case in map(loads, cases.read_text("utf-8").splitlines()[_HALVES[half]]):
        if kind in (None, case["kind"]):
            result, why = check.grade(None, case)
            by_kind[case["kind"]][result] += 1
            if show and result != "right":
                click.echo(f"{result}: {case['before']} {case['said']}\n    {why}")
    for name, counts in (*sorted(by_kind.items()), ("all", sum(by_kind.values(), Counter()))):
        click.echo(f"{name:<11} right {counts['right']} of {counts.total()}; harm {counts['harm']}")
    if records:
        result = f"{counts['right']} of {counts.total()} right, and harm in {counts['harm']}"
        record("steering", {f"{half}_{'spoken' if spoken else 'typed'}": result})


if __name__ == "__main__":
    main()
