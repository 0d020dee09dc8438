"""When six people who play one game a week first meet a card again: `python -m benchmarks.repeats`.

Each group has a home folder of its own, and plays whole games through the engine and the stored history.
"""

import os
import random
import re
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click

from engine import (
    Card,
    Level,
    Player,
    State,
    Team,
    apply,
    legal_actions,
    new_classic,
    new_quiz,
    new_turbo,
    new_whoonu,
)
from engine.actions import Action, Fail, LastRound, Succeed, Variant
from engine.events import CardDrawn
from engine.step import CardState
from engine.whoonu import WhoonuState
from harness.figures import record, record_option
from voice_host.decks.box import builtin_cards
from voice_host.storage.remembered import HISTORY, add_to_history

_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
# Assumed: how often a card is got. These are the rates at which the cards are pitched.
_SUCCESS = {Level.KIDS: 0.9, Level.FAMILY: 2 / 3, Level.HARD: 1 / 2}
_ADULT_LEVELS = {"unset": None, "family": Level.FAMILY, "hard": Level.HARD}
_LAST_EVENING = 52


@dataclass(frozen=True)
class Habit:
    """The game that a group plays every week, at full length."""

    name: str
    new_game: Callable[..., State]
    target: int  # no repeat before this evening
    teams: int = 0  # or else everyone plays alone

    def sides(self, level: Level | None) -> Sequence[Player] | Sequence[Team]:
        players = tuple(Player(name, level) for name in _NAMES)
        return [Team(f"Team {n}", players[n :: self.teams]) for n in range(self.teams)] or players


HABITS = (
    Habit("Classic, two teams", new_classic, 12, teams=2),
    Habit("Classic, three teams", new_classic, 12, teams=3),
    Habit("Turbo, two teams", new_turbo, 12, teams=2),
    Habit("Turbo, three teams", new_turbo, 12, teams=3),
    Habit("Quiz", new_quiz, 12),
    Habit("Whoonu", new_whoonu, 6),
    Habit("Whoonu, fresh hands", partial(new_whoonu, variant=Variant.FRESH_HANDS), 6),
)


def play(state: State, luck: random.Random) -> tuple[State, list[Card]]:
    """The game at its end, and each card as the players met it."""
    met: list[Card] = []
    while not state.over:
        before = _things_out(state)
        state, events = apply(state, _next_action(state, luck))
        met += (event.card for event in events if isinstance(event, CardDrawn))
        met += (thing for thing in _things_out(state) if thing not in before)
    return state, met


def _things_out(state: State) -> list[Card]:
    if not isinstance(state, WhoonuState):
        return []
    return [*state.envelope, *(thing for seat in state.seats for thing in (*seat.hand, *seat.gift))]


def _next_action(state: State, luck: random.Random) -> Action:
    actions = [action for action in legal_actions(state) if action != LastRound()]
    if isinstance(state, WhoonuState) or state.card is None:
        return luck.choice(actions)
    chance = _SUCCESS[state.card.level]
    able = [action for action in actions if isinstance(action, Succeed) and luck.random() < chance]
    return luck.choice(able) if able else Fail()


def first_repeat(habit: Habit, level: Level | None, cards: Sequence[Card], group: int) -> tuple[int, str]:
    """The evening on which a card first comes again, and its deck."""
    luck = random.Random(group)
    last_week: State | None = None
    with TemporaryDirectory() as home, patch.dict(os.environ, VOICE_HOST_HOME=home):
        for evening in range(1, _LAST_EVENING):
            seen = HISTORY.load().seen
            state = habit.new_game(habit.sides(level), cards, seed=luck.getrandbits(32), seen=seen)
            if isinstance(state, CardState) and isinstance(last_week, CardState):
                state = replace(state, form=last_week.form)  # which sets the level where none is given
            last_week, met = play(state, luck)
            known = set(seen)
            for card in met:
                if card.id in known:
                    return evening, card.activity.deck or "things"
                known.add(card.id)
            add_to_history([card.id for card in met], ())
    return _LAST_EVENING, "none"


@click.command(help=__doc__)
@click.option("--groups", type=click.IntRange(1), default=5, show_default=True, help="Seeded from 0.")
@click.option("--game", default="", help="Only the rows whose name holds this.")
@click.option(
    "--level", "levels", type=click.Choice(_ADULT_LEVELS), multiple=True, default=tuple(_ADULT_LEVELS)
)
@record_option
def main(groups: int, game: str, levels: tuple[str, ...], records: bool) -> None:
    cards = builtin_cards()
    click.echo(f"Evening of the first repeat, for {groups} groups ({_LAST_EVENING} means none in a year)\n")
    click.echo("| Game | Level | Earliest | Median | Target | First to run out |\n|---|---|---|---|---|---|")
    missed, firsts = False, dict[str, int]()
    for habit in (habit for habit in HABITS if game.casefold() in habit.name.casefold()):
        for level in levels:
            repeats = [first_repeat(habit, _ADULT_LEVELS[level], cards, group) for group in range(groups)]
            (earliest, deck), median = min(repeats), statistics.median(evening for evening, _ in repeats)
            missed |= earliest < habit.target
            key = (
                "classic"
                if habit.new_game is new_classic
                else "-".join(re.findall(r"\w+", habit.name.lower()))
            )
            firsts[key] = min(earliest, firsts.get(key, earliest))
            click.echo(f"| {habit.name} | {level} | {earliest} | {median:g} | {habit.target} | {deck} |")
    if records:
        record("repeats", {key: str(evening) for key, evening in firsts.items()})
    if missed:
        raise click.ClickException("A group met a repeat before its target.")


if __name__ == "__main__":
    main()
