"""The lobby edits the same plan as the voice."""

import pytest

from harness.table import Table
from tests.voice_host.dialogue.steering import FOUR, knock, phones, plan
from voice_host.dialogue.effects import Remember
from voice_host.events import Watched


def lobby(*names, **options):
    table = Table(None, teams=(), length=None, **options)
    table.send(Watched(now=True))
    for name in names:
        knock(table, name)
    return phones(table)


def chosen(panel):
    return {setting.title: ", ".join(setting.chosen or ()) for setting in panel.settings}


def test_a_returning_groups_game_is_the_one_ticked_and_the_one_that_starts():
    table = lobby(settings=Table("turbo", length="full").emitted(Remember)[-1].settings)
    assert chosen(table.scene.own_panel).items() >= {"Game": "Cranium Turbo", "Length": "full"}.items()
    table.tap("start the game")
    assert (table.state.game, table.state.length) == ("turbo", "full")


def test_another_game_brings_the_lobby_back():
    table = lobby(*FOUR)
    table.tap("start the game", "Ann")
    table.say("hey host, stop now")
    table.wait(10)
    table.tap("another game", "Ann")
    table.wait(10)
    table.tap("Whoonu", "Bob")
    table.tap("start the game", "Cy")
    assert (table.state.game, table.host.match.names) == ("whoonu", ("Ann", "Cy", "Bob", "Di"))


@pytest.mark.parametrize(
    ("button", "field", "value"),
    [
        ("I play by ear", "by_ear", ["Bob"]),
        ("I play by eye", "by_eye", ["Bob"]),
        ("I'm a child", "levels", {"Bob": "kids"}),
        ("our own board", "box", "board"),
        ("45 minutes", "minutes", 45),
    ],
)
def test_a_phone_sets_its_needs_the_box_and_the_time(button, field, value):
    table = lobby(*FOUR)
    table.tap(button, "Bob")
    assert button in chosen(table.panel("Bob")).values()
    table.tap("start the game", "Bob")
    assert (table.host.match.playing, plan(table)[field]) == (True, value)


def test_the_hosts_own_screen_sets_and_clears_anyones_needs():
    table = lobby(*FOUR)
    table.tap("Cy", setting="By ear")
    assert plan(table)["by_ear"] == ["Cy"]
    table.tap("Cy", setting="By ear")
    assert plan(table)["by_ear"] == []


@pytest.mark.parametrize(("taps", "sides"), [((), {*FOUR}), (("in teams",), {"Fox", "Panda"})])
def test_a_quiz_is_in_teams_only_if_they_ask(taps, sides):
    table = lobby(*FOUR)
    for button in ("Quiz", *taps, "start the game"):
        table.tap(button, "Ann")
    assert set(table.state.standings) == sides


def test_in_play_my_needs_change_at_a_tap_and_the_time_after_a_check():
    table = phones(Table())
    for label in ("I play by eye", "15 minutes"):
        table.tap(label, "Bob")
    assert (plan(table)["by_eye"], plan(table)["minutes"], table.waiting_for) == (["Bob"], None, "confirm")
    table.say("yes")
    assert plan(table)["minutes"] == 15
