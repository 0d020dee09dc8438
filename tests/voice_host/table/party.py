"""A television and phones in a browser, played by taps and judged by what they display."""

import re
import tomllib
from pathlib import Path

from playwright.sync_api import expect

from tests.voice_host.table.live import press, title
from tests.voice_host.table.scenes import NAMES

DECK = Path(__file__).with_name("cards.toml")
CARDS = tomllib.loads(DECK.read_text())["cards"]
FOXES = ("Ann", "Bob")  # who get every card right, while the others pass


class Party:
    def __init__(self, room):
        self._room, self.television, self.phones = room, room.television, room.phones
        self.controls_used = set()
        self.rallies = 0

    @property
    def pages(self):
        return (self.television, *self.phones.values())

    def through_the_lobby(self, game):
        for name in NAMES:
            phone, team = self._room.knock(name), "Fox" if name in FOXES else "Panda"
            press(phone, team)
            expect(self.television.locator(".team", has_text=team)).to_contain_text(name)
        press(phone, game)
        expect(self.television.locator("#title")).to_contain_text(game)
        press(phone, "Start the game")
        for page in self.pages:
            expect(page.locator(".setting:visible")).to_have_count(0)
        return self

    def play_cards(self, *, rolls):
        room, television = self._room, self.television
        while not room.table.scene.awards:
            phone = self.phones[name := room.next_to_act(NAMES)]
            expect(television.locator("#join .join-code b")).to_have_text(room.server.join_code)
            if (kind := phone.get_attribute("#seated", "data-kind")) in ("plain", "check"):
                self._choose(name)
                continue
            card = self._card_on(phone)
            expect(television.locator(".card h2")).to_have_text(phone.locator(".card h2").inner_text())
            self.rallies += television.locator(".rally").count()
            room.stop_at(lambda scene: scene.verdict)
            if right := name in FOXES:
                self._answer(kind, card)
            else:
                press(phone, "Pass")
                press(phone, "Yes")
            for page in self.pages:
                verdict = page.locator(".verdict")
                expect(verdict).to_contain_text("Right!Fox" if right else "PassedPanda")
                if right or rolls:  # in Quiz a missed card may go to the next team, with its answer untold
                    expect(verdict).to_contain_text(card.get("answer", ""), ignore_case=True)
            foxes = television.locator(".side", has_text="Fox")
            if rolls and right and "Start" in foxes.inner_text():
                room.stop_at(lambda scene: scene.roll)
                expect(television.locator(".rolled")).to_be_visible()
                room.go_on()
                expect(foxes).not_to_contain_text("Start")
            room.go_on()
        self.see_the_ending("Fox")

    def see_the_ending(self, winner):
        expect(self.television.locator(".finale h2")).to_contain_text(winner)
        for page in self.pages:
            expect(page.locator("#headline")).to_contain_text(winner)
            expect(page.locator(".awards li")).to_have_count(len(self.phones))
        expect(self.phones["Di"].get_by_text("Play again", exact=True)).to_be_visible()

    def _choose(self, name):
        phone = self.phones[name]
        choice = phone.locator("#buttons button").first
        if "topic" in phone.inner_text("#panel-title"):  # which anyone may choose
            choice = phone.locator("#buttons button").last
        elif count := phone.locator(".deck").count():
            other = self.phones["Cy" if name in FOXES else "Ann"]
            title(other).to_contain_text(re.compile(f"Over to .*{name}"))
            expect(other.locator("#buttons button")).to_have_count(0)
            choice = phone.locator(".deck").nth(len(self.controls_used) % count)
        with self._room.taps():
            choice.click()

    def _card_on(self, phone):
        text = phone.locator(".card").text_content()
        marks = (card.get("question") or card.get("hint") or card["sentence"][:10] for card in CARDS)
        return next(card for card, mark in zip(CARDS, marks, strict=True) if mark in text)

    def _answer(self, kind, card):
        foxes = [self.phones[name] for name in FOXES]
        phone, answer = foxes[0], card.get("answer", "")
        self.controls_used.add(card["activity"])
        if kind == "words":
            for phone in foxes:
                for number, word in enumerate(("sand", "shell", "crab"), start=1):
                    phone.get_by_label(f"Word {number}").fill(word)
                press(phone, "Send my words")
        elif kind == "choices":
            for pick in (picks := answer.split(" and ")):
                press(phone, pick.capitalize())
            if len(picks) > 1:
                press(phone, "Final answer")
        else:
            if "hint" in card:
                phone = self._perform(*(foxes if phone.locator(".cover").count() else foxes[::-1]), answer)
            expect(self.television.locator(".card")).not_to_contain_text(answer, ignore_case=True)
            phone.locator("#controls input").fill(answer)
            phone.locator("#controls .primary").click()

    def _perform(self, performer, guesser, answer):
        press(performer, "Show the answer")
        expect(performer.locator(".answer")).to_have_text(answer)
        expect(guesser.locator("#panel-title")).to_contain_text("Over to")
        press(performer, "Ready")
        if performer.locator(".club").count():
            rivals = (self.phones[name] for name in NAMES if name not in FOXES)
            press(next(phone for phone in rivals if phone.locator(".cover").count()), "Ready")
            press(guesser, "Buzz!")
            expect(self.television.locator("#headline")).to_contain_text("(Fox) buzzed first!")
        return guesser
