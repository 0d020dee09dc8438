"""Whoever comes or goes, the game can go on from the pages."""

import pytest
from playwright.sync_api import expect

from harness.table import Table
from tests.voice_host.table.live import (
    CAMEO,
    LOBBY,
    QUESTIONS,
    button,
    captions,
    press,
    row,
    title,
    write,
)
from tests.voice_host.table.scenes import NAMES
from voice_host.dialogue.effects import Remember, Show

pytestmark = pytest.mark.full


@pytest.mark.parametrize("leaver", ["Bob", "Ann"], ids=["a giver", "the Whoozit"])
def test_whoonu_goes_on_when_someone_leaves(live, leaver):
    room = live("whoonu")
    television, phone = room.television, room[leaver]
    write(phone, "I'm leaving")
    title(phone).to_contain_text(f"without {leaver}")
    press(phone, "Yes")
    expect(phone.locator("#asking")).to_contain_text(f"{leaver} is out of the game. Thanks for playing!")
    expect(television.locator("#standings")).not_to_contain_text(leaver)
    expect(television.locator(".chips li b")).to_have_text(["Cy", "Di"])
    for name in ("Cy", "Di"):
        room.tap(by=name, items=list(range(room.table.panel(name).count)))
    expect(button(room["Ann" if leaver == "Bob" else "Bob"], "Send this order")).to_be_visible()


def test_with_no_sound_a_teammate_performs_for_a_seat_that_has_no_phone(live):
    room = live("classic", [CAMEO], seats=NAMES[1:])
    press(bob := room["Bob"], "Ready")
    press(bob, "Show the answer")
    expect(bob.locator(".answer")).to_have_text("dentist")
    assert "secret" not in [show.kind for show in room.table.emitted(Show)]


def test_a_teammate_starts_when_the_performers_phone_has_gone(live):
    room = live("classic", [CAMEO])
    press(room["Ann"], "Give up my seat")
    for command in ("Pass", "Skip"):
        expect(button(room["Bob"], command)).to_be_visible()
    press(room["Bob"], "Ready")
    title(room["Bob"]).to_have_text("Guess as often as you like")


def test_a_returning_groups_game_is_the_one_ticked_and_the_one_that_starts(live):
    television = live(
        **LOBBY, settings=Table("turbo", length="full").emitted(Remember)[-1].settings
    ).television
    for name in ("Cranium Turbo", "Full"):
        expect(button(television, name)).to_have_attribute("aria-pressed", "true")
    press(television, "Start the game")
    expect(television.locator(".board")).to_be_visible()
    expect(television.locator("#title")).to_have_text("Cranium Turbo")


def test_another_game_brings_the_lobby_back_and_the_last_ends_with_a_goodbye(live):
    room = live("classic", QUESTIONS)
    ann, television = room["Ann"], room.television
    room.say("hey host, stop now")
    press(ann, "Another game")
    expect(television.locator(".team li b")).to_have_text(NAMES)
    press(ann, "Quiz")
    press(ann, "Start the game")
    expect(television.locator("#title")).to_contain_text("Quiz · round 1")
    room.say("hey host, stop now")
    press(ann, "That's all")
    room.wait(10)
    captions(ann).to_contain_text("That's all", ignore_case=True)
    room.server.close()
    title(ann).to_have_text("Thanks for playing!")
    expect(ann.locator("#panel button")).to_have_count(0)


def test_a_name_that_was_given_up_is_forgotten_and_a_taken_one_says_how_to_get_it_back(live):
    room = live(**LOBBY)
    room.knock("Bob")
    press(ann := room.knock("Anm"), "Give up my seat")
    ann.get_by_label("Your name").fill("Bob")
    press(ann, "Join")
    expect(ann.locator("#notice")).to_contain_text("If it is you, on another phone")
    ann.get_by_label("Your name").fill("Ann")
    press(ann, "Join")
    press(ann, "Start the game")
    expect(ann.locator("#standings")).to_contain_text("Ann")
    expect(ann.locator("#standings")).not_to_contain_text("Anm")
    captions(ann).not_to_contain_text("Phones out")


def test_someone_who_is_refused_can_ask_again_and_can_leave_by_a_tap(live):
    room = live("classic", QUESTIONS)
    late, cy = room.knock("Quest"), room["Cy"]  # a name that is part of the host's later lines
    expect(late.locator("#asking")).to_have_text("You asked to join as Quest.")
    press(cy, "No")
    expect(late.locator("#asking")).to_have_text("Not just now, Quest. You can ask again later.")
    late.get_by_label("Your name").fill("Quest")
    press(late, "Ask to join")
    expect(late.locator("#asking")).to_have_text("You asked to join as Quest.")
    press(cy, "Yes")
    late.get_by_text("Options").click()
    press(row(late, "Remove"), "Quest")
    press(late, "Yes")
    expect(late.locator("#asking")).to_contain_text("Quest is out of the game")
