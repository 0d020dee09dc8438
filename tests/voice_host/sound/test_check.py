import os
import subprocess
import sysconfig
from contextlib import closing
from pathlib import Path

import pytest

from audio.devices import Device
from harness.speakers import speak
from voice_host.preferences import Settings
from voice_host.sound.check import SoundCheck
from voice_host.sound.options import SoundOptions
from voice_host.storage.remembered import SETTINGS

COMMAND = Path(sysconfig.get_path("scripts"), "voice-host")


def check(card, *flags, answer_on=None):
    """Run the check beside a player who answers whenever the question sounds on one of `answer_on`."""
    words = speak("The garden is full of flowers.")
    lines = []
    command = [COMMAND, "check", "--voice", "system", *flags]
    heard = dict.fromkeys(answer_on or (), 0)
    with subprocess.Popen(
        command, env=os.environ, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        for line in run.stdout:
            lines.append(line)
            if line == "Listening.\n":
                before, heard = heard, {output: len(card.sounding(output)) for output in heard}
                if heard != before:
                    card.say(words)
        errors = run.stderr.read()
    return run.returncode, "".join(lines), errors


@pytest.fixture(autouse=True)
def brisk(card):
    SETTINGS.save(Settings(rate=2.5))


@pytest.mark.full
def test_finds_and_remembers_working_devices_when_the_defaults_are_dead(card):
    card.choose_defaults(output="nowhere", input="nowhere")
    status, said, errors = check(card, answer_on=["speaker"])
    assert (status, errors) == (0, "")
    assert "garden is full of flowers" in said
    assert "nothing will need the network" in said
    assert SETTINGS.load() == Settings(rate=2.5, input="room", output="Virtual-speaker")


@pytest.mark.full
def test_working_defaults_stay_unnamed_and_the_earbud_is_tried(card):
    SETTINGS.save(Settings(rate=2.5, input="a microphone that was given away"))
    status, said, _ = check(card, "--earbud", "earbud", answer_on=["speaker", "earbud"])
    assert status == 0
    assert "The earbud works." in said
    assert card.sounding("earbud")
    assert SETTINGS.load() == Settings(rate=2.5)


@pytest.mark.full
def test_ends_when_nobody_answers_and_its_own_echo_is_no_answer(card):
    card.loop_back()
    status, _, errors = check(card, "--output", "speaker")
    assert status == 1
    assert "Nobody answered" in errors
    assert SETTINGS.load() == Settings(rate=2.5)


def test_says_aloud_how_to_fetch_a_missing_model(card, monkeypatch, tmp_path):
    speak("The garden is full of flowers.")  # while the models can still be found
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "empty"))
    status, said, errors = check(card)
    assert status == 1
    assert "voice-host models get whisper-base" in errors
    assert "network" not in said
    assert card.sounding()


def test_with_no_devices_it_prints_what_is_missing(card):
    card.kill()
    status, said, _ = check(card)
    assert status == 1
    assert "can't find a microphone" in said
    assert "can't find a speaker" in said


def test_an_unknown_device_is_bad_input(card):
    status, _, errors = check(card, "--output", "gramophone")
    assert status == 2
    assert 'No speaker is called "gramophone"' in errors


def test_bluetooth_microphones_are_opened_only_when_no_other_hears_an_answer():
    car, built_in = Device("Car", 0, 48_000, 1, route="bluez_input.00_11"), Device("Built-in", 1, 48_000, 1)
    tried = []
    with closing(SoundCheck(SoundOptions(voice="system"), print)) as sound_check:
        for hears in (built_in, car):
            sound_check._try_devices = lambda _, inputs, hears=hears: (
                tried.append(inputs) or inputs.count(hears) * [hears]
            )
            sound_check._find_devices([], [car, built_in])
    assert tried == [[built_in], [built_in], [car]]
