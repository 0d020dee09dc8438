import re

import pytest

from harness.phrasebook import paraphraser
from harness.table import Table, card
from voice_host.dialogue.effects import Show, Wipe
from voice_host.events import PhonesChanged

THINGS = (
    "pizza jazz golf kittens snow camping museums trains chess beaches kites onions sailing opera rain yoga"
)
CARDS = [card("whoonu", thing) for thing in THINGS.split()]


def whoonu(secrets="ears", players=("Ann", "Bob", "Cy"), **options):
    return Table(
        "whoonu", CARDS, teams=(), players=players, rules={"secrets": secrets}, way="full", **options
    )


@pytest.fixture
def table():
    table = whoonu(paraphraser=paraphraser())
    table.play_until(lambda: table.waiting_for == "ranking")
    table.things = [card.question for card in table.state.envelope]
    return table


def read_back(table):
    assert table.waiting_for == "ranking_confirm"
    said = table.last("say")["text"].lower()
    return [table.things.index(thing) + 1 for thing in sorted(table.things, key=said.index)]


@pytest.mark.parametrize(
    "lines",
    [
        ["{2}, {0}, {3} and {1}"],
        ["three one four two"],
        ["from least to most: {1}, {3}, {0}, {2}"],
        ["from least to most: {1}, {3}", "{0}"],
        ["{2}", "{0}", "number four"],
        ["my least favourite is {1}", "{2}, then {0}"],
        ["{2}, {0}, {2}", "{3}"],
        ["{2}, {3}, {0}, {1}", "swap {3} and {0}"],
        ["one two three four", "no", "3 1 4 2"],
        ["one two three four", "{2}, {0}, {3}, {1}"],
        ["{0}", "start over", "{2}, {0}, {3}"],
    ],
)
def test_a_ranking_in_any_form(table, lines):
    for line in lines:
        table.say(line.format(*table.things))
    assert read_back(table) == [3, 1, 4, 2]


def test_a_partial_ranking_asks_only_for_the_rest(table):
    first, second, *rest = table.things
    table.say(f"{first}, {second}, {first}")
    table.wait(3)
    assert [thing for thing in table.things if thing in table.host_said()] == rest


def test_the_reveal_runs_from_least_to_most_with_givers_and_points(table):
    givers = {card.question: seat.name for seat in table.state.seats for card in seat.gift}
    table.say("1 2 3 4")
    assert not any(name in table.host_said() for name in ("Bob", "Cy"))
    table.say("lock it in")
    said, place = table.host_said(), 0
    for points, thing in enumerate(reversed(table.things), 1):
        assert points == 4 or f"For {points}" in said[place:]
        place = said.index(givers[thing], said.index(thing, place))
    assert sum(table.last("standings")["standings"].values()) == 10
    assert "drumroll" in table.cues()


def test_a_hand_can_be_heard_again_and_given_one_card_at_a_time():
    table = whoonu()
    hand = [card.question for card in table.state.seat("Bob").hand]
    table.say("my hand")
    assert all(thing in table.host_said() for thing in hand)
    table.say(hand[3])
    table.say("number two")
    assert {card.question for card in table.state.seat("Bob").gift} == {hand[1], hand[3]}


def test_on_a_screen_every_key_sounds_the_same_and_the_hand_is_wiped():
    sounds = set()
    for keys in ("12", "43"):
        table = whoonu("screen")
        table.say("show me")
        for key in keys:
            assert table.dialogue.typing_is_secret
            table.type(f"key {key}")
        assert [e for e in table.effects if isinstance(e, Wipe) or getattr(e, "kind", "") == "secret"][
            -1
        ] == Wipe()
        sounds.add((tuple(table.cues()), tuple(table.played())))
    assert len(sounds) == 1


def test_phones_give_all_at_once_and_a_player_without_one_falls_back():
    table = whoonu("phones", ("Ann", "Bob", "Cy", "Di"))
    table.send(PhonesChanged(frozenset(["Ann", "Bob", "Cy"])))
    table.say("ready")
    assert (table.waiting_for, table.listen["who"], table.state.variant) == ("gift", "Di", "fresh_hands")
    table.type("1 2", by="Cy")
    table.type("1 2", by="Ann")
    table.follow_example()
    table.type("3 4", by="Bob")
    table.type("1 2 3 4 5 6", by="Bob")
    assert table.waiting_for == "ranking"
    table.type("1 2 3 4 5 6", by="Ann")
    assert table.waiting_for == "ranking_confirm"


def test_on_an_open_menu_keys_commit_first_and_the_driver_speaks_last():
    table = whoonu("none", driver="Bob")
    things = [card.question for card in table.state.envelope]
    assert "Open Menu" in table.host_said()
    table.play_until(lambda: table.waiting_for == "gift")
    assert table.listen["who"] == "Cy"
    table.type("key 2")
    for key in "21345":
        table.type(f"key {key}")
        assert not any(thing in table.host_said() for thing in things)
    table.type("yes")
    assert table.listen["who"] == "Bob"
    table.say(things[1])
    assert table.state.standings == {"Ann": 0, "Bob": 6, "Cy": 6}
    assert not any(show.kind == "players" and "2" in show.text for show in table.emitted(Show))


def test_a_new_driver_turns_the_round_into_an_open_menu():
    table = whoonu()
    table.say("hey host, Ann is driving")
    assert table.state.variant == "open_menu"
    assert "chime" in table.cues()
    assert "cover" not in table.host_said()


def test_a_newcomer_waits_for_the_next_deal_and_gets_a_turn_as_whoozit():
    table = whoonu()
    table.say("hey host, Eve joins")
    assert len(table.state.seats) == 3
    table.finish_game()
    assert list(dict.fromkeys(turn["who"] for turn in table.all("turn"))) == ["Ann", "Bob", "Cy", "Eve"]


