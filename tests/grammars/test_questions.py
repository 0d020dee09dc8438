import pytest

from engine import Activity, Deck
from grammars.requests import ANYTIME, Asked, Grammar
from grammars.requests.topics import find_topic

TABLE = Grammar(ANYTIME, (("player", ("Ann", "Bob")), ("team", ("Fox", "Owl"))))


@pytest.mark.parametrize("intent", ANYTIME)
def test_no_question_or_dispute_hides_another(intent):
    assert TABLE.parse(TABLE.example(intent)).name == intent


@pytest.mark.parametrize("topic", [*Activity, *Deck])
def test_every_activity_and_deck_can_be_asked_about(topic):
    said = f"Hey host, what's a {topic.replace('_', ' ')} card?"
    assert TABLE.parse(said) == Asked("explain", {"topic": topic}, woken=True)
    assert find_topic(said) == topic


@pytest.mark.parametrize(
    ("said", "topic"),
    [
        ("how many points do you get for a club card", "club"),
        ("in Turbo, what are the red lights about", "lights"),
        ("what if we roll purple", "purple"),
        ("remind me who the Whoozit is", "whoozit"),
        ("what do we do on this card", None),
    ],
)
def test_the_most_particular_topic_is_found(said, topic):
    assert find_topic(said) == topic


@pytest.mark.parametrize("said", ["what is the largest planet", "what's a wombat", "what is that red stain"])
def test_a_question_that_only_mentions_a_term_asks_for_no_explanation(said):
    assert TABLE.parse(said) is None


def test_one_letter_again():
    assert TABLE.parse("what was the third letter again") == Asked("repeat_letter", {"place": "3"})
    assert TABLE.parse("repeat the last letter") == Asked("repeat_letter", {"place": "last"})
