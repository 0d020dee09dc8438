"""The rules, and what to do now, as the host explains them."""

import pytest

from grammars.acts import Do
from harness.table import Table, card
from tests.voice_host.dialogue.steering import (
    FACTS,
    FOUR,
    act,
    new_evening,
    quiz,
    steer,
)
from voice_host.groups import Group


class TestTheRules:
    def test_classic_by_voice_starts_with_the_next_birthday_and_tells_once_to_fetch_paper(self):
        table = new_evening("classic", "quick", "Ann, Bob, Cy and Di", "yes")
        assert table.host_said() == "Whose birthday comes next?"
        table.say("Di's birthday is next")
        assert table.last("turn")["who"] == "Panda"
        table.finish_game()
        table.say("play again")
        assert sum("paper and pencils" in say["text"] for say in table.all("say")) == 1

    @pytest.mark.parametrize(
        "topic", ["the fast track", "purple", "the scenic path", "the die", "the circle"]
    )
    def test_turbo_says_what_it_does_not_have(self, topic):
        table = Table("turbo")
        table.say(f"hey host, what is {topic}")
        assert table.host_said().startswith("Turbo has no")

    def test_any_named_activity_is_ruled_on_at_any_time(self):
        table = Table()
        table.say("hey host, what is a cameo")
        assert "No words, sounds or props" in table.host_said()

    @pytest.mark.parametrize(
        ("acts", "game"),
        [
            ([act(Do.PLAYERS, *FOUR)], "Classic Cranium"),
            ([act(Do.PLAYERS, *FOUR[:3])], "Whoonu"),
            ([act(Do.PLAYERS, *FOUR[:2])], "Quiz"),
            ([act(Do.AGE, number=6)], "Quiz"),
        ],
    )
    def test_it_recommends_from_who_is_there(self, acts, game):
        assert (
            f"I'd suggest {game}." in steer(new_evening(), *acts, act(Do.RECOMMEND, value="game")).host_said()
        )


class TestTeaching:
    def test_decks_are_first_named_by_what_you_do(self):
        table = Table("classic")
        assert table.host_said().endswith("drawing, trivia, words or acting?")
        table.say("repeat")
        assert "Creative Cat for drawing" in table.host_said()
        table.say("trivia")
        assert table.state.deck == "data_head"

    def test_the_race_is_told_in_good_cards(self):
        table = Table("classic", FACTS)
        table.play_until(lambda: any(len(pawn.held) == 2 for pawn in table.state.pawns))
        table.say("score")
        assert "That's 2 good cards from winning." in table.host_said()

    def test_help_says_whose_turn_it_is_and_what_to_do(self):
        table = Table.playing(card("cameo", answer="dentist", hint="a job"))
        table.say("help")
        assert all(part in table.host_said() for part in ("Team Red", "silen", "ready"))
        assert "undo" not in table.host_said()

    def test_alone_the_score_comes_with_ones_best(self):
        table = quiz("Ann", groups=(Group(("ann",), 1, records={"quiz.quick.score": 8}),))
        table.say("score")
        assert "Your best at this length is 8 points." in table.host_said()


def test_the_rules_are_those_of_the_planned_game_before_it_begins():
    table = new_evening("whoonu", "explain the rules")
    assert "Whoozit" in table.host_said()
    assert "Turbo" not in table.host_said()
