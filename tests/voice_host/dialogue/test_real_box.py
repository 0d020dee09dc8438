"""Playing with a real box's cards, or on its board."""

import pytest

from harness.phrasebook import paraphraser
from harness.table import RED, Table
from voice_host.dialogue.opening import Venue
from voice_host.games import GAMES
from voice_host.table.public import public_parts

WAYS = [(name, box) for name, game in GAMES.items() for box in game.boxes]


def with_cards(game="classic", **options):
    table = Table(game, box="cards", **options)
    if table.waiting_for == "deck":
        table.say("red")
    return table


@pytest.mark.parametrize("room", [Venue(), Venue(has_sound=True)], ids=["typed", "spoken"])
@pytest.mark.parametrize("people", [1, 3, 6])
@pytest.mark.parametrize(("game", "box"), WAYS)
def test_first_examples_finish_every_way_of_playing_and_then_another(game, box, people, room):
    names = ("Ann", "Bob", "Cy", "Di", "Eve", "Femi")[:people]
    table = Table(game, teams=(), players=names, box=box, room=room)
    table.finish_game()
    assert all(heard["intent"] for heard in table.all("heard"))
    table.say("play again")
    assert (table.host.match.rules.box, table.state.over) == (box, False)


@pytest.mark.parametrize(
    ("said", "box"),
    [
        ("we have our own cards", "cards"),
        ("we have our own board", "board"),
        ("we have the real box", "cards"),
    ],
)
def test_the_set_up_offers_a_box_and_hears_it(said, box):
    table = Table(None, teams=(), length=None, paraphraser=paraphraser())
    assert "real box" in table.host_said()
    table.say(said)
    table.play_until(lambda: table.host.match.game)
    assert table.host.match.game.rules.box == box


def test_a_game_that_has_no_board_says_so_and_is_played_without():
    table = Table("whoonu", box="board")
    assert "can't be played with your board" in table.host_said()
    assert table.host.match.rules.box is None


def test_the_host_names_the_deck_reads_no_card_and_starts_the_clock_on_go():
    table = with_cards()
    assert "Data Head" in table.host_said()
    table.wait(5)
    assert (table.clock.seconds_left, table.clock.running) == (60, False)
    table.say("go")
    table.wait(61)
    assert table.verdicts() == [("wrong", "Red")]
    table.say("hey host, we were right")
    assert table.state.standings["Red"] > 0
    assert not any(card["question"] or card["answer"] for card in table.all("card"))
    assert not table.host.memory.seen


def test_a_spoken_no_is_checked_and_a_typed_one_is_not():
    table = with_cards()
    table.say("go")
    table.say("no")
    table.say("no")
    assert (table.verdicts(), table.clock.running) == ([], True)
    table.say("no")
    table.say("got it")
    table.say("red")
    table.say("go")
    table.type("no")
    assert table.verdicts() == [("right", "Red"), ("wrong", "Blue")]


@pytest.mark.parametrize("game", ["classic", "turbo"])
@pytest.mark.parametrize("result", [["got it", "Team Blue"], ["Cy got it"], ["Team Blue won it"]])
def test_a_club_card_goes_to_whoever_won_it_and_the_team_on_turn_plays_again(game, result):
    table = with_cards(game)
    for line in ("it's a club card", "go", *result):
        table.say(line)
    assert table.state.standings["Blue"] > table.state.standings["Red"] == 0
    assert table.listen["who"] == "Red"
    table.play_until(lambda: table.waiting_for == "ready")
    table.say("club card")
    assert "ordinary card" in table.host_said()


def test_an_ordinary_card_is_not_credited_when_an_opponent_got_it():
    table = with_cards()
    table.say("go")
    table.say("Cy got it")
    assert (table.verdicts(), table.listen["who"]) == ([], "Red")


def test_a_real_roll_replaces_the_hosts_and_is_asked_for_until_they_hand_the_die_back():
    table = with_cards()
    table.say("go")
    table.say("got it")
    table.say("we rolled green")
    assert table.state.pawns[0].space == 4
    for line in ("red", "go", "got it", "yellow"):
        table.say(line)
    assert table.state.pawns[1].space == 3
    table.say("go")
    table.say("got it, we rolled purple")
    assert table.state.pawns[0].planet == 1
    for line in ("go", "got it", "roll for us"):
        table.say(line)
    assert (len(table.verdicts()), table.host.match.rules.real_die) == (5, False)


@pytest.mark.parametrize("question", ["what is the answer", "what is this card", "explain the rules", "hint"])
def test_questions_never_describe_the_blank_card(question):
    table = with_cards()
    table.say(question)
    assert table.host_said()
    assert "Factoid" not in table.host_said()


def test_whoonu_scores_the_givers_least_favourite_first():
    table = with_cards("whoonu")
    table.say("Bob, Bob and Cy")
    assert "Bob, Bob and Cy" in table.host_said()
    table.say("Ann")
    assert "Ann is the Whoozit" in table.host_said()
    table.say("Bob")
    assert "only 2 cards" in table.host_said()
    table.say("oh, Di would love that one")
    table.say("Di gave that one")
    table.type("key 3")
    table.say("then Di")
    assert table.state.standings == {"Ann": 0, "Bob": 3, "Cy": 8, "Di": 10}
    assert table.listen["who"] == "Bob"
    table.say("hey host, undo")
    assert (table.listen["who"], sum(table.state.standings.values())) == ("Ann", 0)


def test_on_a_real_board_the_colour_is_asked_every_turn_and_only_a_final_card_wins():
    table = Table("classic", box="board")
    for _ in range(14):
        table.say("red")
        assert table.state.card.activity.deck == "data_head"
        table.say("hey host, mark it right")
    assert "position" not in repr(public_parts(table.dialogue.scene(0))["board"])
    table.say("final card, red")
    assert "For the win" in table.host_said()
    table.say("hey host, pass")
    table.say("red")
    table.say("hey host, final card")
    table.follow_example()
    assert table.last("game_over")["winners"] == ["Blue"]


def test_a_real_board_gets_rolls_on_request_and_no_rival():
    table = Table("classic", box="board", teams=(RED,))
    assert list(table.state.standings) == ["Red"]
    table.say("roll for us")
    assert "roll" in table.cues()
    table.say("we rolled green")
    assert "next green space" in table.host_said()
    assert table.waiting_for == "deck"


def test_a_final_rally_on_a_turbo_board_needs_two_of_three():
    table = Table("turbo", box="board", teams=(RED,))
    for verdicts, wins in ((("right", "wrong", "wrong"), False), (("wrong", "right", "right"), True)):
        for line in ("rally", "final card", "red"):
            table.say(line)
        assert table.clock.seconds == 20
        for verdict in verdicts:
            given = len(table.verdicts())
            if verdict == "wrong":
                table.say("hey host, pass")
            table.play_until(lambda given=given: len(table.verdicts()) > given)
        assert table.state.over == wins


def test_after_a_last_round_on_a_real_board_the_table_says_who_leads():
    table = Table("classic", box="board")
    table.say("hey host, last round")
    for line in ("red", "hey host, mark it right", "red", "hey host, pass", "Team Blue"):
        table.say(line)
    assert table.last("game_over")["winners"] == ["Blue"]


def test_on_a_purple_planet_the_team_is_told_to_choose():
    table = Table("classic", box="board")
    table.say("we landed on purple")
    assert "you choose" in table.host_said()
    table.say("red")
    assert table.state.deck == "data_head"
