from dataclasses import replace

import pytest
from playwright.sync_api import expect

from engine import Activity, Card, Player, Team
from engine.cranium.classic import Pawn
from engine.events import GiftRevealed
from harness.browser import PHONE, TELEVISION, accessibility_violations
from tests.voice_host.table import scenes
from tests.voice_host.table.live import button
from tests.voice_host.table.wire import PATIENCE, drained
from voice_host.events import PhonesChanged, Tapped, Typed
from voice_host.meaning import Option, Pick, Reply, Words
from voice_host.scene import Caption, CardFace, ClockFace, LobbyFace, PhonePanel, Scene, VerdictFace
from voice_host.table import site

VIEWS = scenes.views()
MARKUP = "<img src=x onerror=alert(1)><i>&amp;"
# axe can't judge contrast on a gradient, so it is given the gradient's lightest colour.
FLATTEN_BACKGROUND = "document.body.style.background = '#47209a'"


def seat(devices, server, name="Ann"):
    return devices.seat(server.join_url, server.join_code, name)


def next_line(events):
    while not isinstance(event := events.get(timeout=PATIENCE), Typed | Tapped):
        pass
    return event


def show(server, scene, *pages):
    server.publish(scene)
    for page in pages:
        expect(page.locator(".caption span").last).to_have_text(scene.captions[-1].text)


def problems(page):
    page.evaluate(FLATTEN_BACKGROUND)
    too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return accessibility_violations(page) + ["scrolls sideways"] * too_wide


def tab_to(page, control):
    for _ in range(30):
        page.keyboard.press("Tab")
        if control.evaluate("element => element === document.activeElement"):
            return
    pytest.fail("the Tab key never reached it")


@pytest.mark.parametrize(
    "screen", ["television", "phone", pytest.param("narrow table", marks=pytest.mark.full)]
)
def test_every_view_is_accessible_and_needs_nothing_from_outside(serve, devices, screen):
    server = serve(VIEWS["set-up"])
    if screen == "phone":
        page = seat(devices, server)
    else:
        page = devices.open(server.url, TELEVISION if screen == "television" else PHONE)
    found = {}
    for name, scene in VIEWS.items():
        show(server, scene, page)
        found[name] = problems(page)
    assert found == {name: [] for name in VIEWS}
    assert {url.split("/")[2] for url in devices.requests} == {server.url.split("/")[2]}


def test_joining_and_giving_by_keyboard_alone(serve, devices, events):
    server = serve(VIEWS["giving"])
    page = devices.open(server.join_url)
    expect(page.get_by_label("code")).to_be_focused()
    page.keyboard.type("00000\n")
    expect(page.get_by_text("That isn't this game's code.")).to_be_visible()
    assert problems(page) == []
    page.keyboard.type(f"{server.join_code}\n")
    expect(page.get_by_role("heading", name="Who are you?")).to_be_focused()
    assert problems(page) == []
    for name in ("Ann", "Bubble wrap", "Snowball fights", "Sushi", "Give 2 cards"):
        tab_to(page, button(page, name))
        expect(button(page, name)).not_to_have_css("pointer-events", "none")
        page.keyboard.press("Space")
    assert next_line(events) == Tapped(Option("Snowball fights, Sushi", Pick((1, 3))), by="Ann", question=0)
    tab_to(page, page.get_by_label("Type anything"))
    page.keyboard.type("whose turn\n")
    assert next_line(events) == Typed("whose turn", by="Ann", question=0)


def test_each_control_sends_its_meaning(serve, devices, events):
    server = serve(VIEWS["ranking"])
    page = seat(devices, server)
    button(page, "Move Jigsaw puzzles up").focus()
    for _ in range(4):
        page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_have_text("Jigsaw puzzles is now 1 of 6")
    grips = page.locator(".grip")
    grips.first.hover()  # waits until the new panel takes a finger
    grips.last.drag_to(grips.nth(1), target_position={"x": 20, "y": 2})
    show(server, replace(VIEWS["ranking"], captions=scenes.said("Take your time.")), page)
    button(page, "Send this order").click()
    assert next_line(events).option.meaning.ranking.top == (3, 5, 0, 1, 2, 4)

    show(server, VIEWS["turbo-quick"], page)
    for number, word in enumerate(("towel", "bucket,", "sun cream"), start=1):
        page.get_by_label(f"Word {number}").fill(word)
    button(page, "Send my words").click()
    assert next_line(events).option.meaning == Words(("towel", "bucket,", "sun cream"))

    show(server, VIEWS["classic-quick"], page)
    assert scenes.SECRET not in page.content()
    button(page, "Show the answer").click()
    expect(page.get_by_text(scenes.SECRET)).to_be_visible()
    assert problems(page) == []
    button(page, "Ready").click()
    assert next_line(events).option.meaning == Reply("ready")

    show(server, VIEWS["club"], page)
    assert scenes.SECRET not in page.content()
    button(page, "Buzz!").click()
    assert next_line(events) == Tapped(Option("buzz", Reply("buzz")), by="Ann", question=0)