def test_the_third_player_cannot_leave():
    table = whoonu()
    table.say("hey host, Cy is leaving")
    assert "too few" in table.host_said()
    assert len(table.state.players) == 3


@pytest.mark.parametrize(
    ("lines", "order"),
    [
        (["I loathe {0}", "{2}, then {3}"], [3, 4, 2, 1]),
        (["I can't remember four things", "who gave me {0}", "{1}, {2}, {3}"], [2, 3, 4, 1]),
        (["{0} third", "{3}", "{2}"], [4, 3, 1, 2]),
        (["{3} beats {1}", "yes", "{0}"], [4, 2, 1, 3]),
        (["I don't mind {3}", "no", "{0}, {1}, {2}"], [1, 2, 3, 4]),
        (["{2}, {0}, {3}, {1}", "flip the first two"], [1, 3, 4, 2]),
        (["{2}, {0}, {3}, {1}", "move {1} up"], [3, 1, 2, 4]),
        (["{2}, {0}, {3}, {1}", "no, make {1} second"], [3, 2, 1, 4]),
    ],
)
def test_a_ranking_in_the_whoozits_own_words(table, lines, order):
    for line in lines:
        table.say(line.format(*table.things))
    assert read_back(table) == order


def test_musing_gives_nothing_and_a_doubtful_pick_is_checked_in_secret():
    table = Table("whoonu", teams=(), players=("Ann", "Bob", "Cy", "Di", "Eve"), paraphraser=paraphraser())
    hand = [card.question for card in table.state.seat("Bob").hand]
    for line in ("that's a tough one", f"she hates {hand[0]}", f"she might like {hand[1]}", "no"):
        table.say(line)
    assert (table.waiting_for, table.listen["who"]) == ("gift", "Bob")
    table.say(f"she might like {hand[2]}")
    assert table.waiting_for == "confirm"
    assert "Ann" not in table.last("say")["to"] != "all"
    table.say("yes")
    assert [card.question for card in table.state.seat("Bob").gift] == [hand[2]]


@pytest.mark.parametrize(
    ("reply", "given"),
    [("yes, and {1}", [0, 1]), ("and {1}", [0, 1]), ("{1} and {2}", [1, 2]), ("no, {1}", []), ("yes", [])],
)
def test_a_second_pick_joins_a_doubtful_first_unless_it_replaces_it(reply, given):
    table = Table("whoonu", paraphraser=paraphraser())
    hand = [card.question for card in table.state.seat("Bob").hand]
    table.say(f"she might like {hand[0]}")
    assert table.waiting_for == "confirm"
    table.say(reply.format(*hand))
    assert [hand.index(card.question) for card in table.state.seat("Bob").gift] == given
    if not given:
        asked, held = table.last("say"), hand[reply != "yes"]
        assert asked["text"].lower() == f"{held}, and one more?".lower()
        assert "Ann" not in asked["to"] != "all"


def test_things_made_of_other_things_do_not_loop():
    menu = [
        card("whoonu", thing) for thing in ("fish", "fish and chips", "chips", "camping", "opera", "sushi")
    ]
    table = Table("whoonu", menu, teams=(), players=("Ann", "Bob", "Cy"), rules={"secrets": "none"})
    table.play_until(lambda: table.waiting_for == "ranking")
    table.type("camping, opera, sushi, fish and chips")
    table.follow_example()
    assert table.waiting_for == "ranking_confirm"
    table.play_until(lambda: table.state.over, limit=40)


def things_in(text):
    return [word for word in re.findall(r"[a-z]+", text.lower()) if word in THINGS.split()]


def test_a_driver_ranks_six_things_and_never_hears_more_than_three():
    table = whoonu("none", driver="Ann", paraphraser=paraphraser())
    table.play_until(lambda: table.waiting_for == "ranking")
    offered, replies = things_in(table.last("say")["text"]), 0
    while table.waiting_for == "ranking":
        assert 2 <= len(offered) <= 3
        table.say(f"{min(offered)}, I think" if replies % 2 else f"I hate {max(offered)}")
        offered, replies = things_in(table.host_said()), replies + 1
    assert (len(offered), replies <= 9) == (1, True)
    table.say("yes")
    things = {card.id: card.question for card in table.state.envelope}
    assert [things[id] for id in table.state.ranking] == sorted(things.values(), reverse=True)


def test_a_driver_picks_by_keeping_one_thing_in_mind():
    table = whoonu("none", driver="Bob")
    heard = [things_in(table.host_said())]
    while table.waiting_for == "ready":
        table.say("ready")
        heard.append(things_in(table.host_said()))
    assert list(map(len, heard)) == [3, 2, 1]
    assert sorted(thing for few in heard for thing in few) == sorted(c.question for c in table.state.envelope)


def test_second_thoughts_do_not_play_the_next_players_card_unasked():
    table = Table("whoonu", teams=(), players=("Ann", "Bob", "Cy", "Di", "Eve"))
    table.play_until(lambda: table.waiting_for == "gift")
    table.say("the first one")
    table.say("no wait, the second one")
    assert (len(table.state.yet_to_give), table.waiting_for) == (3, "confirm")


def test_second_thoughts_replace_the_first_of_two_gifts():
    table = whoonu()
    table.play_until(lambda: table.waiting_for == "gift")
    seat = table.state.yet_to_give[0]
    for line in ("the first one", "no wait, the second one", "the third one"):
        table.say(line)
    assert table.state.seat(seat.name).gift == seat.hand[1:3]
