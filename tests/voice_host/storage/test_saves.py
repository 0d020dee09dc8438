import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Length
from harness.saved_games import nearly_finished, save, some_way_in
from harness.table import Table, builtin_cards
from voice_host.game import UNDO_STEPS
from voice_host.storage.differences import difference, restored
from voice_host.storage.saves import Slot, saved_slots, unfinished_games

pytestmark = pytest.mark.usefixtures("home")


def reopened(notices=None, todays_cards=builtin_cards):
    found = list(unfinished_games(todays_cards, [] if notices is None else notices))
    for saved in found:
        saved.slot.release()
    return [saved.game for saved in found]


@pytest.mark.parametrize("name", ["classic", "turbo", "whoonu"])
def test_a_game_comes_back_whole_with_its_way_back_and_without_the_decks(name):
    game = some_way_in(name, rules={"timer": 45})
    save(game)
    [again] = reopened(todays_cards=tuple)
    assert (again.state, again.rules) == (game.state, game.rules)
    assert [(p.state, p.deed) for p in again.past] == [(p.state, p.deed) for p in game.past]


def flip_a_digit(content):
    assert b'"seed":1' in content
    return content.replace(b'"seed":1', b'"seed":2', 1)


@pytest.mark.parametrize(
    "harm", [lambda content: content[:200], lambda _: b"", lambda _: b"[]", lambda _: b"\xff\0", flip_a_digit]
)
def test_a_damaged_save_is_set_aside_and_the_last_good_one_offered(harm):
    earlier, slot = some_way_in(verdicts=2), Slot()
    slot.write(earlier)
    slot.write(some_way_in(verdicts=3))
    slot.release()
    latest = slot.states()[0]
    latest.write_bytes(damaged := harm(latest.read_bytes()))

    [game] = reopened(notices := [])
    assert game.state == earlier.state
    assert "damaged" in notices[0]
    for _ in range(5):
        slot.write(game)
    slot.release()
    assert [path.read_bytes() for path in slot.folder.glob("*.damaged-*")] == [damaged]


@pytest.mark.parametrize(
    ("name", "box"), [("classic", None), ("turbo", "board"), ("whoonu", None), ("quiz", None)]
)
def test_damaged_cards_are_replaced_by_todays(name, box):
    game = some_way_in(name, box=box)
    (save(game).folder / "cards.json").write_text("{")
    [again] = reopened(notices := [])
    assert again.state.standings == game.state.standings
    assert {card.id for card in again.state.box.cards} == {card.id for card in game.state.box.cards}
    assert "cards were damaged" in notices[0]
    Table(saved=again).finish_game()


def test_a_game_whose_cards_are_damaged_waits_for_decks_that_suit_it():
    (save(some_way_in()).folder / "cards.json").write_text("{")
    assert reopened(notices := [], todays_cards=tuple) == []
    assert "needs other decks" in notices[0]
    assert len(reopened()) == 1


@pytest.mark.parametrize("files", ["cards.json", "0*.json", "*.json"])
def test_a_save_from_a_newer_release_is_named_left_alone_and_hides_no_other(files):
    save(some_way_in("turbo"))
    folder = save(some_way_in()).folder
    for path in folder.glob(files):
        path.write_text(json.dumps({**json.loads(path.read_text()), "version": 99}))
    before = {path: path.read_bytes() for path in folder.glob("*.json*")}
    [other] = reopened(notices := [])
    assert other.state.game == "turbo"
    assert f"{folder.name} is from a newer release" in notices[0]
    assert {path: path.read_bytes() for path in folder.glob("*.json*")} == before


@pytest.mark.parametrize("name", ["classic", "turbo"])
def test_a_turn_adds_little_to_a_save_and_every_step_back_is_kept(name):
    table, slot, sizes = Table(name, seed=1, length=Length.FULL), Slot(), {}
    for turn in range(1, 151):
        table.play_until(lambda: table.state.card and table.waiting_for != "deck")
        table.say("hey host, pass")
        if turn in (10, 50, 100, 150):
            slot.write(table.host.match.game)
            sizes[turn] = slot.states()[0].stat().st_size
    slot.release()
    assert sizes[50] - sizes[10] < 40 * 300
    assert sizes[150] - sizes[100] < 50 * 100
    [again] = reopened()
    assert len(again.past) == UNDO_STEPS
    assert [(p.state, p.deed) for p in again.past] == [(p.state, p.deed) for p in table.host.match.game.past]


@settings(derandomize=True)
@given(st.text('ab,[]{}"\\\n'), st.text('ab,[]{}"\\\n'))
def test_any_text_comes_back_from_its_difference(text, base):
    assert restored(json.loads(json.dumps(difference(text, base))), base) == text


def test_a_game_that_one_host_is_playing_is_not_given_to_another():
    save(some_way_in())
    first = next(unfinished_games(builtin_cards, []))
    assert reopened() == []
    first.slot.release()
    assert len(reopened()) == 1


def test_a_finished_game_is_cleared_away():
    table = Table(saved=nearly_finished())
    table.finish_game()
    save(table.host.match.game)
    assert saved_slots() == []