def test_a_finger_drags_a_gift(serve, devices):
    page = seat(devices, serve(VIEWS["ranking"]))
    grips = page.locator(".grip")
    grips.first.hover()  # waits until the new panel takes a finger
    start, end = grips.first.bounding_box(), grips.nth(2).bounding_box()
    screen = page.context.new_cdp_session(page)
    for kind, y in (("touchStart", start["y"]), ("touchMove", end["y"] - 30), ("touchMove", end["y"] + 20)):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 100, "y": y + 20}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(grips.nth(2)).to_have_text("Thunderstorms")


def test_a_seat_survives_a_reload_and_a_closed_tab_until_it_is_given_up(serve, devices, events):
    server = serve(VIEWS["giving"])
    page = seat(devices, server)
    page.reload()
    expect(button(page, "Sushi")).to_be_visible()
    second_tab = page.context.new_page()
    second_tab.goto(server.join_url)
    expect(button(second_tab, "Ann open in another tab")).to_be_enabled()
    page.close()
    second_tab.reload()
    expect(button(second_tab, "Sushi")).to_be_visible()
    assert drained(events) == [PhonesChanged(frozenset({"Ann"}))]
    button(second_tab, "Give up my seat").click()
    expect(button(second_tab, "Ann")).to_be_enabled()
    assert "Sushi" not in second_tab.content()
    assert events.get(timeout=PATIENCE) == PhonesChanged(frozenset())


def test_a_phone_that_was_cut_off_reconnects_and_a_new_game_asks_for_its_code(serve, devices):
    server = serve(VIEWS["giving"])
    page = seat(devices, server)
    page.evaluate("document.getElementById('line').value = 'x'.repeat(5000)")
    page.evaluate("document.getElementById('say-form').dispatchEvent(new Event('submit'))")
    show(server, VIEWS["ranking"], page)
    while sum('"token"' in frame for frame in devices.received[page]) < 3:
        page.wait_for_timeout(50)
    expect(page.locator("#me span")).to_have_text("Ann")
    expect(page.locator("#notice")).to_contain_text("may not have reached the host")
    server.close()
    expect(page.locator("#notice")).to_have_text("The host has stopped.")
    serve(VIEWS["set-up"], port=int(server.url.split("/")[2].split(":")[1]))
    expect(page.get_by_text("A new game has a new code.")).to_be_visible()


def test_a_tap_on_a_line_that_has_silently_died_is_said_to_be_lost(serve, devices, events):
    lines = []

    def prepare(page):
        page.route_web_socket("**/socket", lambda line: lines.append(line) or line.connect_to_server())

    server = serve(VIEWS["club"])
    page = devices.seat(server.join_url, server.join_code, "Ann", prepare=prepare)
    lines[0].on_message(lambda _: None)
    button(page, "Buzz!").click()
    expect(page.locator("#notice")).to_contain_text("may not have reached the host")
    button(page, "Buzz!").click()
    assert next_line(events).option.meaning == Reply("buzz")


def test_a_double_click_does_not_land_on_the_control_that_takes_its_place(serve, devices, events):
    server = serve(Scene(players=scenes.NAMES, own_panel=scenes.lobby_panel("Ann", "Bob")))
    page = devices.open(server.url, TELEVISION)
    page.get_by_role("group", name="Ann").get_by_role("button", name="Tiger").click()
    assert next_line(events).option.label == "Tiger"
    page.evaluate("""new MutationObserver(() => document.querySelector("#settings button").click())
        .observe(document.getElementById("settings"), { childList: true })""")
    server.publish(Scene(players=scenes.NAMES, own_panel=scenes.lobby_panel("Bob")))
    expect(page.get_by_role("group", name="Ann")).to_have_count(0)
    button(page, "Full").click()
    assert next_line(events).option.label == "full"


def test_a_television_asks_for_the_code(serve, devices, monkeypatch):
    monkeypatch.setattr(site, "_from_own_machine", lambda request: False)
    server = serve(VIEWS["set-up"])
    page = devices.open(server.url, TELEVISION)
    expect(page.get_by_label("code")).to_be_focused()
    assert server.join_code not in "".join(devices.received[page])
    assert problems(page) == []
    page.keyboard.type(f"{server.join_code}\n")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()


def test_the_host_frees_the_seat_of_a_lost_phone(serve, devices):
    server = serve(VIEWS["giving"], grace=0)
    table = devices.open(server.url, TELEVISION)
    seat(devices, server).close()
    button(table, "Free Ann's seat").click()
    expect(button(seat(devices, server), "Sushi")).to_be_visible()


