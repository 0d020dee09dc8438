"""How near to the time asked for a simulated table finishes, when it is quick and when it is slow."""

import click

from harness.figures import record, record_option
from harness.pacing import SPEEDS, minutes_played
from voice_host.games import GAMES


@click.command(help=__doc__)
@click.option("--minutes", default=30)
@click.option("--games", default=20, help="Of each kind.")
@record_option
def main(minutes: int, games: int, records: bool) -> None:
    on_time = 0
    for game in GAMES:
        for speed, slowness in SPEEDS.items():
            played = [minutes_played(game, minutes, slowness, seed) for seed in range(games)]
            took, called = [each for each, _ in played], sum(table.state.last_round for _, table in played)
            within = sum(abs(each - minutes) <= 5 for each in took)
            on_time += within
            click.echo(
                f"{game}, {speed}: {min(took):.0f} to {max(took):.0f} minutes; {within} of {games} within 5; "
                f"{called} ended by a last round"
            )
    if records:
        record("pacing", {"on_time": f"{on_time} of the {games * len(GAMES) * len(SPEEDS)}"})


if __name__ == "__main__":
    main()
