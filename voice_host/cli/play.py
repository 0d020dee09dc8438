"""`voice-host play`: host a new game, or offer the unfinished one."""

import random
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from engine import Length
from voice_host.cli.options import equipment_options
from voice_host.cli.people import read_flags
from voice_host.decks import load_cards
from voice_host.errors import BadInputError
from voice_host.games import GAMES
from voice_host.preferences import LONGEST_TIMER, MOST_MINUTES, MOST_QUESTIONS, HouseRules, RealBox, Secrets
from voice_host.run.launch import Equipment, launch
from voice_host.run.opening import find_unfinished, prepare_opening


def _parse_timer(context: click.Context, parameter: click.Parameter, value: str | None) -> int | None:
    if value is None or value.lower() == "off":
        return None if value is None else 0
    if not (value.isdecimal() and len(value) < 6 and 0 < int(value) <= LONGEST_TIMER):
        raise click.BadParameter(
            f"{value!r} is neither off nor a whole number of seconds from 1 to {LONGEST_TIMER}."
        )
    return int(value)


@click.command()
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False), required=False)
@click.option("--team", "teams", multiple=True, metavar='"Red: Ann, Bob"', help="Repeat it for each team.")
@click.option("--players", metavar='"Ann, Bob, Cy"', help="Or let the host make the teams.")
@click.option("--length", type=click.Choice(["full", "quick"]))
@click.option(
    "--minutes", type=click.IntRange(1, MOST_MINUTES), metavar="N", help="Finish in about this long."
)
@click.option(
    "--questions", type=click.IntRange(1, MOST_QUESTIONS), metavar="N", help="A quiz of this many in all."
)
@click.option(
    "--box",
    type=click.Choice(["cards", "board", "both"]),
    help="Play with a real box's cards, board or both.",
)
@click.option(
    "--way",
    type=click.Choice(["turns", "all-play", "together", "full", "quick"]),
    help="Quiz's first three or Whoonu's last two. Otherwise the host suits the company.",
)
@click.option("--seed", type=int, help="The same seed, cards and history give the same game.")
@click.option("--timer", metavar="SECONDS|off", callback=_parse_timer)
@click.option(
    "--answers", type=click.Choice(["final", "direct"]), help='With direct, no "final answer" is needed.'
)
@click.option(
    "--level", "levels", multiple=True, metavar='"Ann: kids"', help="kids, family or hard; repeatable."
)
@click.option(
    "--deck", "decks", multiple=True, type=click.Path(path_type=Path), metavar="FILE", help="Repeatable."
)
@click.option(
    "--encoding", metavar="NAME", help="The text encoding of the --deck files, if the guess is wrong."
)
@click.option("--only-decks", is_flag=True, help="Leave the built-in cards out.")
@click.option("--secrets", type=click.Choice(["ears", "screen", "earbud", "phones", "none"]))
@click.option("--car", is_flag=True, help="A quick game with single keys, performed by the host.")
@click.option("--driver", metavar="NAME", help="Who is driving. Implies --car.")
@click.option("--by-ear", multiple=True, metavar="NAME", help="A player who needs no sight; repeatable.")
@click.option("--by-eye", multiple=True, metavar="NAME", help="A player who needs no hearing; repeatable.")
@click.option("--screen-reader", is_flag=True, help="Print for a screen reader, and keep the voice quiet.")
@equipment_options
def play(
    game: str | None,
    length: str | None,
    box: RealBox | None,
    way: str | None,
    seed: int | None,
    timer: int | None,
    answers: str | None,
    decks: tuple[Path, ...],
    encoding: str | None,
    only_decks: bool,
    secrets: Secrets | None,
    car: bool,
    screen_reader: bool,
    **others: Any,
) -> None:
    """Host a game. The host asks aloud for whatever the flags leave open."""
    flags = read_flags(others)
    equipment, car = Equipment(**others), car or flags.driver is not None
    if secrets == "earbud" and not equipment.earbud and not equipment.text:
        raise BadInputError("--secrets earbud needs --earbud NAME; `voice-host check` lists the outputs.")
    if flags.questions and game and not GAMES[game].counts_questions:
        raise BadInputError(f"--questions is for a quiz. For {game}, give --minutes.")
    if way:
        owner = next(name for name in GAMES if way.replace("-", "_") in GAMES[name].ways)
        if game not in (None, owner) or box:
            raise BadInputError(f"--way {way} is for {owner}, with no --box.")
        game = owner
    if box and game and box not in GAMES[game].boxes:
        games = " or ".join(name for name in GAMES if box in GAMES[name].boxes)
        raise BadInputError(f"--box {box} is for {games}, not {game}.")

    cards = load_cards(decks, only_extra=only_decks, encoding=encoding, warn=partial(click.echo, err=True))
    opening = prepare_opening(cards, game)
    rules = HouseRules(
        secrets=secrets or ("none" if car else equipment.usual_secrets),
        direct_answers=answers == "direct",
        timer=opening.settings.timer if timer is None else timer,
        car=car,
        screen_reader=screen_reader,
        decks=tuple(str(deck.resolve()) for deck in decks),
        encoding=encoding,
        only_decks=only_decks,
    )
    plan = replace(
        opening.plan,
        game=game,
        box=box,
        way=(way or "").replace("-", "_"),
        length=Length(length) if length else Length.QUICK if car else None,
        rules=rules,
        seed=random.randrange(2**32) if seed is None else seed,
    )
    is_new = game or box or flags.teams or flags.players or flags.minutes or flags.questions
    opening, slot = find_unfinished(flags.given(replace(opening, plan=plan)), offer=not is_new)
    launch(opening, equipment, slot)
