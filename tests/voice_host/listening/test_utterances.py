"""Endpointing alone. Each frame carries its own number, and a script stands in for the recogniser."""

import random

import numpy as np
import pytest

from audio.endpointing import FRAME, FRAME_SECONDS, frames_in
from grammars.judging import AnswerKey, Verdict
from voice_host.events import Heard, SpeechBegan
from voice_host.listening.utterances import Listen, Stamp, Utterances
from voice_host.meaning import Acts, Answer, Reply, Talk
from voice_host.understanding.expectation import (
    Expectation,
    WantsAnswer,
    WantsSetUp,
    WantsWords,
)
from voice_host.understanding.shape import Shape
from voice_host.understanding.understand import Understood

WAVE = np.resize(np.float32([1, -1]), FRAME)


class Room:
    def __init__(self, shape=Shape.PLAIN):
        self.events, self.jobs, self.words = [], [], []
        self.utterances = Utterances(self.events.append)
        self.listen = Listen(1, Expectation(WantsAnswer(AnswerKey("six"))))
        self.shape, self.recognising = shape, True

    def say(self, text, seconds=0.4, level=0.1, over_host=False):
        for word in text.split():
            self._sound((len(self.words), frames_in(seconds), word), seconds, level, over_host)

    def pause(self, seconds):
        self._sound(None, seconds, 1e-4, False)

    def heard(self):
        return [event.text for event in self.events if isinstance(event, Heard)]

    def _sound(self, word, seconds, level, over_host):
        for _ in range(frames_in(seconds)):
            frame = WAVE * level
            frame[0] = len(self.words) * 1e-9
            stamp = Stamp(len(self.words) * FRAME_SECONDS, over_host, self.listen)
            self.words.append(word)
            self.utterances.add(frame, float(word is not None), stamp)
            while (job := self.utterances.next_job()) and self.recognising:
                self.jobs.append(job)
                self.utterances.finish(job, self._settle(job))

    def _settle(self, job):
        inside = [self.words[round(first / 1e-9)] for first in job.samples[::FRAME]]
        whole = [word for word in dict.fromkeys(inside) if word and inside.count(word) == word[1]]
        text = " ".join(word for *_, word in whole)
        if "final answer" in text:
            shape = Shape.HANGING if text.endswith("answer") else Shape.COMPLETE
            return Understood(text, Answer(Verdict.RIGHT, text, marked=True), shape)
        if text.startswith("swap"):
            return Understood(text, Acts(()), self.shape)
        return Understood(text, Reply("yes") if text.endswith("yes") else Talk(), self.shape)


@pytest.mark.parametrize(
    ("shape", "too_short", "enough"),
    [(Shape.COMPLETE, 0.15, 0.25), (Shape.PLAIN, 0.35, 0.5), (Shape.LIST, 0.8, 1), (Shape.HANGING, 1.2, 1.4)],
)
def test_the_pause_that_ends_an_utterance_depends_on_what_was_said(shape, too_short, enough):
    room = Room(shape)
    room.say("one")
    room.pause(too_short)
    assert room.jobs, "recognition starts before the pause is known to be an end"
    room.say("two")
    room.pause(enough)
    assert room.heard() == ["one two"]
    assert not room.utterances.busy


@pytest.mark.parametrize("words_before", range(6, 19))
def test_an_answer_in_talk_that_never_pauses_is_heard_once_and_whole(words_before):
    room = Room()
    room.say("talk " * words_before + "final answer nineteen sixty nine" + " talk" * 20, seconds=0.3)
    room.pause(1)
    [commit] = [text for text in room.heard() if "final answer" in text]
    assert "final answer nineteen sixty nine" in commit
    assert max(len(job.samples) for job in room.jobs) < 11 * 16_000


@pytest.mark.parametrize(("wanted", "first"), [(None, "swap"), (WantsSetUp("game", ()), "well")])
def test_a_long_request_or_set_up_is_not_cut_in_two(wanted, first):
    room, said = Room(), f"{first} Ann and Bob and while you are at it give us ninety seconds a card"
    room.listen = Listen(1, Expectation(wanted))
    room.say(said, seconds=0.35)
    room.pause(1)
    assert room.heard() == [said]


