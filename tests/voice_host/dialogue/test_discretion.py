"""Points, cards and endings at the players' word."""

import pytest

from engine import Level
from grammars.acts import Do, Ref
from harness.table import Table, card, factoid
from tests.voice_host.dialogue.steering import FACTS, FOUR, act, phones, plan, quiz, steer


class TestDiscretion:
    @pytest.mark.parametrize(("reply", "level"), [("@", "hard"), ("hey host, pass", "kids")])
    def test_other_cards_are_offered_after_a_streak(self, reply, level):
        others = [
            factoid(f"{kind} {n}?", f"{kind} {n}", level=kind)
            for kind in (Level.KIDS, Level.HARD)
            for n in range(20)
        ]
        table = quiz("Ann", cards=[*FACTS, *others], length="full")
        while table.waiting_for != "confirm":
            table.follow_example() if reply == "@" else table.say(reply)
        table.say("yes")
        assert table.state.card.level == level

    def test_someone_who_sits_out_comes_back_to_their_points(self):
        table = quiz()
        table.follow_example()
        steer(table, act(Do.SIT_OUT, "Ann", value="on"))
        assert "Ann" not in table.state.standings
        table.say("hey host, resume")
        table.follow_example()
        assert table.state.standings["Ann"] == 2

    def test_points_are_given_taken_and_undone(self):
        table = steer(quiz(), act(Do.POINTS, "Ann", number=-1), act(Do.POINTS, "Cy", number=1))
        steer(table, act(Do.POINTS, Ref.THEM, number=1))
        assert table.last("standings")["standings"] == {"Ann": -1, "Bob": 0, "Cy": 2}
        table.say("hey host, undo")
        table.say("hey host, undo")
        assert table.state.standings == dict.fromkeys(FOUR[:3], 0)

    def test_nobody_gives_themselves_points_from_a_phone(self):
        table = steer(phones(quiz()), act(Do.POINTS, Ref.ME, number=5), by="Bob")
        table.type("yes", by="Bob")
        assert table.state.standings["Bob"] == 0
        table.type("yes", by="Ann")
        assert table.state.standings["Bob"] == 5

    @pytest.mark.parametrize(("who", "points"), [("Red", [2, 0]), ("Cy", [0, 2]), (Ref.ALL, [2, 2])])
    def test_a_missed_card_goes_to_a_named_team_or_to_both(self, who, points):
        cards = [card("polygraph", f"Is it {n}?", "true", choices=("true", "false")) for n in range(9)]
        table = Table("quiz", cards)
        table.say("final answer false")
        assert [*steer(table, act(Do.AWARD, who)).state.standings.values()] == points

    def test_the_first_card_can_be_given_to_the_side_on_turn(self):
        table = quiz()
        side = table.state.teams[table.state.turn].name
        assert steer(table, act(Do.AWARD, side)).state.standings[side] > 0

    def test_a_hand_is_dealt_again(self):
        table = phones(Table("whoonu", rules={"secrets": "phones"}))
        hand = table.state.seat("Bob").hand
        table.type("hey host, deal me a new hand", by="Bob")
        assert set(table.state.seat("Bob").hand).isdisjoint(hand)

    @pytest.mark.parametrize("box", [None, "cards", "board"])
    @pytest.mark.parametrize("game", ["classic", "turbo", "whoonu", "quiz"])
    @pytest.mark.parametrize("replies", [0, 5])
    def test_stop_now_always_gives_a_result(self, game, box, replies):
        table = Table(game, box=box)
        for _ in range(replies):
            table.follow_example()
        table.say("hey host, pause")
        table.say("hey host, stop now")
        if table.waiting_for == "who":
            table.follow_example()
        assert table.last("game_over")["winners"]
        assert table.waiting_for == "play_again"


def test_someone_who_leaves_as_the_game_is_stopped_stays_in_the_result():
    table = steer(quiz(), act(Do.LEAVE, "Bob"), act(Do.STOP))
    assert (table.state.over, plan(table)["players"]) == (True, ["Ann", "Bob", "Cy"])


def test_points_for_all_but_one_leave_that_one_unnamed():
    table = steer(quiz(), act(Do.POINTS, Ref.ALL, number=1), act(Do.POINTS, "Bob", number=-1))
    assert table.state.standings == {"Ann": 1, "Bob": 0, "Cy": 1}
    assert "Bob" not in table.host_said()


def test_whoonu_that_is_stopped_tells_the_scores():
    table = steer(Table("whoonu", teams=(), players=FOUR), act(Do.STOP))
    assert "0 points" in table.host_said()


def test_nobody_changes_teams_in_whoonu():
    table = steer(Table("whoonu", teams=(), players=FOUR), act(Do.SWAP, "Ann", "Cy"))
    assert "no teams" in table.host_said()


def test_a_card_and_its_points_are_given_once():
    table = steer(quiz(), act(Do.AWARD, "Cy"), act(Do.POINTS, "Cy", number=2))
    assert table.state.standings["Cy"] == 2
