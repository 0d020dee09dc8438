"""Nothing is lost to the eye, on a small phone or from the sofa."""

import random
import re
from dataclasses import replace
from itertools import pairwise, product

import pytest
from playwright.sync_api import expect

from audio.cues import CUES
from engine import Length
from engine.cranium.classic import Pawn
from harness.browser import TELEVISION
from harness.table import RED, ROOM, Table
from tests.voice_host.table.live import CAMEO, QUESTIONS, captions, write
from tests.voice_host.table.moments import LONG_NAMES, moments
from tests.voice_host.table.scenes import SEATED, classic, said, showing, teams
from tests.voice_host.table.test_pages import problems, show

pytestmark = pytest.mark.full


def test_against_the_robots_every_line_stays_to_be_read_before_a_clock_starts(live):
    room = live("classic", QUESTIONS, teams=(RED,), seats=("Ann", "Bob"), room=ROOM, by_eye=("Ann",))
    ann, shown = room["Ann"], []
    room.stop_at(lambda scene: True)
    room.tap(by="Ann", words=["Mars"])
    while not room.table.dialogue.listening:
        lines = room.table.scene.captions
        expect(ann.locator(".caption")).to_have_count(len(lines))
        expect(ann.locator(".caption").last).to_be_in_viewport()
        shown.append((ann.locator(".caption span").last.inner_text(), room.table.now))
        expect(ann.get_by_role("timer").filter(has_not_text="stopped")).to_have_count(0)
        room.stop_at(lambda scene, lines=lines: scene.captions != lines or room.table.dialogue.listening)
    expect(ann.get_by_role("timer")).to_have_text("60 seconds left")
    assert len(shown) > 4
    assert [line for line, _ in shown] == ann.locator(".caption span").all_inner_texts()[-len(shown) :]
    for (line, began), (_, ended) in pairwise([*shown, ("", room.table.now)]):
        assert ended - began >= len(line.split()) / 4, line


def test_a_deaf_guesser_sees_when_ears_may_open_and_captions_survive_turning(live):
    bob = live("classic", [CAMEO], seats=(), secrets="ears", room=ROOM, by_eye=("Bob",))["Bob"]
    captions(bob).to_contain_text("Ears open!")
    for size in ({"width": 844, "height": 390}, {"width": 390, "height": 844}):
        bob.set_viewport_size(size)
    write(bob, "explain the rules")
    captions(bob).to_contain_text(re.compile("explain the rules.+"))
    expect(bob.locator(".caption").last).to_be_in_viewport()


def test_a_table_page_with_no_phones_says_how_to_let_them_in(serve, devices):
    television = devices.open(serve(SEATED, phones=False).url, TELEVISION)
    expect(television.locator(".lobby")).to_contain_text("To let phones join, start the host with --lan.")


CUE_SIGNS = {
    "classic": {
        "hush": ("#captions", "cover your ears"),
        "chime": ("#captions", "Ears open!"),
        "listen": ("#status", "Listening"),
        "beat": ("#clock", "seconds left"),
        "time": (".verdict", "Time's up"),
        "right": (".verdict", "Right!"),
        "roll": (".rolled", "Rolled"),
        "wrong": (".verdict", "Passed"),
        "drumroll": ("#headline", "won!"),
        "fanfare": (".finale", "The winner is"),
    },
    "whoonu": {"tick": (".chips", "has given")},
}


@pytest.mark.parametrize("game", CUE_SIGNS)
def test_every_cue_has_something_to_see(live, game):
    assert {"wake", *CUE_SIGNS["classic"], *CUE_SIGNS["whoonu"]} == set(CUES)  # "wake" is before any game
    cards = [CAMEO] if game == "classic" else None
    room = live(game, cards, seats=(), secrets="ears", room=ROOM, by_eye=("Bob",))
    television, table, unseen = room.television, room.table, dict(CUE_SIGNS[game])
    turns = iter(("ready", None, "ready", "dentist", "hey host, pass", "hey host, stop now"))
    line = ""
    while unseen:
        for cue in set(unseen).intersection(table.cues()):
            part, words = unseen.pop(cue)
            room.stop_at(lambda scene: True)
            room.wait(0.5)
            if cue == "tick":  # the gift is shown once ears are open
                room.go_on()
            expect(television.locator(part)).to_contain_text(words, ignore_case=True)
        room.stop_at(lambda scene: True)
        if not table.dialogue.listening or (line is None and table.waiting_for == "guess"):
            room.wait(0.5)
        elif game == "whoonu" or table.waiting_for == "show":
            room.say(table.listen["examples"][0])
        elif unseen and (line := next(turns)):
            room.say(line)


