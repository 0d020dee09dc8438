"""The loudspeaker is looped into the microphone at full level."""

import itertools
import random
import time

import pytest

from grammars.judging import AnswerKey, pick_choices
from grammars.requests import ANYTIME, Grammar
from grammars.utterance import split_commit
from harness.speakers import VOICES, speak
from voice_host.decks import load_cards
from voice_host.events import Finished, Started
from voice_host.outputs import Cue, Speech
from voice_host.understanding.expectation import (
    Expectation,
    WantsAnswer,
)

COMMANDS = Grammar(ANYTIME)
OPENING = Speech("Welcome, everyone. Here comes the first card of the evening.")


def selectaquests(count):
    cards = [card for card in load_cards() if card.activity == "selectaquest"]
    return list(itertools.islice(itertools.cycle(cards), count))


def reading(card):
    choices = (f"{{{letter}}}, {choice}." for letter, choice in zip("ABCDEF", card.choices, strict=False))
    return " ".join([card.question, *choices])


def bare_answer(card):
    return Expectation(WantsAnswer(AnswerKey(card.answer, choices=card.choices), committed=True))


def read_cards(rig, cards):
    """Gives what was taken for an answer or a command, listening for a bare answer all the while."""
    mistakes = []
    for number, card in enumerate(cards):
        since = len(rig.events)
        rig.sound.expect(number, bare_answer(card))
        rig.sound.prepare([reading(coming) for coming in cards[number : number + 2]])
        rig.play(Speech(reading(card)))
        rig.play(Cue("listen"))
        rig.settle()
        mistakes += [
            heard
            for heard in rig.heard(since)
            if pick_choices(card.choices, heard.text)
            or split_commit(heard.text)
            or COMMANDS.parse(heard.text)
        ]
    return mistakes


def pauses_host(sound_card, rig, card, voice, delay):
    words = speak("Hey host, pause.", voice)
    since = len(rig.events)
    rig.sound.expect(1000 + since, Expectation())
    line = rig.queue(Speech(f"{reading(card)} {reading(card)}"))
    rig.wait(Started(line))
    time.sleep(delay)
    sound_card.say(words)
    rig.settle()
    assert Finished(line) not in rig.events
    rig.sound.hush()
    rig.wait(Finished(line))
    intents = [COMMANDS.parse(heard.text) for heard in rig.heard(since)]
    print(voice, [heard.text for heard in rig.heard(since)])
    return any(intent and intent.name == "pause" and intent.woken for intent in intents)


@pytest.fixture
def rig(card, start):
    card.loop_back()
    rig = start(voice="piper")
    rig.sound.set_style(rate=1, volume=1)
    rig.wait_for_ears()
    return rig


def answers_host(sound_card, rig, card, voice):
    answer, since = speak(f"Final answer, {card.answer}.", voice), len(rig.events)
    rig.sound.expect(1000 + since, bare_answer(card))
    rig.play(Speech("What is your answer?"))
    sound_card.say(answer)
    heard = rig.next_heard(since)
    print(voice, heard)
    picks = pick_choices(card.choices, split_commit(heard.text) or "")
    return not heard.over_host and picks == (card.choices.index(card.answer),)


def test_the_host_hears_players_and_not_itself(card, rig):
    cards = selectaquests(3)
    assert read_cards(rig, cards) == []
    assert sum(pauses_host(card, rig, cards[0], voice, delay=0.5) for voice in VOICES) >= 2
    assert answers_host(card, rig, cards[0], VOICES[0])


@pytest.mark.full
@pytest.mark.timeout(1800)
def test_fifty_cards_give_no_answer_or_command(rig):
    mistakes = read_cards(rig, selectaquests(50))
    print(f"{len(mistakes)} answers or commands among {rig.heard()}")
    assert mistakes == []


@pytest.mark.full
@pytest.mark.timeout(900)
def test_pause_over_the_host_works_nine_times_in_ten(card, rig):
    chance = random.Random(1)
    rig.play(OPENING)
    tries = zip(selectaquests(30), itertools.cycle(VOICES))
    worked = sum(pauses_host(card, rig, read, voice, chance.uniform(0.2, 2)) for read, voice in tries)
    print(f"{worked} of 30")
    assert worked >= 27
