"""`voice-host resume`: carry on with a saved game."""

from dataclasses import replace
from itertools import islice
from typing import Any

import click

from voice_host.cli.options import equipment_options
from voice_host.decks import load_cards
from voice_host.dialogue.match import hosting_of
from voice_host.errors import BadInputError
from voice_host.games import GAMES
from voice_host.run.launch import Equipment, launch
from voice_host.run.opening import cards_after, prepare_opening
from voice_host.storage.saves import unfinished_games
from voice_host.wording.phrases import listed


@click.command()
@click.argument("number", type=click.IntRange(min=1), default=1)
@click.option("--list", "only_list", is_flag=True, help="List the unfinished games, latest first.")
@click.option("--screen-reader", is_flag=True, help="Print for a screen reader, and keep the voice quiet.")
@equipment_options
def resume(number: int, only_list: bool, screen_reader: bool, **equipment_flags: Any) -> None:
    """Carry on with the latest unfinished game, or with the NUMBER-th in --list."""
    notices: list[str] = []
    found = list(islice(unfinished_games(load_cards, notices), None if only_list else number))
    for index, saved in enumerate(found, 1):
        if only_list:
            state = saved.game.state
            names = listed(player.name for player in state.players)
            click.echo(f"{index}. {hosting_of(GAMES, state).title} with {names}")
        if only_list or index != number:
            saved.slot.release()
    if only_list and found:
        for notice in notices:
            click.echo(notice, err=True)
        return
    if len(found) < number:
        which = f"no unfinished game number {number}" if found else "no unfinished game"
        raise BadInputError(
            " ".join([*notices, f"There is {which} to resume that another host isn't playing."])
        )

    game = found[-1].game
    game = replace(game, rules=replace(game.rules, screen_reader=screen_reader or game.rules.screen_reader))
    opening = prepare_opening(cards_after(game), None)
    plan = replace(opening.plan, rules=game.rules)
    opening = replace(opening, plan=plan, saved=game, notices=(*opening.notices, *notices))
    launch(opening, Equipment(**equipment_flags), found[-1].slot)
