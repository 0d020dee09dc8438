"""The host's voice comes back at full level, 56 ms late."""

import numpy as np
import pytest

from audio.clip import Clip, rms
from audio.echo import EchoControl, Played
from audio.echo.played import RATE
from harness.speakers import HOSTS_VOICE, VOICES, speak

CARD = "Which of these animals builds a dam across a river: the walrus, the beaver or the hedgehog?"
BLOCK = 480


def cleaned(player, at, seconds=16, echo_level=1):
    """What is passed on, placed by the times that come with it."""
    host = np.resize(speak(CARD, HOSTS_VOICE).resampled(RATE).samples, round(seconds * RATE))
    (played := Played()).add(0, Clip(host, RATE), CARD)
    room = np.pad(host * echo_level, (900, 2 * RATE - 900))
    room += np.random.default_rng(0).normal(0, 1e-4, len(room)).astype(np.float32)
    room[at : at + len(player)] += player
    echo, left = EchoControl(played), np.zeros(len(room) + RATE, np.float32)
    for start in range(0, len(room), BLOCK):
        samples, began, _ = echo.process(room[start : start + BLOCK], start / RATE)
        left[round(began * RATE) + RATE :][: len(samples)] += samples
    return left[RATE:]


def test_the_host_alone_is_turned_down_by_forty_decibels():
    left = cleaned(np.zeros(0, np.float32), 0)
    assert rms(left[6 * RATE :]) < 0.01 * rms(speak(CARD, HOSTS_VOICE).samples)
    assert all(second.any() for second in np.split(left[6 * RATE :], 12))


@pytest.mark.parametrize("second", [10.3, 12.1, 13.7])
@pytest.mark.parametrize("voice", VOICES)
def test_a_player_who_interrupts_keeps_their_first_syllable(voice, second):
    player, at = speak("Hey host, pause.", voice).resampled(RATE).samples, round(second * RATE)
    opening = player[: RATE // 4]
    assert rms(cleaned(player, at)[at : at + len(opening)] - opening) < 0.3 * rms(opening)


@pytest.mark.parametrize("after", [0.05, 0.15])
@pytest.mark.parametrize(
    ("seconds", "echo_level"), [(16, 1), (1.5, 0)], ids=["settled", "first line, no echo"]
)
def test_a_player_who_answers_at_once_keeps_their_first_syllable(seconds, echo_level, after):
    player, at = (
        speak("Maria and David.", "rms").resampled(RATE).samples,
        round((seconds + 0.056 + after) * RATE),
    )
    opening = player[: RATE // 4]
    assert rms(cleaned(player, at, seconds, echo_level)[at : at + len(opening)] - opening) < 0.3 * rms(
        opening
    )