def test_a_near_speaker_is_parted_from_the_talk_around_them():
    room = Room()
    room.say("talk " * 13, level=0.03)
    room.say("final answer six")
    room.say("talk talk", level=0.03)
    assert room.heard()[-1] == "final answer six"


def test_a_soft_answer_after_loud_commit_words_is_not_lost():
    room = Room()
    room.say("talk " * 13, level=0.03)
    room.say("final answer")
    room.say("six", seconds=0.6, level=0.03)
    room.pause(1.5)
    assert room.heard()[-1] == "final answer six"


def test_a_reply_from_the_next_table_is_dropped_but_a_soft_player_in_a_quiet_room_is_not():
    room = Room()
    room.say("yes")
    room.pause(1)
    room.say("yes", level=0.02)
    room.pause(1)
    room.say("talk " * 8, level=0.02)
    room.pause(1)
    room.say("yes", level=0.02)
    room.pause(1)
    assert room.heard()[:2] == ["yes", "yes"]
    assert room.heard()[-1] == ""


def test_speech_keeps_the_listen_it_began_in_but_long_talk_is_cut_at_a_new_one():
    room = Room()
    room.say("early", over_host=True)
    room.listen = Listen(2, Expectation(commands=()))
    room.say("reply")
    room.pause(1)
    room.say("talk talk talk talk")
    room.listen = Listen(3, Expectation(WantsAnswer(AnswerKey("two"))))
    room.say("final answer two")
    room.pause(1)
    first, *_, last = [event for event in room.events if isinstance(event, Heard)]
    assert first == Heard(1, "early reply", 0, over_host=True)
    assert (last.listen_id, last.over_host) == (3, False)
    assert last.text.endswith("final answer two")


def test_a_stalled_recogniser_catches_up_with_the_latest_speech_only():
    room = Room()
    room.recognising = False
    for number in range(100):
        room.say(f"{number} talk")
        room.pause(0.6)
    room.recognising = True
    room.pause(0.1)
    assert room.heard()[-1] == "99 talk"
    assert len(room.jobs) < 35


@pytest.mark.parametrize("seed", range(4))
def test_every_beginning_gets_one_ending_whatever_happens(seed):
    pick, room = random.Random(seed), Room()
    for listen_id in range(2, 70):
        room.shape, room.recognising = pick.choice(list(Shape)), pick.random() < 0.8
        text = pick.choice(["talk", "yes", "final answer", "talk " * 9])
        room.say(text, pick.uniform(0.03, 0.6), pick.choice([0.01, 0.1, 0.5]), pick.random() < 0.2)
        if pick.random() < 0.1:
            room.utterances.stop()
        if pick.random() < 0.2:
            room.listen = Listen(listen_id, Expectation(WantsWords() if pick.random() < 0.5 else None))
        room.pause(pick.choice([0, 0.05, 0.2, 0.6, 2]))
    room.recognising = True
    room.pause(2)
    began, heard = room.events[::2], room.events[1::2]
    assert all(start.at <= end.began for start, end in zip(began, heard, strict=True))
    assert {type(event) for event in began} == {SpeechBegan}
    assert [event.at for event in began] == sorted({event.at for event in began})


def test_a_reply_is_not_over_the_host_just_because_the_talk_before_it_was():
    room = Room()
    room.say("talk " * 6, level=0.03)
    room.pause(1)
    room.say("talk", level=0.03, over_host=True)
    room.say("yes")
    room.pause(1)
    assert (room.events[-1].text, room.events[-1].over_host) == ("talk yes", False)


def test_a_right_answer_ends_sooner_than_anything_else():
    room = Room()
    room.say("final answer six")
    room.pause(0.15)
    assert room.heard() == ["final answer six"]


def test_what_is_not_understood_at_once_is_heard_again_with_its_tail():
    room = Room()
    room.say("talk")
    room.pause(1)
    first, second = room.jobs
    assert len(second.samples) - len(first.samples) > 0.2 * 16_000


def test_an_utterance_is_amid_talk_unless_it_stands_out_from_it():
    room = Room()
    for _ in range(5):
        room.say("talk at the next table", level=0.02)
        room.pause(0.6)
    assert room.jobs[-1].circumstances.amid_talk
    room.say("repeat that")
    room.pause(1)
    assert not room.jobs[-1].circumstances.amid_talk
