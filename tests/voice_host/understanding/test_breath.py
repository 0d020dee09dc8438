"""A reply with more said in the same breath."""

import pytest

from grammars.judging import AnswerKey, Verdict
from harness.phrasebook import paraphraser
from voice_host.meaning import Acts, Command, Reply
from voice_host.understanding import expectation as wants
from voice_host.understanding.expectation import Expectation
from voice_host.understanding.reading import read

CHECK = Expectation(replies=("yes", "no"), moment="confirm", players=("Ann", "Bob"))


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("Yes, what's the score?", Reply("yes", then=Command("score"))),
        ("yeah whose turn is it", Reply("yes", then=Command("whose_turn"))),
        ("No, repeat the question", Reply("no", then=Command("repeat"))),
        ("Okay resume, and read the options again", Command("resume", then=Command("choices"))),
    ],
)
def test_a_request_follows_a_reply(said, meant):
    assert read(said, CHECK, True, paraphraser()) == meant


def test_an_opener_is_no_yes():
    assert not isinstance(read("Okay, what's the score", CHECK, True, paraphraser()), Reply)


def test_a_stock_choice_may_end_a_remark():
    deck = Expectation(wants.WantsOneOf("deck", ()), moment="deck")
    said = "I can't draw for toffee, we'll take trivia"
    assert read(said, deck, True, paraphraser()) == Reply("deck", {"deck": "data_head"})


def test_talk_may_follow_the_commit_words_that_close_an_answer():
    card = Expectation(wants.WantsAnswer(AnswerKey("false", choices=("true", "false"))))
    assert (
        read("False. Final answer. And who has the crisps?", card, True, paraphraser()).verdict
        is Verdict.RIGHT
    )


def test_acts_follow_a_committed_answer():
    card = Expectation(wants.WantsAnswer(AnswerKey("Jupiter")), players=("Ann", "Bob"))
    meaning = read("Final answer, Jupiter, and then Bob has to leave", card, True, paraphraser())
    assert (meaning.verdict, type(meaning.then)) == (Verdict.RIGHT, Acts)


def test_a_template_that_fits_the_first_words_loses_no_players():
    which_game = Expectation(wants.WantsSetUp("game", ()), also=("length",), moment="game")
    meaning = read("hey host, a quick quiz for Robert and Jessica", which_game, True, paraphraser())
    assert [who.name for act in meaning.acts for who in act.who] == ["Robert", "Jessica"]


@pytest.mark.parametrize(
    "said", ["No, no, we are not children, it's okay. Ready", "No, leave it, we're ready"]
)
def test_a_refusal_is_not_undone_by_a_ready_after_it(said):
    assert read(said, CHECK, True, paraphraser()).name == "no"


@pytest.mark.parametrize(
    ("said", "player"),
    [("change topic to music", "Tariq"), ("change time to sixty", "Tom"), ("change deck to red", "Dick")],
)
def test_a_word_of_the_game_is_not_a_misheard_player(said, player):
    meaning = read(said, Expectation(players=(player, "Zed")), True)
    assert getattr(meaning, "name", None) != "rename"
