"""A game of a given time or number of questions, and a clock of any length."""

import pytest

from grammars.acts import Do
from harness.pacing import SPEEDS, minutes_played
from harness.table import Table, factoid
from tests.voice_host.dialogue.steering import act, plan, quiz, steer
from voice_host.dialogue.effects import NoteGroup
from voice_host.games import GAMES


@pytest.mark.parametrize("speed", ["quick", "slow"])
@pytest.mark.parametrize("game", GAMES)
def test_asked_for_thirty_minutes_a_table_finishes_within_five_of_that(game, speed):
    took, table = minutes_played(game, 30, SPEEDS[speed], seed=0)
    assert 25 <= took <= 35
    assert table.last("game_over")["winners"]


def test_a_race_that_was_made_longer_still_fits_the_page():
    _, table = minutes_played("classic", 45, SPEEDS["quick"], seed=0)
    board = table.host.hosting.board(table.state, table.scene)
    assert table.state.board.planets > board["layout"]["planets"] == 4
    assert all(side["planet"] < 4 or side["circle"] or side["central"] for side in board["sides"])


@pytest.mark.parametrize(("names", "asked", "played"), [(["Ann"], 8, 8), (["Ann", "Bob", "Cy"], 20, 21)])
def test_a_number_of_questions_is_rounded_up_to_equal_turns_and_sets_no_record(names, asked, played):
    table = quiz(*names, questions=asked)
    table.finish_game()
    assert (len(table.verdicts()), plan(table)["questions"]) == (played, asked)
    assert "quiz.quick.score" not in table.emitted(NoteGroup)[-1].group.records


def test_the_number_can_be_changed_in_the_last_round():
    table = quiz("Ann")
    table.play_until(lambda: len(table.verdicts()) == 4)
    steer(table, act(Do.QUESTIONS, number=7)).finish_game()
    assert len(table.verdicts()) == 7


@pytest.mark.parametrize(("value", "number", "played"), [("more", 6, 9), ("", 2, 5), ("", 6, 6)])
def test_so_many_more_questions_are_counted_from_now(value, number, played):
    table = quiz("Ann", length="full")
    table.play_until(lambda: len(table.verdicts()) == 3)
    steer(table, act(Do.QUESTIONS, value=value, number=number)).finish_game()
    assert len(table.verdicts()) == played


def test_done_by_a_time_of_day_counts_on_a_twelve_hour_clock():
    table = quiz()
    table.now = (21 * 60 + 20) * 60.0
    assert plan(steer(table, act(Do.UNTIL, number=600)))["minutes"] == 40


def test_how_much_longer_is_the_time_asked_for_or_else_goes_by_the_tables_speed():
    table = quiz(minutes=30, rules={"timer": 0})
    table.now += 600
    table.say("how much time is left")
    assert table.host_said() == "About 20 minutes of the game to go."
    table = quiz(rules={"timer": 0})
    for _ in range(9):
        table.now += 120
        table.follow_example()
    table.say("how much longer")
    assert table.host_said() == "About 11 minutes of the game to go."


def test_a_break_is_not_taken_for_slowness():
    table = quiz(rules={"timer": 0})
    for seconds in (30, 30, 30, 3600, 30, 30):
        table.now += seconds
        table.follow_example()
    table.say("how much time is left")
    assert table.host_said() == "About 8 minutes of the game to go."


def test_the_clock_takes_any_length_and_is_remembered():
    table = Table.playing(factoid())
    table.say("hey host, set the timer to 75 seconds")
    assert (table.clock.seconds, table.host.memory.settings.timer) == (75, 75)
