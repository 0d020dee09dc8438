from string import ascii_uppercase

import pytest

from audio.clip import Clip, join
from grammars.judging import AnswerKey, Kind, read_letters
from grammars.lists import plain_list
from grammars.requests import ANYTIME, Grammar
from harness.hearing import asking, mostly, recognizer, sound, takes
from harness.phrasebook import paraphraser
from harness.recordings import commands_set
from harness.shared import speech_folder
from harness.speakers import speak
from voice_host.listening.listener import Listener
from voice_host.meaning import Name, Reply, is_right
from voice_host.understanding.expectation import (
    Expectation,
    WantsName,
    WantsOrder,
)
from voice_host.understanding.shape import Shape

COMMANDS = Grammar(ANYTIME)
PLANETS = ("Mars", "Venus", "Jupiter", "Saturn")
both = pytest.mark.parametrize("name", ["whisper", "vosk"])


def asking_for(kind, key):
    return asking(kind.value, key)[1]


def settled(name, text, expectation):
    """What each take settles as."""
    listener = Listener(recognizer(name))
    return [listener.hear(take, expectation) for take in takes(0.3, text, 0.3)]


@both
@pytest.mark.parametrize(
    ("kind", "key", "said", "verdict"),
    [
        (Kind.OPEN, AnswerKey("the Pacific Ocean"), "final answer, it's the Pacific Ocean", "right"),
        (Kind.OPEN, AnswerKey("Paris"), "final answer, Paris, sorry, London", "wrong"),
        (Kind.OPEN, AnswerKey("North America"), "final answer, South America", "wrong"),
        (Kind.CHOICE, AnswerKey("Venus", choices=PLANETS), "final answer, {B}", "right"),
        (Kind.CHOICE, AnswerKey("Venus", choices=PLANETS), "final answer, Saturn", "wrong"),
        (Kind.CHOICE, AnswerKey("Venus", choices=PLANETS), "final answer, banana", "unsure"),
        (Kind.GUESS, AnswerKey("rabbit"), "a dog, a horse, a rabbit, a mouse", "right"),
        (Kind.GUESS, AnswerKey("rabbit"), "a dog, a horse, a robot", "ignored"),
        (Kind.SPELL, AnswerKey("jump"), "{J}, {U}, {M}, {P}", "right"),
        (Kind.SPELL, AnswerKey("weird"), "{W}, {I}, {E}, {R}, {D}", "wrong"),
    ],
)
def test_an_answer_is_judged_as_it_was_said(name, kind, key, said, verdict):
    case, expectation = asking(kind.value, key)
    results = settled(name, said, expectation)
    verdicts = [case.outcome(one)["verdict"] for one in results]
    # Vosk's test model is a toy, which loses letters.
    assert verdicts.count(verdict) >= (2 if (name, kind) == ("vosk", Kind.SPELL) else 3), results


def test_whisper_does_not_turn_one_number_into_another():
    key = AnswerKey("15")
    results = settled("whisper", "final answer, fifty", asking_for(Kind.OPEN, key))
    assert mostly(not is_right(one.meaning) for one in results)


@both
def test_replies_names_and_things_are_settled(name):
    results = settled(name, "word worm", Expectation(replies=("deck",)))
    assert mostly(one.meaning == Reply("deck", {"deck": "word_worm"}) for one in results)
    results = settled(name, "Maria", Expectation(WantsName(("Ann", "Maria", "Bob"))))
    assert mostly(one.meaning == Name("Maria") for one in results)
    things = ("pizza", "camping", "rainy days", "jazz")
    results = settled(name, "camping, jazz, pizza", Expectation(WantsOrder(things)))
    assert mostly([said.thing for said in plain_list(things, one.text)] == [1, 3, 0] for one in results)
    assert mostly(one.shape is Shape.LIST for one in results)


@both
def test_commands_are_told_from_talk(name):
    expectation = asking_for(Kind.OPEN, AnswerKey("Rome"))
    intents = [COMMANDS.parse(one.text) for one in settled(name, "hey host, undo", expectation)]
    assert mostly(intent and intent.woken for intent in intents)
    assert not any(COMMANDS.parse(one.text) for one in settled(name, "could you pass the salt", expectation))
    assert mostly(one.shape is Shape.HANGING for one in settled(name, "final answer", expectation))


def test_whisper_hears_a_lone_letter_as_one_letter():
    listener = Listener(recognizer("whisper"))
    expectation = asking_for(Kind.SPELL, AnswerKey("chemistry"))
    heard = {
        letter.lower(): read_letters(listener.hear(sound(0.3, f"{{{letter}}}.", 0.3), expectation).text)
        for letter in ascii_uppercase
    }
    assert sum(spelling.letters == letter for letter, spelling in heard.items()) >= 19, heard


def test_one_player_commits_and_another_gives_the_answer():
    speech_folder()
    listener, commit = Listener(recognizer("whisper")), speak("Final answer,", "rms").resampled(16_000)
    accepted = 0
    for word in commands_set("fitting")[:12]:
        key, clip = AnswerKey(word.text), join([commit, Clip(word.samples(), 16_000).levelled()])
        result = listener.hear_recording(clip, asking_for(Kind.OPEN, key))
        accepted += is_right(result.meaning)
    assert accepted >= 10


@both
@pytest.mark.parametrize(
    ("said", "intent"),
    [("can you say the question one more time for us", "repeat"), ("we have no idea so we give up", "pass")],
)
def test_a_command_is_heard_in_the_players_own_words(name, said, intent):
    listener = Listener(recognizer(name), paraphraser=paraphraser())
    assert COMMANDS.parse(said) is None
    heard = [listener.hear(take, Expectation()) for take in takes(0.3, said, 0.3)]
    assert mostly(getattr(one.meaning, "name", None) == intent for one in heard), heard


@pytest.mark.parametrize(("answer", "begun"), [("1969", "nineteen"), ("365", "three hundred")])
def test_the_beginning_of_the_answer_is_given_time_to_go_on(answer, begun):
    results = settled("whisper", f"final answer, {begun}", asking_for(Kind.OPEN, AnswerKey(answer)))
    assert mostly(one.shape is Shape.LIST for one in results)


@pytest.mark.parametrize("answer", ["Ouagadougou", "Tutankhamun", "Quetzalcoatl", "Kilimanjaro"])
def test_vosk_never_calls_wrong_an_answer_that_it_has_no_word_for(answer):
    case, expectation = asking("open", AnswerKey(answer))
    verdicts = {
        case.outcome(one)["verdict"] for one in settled("vosk", f"final answer, {answer}", expectation)
    }
    assert "wrong" not in verdicts


@pytest.mark.parametrize("kind", [Kind.OPEN, Kind.GUESS])
def test_a_long_answer_is_not_found_in_other_words(kind):
    key = AnswerKey(
        "a quarrelsome walrus who hoards marmalade beneath the lighthouse on most Thursday evenings"
    )
    case, expectation = asking(kind.value, key)
    said = [
        one
        for text in ("final answer, a steamer", "final answer, but we knew")
        for one in settled("whisper", text, expectation)
    ]
    assert {case.outcome(one)["verdict"] for one in said} <= {"wrong", "ignored"}
