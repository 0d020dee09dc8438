"""What a game gets back when the real command resumes it: its phones, and only fresh cards."""

import re
import shutil
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from harness.running import TypedHost, run
from harness.table import Table, factoid
from tests.voice_host.table.wire import Wire
from voice_host.run.resuming import caught_up
from voice_host.storage.remembered import History

QUIZ = ("play", "quiz", "--players", "Greta, Hugo", "--length", "quick", "--seed", 1)


def pages_of(host):
    """Reached over loopback, whatever address the host gives out."""
    host.next_listen()
    port = urlsplit(re.search(r"table screen is at (\S+)", host.printed)[1]).port
    code = re.search(r"with the code (\d+)", host.printed)
    return closing(Wire(SimpleNamespace(url=f"http://127.0.0.1:{port}", join_code=code and code[1])))


def seat_of(pages, token):
    phone = pages.hello(token=token)
    phone.until(lambda view: view["seats"])
    return phone.view["seat"]


@pytest.mark.parametrize("again", [("resume",), ("resume", "--table"), ("--lan",)])
def test_a_killed_game_gets_its_own_code_and_its_phones_back(home, again):
    with TypedHost(home, *QUIZ, "--lan", "--port", 0) as first, pages_of(first) as pages:
        pages.hello("table").until(lambda view: view["seats"])
        token, code = pages.seat("Greta").view["token"], pages.server.join_code
        assert first.wait_until(
            lambda: any("Greta" in p.read_text() for p in home.glob("saves/*/seats.json"))
        )
        with TypedHost(home, *QUIZ, "--lan", "--port", 0) as second:
            second.next_listen()
            first.process.kill()
            first.process.wait()
            with TypedHost(home, *again) as resumed, pages_of(resumed) as pages_again:
                assert pages_again.server.join_code == code
                assert seat_of(pages_again, token) == "Greta"


@pytest.mark.parametrize("start", [("play",), ("serve",)])
def test_a_game_that_is_only_offered_opens_no_network_and_says_how_to_let_its_phones_in(home, start):
    samples = Path(__file__).parents[1] / "storage" / "home-v2"
    shutil.copytree(samples / "saves" / "quiz", home / "saves" / "quiz")
    shutil.copy(samples / "seats.json", home)
    printed = run(*start, "--text", typed="hey host\n" * (start == ("serve",)) + "yes\n").stdout
    assert "http" not in printed
    assert "To let them back in, start me with the option lan" in printed
    assert "24681" in (home / "saves" / "quiz" / "seats.json").read_text()


def test_the_seats_of_version_1_go_to_the_latest_game(home):
    samples = Path(__file__).parents[1] / "storage" / "home-v2"
    shutil.copytree(samples / "saves" / "quiz", home / "saves" / "quiz")
    shutil.copy(samples / "seats.json", home)
    with TypedHost(home, "resume", "--port", 0) as host, pages_of(host) as pages:
        assert pages.server.join_code == "24681"
        assert seat_of(pages, "a sample token") == "Ann"
    assert not (home / "seats.json").exists()


def test_a_game_without_phones_opens_nothing_unasked_and_the_table_says_how_to_let_them_in(home):
    assert "To let phones join, start me with --lan" in run(*QUIZ, "--text", "--table", "--port", 0).stdout
    assert "http" not in run("resume", "--text").stdout


def test_a_resumed_game_deals_no_card_that_was_played_or_retired_meanwhile(home, tmp_path):
    deck = tmp_path / "ours.csv"
    deck.write_text("question,answer\n" + "".join(f"What is {n} and {n}?,{2 * n}\n" for n in range(24)))
    quiz = (*QUIZ, "--deck", deck, "--only-decks")
    run(*quiz, "--text")
    with TypedHost(home, *quiz) as other:
        other.type("hey host, bad card")
        other.play_until(lambda: other.all("game_over"))
    with TypedHost(home, "resume") as resumed:
        resumed.play_until(lambda: resumed.all("game_over"))
    meanwhile, dealt = ({card["id"] for card in host.all("card")} for host in (other, resumed))
    assert (len(meanwhile), len(dealt), meanwhile & dealt) == (11, 10, set())


def test_neither_the_card_in_play_nor_an_undo_brings_a_retired_card_back():
    table = Table("quiz", [factoid(f"Question {number}?") for number in range(8)])
    table.play_until(lambda: table.verdicts())
    game = table.host.match.game
    *retired, only = [card.id for card in game.state.box.cards[1:]]
    resumed = Table(saved=caught_up(game, History(retired=tuple(retired))))
    resumed.say("ready")
    assert resumed.state.card.id == only
    resumed.say("hey host, undo")
    assert set(retired) <= set(resumed.state.box.retired)
    assert {card["id"] for card in resumed.all("card")}.isdisjoint(retired)
