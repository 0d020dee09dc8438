"""`serve` on the virtual sound card, with no key pressed."""

import time

import pytest

from audio.recognizers import choosing
from harness import memory
from harness.quota import held_to
from harness.speakers import speak
from harness.voice_game import VoiceGame
from voice_host import folders

pytestmark = [pytest.mark.full, pytest.mark.timeout(900)]


def call(host, words):
    """A microphone that is still opening may need a second call."""
    since = host.catch_up()
    for _ in range(3):
        host.card.say(speak(f"Hey host, {words}.", "rms"))
        if host.wait_until(lambda: host.all("awake", since), 20):
            return since
    pytest.fail("the host slept on")


def play_a_card(host, since, players):
    host.play(
        lambda listen: players if listen["for"] == "players" else None,
        until=lambda: host.all("verdict", since),
    )


def send_to_sleep(host):
    since = host.catch_up()
    host.say("Hey host, save and quit.")
    assert host.wait_until(lambda: host.all("asleep", since))


def test_two_evenings_outlast_the_devices_and_a_kill_costs_no_game(card, home):
    with VoiceGame(card, home, "serve", voices=("rms",)) as host:
        assert host.wait_until(lambda: host.all("asleep"))
        play_a_card(host, call(host, "a quick quiz"), "Maria and David.")
        first = host.last("plan")["players"]
        assert "Maria" in first
        send_to_sleep(host)

        card.background(None)
        card.unplug("room")
        time.sleep(3)
        card.plug("room")
        card.choose_defaults()
        card.hiss()
        since = call(host, "go to sleep")
        assert host.wait_until(lambda: host.all("asleep", since))
        card.kill()
        assert host.wait_until(lambda: "lost the microphone" in host.printed)
        card.restart()
        card.hiss()

        time.sleep(8)
        family = memory.family(host.process.pid)
        used, began = memory.processor_seconds(family), time.monotonic()
        time.sleep(20)
        share = (memory.processor_seconds(family) - used) / (time.monotonic() - began)
        print(f"asleep: {share:.1%} of a core, {memory.megabytes(family):.0f} MB")

        play_a_card(host, call(host, "a quick quiz for Robert and Jessica"), "Robert and Jessica.")
        second = host.last("plan")["players"]
        assert "Jessica" in second
        assert set(first).isdisjoint(second)

    with VoiceGame(card, home, "serve", voices=("rms",)) as host:  # the first was killed
        assert host.wait_until(lambda: host.all("asleep"))
        call(host, "let's play")
        assert host.next_listen()["for"] == "resume_game"
        assert " and ".join(second) in host.said()
        host.say("Yes.")
        host.wait_to_hear("Welcome back")


def test_on_a_quarter_of_a_core_it_picks_a_recogniser_that_keeps_up_and_finishes_a_quiz(
    card, home, tmp_path, monkeypatch
):
    (models := tmp_path / "untimed").mkdir()
    for name in ("whisper-base", "whisper-tiny", "piper", "minilm"):
        (models / name).symlink_to(folders.models() / name)
    monkeypatch.setenv("VOICE_HOST_MODELS", str(models))
    quiz = ("play", "quiz", "--players", "Maria, David", "--questions", 4)
    with VoiceGame(card, home, *quiz, voices=("rms",)) as host, held_to(0.25, host.process.pid) as used:
        began, peaks = time.monotonic(), []
        assert host.wait_until(lambda: list(models.glob(".*.seconds")))
        host.play(lambda _: peaks.append(memory.megabytes(memory.family(host.process.pid))))
        share = sum(used.values()) / (time.monotonic() - began)
    picked = choosing.model_for("auto", models)
    timings = {path.name: path.read_text() for path in models.glob(".*.seconds")}
    print(picked, timings, f"{share:.0%} of a core, at most {max(peaks):.0f} MB")
    assert share < 0.26
    assert not choosing._is_slow(models, picked)
    assert host.all("game_over")
    assert sum(entry["verdict"] == "right" for entry in host.all("verdict")) >= 3
