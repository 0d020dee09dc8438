import subprocess
import sys

import pytest

from harness.running import TEAMS, RunningHost, TypedHost, run

pytestmark = pytest.mark.usefixtures("home")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "chess"),
        (["--timer", "soon"], "soon"),
        (["--team", "Red:"], "Red"),
        (["--players", "Ann, Ann"], "Ann"),
        ([*TEAMS, "--players", "Eve"], "not both"),
        ([*TEAMS, "--driver", "Zed"], "Zed"),
        (["--minutes", "0"], "--minutes"),
        (["--minutes", "30", "--questions", "9"], "not both"),
        (["play", "turbo", "--questions", "9"], "for a quiz"),
        (["--table", "--port", "70000"], "--port"),
        (["--deck", "nowhere.csv"], "nowhere.csv"),
        (["--trace", "no/such/folder/trace"], "no/such/folder"),
        (["resume"], "no unfinished game"),
    ],
)
def test_bad_input_gets_one_plain_line(arguments, cause):
    result = run(*arguments, "--text")
    assert result.returncode == 2
    [line] = result.stderr.splitlines()
    assert cause in line


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_load_nothing_heavy(flag):
    code = "from voice_host.cli import main; main()"
    result = subprocess.run([sys.executable, "-X", "importtime", "-c", code, flag], capture_output=True)
    assert result.returncode == 0
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.decode().splitlines()}
    assert "click" in loaded
    assert not loaded & {"numpy", "pydantic", "engine", "grammars", "audio"}


def test_typed_play_needs_no_model_and_the_same_seed_gives_the_same_game(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "empty"))
    traces = []
    for name in ("one", "two"):
        with TypedHost(tmp_path / name, "--seed", 5) as host:
            host.play_until(lambda: host.all("game_over"))
            host.type()
            assert host.process.wait(30) == 0
        traces.append([{**entry, "t": 0} for entry in host.trace])
    assert traces[0] == traces[1]
    assert {entry["event"] for entry in traces[0]} == {
        *("say", "turn", "plan", "card", "verdict", "standings", "listen", "heard", "game_over")
    }


@pytest.mark.full
def test_no_card_comes_again_the_next_evening(home):
    evenings = []
    for _ in range(2):
        with TypedHost(home, "play", "classic", *TEAMS, "--seed", 5, "--length", "quick") as host:
            host.play_until(lambda: host.all("game_over"))
        evenings.append({card["id"] for card in host.all("card")})
    assert evenings[0].isdisjoint(evenings[1])


def test_with_no_device_and_no_model_it_says_so_and_carries_on_typed(card, home, tmp_path, monkeypatch):
    card.kill()
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "empty"))
    with RunningHost(home, stdin=subprocess.PIPE, bufsize=0) as host:
        for advice in ("microphone", "speaker", "voice-host models get"):
            host.wait_to_hear(advice)
        host.process.stdin.write(b"whoonu\nAnn, Bob, Cy\nyes\nAnn\n")
        host.wait_to_hear("Whoozit")
    assert "voice-host models get" in host.printed
