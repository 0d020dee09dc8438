"""Whole games on four phones and a television."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.voice_host.table.live import LOBBY, button, press
from tests.voice_host.table.party import DECK, Party
from tests.voice_host.table.scenes import NAMES
from voice_host.decks import load_cards

pytestmark = [pytest.mark.full, pytest.mark.timeout(600)]


def has_seen(devices, page, text):
    return json.dumps(text) in "".join(devices.received[page])


@pytest.mark.parametrize("game", ["Classic Cranium", "Cranium Turbo", "Quiz"])
def test_four_phones_play_a_whole_game_of_cards(live, game):
    room = Party(live(**LOBBY, cards=load_cards([DECK], only_extra=True), seed=1)).through_the_lobby(game)
    room.play_cards(rolls=game == "Classic Cranium")
    assert len(room.controls_used) >= 3
    assert (room.rallies > 0) == (game == "Cranium Turbo")


def test_four_phones_play_a_whole_game_of_whoonu(live, devices):
    room = Party(host := live(**LOBBY, seed=1)).through_the_lobby("Whoonu")
    table, phones = room.television, room.phones
    scores = dict.fromkeys(NAMES, 0)
    holders = {}
    for round_number in range(1, 5):
        expect(table.locator(".chips li", has_text="is choosing")).to_have_count(3)
        whoozit = table.locator("#headline").inner_text().split()[0]
        givers = {}
        for waiting, name in enumerate(name for name in NAMES if name != whoozit):
            phone = phones[name]
            expect(table.locator(".chips li", has_text="has given")).to_have_count(waiting)
            if round_number == 2:
                phone.reload()
            expect(phone.locator("button.gift")).to_have_count(4)
            hand = phone.locator("button.gift").all_inner_texts()
            holders |= dict.fromkeys(hand, phone)
            for thing in (hand[3], hand[1]):
                press(phone, thing)
                givers[thing] = name
            press(phone, "Give 2 cards")
            holders = {thing: holder for thing, holder in holders.items() if thing not in givers}

        phone = phones[whoozit]
        expect(phone.locator(".grip")).to_have_count(6)
        sent = "".join(devices.received[phone])
        assert not [thing for thing in givers if f'"thing": {json.dumps(thing)}' in sent]
        press(phone, "Send this order")
        expect(button(phone, "Yes")).to_be_visible()
        phone.locator(".arrow.up").last.click()  # a change of mind at the read-back
        ranking = phone.locator(".grip").all_inner_texts()
        assert set(ranking) == set(givers)
        host.stop_at(lambda scene: scene.reveal)
        with host.taps():
            press(phone, "Yes")
        for points, thing in enumerate(reversed(ranking), start=1):
            scores[givers[thing]] += points
            host.stop_at(lambda scene, count=points: len(scene.reveal) == count)
            expect(table.locator(".step.latest .thing")).to_have_text(thing)
            expect(table.locator(".step.latest .giver b")).to_have_text(givers[thing])
        host.go_on()
        if round_number < 4:
            press(phone, "Ready")

    room.see_the_ending(max(NAMES, key=scores.get))
    expect(table.locator(".score")).to_have_text([str(n) for n in sorted(scores.values(), reverse=True)])
    assert len(holders) == 8
    for thing, holder in holders.items():
        assert [page for page in room.pages if has_seen(devices, page, thing)] == [holder]


def test_two_phones_play_a_round_of_quick_whoonu(live):
    room = live(**LOBBY, seed=1)
    table, (ann, bob) = room.television, map(room.knock, NAMES[:2])
    press(ann, "Whoonu")
    expect(table.locator("#title")).to_contain_text("Quick Whoonu")
    press(ann, "Start the game")
    press(ann, "Ready")
    thing = table.locator(".things .fitted").nth(1).inner_text()
    for phone in (bob, ann):
        press(phone, thing)
        phone.locator("#controls .primary").click()
    room.stop_at(lambda scene: len(scene.reveal) == 3)
    press(bob, "Ready")
    expect(table.locator(".steps .token")).to_have_text(["+0", "+0", "+1"])
    expect(table.locator(".step").last).to_contain_text(re.compile(f"{thing}.*Bob"))
