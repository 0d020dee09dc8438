"""Floors under the benchmark's figures: real people, heard by a real game in the simulated room.

Recognition takes the processor's own time there, so a count may move by one or two from run to run.
"""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest

from audio.clip import Clip
from audio.recognizers import RATE
from grammars.judging import AnswerKey
from harness.hearing import asking
from harness.recordings import SPEECH, answers, commands_set, levelled, recordings
from harness.scenes import ROWS
from harness.shared import speech_folder
from harness.trials import in_the_simulated_room, play, play_at_set_up
from voice_host.listening.listener import open_listener
from voice_host.meaning import Talk
from voice_host.understanding.expectation import Expectation

full = pytest.mark.full
pytestmark = pytest.mark.timeout(900)


@cache
def listener(recognizer="whisper"):
    speech_folder()
    return open_listener(recognizer)


def results(row, count, half="reporting", recognizer="whisper"):
    room, (make, scene, _) = in_the_simulated_room(listener(recognizer)), ROWS[row]
    return Counter(outcome.result for outcome in play(room, make(half)[:count], scene, half))


def verdict(samples, kind, key):
    """As `judge` gives it: a bare answer counts."""
    case = asking(kind, key)[0].model_copy(update={"said": None, "audio": "given"})
    return case.outcome(listener().hear_recording(Clip(samples, RATE), case.expectation))["verdict"]


@pytest.mark.parametrize(
    ("row", "accepted"),
    [("room-right", 37), ("party-right", 32), ("teammates-right", 31), ("shouts-right", 23)],
)
def test_right_answers_in_each_scene(row, accepted):
    found = results(row, 40)
    assert found["right"] >= accepted
    assert found["wrong"] <= 2


@pytest.mark.parametrize(
    ("row", "called_wrong"),
    [
        ("party-wrong", 22),
        pytest.param("room-wrong", 23, marks=full),
        pytest.param("teammates-wrong", 17, marks=full),
        pytest.param("shouts-wrong", 0, marks=full),
    ],
)
def test_wrong_answers_are_not_accepted(row, called_wrong):
    found = results(row, 40)
    assert found["right"] <= 1
    assert found["wrong"] >= called_wrong


@full
@pytest.mark.parametrize(("kind", "count", "floor"), [("close", 24, 0.9), ("distant", 14, 0.85)])
def test_recordings_as_they_were_made(kind, count, floor):
    listener()
    rows = answers("reporting") if kind == "close" else recordings("reporting", kind)
    right, wrong = Counter(), Counter()
    for row in rows[:count]:
        right[verdict(row.samples(), "open", AnswerKey(row.text))] += 1
        for other in random.Random(row.path).sample([one.text for one in rows if one.text != row.text], 3):
            wrong[verdict(row.samples(), "open", AnswerKey(other))] += 1
    assert right["right"] >= floor * right.total()
    assert right["wrong"] <= 0.1 * right.total()
    assert wrong["right"] <= 0.025 * wrong.total()
    assert wrong["wrong"] >= (floor - 0.1) * wrong.total()


@full
def test_overheard_talk_is_left_alone():
    found = results("overheard", 12)
    assert found["right"] == found["wrong"] == 0
    assert found["nothing"] >= 11


def test_talk_is_no_command_and_no_guess():
    hears, short = listener(), sorted({row.text for row in commands_set("reporting")})
    for row in recordings("reporting", "chatter")[:5]:
        assert isinstance(hears.hear_recording(Clip(row.samples(), RATE), Expectation()).meaning, Talk)
        for word in random.Random(row.path).sample([word for word in short if word not in row.text], 2):
            assert verdict(row.samples(), "guess", AnswerKey(word)) == "ignored"


@full
def test_noise_is_no_answer():
    hears, sounds = listener(), [np.zeros(2 * RATE, np.float32)]
    for name in ("babble-1", "traffic-1", "kitchen-1", "car-1", "applause-1"):
        whole = Clip.read(SPEECH / f"noise/{name}.flac").samples
        starts = np.linspace(0, len(whole) - 2 * RATE, 6, dtype=int)
        sounds += [levelled(whole[start : start + 2 * RATE]) for start in starts]

    def is_acted_on(sound):
        verdicts = {verdict(sound, "open", AnswerKey(answer)) for answer in ("you", "yes", "two", "bye")}
        verdicts.add(verdict(sound, "choice", AnswerKey("yes", choices=("yes", "no"))))
        meaning = hears.hear_recording(Clip(sound, RATE), Expectation()).meaning
        return verdicts != {"unsure"} or not isinstance(meaning, Talk)

    assert sum(map(is_acted_on, sounds)) <= 0.04 * len(sounds)


def test_a_party_does_not_answer_the_set_up():
    hears, (make, scene, _) = listener(), ROWS["set-up-party-alone"]
    outcomes = play_at_set_up(hears, make("fitting")[:6], scene, "fitting")
    assert {outcome.result for outcome in outcomes} == {"nothing"}


@full
def test_one_number_is_not_taken_for_another():
    found = results("near-numbers", 20, "fitting")
    assert found["right"] <= 0.1 * found.total()


@full
def test_spelling():
    assert results("spelling-right", 20, "fitting")["right"] >= 17
    assert results("spelling-wrong", 20, "fitting")["right"] <= 1


@full
def test_the_smaller_model_in_a_room():
    assert results("room-right", 20, recognizer="whisper-tiny")["right"] >= 16
    assert results("room-wrong", 40, recognizer="whisper-tiny")["right"] <= 0.03 * 40
