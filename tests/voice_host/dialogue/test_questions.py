"""Questions are answered from the rules and the state, and disputes are settled. The game then goes on."""

import pytest

from engine import Activity, Deck
from grammars.requests import Grammar
from grammars.requests.intents import QUESTIONS
from grammars.requests.topics import _NAMES
from harness.table import Table, card, factoid
from tests.voice_host.dialogue.test_rules_and_turns import FACTS, MIMES, playing
from voice_host.games import GAMES
from voice_host.outputs import Tune
from voice_host.wording.lines import wordings

CLUBS = tuple(card("cameo", answer=answer, club=True) for answer in ("wolf", "crab", "owl"))
TUNES = tuple(card("humdinger", answer=answer, tune="C4 D4 E4") for answer in ("Scale", "Steps"))


def test_every_topic_has_an_answer():
    topics = {*_NAMES, *Activity, *Deck, *GAMES}
    assert {f"about.{topic}" for topic in topics} <= set(wordings())


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's a Humdinger?", "hums or whistles"),
        ("what does purple mean", "next planet"),
        ("what is this card", "Factoid"),
        ("how do we win", "3 different cards"),
        ("who is on which team", "Team Blue: Cy and Di"),
        ("who is next", "Team Red"),
        ("what was the last answer", "{last}"),
        ("what did you hear", "saturn"),
        ("why was that wrong", "the card says {last}"),
        ("can you hear me", "Loud and clear"),
        ("are you recording", "keep no sound"),
        ("what's the answer", "for you to tell me"),
    ],
)
def test_a_question_is_answered_and_the_card_goes_on(question, answer):
    table = playing(FACTS)
    last = table.state.card.answer
    table.say("final answer saturn")
    before = table.state
    table.say(f"hey host, {question}")
    assert answer.format(last=last).lower() in table.host_said().lower()
    assert before.card.answer not in table.host_said()
    assert (table.state, table.waiting_for, table.clock.running) == (before, "answer", True)


@pytest.mark.parametrize("game", [None, *GAMES])
def test_whatever_is_asked_by_name_gets_a_reply_in_any_game(game):
    table = Table(game)
    for intent in QUESTIONS:
        question = "what is a planet" if intent == "explain" else Grammar((intent,)).example(intent)
        table.say(f"hey host, {question}")
        assert table.host_said(), question


@pytest.mark.parametrize("question", ["what was the last answer", "why was that wrong", "spell that"])
def test_a_card_that_a_reshuffle_brought_back_keeps_its_answer(question):
    table = playing([factoid()], "final answer saturn", f"hey host, {question}")
    assert "Jupiter" not in table.host_said()


@pytest.mark.parametrize(
    ("puzzle", "question", "answer"),
    [
        (card("zelpuz", "melon", "lemon"), "what was the third letter", "That one is L."),
        (card("blankout", "i_e", "ice"), "what was the second letter", "That one is a blank."),
        (card("spellbound", answer="cat"), "what was the last letter", "for you to spell"),
    ],
)
def test_one_letter_again(puzzle, question, answer):
    assert answer in playing([puzzle], f"hey host, {question}").host_said()


def test_a_performer_is_told_what_they_may_do():
    assert "No words, sounds or props" in playing(MIMES, "can I make sounds").host_said()


def test_in_whoonu_the_next_whoozit_is_named():
    table = Table("whoonu")
    table.say("hey host, who is next")
    assert "The next Whoozit is Bob" in table.host_said()


def test_a_tied_club_card_is_played_again_with_another():
    table = playing(CLUBS, "ready")
    tied = table.state.card
    for line in (tied.answer, "we tied", "yes"):
        table.say(line)
    assert (table.state.card != tied, table.state.club, table.verdicts()) == (True, True, [])


def test_the_other_team_gets_the_club_card_that_they_said_first():
    table = playing(CLUBS, "ready")
    for line in (f"team red, {table.state.card.answer}", "the other team said it", "yes", "team blue"):
        table.say(line)
    assert (table.state.standings["Red"], table.state.standings["Blue"] > 0) == (0, True)


def test_a_card_that_opponents_gave_away_is_replaced_for_nothing():
    table = playing(MIMES, "ready")
    spoilt = table.state.card
    table.say("hey host, the other team said it")
    assert (table.state.card != spoilt, table.state.skipped, table.state.turn) == (True, False, 0)


def test_they_cheated_is_about_the_card_just_won_and_not_the_next():
    table = playing(MIMES, "ready")
    table.say(table.state.card.answer)
    next_card = table.state.card
    table.say("hey host, they cheated")
    table.say("yes")
    assert (table.state.standings["Red"], table.state.card) == (0, next_card)


def test_a_new_performer_gets_a_new_secret():
    table = playing(MIMES)
    told = table.state.card
    table.say("hey host, swap the performer")
    assert (table.listen["who"], table.state.card != told) == ("Bob", True)


def test_a_team_that_was_not_ready_gets_its_time_back():
    table = playing(FACTS)
    table.wait(30)
    table.say("hey host, we weren't ready")
    assert table.clock.seconds_left == 60
    table.wait(61)
    table.say("we weren't ready")
    table.say("yes")
    assert (table.state.turn, table.state.pawns[0].scenic) == (0, False)


def test_the_tune_is_played_after_its_card_and_never_during_it():
    table = playing(TUNES, "ready", "hey host, play the tune")
    assert table.played(Tune) == []
    table.say("hey host, pass")
    table.say("hey host, play the tune")
    assert table.played(Tune) == [Tune("C4 D4 E4")]


@pytest.mark.parametrize(("replies", "team"), [(["yes"], "Red"), (["no", "yes"], "Blue")])
def test_mark_it_right_just_after_a_miss_asks_which_card(replies, team):
    table = playing(FACTS, "final answer saturn", "hey host, mark it right", *replies)
    assert table.verdicts() == [("wrong", "Red"), ("right", team)]
