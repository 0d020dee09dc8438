"""The real dialogue behind the real server, on a clock that runs only while the host has something to say."""

import json
import queue
import threading
from contextlib import contextmanager
from functools import cached_property

from playwright.sync_api import expect

from harness.browser import TELEVISION
from harness.table import Table, card, factoid
from tests.voice_host.table.scenes import NAMES
from tests.voice_host.table.wire import PATIENCE
from voice_host.dialogue.opening import Venue
from voice_host.events import PhonesChanged, Watched
from voice_host.table.server import TableServer

SILENT = Venue(join_url="http://127.0.0.1:8000", join_code="1234")
CAMEO = card("cameo", answer="dentist", hint="a job")
CLUB = card("cameo", answer="dentist", hint="a job", club=True)
CHOICE = card("selectaquest", "Which is a fish?", "eel", choices=("whale", "eel", "otter", "squid"))
QUESTIONS = [factoid(f"Question {n}?", topic=("space", "sport")[n % 2]) for n in range(12)]
LOBBY = {"game": None, "seats": (), "teams": (), "length": None, "secrets": "ears"}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def row(page, name):
    return page.get_by_role("group", name=name, exact=True)


def captions(page):
    return expect(page.locator("#captions"))


def title(page):
    return expect(page.locator("#panel-title"))


def replies(page):
    return expect(page.locator("#buttons button"))


def write(page, line):
    page.fill("#line", line)
    page.keyboard.press("Enter")


def answer(page, words):
    page.locator("#controls input").fill(words)
    page.keyboard.press("Enter")


class LiveTable:
    """`room["Ann"]` opens her page. Until then her phone is offstage, and `tap` plays it."""

    def __init__(self, devices, game, cards=None, *, seats=NAMES, secrets="phones", **options):
        self._devices, self._lock = devices, threading.RLock()
        self._offstage, self._onstage, self._held = set(seats), frozenset(), None
        self._is_at_a_stop = lambda scene: False
        self.phones = {}
        self.table = Table(game, cards, rules={"secrets": secrets}, **{"room": SILENT, **options})
        self.server = TableServer(self._report, port=0, lan=False, phones=True)
        self._send(PhonesChanged(frozenset()))
        self._send(Watched(now=True))

    def __getitem__(self, name):
        if name not in self.phones:
            self.phones[name] = self._devices.seat(self.server.join_url, self.server.join_code, name)
        return self.phones[name]

    @cached_property
    def television(self):
        page = self._devices.open(self.server.url, TELEVISION)
        expect(page.locator("#game")).to_be_visible()
        return page

    def knock(self, name):
        phone = self.phones[name] = self._devices.open(f"{self.server.join_url}#{self.server.join_code}")
        phone.get_by_label("Your name").fill(name)
        phone.keyboard.press("Enter")
        return phone

    def tap(self, *control, **more):
        self._run(lambda: self.table.tap(*control, **more))

    def say(self, line):
        self._run(lambda: self.table.say(line))

    def wait(self, seconds):
        self._run(lambda: self.table.wait(seconds))

    def stop_at(self, moment):
        """Run on, but no further than a scene of which this is true."""
        self._is_at_a_stop = moment
        self._run(lambda: None)

    def go_on(self):
        self.stop_at(lambda scene: False)

    @contextmanager
    def taps(self, count=1):
        """So many are made before the host has seen any. It has dealt with them all by the end."""
        self._held = held = queue.Queue()
        yield
        events = [held.get(timeout=PATIENCE) for _ in range(count)]
        self._held = None
        self._run(lambda: [self.table.send(event) for event in events])

    def next_to_act(self, names):
        """The first of these with something to do, once their page has been sent it."""
        with self._lock:
            panels = self.table.scene.panels
        for name in names:
            if (panel := panels[name]).buttons or panel.kind not in ("plain", "secret"):
                while self._last_panel(name) != (panel.question, panel.kind, panel.title):
                    self[name].wait_for_timeout(20)
                return name
        raise AssertionError(f"no phone has anything to do: {self.table.scene.captions[-3:]}")

    def _last_panel(self, name):
        frames = (
            json.loads(frame).get("parts", {}) for frame in reversed(self._devices.received[self[name]])
        )
        panel = next(parts["panel"] for parts in frames if parts.get("panel"))
        return panel["question"], panel["kind"], panel["title"]

    def _report(self, event):
        if self._held and not isinstance(event, PhonesChanged):
            self._held.put(event)
        else:
            self._send(event)

    def _send(self, event):
        if isinstance(event, PhonesChanged):
            self._onstage = event.seats
            self._offstage -= event.seats
        self._run(lambda: self.table.send(self._phones if isinstance(event, PhonesChanged) else event))

    @property
    def _phones(self):
        return PhonesChanged(self._onstage | self._offstage)

    def _run(self, deed):
        with self._lock:
            table = self.table
            deed()
            while not (self._is_at_a_stop(table.scene) or table.host.session.closing):
                was_listening = table.dialogue.listening
                table.wait(0.5)  # at least once, for whatever was held
                if was_listening and table.dialogue.listening:
                    break
            self.server.publish(table.scene)
