"""The host that stays on: by voice in the simulated room, and typed where the ears don't matter."""

import asyncio
import json
import time
from contextlib import closing
from functools import partial
from queue import SimpleQueue

import pytest
import zeroconf

from harness.hearing import recognizer, sound
from harness.running import run
from harness.serving import ServingRoom
from tests.voice_host.table.wire import Wire
from voice_host.dialogue.effects import Trace
from voice_host.dialogue.opening import Venue
from voice_host.events import Fault, Heard, Recovered
from voice_host.listening.listener import Listener
from voice_host.meaning import Talk, Wake
from voice_host.preferences import HouseRules
from voice_host.run import awake
from voice_host.run.keyboard import InputEnded, Key, Signalled
from voice_host.run.loop import World
from voice_host.run.opening import opening_for
from voice_host.run.pages import Pages
from voice_host.run.station import Station
from voice_host.storage.saves import saved_slots
from voice_host.table import network

pytestmark = pytest.mark.usefixtures("home")
QUIZ = "hey host, a quick quiz for Greta and Hugo"


@pytest.fixture
def room(monkeypatch):
    whisper = recognizer("whisper")
    with closing(ServingRoom(Listener(whisper))) as room:
        room.hurried, room.transcribed, hear = True, [], whisper.hear
        monkeypatch.setattr(whisper, "hear", lambda *given: room.transcribed.append(given) or hear(*given))
        yield room


def test_talk_is_not_transcribed_and_a_call_goes_straight_on(room, home):
    room.tell("The host of the show was funny.")
    assert (room.transcribed, [entry["event"] for entry in room.trace]) == ([], ["asleep"])
    assert not home.exists()
    assert room.tell("Hey host, a quick quiz.")["for"] == "players"
    assert room.tell("Hey host, stop listening for one minute.")["event"] == "asleep"
    room.transcribed.clear()
    room.tell("Hey host, a quick quiz.")
    assert (room.transcribed, room.is_awake) == ([], False)
    room.wait(60)
    assert room.tell("Hey host, a quick quiz.")["for"] == "players"


@pytest.mark.parametrize("name", ["whisper-tiny", "vosk"])
def test_the_other_recognisers_score_the_phrase_too(name):
    held = [
        recognizer(name).may_hold(sound(0.3, text, 0.3), "okay go") for text in ("Okay go.", "Seventeen.")
    ]
    assert held == [True, False]


class Box:
    """A station with no sound, on a clock of its own."""

    def __init__(self, lan=False, has_keys=False):
        self.now, self.trace = 0.0, []
        self.world = World(SimpleQueue(), witness=self._witness, clock=lambda: self.now)
        self.pages = Pages(self.world, 0, lan=True, named=True) if lan else None
        openings = partial(opening_for, rules=HouseRules())
        self.station = Station(self.world, Venue(has_keys=has_keys), self.pages, openings)
        self.station.fall_asleep()

    def _witness(self, effect):
        if isinstance(effect, Trace):
            self.trace.append({"event": effect.event, **effect.fields})

    def all(self, *events):
        return [entry for entry in self.trace if entry["event"] in events]

    @property
    def state(self):
        return self.all("awake", "asleep")[-1]["event"]

    @property
    def asked(self):
        return self.all("listen")[-1]["for"]

    def give(self, item, seconds=1):
        """Returns what the host says to it."""
        before = len(self.all("say"))
        self.station.step(self.world.piped.put(item) if isinstance(item, str) else item)
        for _ in range(seconds):
            self.now += 1
            self.station.step(None if self.world.inbox.empty() else self.world.inbox.get())
        return " ".join(entry["text"] for entry in self.all("say")[before:])

    def call(self, seconds=1):
        return self.give(Heard(-1, "hey host", self.now, Wake(spoken=True)), seconds)

    def start_a_quiz(self):
        self.give(QUIZ)
        while not self.all("card"):
            self.give(self.all("listen")[-1]["examples"][0])

    def until(self, found):
        deadline = time.monotonic() + 30
        while not found():
            assert time.monotonic() < deadline
            self.give(None)
            time.sleep(0.02)


def test_a_false_wake_asks_once_ignores_the_talk_and_sleeps_without_a_word():
    box = Box()
    assert box.call()
    said = [box.give(Heard(9, "well anyway", box.now, Talk(brief=True, spoken=True)), 3) for _ in range(7)]
    assert (set(said), box.state, saved_slots()) == ({""}, "asleep", [])


def test_a_long_silence_saves_the_game_which_is_offered_unless_another_is_asked_for():
    box = Box()
    box.start_a_quiz()
    assert "Your game is saved" in box.give("hey host, pause", 610)
    assert box.state == "asleep"
    assert saved_slots()[0].is_waiting()
    assert "Greta and Hugo" in box.give("hey host, let's play")
    assert box.asked == "resume_game"
    box.give("hey host, go to sleep")
    assert "still saved" in box.give("hey host, quick Turbo with Ann, Bob, Cy and Di")
    assert box.all("plan")[-1]["players"] == ["Ann", "Bob", "Cy", "Di"]


