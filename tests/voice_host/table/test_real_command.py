"""Real pages against the real command."""

import re
import sys
from contextlib import ExitStack
from functools import cached_property

import pytest
from playwright.sync_api import expect

from harness.browser import TELEVISION
from harness.running import TEAMS, TypedHost
from tests.voice_host.table.live import answer, button, captions, press, title
from tests.voice_host.table.scenes import NAMES, SECRET

# The command as installed, except that it finds no home network: tests listen on loopback only.
# Nor does it wait for its lines to be read, which `test_shown` checks on a clock of its own.
COMMAND = """
from voice_host.cli import main
from voice_host.dialogue import floor
from voice_host.table import network
floor._SECONDS_TO_NOTICE = floor._SECONDS_TO_READ_A_WORD = 0
network.home_addresses = list
main()
"""


class Evening(TypedHost):
    def __init__(self, devices, home, arguments):
        super().__init__(home, *arguments, wrapper=(sys.executable, "-c"), command=COMMAND)
        self._devices = devices

    @cached_property
    def television(self):
        return self._devices.open(self._url, TELEVISION)

    @cached_property
    def code(self):
        return self.television.locator(".join-code b").first.inner_text()

    def seat(self, name):
        return self._devices.seat(self._url.replace("/table", "/join"), self.code, name)

    def knock(self, name):
        phone = self._devices.open(f"{self._url.replace('/table', '/join')}#{self.code}")
        phone.get_by_label("Your name").fill(name)
        phone.keyboard.press("Enter")
        return phone

    @property
    def _url(self):
        return self.wait_until(lambda: re.search(r"http://\S+/table", self.printed))[0]


@pytest.fixture
def start(tmp_path, devices):
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(Evening(devices, tmp_path / "home", arguments))


@pytest.fixture
def bees(tmp_path):
    """The flags for a game of one question."""
    (deck := tmp_path / "quiz.csv").write_text(f"question,answer\nWho keeps bees?,{SECRET}\n")
    return "--deck", deck, "--only-decks", "--timer", "off", "--port", 0


def through_the_lobby(evening):
    ann, bob = evening.knock("Ann"), evening.knock("Bob")
    press(bob, "Panda")
    press(bob, "Start the game")
    title(ann).to_have_text("Your team's answer")
    return ann, bob


def test_a_last_round_of_classic_from_the_lobby_to_the_awards(start, bees):
    ann, bob = through_the_lobby(evening := start("play", "--lan", *bees))
    television = evening.television
    press(bob, "Last round")
    press(bob, "Yes")
    expect(television.locator("#title")).to_contain_text("last round")
    answer(ann, SECRET)
    press(bob, "Pass")
    press(bob, "Yes")
    expect(television.locator(".finale h2")).to_have_text("Fox")
    press(television, "Earlier")
    for page in (television, ann, bob):
        expect(page.locator(".awards li")).to_have_count(2)
        first = page.locator(".caption").first
        first.scroll_into_view_if_needed()
        expect(first).to_be_in_viewport()
        expect(first).to_contain_text("Hello")


@pytest.mark.full
def test_any_phone_can_win_an_all_play_question(start, bees):
    room = start("play", "--way", "all-play", "--players", ", ".join(NAMES), "--secrets", "phones", *bees)
    *_, di = map(room.seat, NAMES)
    expect(room.television.locator("#headline")).to_have_text("Anyone may call out")
    press(di, "Buzz!")
    answer(di, SECRET)
    expect(room.television.locator(".side", has_text="Di").locator(".score")).to_have_text("2")


@pytest.mark.full
def test_a_buzz_from_a_phone_gets_a_guess_that_is_called_out_in_the_room(start, devices, tmp_path):
    deck = tmp_path / "club.csv"
    deck.write_text(f"activity,answer,hint,club\ncameo,{SECRET},a job,yes\n")
    options = ("--deck", deck, "--only-decks", "--timer", "off", "--secrets", "phones", "--port", 0)
    evening = start("play", "classic", *TEAMS, *options)
    table = evening.television
    ann, bob, cy, di = map(evening.seat, NAMES)
    for performer in (ann, cy):
        press(performer, "Show the answer")
        expect(performer.locator(".answer")).to_have_text(SECRET)
    press(ann, "Ready")
    press(cy, "Ready")
    press(di, "Buzz!")
    expect(button(cy, "Got it")).to_be_visible()
    expect(cy.locator(".answer")).to_have_text(SECRET)
    for page in (table, bob, di):
        expect(page.locator("#headline")).to_have_text("Di (Blue) buzzed first!")
        assert SECRET not in "".join(devices.received[page]).lower()

    evening.type(f"is it a {SECRET}")
    expect(table.locator(".side", has_text="Blue").locator(".where")).not_to_have_text("Start")
    expect(table.locator(".side", has_text="Red").locator(".where")).to_have_text("Start")


@pytest.mark.full
@pytest.mark.parametrize("flags", [(), ("--table",)])
def test_a_newcomer_is_let_in_and_every_phone_finds_its_seat_after_a_kill(start, bees, flags):
    ann, bob = through_the_lobby(evening := start("play", "--lan", *bees))
    cy = evening.knock("Cy")
    expect(cy.locator("#asking")).to_have_text("You asked to join as Cy.")
    title(bob).to_contain_text("Cy asks to join")
    press(bob, "Yes")
    expect(cy.locator("#me span")).to_have_text("Cy")

    evening.process.kill()
    expect(cy.locator("#notice")).to_contain_text("Lost touch")
    start("resume", *flags)
    for name, phone in (("Ann", ann), ("Bob", bob), ("Cy", cy)):
        expect(button(phone, "Ready")).to_be_visible()
        expect(phone.locator("#me span")).to_have_text(name)
    captions(evening.television).to_contain_text("Welcome back")
    expect(evening.television.locator("#join .join-code b")).to_have_text(evening.code)


@pytest.mark.full
def test_the_table_page_alone_sets_a_game_up(start):
    table = start("play", "--table", "--port", 0).television
    for name in NAMES:
        table.get_by_label("Add a player").fill(name)
        press(table, "Add")
        expect(table.locator(".chips b", has_text=name)).to_be_visible()
    press(table.get_by_role("group", name="Di", exact=True), "Tiger")
    expect(table.locator(".team h3")).to_have_text(["Fox", "Panda", "Tiger"])
    press(table, "Cranium Turbo")
    press(table, "Start the game")
    expect(table.locator("#title")).to_have_text("Cranium Turbo")
    expect(table.locator(".side .players")).to_have_text(["Ann, Cy", "Bob", "Di"])
