"""The model's acts, by rates over cases that it was not trained on."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammars.acts import VALUES, Setting
from grammars.learned import times
from harness import said as rambling
from harness.acts import CASES, acts_in, cases, misses, written
from harness.phrasebook import paraphraser

NAMES = (
    "Ann",
    "Jen",
    "Tom",
    "Priya",
    "oksana",
    "walter",
    "mei",
    "kwame",
    "sinead",
    "Grandad",
    "luis",
    "ingrid",
)
KNOWN_MISSES = set((CASES / "known_misses.txt").read_text("utf-8").splitlines())


@pytest.mark.parametrize(
    ("name", "spoken", "floor"),
    [
        ("company.txt", False, 0.87),
        ("company.txt", True, 0.84),
        ("steering.txt", False, 0.9),
        ("steering.txt", True, 0.9),
    ],
)
def test_the_rate_of_utterances_read_exactly(name, spoken, floor):
    missed, total = misses(name, spoken=spoken)
    assert 1 - len(missed) / total >= floor, missed
    # Eight-bit arithmetic differs a little between processors.
    assert len(set(missed) - KNOWN_MISSES) <= 0.02 * total, set(missed) - KNOWN_MISSES


@pytest.mark.parametrize("question", ["", "[players] ", "[teams] ", "[by_ear] "])
def test_deaf_is_never_blind(question):
    ways = ("is deaf", "is hard of hearing", "can't hear a thing", "is profoundly deaf", "is a bit deaf")
    found = [written(acts_in(f"{question}{name} {way}")) for name, way in product(NAMES, ways)]
    assert not [acts for acts in found if "by_ear" in acts]
    assert sum(acts.startswith("by_eye on ") for acts in found) >= 0.9 * len(found), found


def test_a_filler_is_never_a_player():
    fillers = ("um", "er", "okay so", "right", "well", "like", "you know", "let me see", "oh", "basically")
    for filler, place in product(
        fillers, ("{} ann bob and carl", "ann bob {} and carl", "Ann, {}, Bob and Carl")
    ):
        names = {who.name for act in acts_in(f"[players] {place.format(filler)}") for who in act.who}
        assert names <= {"Ann", "Bob", "Carl"}, (filler, place)


def test_a_teams_colour_is_never_a_player():
    ways = (
        "ann and bob are {} and carl and dee are {}",
        "team {} is ann and bob team {} is carl and dee",
        "Ann and Bob on {}, Carl and Dee on {}",
        "the {} team against the {} team",
    )
    for way, colours in product(ways, (("red", "blue"), ("green", "yellow"), ("orange", "purple"))):
        names = {who.name for act in acts_in(f"[players] {way.format(*colours)}") for who in act.who}
        assert names <= {"Ann", "Bob", "Carl", "Dee"}, (way, colours)


def test_known_names_keep_the_hosts_spelling():
    setting = Setting("", ("Ana Lucía", "Biscuit"), ("Night Owls",))
    assert written(paraphraser().hear("swap ana lucia and biscuit", setting).acts) == "swap Ana_Lucía+Biscuit"
    assert written(paraphraser().hear("give the night owls a point", setting).acts) == "points Night_Owls 1"


def test_a_speech_too_long_to_read_whole_does_nothing():
    assert acts_in("give Tom a point " + "and so on " * 60 + "no, don't") == ()


WORDS = sorted(
    {word for name in ("company.txt", "steering.txt") for said, _, _ in cases(name) for word in said.split()}
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.one_of(st.text(max_size=40), st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join)),
    st.sampled_from(["", "players", "teams"]),
)
def test_any_words_give_sound_acts(said, question):
    for act in paraphraser().hear(said, Setting(question, ("Tom", "Jen"), ("Fox",))).acts:
        assert act.value in VALUES.get(act.do, ("",))
        assert all(who.name or who.ref or who.relation for who in act.who)


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ("half an hour", 1800),
        ("an hour and a half", 5400),
        ("three quarters of an hour", 2700),
        ("a couple of hours", 7200),
        ("an hour and ten minutes", 4200),
        ("one minute thirty", 90),
        ("twenty five", 1500),
        ("soon", None),
    ],
)
def test_lengths_of_time(said, seconds):
    assert times.seconds(said.split(), times.MINUTE) == seconds


@pytest.mark.parametrize(
    ("said", "time"),
    [
        ("ten", (10, 0)),
        ("half past nine", (9, 30)),
        ("half nine", (9, 30)),
        ("a quarter to ten", (9, 45)),
        ("nine oh five", (9, 5)),
        ("21 30", (9, 30)),
        ("930", (9, 30)),
        ("midnight", (0, 0)),
    ],
)
def test_times_of_day(said, time):
    assert divmod(times.clock_time(said.split()), 60) == time


@pytest.mark.parametrize(("spoken", "floor"), [(False, 0.76), (True, 0.73)])
def test_the_rate_of_rambling_utterances_with_every_clause_right(spoken, floor):
    missed, total = rambling.misses(spoken=spoken)
    assert 1 - len(missed) / total >= floor


@pytest.mark.parametrize(
    ("said", "points"),
    [
        ("dock Ann a point for looking at her phone", [-1]),
        ("two points to Ann and one to Bob", [2, 1]),
        ("take a point from Ann for Bob", [-1, 1]),
    ],
)
def test_points_keep_their_number_however_the_words_are_cut(said, points):
    assert [act.number for act in acts_in(said)] == points
