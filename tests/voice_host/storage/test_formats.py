"""Files as each format version stored them. These samples must never be rewritten."""

import json
import shutil
from pathlib import Path

import pytest

from harness.table import Table
from voice_host.preferences import Settings
from voice_host.storage.remembered import HISTORY, SETTINGS, History, add_to_history
from voice_host.storage.saves import Slot


@pytest.fixture(autouse=True)
def _version_1(home):
    shutil.copytree(Path(__file__).with_name("home-v1"), home)


@pytest.mark.parametrize("name", ["classic", "turbo", "whoonu"])
def test_a_saved_game_opens_undoes_and_finishes(home, name):
    game = Slot(home / "saves" / name).read(tuple, notices := [])
    assert notices == []
    assert (game.state.game, game.rules.timer) == (name, 45)
    assert [player.name for player in game.state.players] == ["Ann", "Bob", "Cy", "Di"]
    table = Table(saved=game)
    table.say("ready")
    table.say("hey host, undo")
    assert "taken back" in table.host_said()
    table.finish_game()


@pytest.mark.parametrize("name", ["classic", "turbo", "whoonu"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_game_saved_midway_keeps_its_whole_way_back_and_is_saved_anew(home, name, version):
    samples = Path(__file__).with_name(f"home-v{version}") / "saves"
    slot = Slot(shutil.copytree(samples / f"{name}-midway", home / "copy"))
    stored = json.loads((home / "saves" / f"{name}-midway" / "000001.json").read_text())["content"]
    expected = [(point["deed"], point["state"]["box"].get("drawn", [])) for point in stored["past"]]
    assert len(expected) >= 8
    for _ in range(2):
        game = slot.read(tuple, notices := [])
        assert notices == []
        assert [(point.deed, list(point.state.box.drawn)) for point in game.past] == expected
        slot.write(game)
    slot.release()
    Table(saved=game.rewound(game.past[0])).finish_game()


@pytest.mark.parametrize(
    "sample",
    ["home-v2/saves/quiz", "home-v2/saves/real-board", "home-v2/saves/real-cards", "home-v3/saves/quiz"],
)
def test_a_quiz_or_a_game_with_a_real_box_opens_with_its_score_and_finishes(home, sample):
    game = Slot(shutil.copytree(Path(__file__).parent / sample, home / "copy")).read(tuple, notices := [])
    assert (notices, len(game.past) >= 3, any(game.state.standings.values())) == ([], True, True)
    assert game.state.box.seen == (5 if "v3" in sample else 0)
    Table(saved=game).finish_game()


def test_settings_open_as_the_second_release_wrote_them(home):
    shutil.copy(Path(__file__).with_name("home-v2") / "settings.json", home)
    settings = SETTINGS.load(notices := [])
    assert (notices, settings.commentary, settings.game, settings.length) == ([], False, "quiz", "quick")
    assert [(player.by_eye, player.level) for player in settings.teams[0].players] == [(True, "kids")]


def test_settings_open():
    settings = SETTINGS.load()
    assert (settings.rate, settings.volume, settings.verbosity, settings.timer) == (1.2, 0.6, "brief", 0)
    assert (settings.wake, settings.plain, settings.input, settings.output) == ("hey quiz", True, "USB", "TV")
    assert [player.by_ear for player in settings.teams[0].players] == [True, False]


def test_history_opens_and_grows():
    add_to_history(["one", "four"], ["two"])
    assert HISTORY.load() == History(seen=("two", "one", "four"), retired=("three", "two"))


def test_damaged_settings_are_set_aside(home):
    (home / "settings.json").write_text('{"version": 1, "rate": 900}')
    assert SETTINGS.load(notices := []) == Settings()
    assert "damaged" in notices[0]
    assert "900" in (home / "settings.json.damaged-1").read_text()


def test_a_damaged_history_is_set_aside_with_a_word(home):
    (home / "history.json").write_text("{")
    assert HISTORY.load(notices := []) == History()
    assert "history file was damaged" in notices[0]
