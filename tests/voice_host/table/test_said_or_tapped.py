"""What can be said can be tapped, and means the same."""

import re

import pytest
from playwright.sync_api import expect

from engine import Player, Team
from harness.phrasebook import paraphraser
from harness.table import BLUE, card, factoid, with_a_choice_of_decks
from tests.voice_host.table.live import (
    LOBBY,
    QUESTIONS,
    answer,
    button,
    captions,
    press,
    replies,
    row,
    write,
)

pytestmark = pytest.mark.full
ALONE = {"seats": ("Ann",), "teams": (Team("Fox", (Player("Ann"),)),)}


def chosen(page, name):
    return expect(row(page, name).locator("[aria-pressed=true]"))


def options(phone):
    phone.get_by_text("Options").click()
    return phone


def test_a_need_can_be_set_in_play_outlasts_leaving_and_can_be_cleared(live):
    room = live("classic", QUESTIONS)
    di = options(room["Di"])
    room.say("hey host, Di is deaf")
    chosen(di, "Sound").to_have_text("I play by eye")
    chosen(di, "Sight").to_have_text("I can see")
    room.say("hey host, Di is leaving")
    expect(di.locator("#picker")).to_be_visible()
    room.say("hey host, Di is joining")
    chosen(di, "Sound").to_have_text("I play by eye")
    press(di, "I can hear")
    chosen(di, "Sound").to_have_text("I can hear")


def test_on_a_phone_i_means_its_holder(live):
    teams = (Team("Red", (Player("Ann"), Player("Ollie"))), BLUE)
    room = live("classic", QUESTIONS, teams=teams, seats=("Ann", "Cy", "Di"), paraphraser=paraphraser())
    room.tap("ready", "Ann")
    ann = options(room["Ann"])
    for line, name, then in (
        ("I'm blind", "Sight", "I play by ear"),
        ("I'm deaf", "Sound", "I play by eye"),
        ("Ollie is eight", "Children", "Ollie"),
    ):
        write(ann, line)
        press(ann, "Yes")
        chosen(ann, name).to_have_text(then)


def test_the_lobby_has_the_whole_plan_for_those_with_no_phone_too(live):
    room = live(**LOBBY)
    television, ann = room.television, room.knock("Ann")
    television.get_by_label("Add a player").fill("Ollie")
    press(television, "Add")
    for name, label, on_screen, then in (
        ("Sight", "I play by ear", "By ear", "Ann"),
        ("Sound", "I play by eye", "By eye", "Ann"),
        ("Children", "Ollie", "Children", "Ollie"),
        ("Time", "45 minutes", "Time", "45 minutes"),
        ("Real box", "Our own board", "Real box", "Our own board"),
        ("Real box", "None", "Real box", "None"),
        ("Game", "Quiz", "Game", "Quiz"),
        ("Way to play", "All play", "Way to play", "All play"),
    ):
        press(row(ann, name), label)
        chosen(television, on_screen).to_have_text(then)
    chosen(ann, "Sides").to_have_text("Each alone")
    press(ann, "Start the game")
    expect(television.locator(".who b")).to_have_text(["Ann", "Ollie"])


def test_the_plan_can_be_tapped_in_play_too(live):
    room = live("quiz", QUESTIONS)
    room.say("anything")
    cy = options(room["Cy"])
    for name, label in (("Time", "30 minutes"), ("Way to play", "All play"), ("Game", "Cranium Turbo")):
        press(row(cy, name), label)
        press(cy, "Yes")
        chosen(cy, name).to_have_text(label)


def test_a_family_quiz_has_hints_and_topics(live):
    ann = live("quiz", QUESTIONS, **ALONE)["Ann"]
    press(ann, "Space")
    answer(ann, "hint")
    expect(ann.locator(".card .hint")).to_contain_text("starts with J")
    expect(button(ann, "Hint")).to_be_visible()
    press(ann, "Change topic")
    press(ann, "Sport")
    captions(ann).to_contain_text("from the next question")


def test_a_hint_leaves_a_word_to_spell_on_show(live):
    ann = live("quiz", [card("spellbound", answer="necessary", sentence="Is it necessary?")], **ALONE)["Ann"]
    letters = ann.inner_text(".tiles")
    press(ann, "Hint")
    expect(ann.locator(".card .hint")).to_contain_text("9 letters")
    assert ann.inner_text(".tiles") == letters


def test_a_real_die_has_its_colours(live):
    room = live("classic", box="cards")
    ann = room["Ann"]
    for label in ("Use our own die", "Data Head", "Ready", "Got it"):
        with room.taps():
            press(ann, label)
        room.next_to_act(["Ann"])
    replies(ann).to_contain_text(["Blue", "Red", "Yellow", "Green", "Purple"])
    expect(button(ann, "Blue")).to_have_css("background-color", "rgb(22, 104, 227)")
    press(ann, "Purple")
    expect(ann.locator(".side", has_text="Red")).to_contain_text("Planet 2")


@pytest.mark.parametrize(
    ("game", "label", "told"), [("classic", "Roll for us", "next"), ("turbo", "Spin for us", " light")]
)
def test_a_real_board_has_a_roll_or_a_spin_and_labels_its_counts(live, game, label, told):
    room = live(game, box="board")
    expect(room.television.locator(".side .where")).to_have_text(["0 cards won"] * 2)
    expect(button(room["Ann"], "Creative Cat (blue)")).to_have_class("deck blue")
    press(room["Ann"], label)
    captions(room.television).to_contain_text(re.compile(f"{label}.*{told}", re.I))


def test_someone_alone_gets_a_score_and_no_trophy_and_can_ask_for_their_best(live):
    room = live("quiz", [factoid()], paraphraser=paraphraser(), **ALONE)
    television, ann = room.television, room["Ann"]
    write(ann, "what's my best score")
    captions(ann).to_contain_text("no best to beat")
    room.say("hey host, last round")
    press(ann, "Pass")
    press(ann, "Yes")
    expect(television.locator("#headline")).to_have_text("Ann scored 0 points")
    for page in (television, ann):
        expect(page.locator(".trophy")).to_have_count(0)


def test_a_correction_counts_in_any_question(live):
    ann = live("classic", with_a_choice_of_decks(factoid()), paraphraser=paraphraser())["Ann"]
    write(ann, "Data Head, I mean, Word Worm")
    expect(ann.locator(".card .eyebrow").first).to_have_text("Word Worm")
    room = live(**LOBBY, paraphraser=paraphraser())
    room.say("Classic")
    room.say("Ann, Bob and Carl, sorry, Dave")
    names = room.television.locator(".chips b")
    expect(names).to_have_count(3)
    assert sorted(names.all_inner_texts()) == ["Ann", "Bob", "Dave"]
