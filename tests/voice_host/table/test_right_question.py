"""In a browser, a tap or a yes settles only the question that it was made for."""

import pytest
from playwright.sync_api import expect

from harness.table import card, with_a_choice_of_decks
from tests.voice_host.table.live import (
    CHOICE,
    CLUB,
    LOBBY,
    QUESTIONS,
    answer,
    button,
    captions,
    press,
    row,
    title,
    write,
)
from tests.voice_host.table.scenes import NAMES

pytestmark = pytest.mark.full
LATE = "The game moved on before that could count."


def at_a_verdict(scene):
    return scene.verdict


def places(page):
    return expect(page.locator(".side .where"))


def test_the_whoozits_yes_to_anything_else_locks_no_ranking(live):
    room = live("whoonu")
    for name in NAMES[1:]:
        room.tap(by=name, items=[0, 1])
    ann = room["Ann"]
    room.knock("Ed")
    title(ann).to_contain_text("Ed asks to join")
    press(ann, "Yes")
    expect(room["Ed"].locator("#me span")).to_have_text("Ed")
    press(ann, "Undo")
    captions(ann).to_contain_text("The envelope is open")
    for command, then in (("Last round", "This is the last round"), ("Save and quit", "saved")):
        expect(ann.locator(".grip")).to_have_count(6)
        press(ann, command)
        press(ann, "Yes")
        captions(ann).to_contain_text(then)
    captions(ann).not_to_contain_text("For 1 point")


def test_a_second_tap_on_a_deck_commits_no_choice(live):
    room = live("classic", with_a_choice_of_decks(CHOICE))
    ann, bob = room["Ann"], room["Bob"]
    ann.evaluate("""new MutationObserver(() => document.querySelector(".choice")?.click())
        .observe(document.getElementById("controls"), { childList: true })""")
    room.stop_at(lambda scene: scene.panels["Bob"].notice)
    with room.taps(2):
        press(ann, "Data Head")
        press(bob, "Data Head")
    expect(bob.locator("#reply")).to_have_text(LATE)
    room.go_on()
    press(ann, "Eel")
    captions(ann).to_contain_text("Yes!")
    captions(ann).not_to_contain_text("Not whale")


@pytest.mark.parametrize("club", [False, True])
def test_a_second_ready_wins_no_printed_card(live, club):
    room = live("classic", box="cards")
    room.tap("Data Head", "Ann")
    if club:
        room.tap("club card", "Ann")
    phones = room["Ann"], room["Cy" if club else "Ann"]
    with room.taps(2):
        for phone in phones:
            press(phone, "Ready")
    expect(phones[1].locator("#reply")).to_have_text(LATE)
    expect(button(phones[0], "Got it")).to_be_visible()
    places(phones[0]).to_have_text(["Start", "Start"])


def test_nothing_sent_about_one_printed_card_settles_the_next(live):
    room = live("classic", box="cards")
    for tap in ("Data Head", "ready"):
        room.tap(tap, "Ann")
    ann, bob, cy = room["Ann"], room["Bob"], room["Cy"]
    room.stop_at(at_a_verdict)
    with room.taps(2):
        press(ann, "Got it")
        press(bob, "Got it")
    expect(cy.locator(".verdict")).to_contain_text("Right!Red")
    write(cy, "missed it")
    expect(cy.locator("#reply")).to_have_text("The host isn't asking for that yet.")
    room.go_on()
    press(cy, "Data Head")
    press(cy, "Ready")
    expect(button(cy, "Got it")).to_be_visible()
    expect(cy.locator(".side", has_text="Blue").locator(".where")).to_have_text("Start")


def test_two_latecomers_are_both_answered(live):
    room = live("classic", QUESTIONS)
    ed, flo, cy = room.knock("Ed"), room.knock("Flo"), room["Cy"]
    for name, reply in (("Ed", "No"), ("Flo", "Yes")):
        title(cy).to_contain_text(f"{name} asks to join")
        press(cy, reply)
    expect(ed.locator("#asking")).to_have_text("Not just now, Ed. You can ask again later.")
    expect(flo.locator("#me span")).to_have_text("Flo")


def let_in_ed(room):
    ed = room.knock("Ed")
    title(room["Ann"]).to_contain_text("Ed asks to join")
    press(room["Ann"], "Yes")
    expect(ed.locator("#me span")).to_have_text("Ed")


def test_a_latecomer_leaves_a_buzz_standing(live):
    room = live("classic", [CLUB])
    for tap, by in (("ready", "Ann"), ("ready", "Cy"), ("buzz", "Di")):
        room.tap(tap, by)
    let_in_ed(room)
    expect(room["Di"].locator("#headline")).to_have_text("Di (Blue) buzzed first!")
    answer(room["Di"], "dentist")
    expect(room["Ann"].locator(".side", has_text="Blue").locator(".where")).not_to_have_text("Start")
    expect(room["Ann"].locator("#standings")).to_contain_text("Ed")


def test_a_latecomer_leaves_a_ranking_as_it_was(live):
    room = live("whoonu")
    for name in NAMES[1:]:
        room.tap(by=name, items=[0, 1])
    room["Ann"].locator(".arrow.up").last.click()
    order = room["Ann"].locator(".grip").all_inner_texts()
    let_in_ed(room)
    expect(room["Ann"].locator(".grip")).to_have_text(order)


