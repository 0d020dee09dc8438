"""A deaf player, with the keys alone, finishes every game."""

import re

import pytest
from playwright.sync_api import expect

from harness.table import ROOM
from tests.voice_host.table.live import button, title
from tests.voice_host.table.scenes import NAMES
from tests.voice_host.table.test_pages import problems


def tab_to(page, control):
    expect(control).not_to_have_css("pointer-events", "none")
    for _ in range(60):
        if control.evaluate("element => element === document.activeElement"):
            return
        is_behind = control.evaluate("element => element.compareDocumentPosition(document.activeElement) & 4")
        page.keyboard.press("Shift+Tab" if is_behind else "Tab")
    pytest.fail("the Tab key never reached it")


def by_keyboard(page, control):
    tab_to(page, control)
    page.keyboard.press("Enter")


def take_a_turn(page, played):
    """The player knows every answer."""
    kind, controls = page.get_attribute("#seated", "data-kind"), page.locator("#controls")
    if kind == "answer":
        tab_to(page, controls.locator("input"))
        page.keyboard.type(f"{played.letters if played.activity.play == 'spelling' else played.answer}\n")
    elif kind == "words":
        tab_to(page, controls.locator("input").first)
        for word in ("sand", "sea", "sun"):
            page.keyboard.type(word)
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    elif kind in ("choices", "hand"):
        picks = map(played.choices.index, played.right_choices) if played else range(2)
        for index in picks:
            by_keyboard(page, controls.locator("button").nth(index))
        if not played or len(played.right_choices) > 1:
            by_keyboard(page, controls.locator(".primary"))
    elif kind == "buzzer" or (kind == "ranking" and not page.locator("#buttons button").count()):
        by_keyboard(page, controls.locator(".buzzer, .primary"))
    else:
        by_keyboard(page, page.locator("#buttons button").first)


@pytest.mark.full
@pytest.mark.timeout(600)
@pytest.mark.parametrize("game", ["classic", "turbo", "quiz", "whoonu"])
def test_a_deaf_player_at_a_keyboard_finishes_with_a_latecomer_and_a_leaver(live, game):
    room = live(game, by_eye=("Ann",), room=ROOM, seed=1)
    ann, present = room["Ann"], [*NAMES]
    for step in range(150):
        if step == 4:
            room.knock("Ed")
            title(ann).to_contain_text("Ed asks")
            with room.taps():
                by_keyboard(ann, button(ann, "Yes"))
            present.append("Ed")
        if step == 9:
            tab_to(di := room["Di"], di.locator("#line"))
            di.keyboard.type("I'm leaving\n")
            title(di).to_have_text("Go on without Di?")
            with room.taps():
                by_keyboard(di, button(di, "Yes"))
            present.remove("Di")
        if room.table.scene.awards:
            break
        page = room[room.next_to_act(present)]
        with room.taps():
            take_a_turn(page, getattr(room.table.state, "card", None))
    expect(ann.locator("#headline")).to_contain_text(re.compile("won!|share the win"))
    expect(ann.locator("#standings")).to_contain_text("Ed")
    expect(ann.locator("#standings")).not_to_contain_text("Di")
    assert problems(ann) == []
