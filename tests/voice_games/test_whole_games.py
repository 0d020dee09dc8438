"""From a spoken set-up to a winner, in real time, with no key pressed."""

import json
import time

import pytest
from rapidfuzz import fuzz

from harness.party import AmongTeammates
from harness.shared import speech_folder
from harness.transcripts import transcribe
from harness.voice_game import FallibleTeam, VoiceGame

pytestmark = [pytest.mark.full, pytest.mark.timeout(3000)]

CHOOSE = {"classic": "Quick Classic.", "turbo": "Quick Turbo.", "whoonu": "Whoonu."}
THREE = "Maria, Robert and David."


def setting_up(name, then=lambda listen: None):
    lines = {"game": CHOOSE[name], "players": THREE if name == "whoonu" else None}
    return lambda listen: lines.get(listen["for"]) or then(listen)


def test_classic_with_wrong_answers_and_conferring(card, home):
    with VoiceGame(card, home, "--seed", 1) as game:
        fallible, found = FallibleTeam(game, "Panda"), []
        spoke_at = time.monotonic()

        def reply(listen):
            nonlocal spoke_at
            if listen["for"] == "answer" and not found and len(game.last("card")["question"]) > 25:
                played = card.recording(since=max(spoke_at, time.monotonic() - 24))
                found.append(fuzz.partial_ratio(game.last("card")["question"].lower(), transcribe(played)))
            spoke_at = time.monotonic()
            if listen["for"] == "deck" and listen["who"] == "Panda" and "wrong" not in fallible.due.values():
                return "Red."  # the deck with questions to get wrong
            one_team = listen["for"] == "teams" and "Panda" not in game.said()
            return "Start over." if one_team else fallible(listen)

        game.play(setting_up("classic", reply))
    assert game.last("game_over")["winners"]
    assert found[0] > 85
    assert game.tally["conferred"]
    assert "wrong" in fallible.due.values()
    assert fallible.wrong_verdicts() == []


def test_turbo_with_no_network_and_no_attempt_at_one(card, home, tmp_path):
    calls = tmp_path / "calls"
    spy = ["strace", "--follow-forks", "--seccomp-bpf", "-qq", "--trace=socket,connect", "-o", calls]
    with VoiceGame(card, home, "--seed", 2, wrapper=["unshare", "--map-root-user", "--net", *spy]) as game:
        game.play(setting_up("turbo"))
        game.play(until=lambda: "Goodbye" in game.said() or game.say("That's all."))
        assert game.process.wait(30) == 0
    assert game.last("game_over")["winners"]
    assert "AF_UNIX" in calls.read_text()
    assert "AF_INET" not in calls.read_text()


def test_whoonu(card, home):
    with VoiceGame(card, home, "--seed", 3) as game:
        game.play(setting_up("whoonu"))
    standings = game.last("standings")["standings"]
    assert {standings[name] for name in game.last("game_over")["winners"]} == {max(standings.values())}


@pytest.mark.parametrize("name", CHOOSE)
def test_a_game_finishes_among_teammates(card, home, name):
    speech_folder()
    with AmongTeammates(card, home, "--seed", 4) as game:
        game.play(setting_up(name))
    verdicts = [entry["verdict"] for entry in game.all("verdict")]
    assert game.last("game_over")["winners"]
    assert json.loads((home / "settings.json").read_bytes())["game"] == name
    assert verdicts.count("right") >= 0.8 * len(verdicts)


@pytest.mark.parametrize("name", CHOOSE)
def test_a_player_by_ear_needs_no_flag_and_no_screen(card, home, name):
    with VoiceGame(card, home, "--seed", 5) as game:
        choose = setting_up(name)

        def reply(listen):
            asked = "playing by ear alone" in game.said()
            return "Options." if listen["for"] == "game" and not asked else choose(listen)

        game.play(reply)
    assert "will be played by ear" in game.said()
    assert game.last("game_over")["winners"]
    assert "Secret:" not in game.printed
    assert not {"screen", "draw", "mime", "sculpt", "write"} & words_for_maria(game.trace)


def words_for_maria(trace):
    """All that is said in play, but for the other team's own cards, for which they may use their eyes."""
    words, turn, is_hers = set(), None, False
    for entry in trace:
        if entry["event"] == "turn":
            turn, is_hers = entry["who"], True
        elif entry["event"] == "card":
            is_hers = turn != "Panda" or entry["club"]
        elif entry["event"] == "say" and is_hers:
            words.update(entry["text"].lower().replace(",", " ").split())
    return words
