"""How many minutes games last, by simulation through the engine."""

import statistics

import click

from engine import Length
from engine.actions import Variant
from harness.figures import record, record_option, table
from harness.game_length import GAMES, builtin_cards, cranium_minutes, whoonu_minutes
from voice_host.wording.phrases import listed


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2), default=500, help="For each row, seeded from 0.")
@record_option
def main(games: int, records: bool) -> None:
    cards, rows = builtin_cards(), [["Game", "Median minutes", "8 games in 10"]]
    for game in GAMES:
        for length in (Length.QUICK, Length.FULL):
            minutes = [cranium_minutes(game, length, cards, seed) for seed in range(games)]
            low, *_, high = statistics.quantiles(minutes, n=10, method="inclusive")
            rows.append(
                [f"{game.title()}, {length}", f"{statistics.median(minutes):.0f}", f"{low:.0f} to {high:.0f}"]
            )
    hands, menu = (
        listed(f"{whoonu_minutes(players, variant, cards):.0f}" for players in range(3, 7))
        for variant in (Variant.STANDARD, Variant.OPEN_MENU)
    )
    click.echo(f"{table(rows)}\n\nWhoonu for three to six: {hands} with hands, and {menu} with an open menu")
    if records:
        record("game_length", {"cranium": rows, "hands": hands, "menu": menu})


if __name__ == "__main__":
    main()
