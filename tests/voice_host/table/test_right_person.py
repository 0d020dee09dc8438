"""In a browser, only a seat that may answer a question does."""

import pytest
from playwright.sync_api import expect

from harness.table import card
from tests.voice_host.table.live import (
    CLUB,
    QUESTIONS,
    answer,
    button,
    captions,
    press,
    replies,
    title,
    write,
)

pytestmark = pytest.mark.full


def quiz(live):
    room = live("quiz", QUESTIONS)
    room.say("anything")
    return room


def test_a_club_card_waits_for_both_performers_and_a_buzz_locks_the_rivals_out(live):
    room = live("classic", [CLUB])
    ann, bob, cy = room["Ann"], room["Bob"], room["Cy"]
    press(ann, "Ready")
    replies(ann).to_have_count(0)
    expect(bob.get_by_role("timer")).to_contain_text("stopped")
    press(cy, "Ready")
    press(bob, "Buzz!")
    expect(cy.locator("#headline")).to_have_text("Bob (Red) buzzed first!")
    replies(cy).to_have_count(0)
    expect(button(cy, "Pass")).to_have_count(0)
    for line in ("got it", "dentist"):
        with room.taps():
            write(cy, line)
        expect(cy.locator("#reply")).to_have_text("That's for Ann and Bob just now.")
    answer(bob, "pilot")
    expect(bob.locator("#reply")).to_have_text("Not it: pilot")
    captions(bob).not_to_contain_text("dentist")


def test_a_club_card_is_passed_only_if_every_team_agrees_and_nobody_is_blamed(live):
    room = live("classic", [CLUB])
    for performer in ("Ann", "Cy"):
        room.tap("ready", performer)
    bob, di = room["Bob"], room["Di"]
    press(di, "Pass")
    title(bob).to_contain_text("Di is asking")
    expect(button(di, "Yes")).to_have_count(0)
    room.stop_at(lambda scene: scene.verdict)
    press(bob, "Yes")
    expect(di.locator("#headline")).to_have_text("Everyone missed")


def test_a_rival_needs_your_yes_to_touch_your_card_and_cannot_pick_your_topic(live):
    room = quiz(live)
    ann, cy = room["Ann"], room["Cy"]
    face = ann.inner_text(".card")
    for line in ("hint", "bad card"):
        write(cy, line)
        title(ann).to_contain_text("Cy is asking")
        replies(cy).to_have_count(0)
        press(ann, "No")
        title(ann).to_have_text("Your team's answer")
    assert ann.inner_text(".card") == face
    press(ann, "Change topic")
    expect(button(ann, "Sport")).to_be_visible()
    title(cy).to_have_text("Over to Ann and Bob")
    replies(cy).to_have_count(0)


def test_a_rival_needs_your_yes_to_take_your_points(live):
    room = quiz(live)
    room.tap(by="Ann", words=["Jupiter"])
    ann, cy = room["Ann"], room["Cy"]
    press(cy, "That was wrong")
    title(ann).to_contain_text("Cy is asking")
    with room.taps():
        write(cy, "yes")
    expect(button(cy, "Yes")).to_have_count(0)
    expect(cy.locator(".score")).to_have_text(["2", "0"])
    press(ann, "Yes")
    expect(cy.locator(".score")).to_have_text(["0", "0"])


@pytest.mark.parametrize(
    ("box", "lines"), [("cards", ("missed it", "club card", "got it")), ("board", ("green", "final card"))]
)
def test_with_a_real_box_a_rival_has_no_say_in_the_turn(live, box, lines):
    room = live("classic", box=box)
    if box == "cards":
        room.tap("Data Head", "Ann")
    cy = room["Cy"]
    before = cy.inner_text("#card"), cy.inner_text("#standings")
    for line in lines:
        with room.taps():
            write(cy, line)
        replies(cy).to_have_count(0)
    write(cy, "score")
    captions(cy).to_contain_text("score")
    expect(cy.locator("#headline")).to_have_text("Red to play")
    assert (cy.inner_text("#card"), cy.inner_text("#standings")) == before


def test_a_giver_takes_back_only_their_own_gift_and_none_from_an_open_envelope(live):
    room = live("whoonu")
    for name in ("Bob", "Cy"):
        room.tap(by=name, items=[0, 1])
    bob, television = room["Bob"], room.television
    press(bob, "Undo")
    press(bob, "Yes")
    expect(television.locator(".chips .done b")).to_have_text(["Cy"])
    for name in ("Bob", "Di"):
        room.tap(by=name, items=[0, 1])
    press(bob, "Undo")
    captions(television).to_contain_text("The envelope is open")
    expect(television.locator(".things li")).to_have_count(6)


def test_a_word_for_a_blind_player_is_on_her_phone_alone(live, devices):
    room = live("classic", [card("spellbound", answer="necessary")], by_ear=("Ann",))
    title(room["Ann"]).to_contain_text("necessary")
    for page in (room.television, room["Cy"]):
        captions(page).to_contain_text("(the word)")
        assert "necessary" not in "".join(devices.received[page]).lower()