def test_a_latecomer_leaves_the_words_of_a_mindmeld(live):
    room = live("turbo", [card("mindmeld", "Things at the beach")])
    room.tap(by="Bob", words=["sand", "sea", "sun"])
    ann = room["Ann"]
    for number, word in enumerate(("crab", "sand", "ice"), start=1):
        ann.get_by_label(f"Word {number}").fill(word)
    let_in_ed(room)
    press(ann, "Send my words")
    expect(ann.locator(".side", has_text="Red").locator(".where")).not_to_have_text("Start")


def test_a_latecomer_during_a_verdict_leaves_the_move_to_be_told(live):
    room = live("classic", QUESTIONS)
    ann = room["Ann"]
    room.stop_at(at_a_verdict)
    room.tap(by="Ann", words=["Jupiter"])
    with room.taps():
        room.knock("Ed")
    room.go_on()
    title(ann).to_contain_text("Ed asks to join")
    press(ann, "Yes")
    captions(ann).to_contain_text("The die says")
    expect(ann.locator(".side", has_text="Red").locator(".where")).not_to_have_text("Start")


def test_a_latecomer_leaves_who_got_it_to_be_settled(live):
    room = live("classic", [CLUB])
    for line in ("ready", "dentist"):
        room.say(line)
    title(room["Ann"]).to_contain_text("Who got it first")
    let_in_ed(room)
    press(room["Ann"], "Blue")
    expect(room["Ann"].locator(".side", has_text="Blue").locator(".where")).not_to_have_text("Start")


def test_a_check_or_a_verdict_has_no_other_questions_buttons(live):
    room = live("classic", with_a_choice_of_decks(CHOICE))
    room.tap("Data Head", "Ann")
    ann, cy = room["Ann"], room["Cy"]
    press(ann, "Pass")
    expect(ann.locator("#panel button:visible")).to_have_text(["Yes", "No"])
    room.stop_at(at_a_verdict)
    press(ann, "Yes")
    for phone in (ann, cy):
        expect(phone.locator(".verdict")).to_contain_text("Passed")
        expect(phone.locator("#panel button")).to_have_count(0)


@pytest.mark.parametrize("command", ["Undo", "That was wrong"])
def test_a_cancelled_move_is_never_shown(live, devices, command):
    room = live("classic", QUESTIONS)
    ann, television = room["Ann"], room.television
    room.stop_at(at_a_verdict)
    answer(ann, "Jupiter")
    expect(television.locator(".verdict")).to_contain_text("Right!")
    with room.taps():
        press(ann, command)
    for _ in range(8):
        room.wait(0.5)
        places(television).to_have_text(["Start", "Start"])
    room.stop_at(lambda scene: scene.panels["Ann"].buttons)
    with room.taps():
        press(ann, "Yes")
    television.evaluate("""window.seen = new Set();
        const note = (place) => seen.add(place.textContent);
        new MutationObserver(() => document.querySelectorAll(".where").forEach(note))
            .observe(document.body, { childList: true, subtree: true })""")
    for _ in range(12):
        room.stop_at(lambda scene: True)
        room.wait(0.5)
    room.go_on()
    expect(television.locator("#status")).to_have_text("Listening")
    places(television).to_have_text(["Start", "Start"])
    assert television.evaluate("[...seen]") == ["Start"]


def test_undoing_an_overrule_brings_the_miss_back(live):
    room = live("classic", QUESTIONS)
    room.tap(by="Ann", words=["Mars"])
    ann = room["Ann"]
    question, red = (
        ann.inner_text(".question"),
        expect(ann.locator(".side", has_text="Red").locator(".where")),
    )
    press(ann, "We were right")
    press(ann, "Yes")
    red.not_to_have_text("Start")
    press(ann, "Undo")
    title(ann).to_have_text("Take back that change of verdict?")
    press(ann, "Yes")
    red.to_have_text("Start")
    expect(ann.locator("#headline")).to_have_text("Blue to play")
    expect(ann.locator(".question")).to_have_text(question)


def test_undo_takes_back_one_giver_and_not_the_round_before(live):
    room = live("whoonu", box="cards")
    room.say("Bob, Cy, Di, Bob, Cy, Di")
    bob = room["Bob"]
    for name, so_far in (("Ann", "Ann"), ("Cy", "Ann, Cy")):
        press(bob, name)
        title(bob).to_contain_text(so_far)
    press(bob, "Undo")
    title(bob).not_to_contain_text("Cy")
    title(bob).to_contain_text("Ann")
    expect(bob.locator(".score")).to_have_text(["9", "7", "5", "0"])


def test_a_double_click_on_remove_removes_one_and_changes_nothing_else(live):
    television = live(**LOBBY).television
    for name in NAMES:
        television.get_by_label("Add a player").fill(name)
        television.keyboard.press("Enter")
    expect(row(television, "Remove").get_by_role("button")).to_have_count(4)
    button(row(television, "Remove"), "Ann").dblclick(delay=100)
    expect(television.locator(".chips b")).to_have_text(["Cy", "Bob", "Di"])
    press(television, "Cranium Turbo")
    expect(television.locator("#title")).to_have_text("Cranium Turbo, quick")
    expect(television.locator(".chips b")).to_have_count(3)
