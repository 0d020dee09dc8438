"""The real command on a virtual sound card: its reply gap beside a plain pipeline's, and what it uses."""

import contextlib
import csv
import io
import os
import random
import tempfile
import time
from pathlib import Path

import click
import numpy as np

from audio.clip import Clip
from audio.models import verify
from audio.recognizers import RATE
from audio.voices import PiperVoice
from benchmarks.hearing.peers import stock_whisper
from engine import Activity, Card
from harness import memory
from harness.figures import record, record_option
from harness.running import TEAMS
from harness.scenes import HELD_OUT
from harness.sound_card import VirtualSoundCard
from harness.speakers import speak
from harness.voice_game import VoiceGame
from voice_host import folders
from voice_host.decks import load_cards

_PLAIN_PAUSE = 0.8
_IDLE_SECONDS = 30


def reach_a_card(game: VoiceGame) -> None:
    game.play(
        lambda listen: "play again" if listen["for"] == "play_again" else None,
        until=lambda: game.last("listen")["for"] == "answer",
    )


def play(game: VoiceGame, cards: list[Card], count: int) -> list[tuple[Clip, str, float]]:
    """Each answer, its verdict, and the time from its last sound in the room to the speaker's first."""
    replies = []
    while len(replies) < count:
        reach_a_card(game)
        is_wrong = len(replies) % 4 == 3
        answer = cards[len(replies)].answer if is_wrong else game.last("card")["answer"]
        clip = speak(f"Final answer, {answer}.", HELD_OUT[len(replies) % 2])
        time.sleep(1.5)  # thinking
        began, verdicts = time.monotonic(), len(game.all("verdict"))
        game.say(clip)
        time.sleep(0.5)
        game.catch_up()
        ended = game.card.sounding("room", began)[-1]
        verdict = game.last("verdict")["verdict"] if len(game.all("verdict")) > verdicts else "unsure"
        replies.append((clip, verdict, game.card.sounding("speaker", began)[0] - ended))
    return replies


def plain_gaps(clips: list[Clip], threads: int) -> list[float]:
    """A fixed pause, stock faster-whisper, then synthesis. It is spared the sound card's delay."""
    model = stock_whisper("base.en", threads)
    voice, gaps = PiperVoice(verify(folders.models(), "piper")), []
    for clip in (clips[0], *clips):
        began = time.perf_counter()
        list(model.transcribe(clip.resampled(RATE).samples, language="en")[0])
        voice.render("That's right!")
        gaps.append(_PLAIN_PAUSE + time.perf_counter() - began)
    return gaps[1:]  # the first warmed it up


def _show(label: str, gaps: list[float], host: list[float] | None = None) -> None:
    figures = np.percentile(gaps, [50, 95])
    ratios = (
        ""
        if host is None
        else "   host/plain {:.2f}, {:.2f}".format(*np.percentile(host, [50, 95]) / figures)
    )
    click.echo(f"{label:<28}{len(gaps):>3}   median {figures[0]:.2f} s   95th {figures[1]:.2f} s{ratios}")


@click.command(help=__doc__)
@click.option("--answers", "count", type=click.IntRange(4, 60), default=24, show_default=True)
@record_option
def main(count: int, records: bool) -> None:
    cards = [card for card in load_cards() if card.activity is Activity.FACTOID]
    random.Random(1).shuffle(cards)
    with tempfile.TemporaryDirectory() as folder, VirtualSoundCard() as sound_card:
        deck = Path(folder, "deck.csv")
        with deck.open("w", newline="", encoding="utf-8") as file:
            rows = ((card.question, card.answer, "|".join(card.accept)) for card in cards)
            csv.writer(file).writerows([("question", "answer", "accept"), *rows])
        flags = ("play", "classic", *TEAMS, "--seed", 1, "--timer", "off", "--deck", deck, "--only-decks")
        with (
            contextlib.redirect_stdout(io.StringIO()),
            VoiceGame(sound_card, Path(folder, "home"), *flags) as game,
        ):
            replies = play(game, cards, count)
            reach_a_card(game)
            time.sleep(3)
            processes = memory.family(game.process.pid)
            before = memory.processor_seconds(processes)
            time.sleep(_IDLE_SECONDS)
            idle = (memory.processor_seconds(processes) - before) / _IDLE_SECONDS
            held = memory.megabytes(processes)
    gaps = [gap for *_, gap in replies]
    _show("voice-host", gaps)
    for verdict in sorted({verdict for _, verdict, _ in replies}):
        _show(f"  {verdict}", [gap for _, given, gap in replies if given == verdict])
    for threads in sorted({1, os.cpu_count() or 1}):
        plain = plain_gaps([clip for clip, *_ in replies], threads)
        _show(f"plain, {threads} thread(s)", plain, gaps)
    click.echo(f"{held:.0f} MB in {len(processes)} processes; {idle:.1%} of a core while nobody speaks")
    if records:
        ours, theirs = np.median(gaps), np.median(plain)
        times = {"median": f"{ours:.2f} s", "plain": f"{theirs:.2f} s", "ratio": f"{ours / theirs:.2f}"}
        record("reply_gap", times | {"memory": f"{held:.0f} MB", "idle": f"{idle:.1%}"})


if __name__ == "__main__":
    main()
