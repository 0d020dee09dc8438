"""Whoonu's picks and rankings in people's own words, as the real model tags them."""

import re
from collections import Counter
from pathlib import Path

import pytest

from grammars.lists import RankingSaid
from harness.phrasebook import paraphraser
from voice_host.games.whoonu.order import Places
from voice_host.meaning import Order, Pick
from voice_host.understanding.expectation import Expectation, WantsOrder, WantsPick
from voice_host.understanding.reading import read

HAND, LETTERS, READ_BACK = ("pizza", "opera", "camping", "roller coasters"), "POCR", (2, 0, 3, 1)
MOMENTS = {
    "pick": Expectation(WantsPick(HAND), moment="gift", players=("Priya", "Tom")),
    "rank": Expectation(WantsOrder(HAND), moment="ranking", players=("Priya", "Tom")),
    "change": Expectation(WantsOrder(HAND, READ_BACK), ("yes", "no"), moment="ranking_confirm"),
}


def cases():
    for line in Path(__file__).with_name("gifts.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            moment = line.strip("[]")
        elif line and not line.startswith("#"):
            said, meant = line.split(" =>")
            yield moment, said, meant.strip()


def as_written(moment, meant):
    def things(letters):
        return tuple(LETTERS.index(letter) for letter in letters if letter in LETTERS)

    if not meant or moment == "pick":
        return Pick(things(meant), "?" in meant) if meant else None
    if "<>" in meant:
        return Order(RankingSaid(swap=things(meant)))
    places = tuple((LETTERS.index(thing), int(place)) for thing, place in re.findall(r"(\w)@(\d)", meant))
    top, _, bottom = re.sub(r"\w@\d", "", meant).partition("/")
    return Order(RankingSaid(things(top), things(bottom), None, places, "?" in meant))


def outcome(moment, meaning):
    """What comes of it, and whether the host checks first."""
    if not isinstance(meaning, Order):
        return (meaning.things, meaning.doubtful) if isinstance(meaning, Pick) else (None, False)
    places = Places(len(HAND))
    places.take(RankingSaid(READ_BACK if moment == "change" else ()))
    places.take(meaning.ranking)
    return (meaning.ranking.swap and set(meaning.ranking.swap)) or vars(places), meaning.ranking.doubtful


def grade(moment, said, meant, *, spoken):
    said = said.replace(",", "").lower() if spoken else said
    got, is_checked = outcome(moment, read(said, MOMENTS[moment], spoken, paraphraser()))
    wanted, _ = outcome(moment, as_written(moment, meant))
    return "right" if got == wanted else "missed" if got is None or is_checked else "wrong"


@pytest.mark.parametrize("spoken", [False, True])
def test_own_words(spoken):
    grades = Counter(grade(*case, spoken=spoken) for case in cases())
    assert grades["right"] >= 0.9 * grades.total(), grades
    assert grades["wrong"] <= 0.04 * grades.total(), grades


@pytest.mark.parametrize("upwards", [False, True])
def test_a_ranking_runs_the_way_that_the_speaker_says(upwards):
    wordings = (
        "favourite first: opera, pizza, roller coasters, camping",
        "from best to worst, opera, pizza, roller coasters, camping",
        "starting with my favourite, opera, then pizza, roller coasters and camping",
        "from the top: opera, pizza, roller coasters, camping",
        "my favourite is opera, then pizza, then roller coasters, then camping",
        "opera, pizza, roller coasters, and camping last",
        "least favourite first: camping, roller coasters, pizza, opera",
        "from worst to best, camping, roller coasters, pizza, opera",
        "starting from the bottom, camping, roller coasters, pizza and opera",
        "camping is last, then roller coasters, then pizza, then opera",
        "camping, roller coasters, pizza, and my favourite is opera",
    )
    expected, wanted = (
        Expectation(WantsOrder(HAND, upwards=upwards)),
        outcome("rank", as_written("rank", "OPRC")),
    )
    wrong = [
        said for said in wordings if outcome("rank", read(said, expected, False, paraphraser())) != wanted
    ]
    assert wrong == []


def test_a_ranking_that_is_too_long_for_the_model_is_talk():
    said = "well you know how it is with my sister and her dog " * 12 + "pizza then opera then camping"
    assert not isinstance(read(said, MOMENTS["rank"], False, paraphraser()), Order)