def test_whoonus_remarks_agree_with_the_scores_beside_them(serve, devices):
    server = serve(SEATED)
    television, told = devices.open(server.url, TELEVISION), set()
    claims = {
        "closing": r"gap is closing|look round|touching distance|lot smaller|on the heels|footsteps",
        "passed": r"(?:Past|Wave to|overtaken|Behind|Sorry,|From chasing) (Ann|Bob|Cy|Di|Ed|Flo)",
    }

    def scores_in(scene):
        show(server, replace(scene, captions=said(str(scene.standings))), television)
        names, scores = (television.locator(part).all_inner_texts() for part in (".who b", ".score"))
        return dict(zip(names, map(int, scores), strict=True))

    for seed in range(1000):
        if told == set(claims):
            return
        table, chance = Table("whoonu", box="cards", seed=seed, teams=teams(3)), random.Random(seed)
        while not table.state.over:
            before, givers = table.scene, table.listen["examples"][0].split(", ")
            table.say(", ".join(chance.sample(givers, len(givers))))
            for claim, words in claims.items():
                if re.search(words, table.scene.remark):
                    was, now = scores_in(before), scores_in(table.scene)
                    found = re.search(words, television.inner_text("#remark"))
                    if claim == "passed":
                        assert was[found[1]] == max(was.values())
                        assert now[found[1]] < max(now.values())
                    else:
                        gaps = ((max(was.values()) - was[n], max(now.values()) - now[n]) for n in now)
                        assert any(0 < later < earlier for earlier, later in gaps)
                    told.add(claim)
    pytest.fail(f"no game had both kinds of remark: {told}")


# Text that is cut off, other than a name that ends in dots after its first five letters or so.
HARD_TO_READ = """(smallest) => [...document.querySelectorAll(
    ".who b, .where, .score, .chips b, .card-body *, .verdict *, .awards li, .thing, .giver b, #headline"
)].filter((part) => part.offsetHeight > 1).filter((part) => {
    const size = parseFloat(getComputedStyle(part).fontSize), box = part.getBoundingClientRect();
    const frame = (part.closest(".fitted") || document.body).getBoundingClientRect();
    const isCut = part.scrollWidth > part.clientWidth + 1 && part.clientWidth < 3.5 * size;
    const isOut = box.bottom > Math.min(innerHeight, frame.bottom + 2) || box.right > frame.right + 2;
    return isCut || isOut || (size < smallest && !part.matches(".eyebrow"));
}).map((part) => part.textContent)"""


def test_six_long_names_can_be_read_in_every_view_at_720p_and_on_a_small_phone(serve, devices):
    views, panels = moments()
    server, me, found = serve(views["classic-lobby"]), LONG_NAMES[0], {}
    television = devices.open(server.url, TELEVISION)
    for name, scene in views.items():
        show(server, replace(scene, captions=(*scene.captions[-3:], *said(name))), television)
        found[name] = television.evaluate(HARD_TO_READ, 15) + problems(television)
        sides = len(scene.board["sides"]) if scene.board else len(LONG_NAMES)
        expect(television.locator(".side:visible, .lobby .chips li")).to_have_count(sides)
    television.close()
    phone = devices.seat(server.join_url, server.join_code, me, size={"width": 320, "height": 568})
    for name, (scene, seat) in panels.items():
        show(server, replace(scene, panels={me: scene.panels[seat]}, captions=said(name)), phone)
        found[name] = problems(phone)
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_no_pawn_covers_the_name_of_a_track(serve, devices):
    server = serve(SEATED)
    television = devices.open(server.url, TELEVISION)
    covered = """() => {
        const boxes = (all) => [...document.querySelectorAll(all)].map((one) => one.getBoundingClientRect());
        const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return boxes(".track-name").filter((name) => boxes(".piece .body").some((pawn) => meet(name, pawn)));
    }"""
    for length, planet, scenic in product(Length, (0, 1), (True, False)):
        board = classic(length=length).board
        for space in range(1, 1 + (board.scenic if scenic else board.fast)):
            state = classic(Pawn(planet, space, scenic=scenic), Pawn(), length=length)
            show(server, showing(state, captions=said(f"{length} {state.pawns}")), television)
            assert television.evaluate(covered) == [], state.pawns