@pytest.mark.parametrize("words", ["a quiz for me and Sam", "a quick quiz for Robert and Sam"])
def test_a_call_keeps_its_game_and_its_people(words):
    box = Box()
    box.give(f"hey host, {words}")
    if "me" in words.split():
        box.give("Ann")
    plan = box.all("plan")[-1]
    assert (plan["game"], len(plan["players"]), plan["players"][-1]) == ("quiz", 2, "Sam")


def test_a_set_up_that_nobody_answers_ends_in_sleep():
    box = Box()
    assert "so I'll sleep" in box.give("hey host, a quick quiz", 90)
    assert box.state == "asleep"


def test_what_was_heard_for_the_last_evening_does_not_wake_it():
    box = Box()
    box.give(Heard(7, "hey host", 0, Wake(spoken=True)))
    assert box.state == "asleep"


@pytest.mark.parametrize(
    ("has_keys", "told", "after_an_hour"), [(True, "a key", "asleep"), (False, "hour", "awake")]
)
def test_stop_listening_lasts_until_a_key_or_where_there_is_none_a_stated_time(has_keys, told, after_an_hour):
    box = Box(has_keys=has_keys)
    assert told in box.give("hey host, stop listening")
    box.call()
    assert box.state == "asleep"
    box.now += 3600
    box.give(None)
    box.call()
    assert box.state == after_an_hour
    box.give(Key("enter"))
    assert box.state == "awake"


def test_a_fault_is_kept_for_the_next_evening_until_it_mends(capsys):
    box = Box()
    assert not box.give(Fault("speaker", "No loudspeaker."))
    assert "No loudspeaker." in capsys.readouterr().err
    assert "No loudspeaker." in box.call()
    box.give(Recovered("speaker"))
    box.give("hey host, go to sleep")
    assert "No loudspeaker." not in box.call()


def test_a_microphone_that_heard_the_call_is_not_called_dead():
    box = Box()
    box.give(Fault("microphone", "Only silence."))
    assert "Only silence." not in box.call()


def test_a_deck_added_while_it_sleeps_is_in_the_next_evening(tmp_path):
    box = Box()
    (deck := tmp_path / "ours.csv").write_text("question,answer\nWho is our cat?,Biscuit\n")
    assert run("decks", "add", deck).returncode == 0
    box.call()
    assert "Biscuit" in {card.answer for card in box.station.phase.dialogue.host.memory.cards}


@pytest.mark.parametrize("awake_first", [False, True])
def test_a_signal_ends_it(awake_first):
    box = Box()
    if awake_first:
        box.call()
    box.give(Signalled(at_once=True))
    assert box.station.done


def test_setting_the_time_of_day_is_not_taken_for_a_sleep(monkeypatch):
    before, real = awake.uptime(), time.time
    monkeypatch.setattr(time, "time", lambda: real() + 86_400)
    assert 0 <= awake.uptime() - before < 60


def test_the_command_traces_nothing_of_what_is_said_while_it_sleeps(tmp_path):
    typed = f"my pin is 1234\n{QUIZ}\nhey host, go to sleep\nmy pin is 1234\nhey host, let's play\n"
    done = run("serve", "--text", "--trace", tmp_path / "trace", typed=typed)
    trace = (tmp_path / "trace").read_text()
    states = [
        event for line in trace.splitlines() if (event := json.loads(line)["event"]) in ("awake", "asleep")
    ]
    assert (done.returncode, states[:4]) == (0, ["asleep", "awake", "asleep", "awake"])
    assert "my pin" not in trace + done.stdout + done.stderr
    assert "http" not in done.stdout


async def address_of(name, interface):
    async with zeroconf.asyncio.AsyncZeroconf([interface]) as asker:
        resolver = zeroconf.AddressResolverIPv4(name)
        await resolver.async_request(asker.zeroconf, 5000, zeroconf.DNSQuestionType.QM)
        return resolver.parsed_addresses()


def test_with_lan_it_has_a_name_follows_its_address_and_a_phone_wakes_it(monkeypatch):
    """Loopback addresses stand in for the home network, so no packet leaves the machine."""
    addresses = []
    monkeypatch.setattr(network, "home_addresses", addresses.copy)
    box = Box(lan=True)
    with closing(box.pages):
        code = box.world.table.join_code
        box.give(InputEnded())
        addresses.append("127.0.0.3")
        box.until(lambda: box.world.table.named_url)
        assert asyncio.run(address_of("voice-host.local.", "127.0.0.1")) == addresses
        port = box.world.table.port
        said = box.give("hey host, what's your address")
        assert f"voice-host dot local, colon, {port}, or 127 dot 0 dot 0 dot 3" in said
        assert "a phone" in box.give("hey host, stop listening")
        with closing(Wire(box.world.table)) as pages:
            assert pages.get("/join", Host=f"voice-host.local:{port}")[0] == 200
            pages.hello(code=code).send(type="join", name="Ann")
            box.until(lambda: box.state == "awake" and box.all("plan")[-1]["players"] == ["Ann"])