def test_markup_stays_text(serve, devices):
    names = (MARKUP, "Bob", "Cy")
    captions = (Caption("players", MARKUP),)
    server = serve(Scene(players=names, captions=captions))
    table, phone = devices.open(server.url, TELEVISION), seat(devices, server, MARKUP)
    expect(table.locator(".chips b").first).to_have_text(MARKUP)
    cranium = replace(scenes.classic(), teams=(Team(MARKUP, (Player(MARKUP),)), Team("B", (Player("Bob"),))))
    gift = GiftRevealed(Card("", Activity.WHOONU, MARKUP), (MARKUP,), 1)
    card = CardFace(MARKUP, MARKUP, MARKUP, MARKUP, (MARKUP,), (MARKUP,))
    for kind, scene in {
        "hand": scenes.showing(cranium, card=card),
        "ranking": scenes.showing(scenes.whoonu(names), things=(MARKUP,)),
        "buzzer": scenes.showing(scenes.whoonu(names), things=(MARKUP, "B"), reveal=(gift,)),
        "choices": scenes.showing(
            cranium, verdict=VerdictFace(True, MARKUP, MARKUP, MARKUP), roll="red", remark=MARKUP
        ),
        "answer": scenes.showing(cranium, card=card, buzzer=MARKUP),
        "lobby": Scene(lobby=LobbyFace(MARKUP, ((MARKUP, names),)), own_panel=scenes.lobby_panel(MARKUP)),
        "plain": scenes.showing(replace(cranium, winners=(MARKUP,)), awards=((MARKUP, MARKUP),)),
    }.items():
        panels = {MARKUP: PhonePanel(kind, MARKUP, (MARKUP,), 1, scenes.buttons(MARKUP))}
        show(
            server,
            replace(scene, players=names, panels=panels, captions=scenes.said(MARKUP, kind)),
            table,
            phone,
        )
        for page in (table, phone):
            expect(page.locator("#game main")).to_contain_text(MARKUP)
            assert page.locator("img[src=x]").count() == 0


def test_nothing_moves_under_reduce_motion(serve, devices):
    server = serve(VIEWS["classic-start"])
    moving, still = (devices.open(server.url, TELEVISION, motion=motion) for motion in (True, False))
    animated = "[...document.querySelectorAll('*')].some(e => getComputedStyle(e).animationName !== 'none')"
    for view in ("verdict", "buzzed", "reveal", "whoonu-over"):
        show(server, VIEWS[view], moving, still)
        assert (moving.evaluate(animated), still.evaluate("document.getAnimations().length")) == (True, 0)


def test_a_half_typed_answer_outlasts_a_pause(serve, devices, events):
    server = serve(VIEWS["mending"])
    page = seat(devices, server)
    page.get_by_role("textbox", name="Your team's spelling").fill("mischie")
    show(server, replace(VIEWS["mending"], panels={}, paused=True, captions=scenes.said("Paused.")), page)
    show(server, VIEWS["mending"], page)
    button(page, "Final answer").click()
    assert next_line(events) == Typed("mischie", by="Ann", boxed=True, question=0)


def test_pawns_travel_and_the_clock_shows(serve, devices):
    server = serve(VIEWS["classic-start"])
    page = devices.open(server.url, TELEVISION, motion=True)
    expect(page.locator(".piece")).to_have_count(2)
    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.hops = [];
            Element.prototype.animate = function (frames, ms) {
                hops.push(frames.length - 1);
                return animate.call(this, frames, ms);
            };
        }"""
    )
    moved = scenes.classic(Pawn(0, 3, scenic=True), Pawn())
    show(
        server,
        scenes.showing(moved, captions=scenes.said("Yellow!"), clock=ClockFace(2, 60, running=True)),
        page,
    )
    assert page.evaluate("hops") == [3]
    expect(page.get_by_text("Scenic 1: 3 of 12")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text("2 seconds left")
    shapes = page.locator(".piece .body").evaluate_all("all => all.map(body => body.getAttribute('d'))")
    assert len(set(shapes)) == 2


def test_long_text_is_shrunk_and_never_cut_off(serve, devices):
    long = "a definition that goes on for rather longer than any card should"
    card = CardFace("Lexicon", "yellow", long, choices=(long,) * 4)
    scene = replace(VIEWS["classic"], card=card, captions=scenes.said(long, long * 6))
    server = serve()
    page = devices.open(server.url, TELEVISION)
    show(server, scene, page)
    for box in (".card-body", "#captions"):
        assert page.locator(box).evaluate("box => box.scrollHeight - box.clientHeight") <= 1
