"""How much the host talks: its own words a card and a round, and its share of a voiced evening."""

from functools import cache

import click

from audio.cues import render_cue
from audio.models import installed
from audio.tunes import render_tune
from audio.voices import SENTENCE_GAP, PiperVoice, sentences
from engine import Length
from harness.figures import record, record_option
from harness.table import Table
from harness.talk import FIVE, evening, own_words_a_card, words_a_round
from voice_host import folders
from voice_host.outputs import Cue, Silence, Speech, Tune

# The seconds that players take over each kind of reply, whatever the host is like.
PLAYERS_SECONDS = {"answer": 20, "guess": 30, "spelling": 15, "words": 6, "gift": 8, "ranking": 20}
OTHER_REPLY_SECONDS = 3


def seconds(table: Table) -> tuple[float, float]:
    """Of the host's speech, cues and pauses; and of the players' replies."""
    replies = [entry["for"] for entry in table.all("listen")]
    players = sum(PLAYERS_SECONDS.get(reply, OTHER_REPLY_SECONDS) for reply in replies)
    return sum(map(_seconds_of, table.played(Speech | Cue | Silence | Tune))), players


def covered_seconds(table: Table) -> float:
    """From the first secret of a round to the chime, with the givers' own time."""
    total, covered = 0.0, False
    for output in table.played(Speech | Cue | Silence):
        covered = (covered or getattr(output, "soft", False)) and output != Cue("chime")
        total += _seconds_of(output) * covered
    return total + PLAYERS_SECONDS["gift"] * sum(listen["for"] == "gift" for listen in table.all("listen"))


def _seconds_of(output: Speech | Cue | Silence | Tune) -> float:
    if isinstance(output, Speech):
        return sum(
            _spoken(sentence) / getattr(output, "pace", 1) + SENTENCE_GAP
            for sentence in sentences(output.text)
        )
    if isinstance(output, Cue | Tune):
        return (render_cue(output.name) if isinstance(output, Cue) else render_tune(output.notation)).seconds
    return output.seconds


@cache
def _spoken(sentence: str) -> float:
    return _voice().render(sentence).seconds


@cache
def _voice() -> PiperVoice:
    return PiperVoice(installed(folders.models(), "piper"))


@click.command(help=__doc__)
@click.option("--games", default=6, help="Of each kind, for the words.")
@click.option("--voiced", default=1, help="Of each kind, for the share. Each takes a minute to render.")
@record_option
def main(games: int, voiced: int, records: bool) -> None:
    results = {}
    for length in Length:
        words = sum(own_words_a_card(evening("classic", seed, length)) for seed in range(games)) / games
        click.echo(f"Classic, {length}: {words:.1f} words of its own a card")
        results[str(length)] = f"{words:.0f}"
    words = sum(words_a_round(evening("whoonu", seed)) for seed in range(games)) / games
    click.echo(f"Whoonu for five: {words:.0f} words a round")
    if records:
        record("talk", {**results, "whoonu": f"{words:.0f}"})
    for game in ("classic", "whoonu") if voiced else ():
        tables = [evening(game, seed, Length.QUICK) for seed in range(voiced)]
        host, players = map(sum, zip(*map(seconds, tables), strict=True))
        click.echo(f"{game}: {host / (host + players):.1%} of {(host + players) / voiced / 60:.1f} minutes")
        if game == "whoonu":
            click.echo(
                f"Ears covered: {sum(map(covered_seconds, tables)) / voiced / len(FIVE):.0f} s a round"
            )


if __name__ == "__main__":
    main()
