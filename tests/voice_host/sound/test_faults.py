import os
import shutil
import signal
import time

import pytest

from harness.speakers import speak
from voice_host import folders
from voice_host.events import Fault, Finished, Recovered, Started
from voice_host.outputs import Cue, Speech, Tune
from voice_host.sound import voicing
from voice_host.understanding.expectation import (
    Expectation,
    WantsWords,
)

LONG_NOTE = "60bpm A4:16"


def speaks(card, rig, text="I am back.", device="speaker"):
    since = time.monotonic()
    rig.play(Speech(text, device=device))
    return bool(card.sounding(device, since))


def test_devices_that_are_missing_at_first_are_picked_up(card, start):
    card.kill()
    rig = start()
    assert "can't find a speaker" in rig.fault("speaker")
    assert "can't find a microphone" in rig.fault("microphone")
    assert Started(rig.play(Speech("Nobody hears this."))) in rig.events
    card.restart()
    rig.wait(Recovered("speaker"))
    rig.wait(Recovered("microphone"))
    assert speaks(card, rig)


def test_a_host_that_stays_on_waits_for_its_earbud_too(card, start):
    card.unplug("earbud")
    rig = start(earbud="Virtual-earbud", waits=True)
    assert "can't find the earbud" in rig.fault("earbud")
    assert not speaks(card, rig, "Giraffe.", "earbud")
    card.plug("earbud")
    rig.wait(Recovered("earbud"))
    assert speaks(card, rig, "Giraffe.", "earbud")
    assert not card.sounding("speaker")


def test_the_sound_server_is_killed_in_mid_line_and_restarted(card, start):
    words = speak("The garden is full of flowers.")
    rig = start()
    rig.sound.expect(1, Expectation(WantsWords(), commands=()))
    rig.wait_for_ears()
    line = rig.queue(Tune(LONG_NOTE))
    rig.wait(Started(line))
    card.kill()
    assert "lost the speaker" in rig.fault("speaker")
    assert "lost the microphone" in rig.fault("microphone")
    rig.wait(Finished(line))
    card.restart()
    rig.wait(Recovered("speaker"))
    rig.wait(Recovered("microphone"))
    assert speaks(card, rig)
    card.say(words)
    assert "flowers" in rig.next_heard().text
    assert sum(isinstance(event, Fault) for event in rig.events) == 2


@pytest.mark.full
def test_a_frozen_sound_server_is_noticed(card, start):
    rig = start()
    rig.play(Cue("tick"))
    os.kill(card.server_pid, signal.SIGSTOP)
    assert "lost the speaker" in rig.fault("speaker")
    os.kill(card.server_pid, signal.SIGCONT)
    rig.wait(Recovered("speaker"))
    assert speaks(card, rig)


def test_a_lost_earbud_is_reported_before_its_secret_is_taken_as_told(card, start):
    rig = start(earbud="earbud")
    rig.play(Tune("A4:0.2", device="earbud"))
    card.unplug("earbud")
    since = len(rig.events)
    secret = rig.play(Speech("The answer is giraffe.", device="earbud"))
    before_finished = rig.events[since : rig.events.index(Finished(secret))]
    assert any(isinstance(event, Fault) and event.part == "earbud" for event in before_finished)
    assert not card.sounding("speaker")


def test_a_secret_with_no_earbud_chosen_is_not_played(card, start):
    rig = start()
    secret = rig.play(Speech("Giraffe.", device="earbud"))
    assert "--earbud" in rig.fault("earbud")
    assert rig.events[1:] == [Started(secret), Finished(secret)]
    assert not card.sounding("speaker")


def hide_library(name, monkeypatch, tmp_path):
    """In processes started from now on, act as if a shared library were not installed."""
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes, ctypes.util\n"
        "find, load = ctypes.util.find_library, ctypes.CDLL.__init__\n"
        f"ctypes.util.find_library = lambda name: None if {name!r} in name else find(name)\n"
        "ctypes.CDLL.__init__ = lambda self, name, *args, **options: load(\n"
        f"    self, 'absent' if {name!r} in str(name) else name, *args, **options)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


def test_without_portaudio_it_says_what_to_install(start, monkeypatch, tmp_path):
    hide_library("portaudio", monkeypatch, tmp_path)
    rig = start(output="speaker")
    rig.play(Speech("Nobody hears this."))
    assert "libportaudio2" in rig.fault("speaker")
    assert "libportaudio2" in rig.fault("microphone")


def test_without_any_voice_cues_still_play(card, start, monkeypatch, tmp_path):
    hide_library("espeak", monkeypatch, tmp_path)
    rig = start()
    rig.play(Speech("Nobody hears this."))
    assert "espeak-ng" in rig.fault("voice")
    rig.play(Cue("chime"))
    assert card.sounding()


@pytest.mark.parametrize(("voice", "harm"), [("piper", signal.SIGKILL), ("system", signal.SIGSTOP)])
def test_a_voice_that_crashes_or_hangs_is_restarted(card, start, monkeypatch, voice, harm):
    monkeypatch.setattr(voicing, "PATIENCE", 2 if harm == signal.SIGSTOP else 30)
    rig = start(voice=voice)
    assert speaks(card, rig, "Hello.")
    os.kill(rig.sound.renderer._voicing._voice.worker.pid, harm)
    assert speaks(card, rig)
    assert "restarting" in rig.fault("voice")
    assert Recovered("voice") in rig.events


def test_a_damaged_voice_model_gives_way_to_the_system_voice(card, start, monkeypatch, tmp_path):
    shutil.copytree(folders.models() / "piper", tmp_path / "models" / "piper")
    with (tmp_path / "models" / "piper" / "model.onnx").open("r+b") as model:
        model.seek(30_000_000)
        model.write(bytes(1000))
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    rig = start(voice="auto")
    assert speaks(card, rig)
    assert "damaged. To repair it, run: voice-host models get piper" in rig.fault("voice")
    assert Recovered("voice") in rig.events
    assert "models get" in rig.fault("recognizer")  # which the speech did not wait for


def test_the_threads_of_the_microphone_and_the_player_outlive_an_exception(card, start, caplog):
    rig = start()
    rig.sound.expect(1, Expectation(WantsWords(), commands=()))
    rig.wait_for_ears()
    rig.sound.microphone.echo = None
    assert "restarting" in rig.fault("microphone")
    rig.play(Cue("no such cue"))
    assert "restarting" in rig.fault("speaker")
    assert speaks(card, rig, "I am back, and I have a good deal to say.")
    rig.wait(Recovered("speaker"))
    rig.wait(Recovered("microphone"))
    card.say(speak("The garden is full of flowers."))
    assert "flowers" in rig.next_heard().text
    assert len(caplog.records) == 2
