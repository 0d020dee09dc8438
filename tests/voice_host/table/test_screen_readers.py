"""A screen reader is told of each change once, and keeps its place."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from harness.browser import TELEVISION
from harness.table import ROOM, card, factoid
from tests.voice_host.table import scenes
from tests.voice_host.table.live import LOBBY, button, captions, press, row, title
from tests.voice_host.table.scenes import NAMES
from voice_host.scene import Caption

full = pytest.mark.full
# What a screen reader would say: whatever is put into a live region, and whatever takes the focus.
LISTEN = """() => {
    window.told = [];
    const note = ({ addedNodes }) => told.push(...[...addedNodes].map((node) => node.textContent));
    for (const region of document.querySelectorAll("[aria-live], [role=log], [role=status], [role=alert]"))
        new MutationObserver((changes) => changes.forEach(note)).observe(region, { childList: true });
    addEventListener("focusin", ({ target }) => told.push(target.textContent));
}"""
WATCH = """() => {
    window.redrawn = [];
    const note = ({ target, removedNodes }) => removedNodes.length && redrawn.push(target.id);
    new MutationObserver((changes) => changes.forEach(note))
        .observe(document.body, { childList: true, subtree: true });
}"""


def listening(page):
    page.evaluate(LISTEN)
    return page


def times_told(page, words):
    return sum(words in text for text in page.evaluate("told"))


def test_a_check_is_told_once_and_takes_the_focus_and_pause_keeps_it(live):
    room = live("classic", [factoid()], room=ROOM)
    ann, check = listening(room["Ann"]), "Pass, and lose this card?"
    press(ann, "Pass")
    title(ann).to_have_text(check)
    expect(button(ann, "Yes")).to_be_focused()
    captions(ann).to_contain_text(check)
    assert times_told(ann, check) == 1
    press(ann, "No")
    title(ann).to_be_focused()
    assert times_told(ann, "Your team's answer") == 1
    press(ann, "Pause")
    expect(button(ann, "Resume")).to_be_focused()


@full
def test_a_new_caption_redraws_nothing_else_in_any_view(serve, devices):
    views = scenes.views()
    server = serve(views["set-up"])
    pages = devices.open(server.url, TELEVISION), devices.seat(server.join_url, server.join_code, "Ann")
    for page in pages:
        page.evaluate(WATCH)
    for name, view in views.items():
        for scene in (view, replace(view, captions=(*view.captions, Caption("host", "And more.")))):
            for page in pages:
                page.evaluate("redrawn.length = 0")
            server.publish(scene)
            for page in pages:
                expect(page.locator(".caption span").last).to_have_text(scene.captions[-1].text)
        assert [page.evaluate("redrawn") for page in pages] == [[], []], name


@full
def test_gifts_are_told_of_and_a_ranking_outlasts_a_reload(live):
    room = live("whoonu")
    gifts = room["Bob"].locator("button.gift")
    for index in range(3):
        gifts.nth(index).click()
    expect(room["Bob"].locator("#announcer")).to_have_text(f"{gifts.first.inner_text()} is no longer chosen")
    for name in NAMES[1:]:
        room.tap(by=name, items=[0, 1])
    ann = room["Ann"]
    ann.locator(".arrow.up").last.click()
    order = ann.locator(".grip").all_inner_texts()
    ann.reload()
    expect(ann.locator(".grip")).to_have_text(order)


@full
def test_sent_words_are_told_of(live):
    ann = listening(live("turbo", [card("mindmeld", "Things at the beach")])["Ann"])
    for number in (1, 2, 3):
        ann.get_by_label(f"Word {number}").fill("sand")
    press(ann, "Send my words")
    title(ann).to_have_text("Your words are in")
    assert times_told(ann, "Your words are in") == 1


@full
def test_the_lobby_tells_others_of_a_change_and_keeps_everyones_place(live):
    room = live(**LOBBY)
    bob, ann, television = room.knock("Bob"), room.knock("Ann"), room.television
    button(bob, "Full").focus()
    for page in (bob, ann, television):
        listening(page)
    press(ann, "Cranium Turbo")
    for page in (bob, ann, television):
        expect(button(page, "Cranium Turbo")).to_have_attribute("aria-pressed", "true")
    assert [times_told(page, "Game: Cranium Turbo") for page in (bob, ann, television)] == [1, 0, 1]
    expect(button(bob, "Full")).to_be_focused()
    assert times_told(bob, "Full") == 0
    press(row(television, "By ear"), "Bob")
    expect(row(television, "By ear").locator("[aria-pressed=true]")).to_be_focused()


@full
def test_lost_touch_is_told_once_however_many_tries_it_takes(serve, devices):
    lines, is_down = [], False

    def connect(line):
        lines.append(line)
        line.close() if is_down else line.connect_to_server()

    server = serve(scenes.views()["giving"])
    page = devices.seat(
        server.join_url,
        server.join_code,
        "Ann",
        prepare=lambda page: page.route_web_socket("**/socket", connect),
    )
    listening(page).route("**/poll", lambda route: route.abort())
    is_down = True
    lines[0].close()
    while len(lines) < 3:
        page.wait_for_timeout(200)
    assert times_told(page, "Lost touch") == 1
