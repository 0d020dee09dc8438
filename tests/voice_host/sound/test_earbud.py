"""Where the host cannot be sure where a secret goes, it does not play it. The loudspeaker is recorded."""

import contextlib
import os
import queue
import sys
import time
from types import SimpleNamespace

import pulsectl
import pytest

from audio.devices import Device, EarbudPort, pulse
from audio.tunes import render_tune
from voice_host.errors import BadInputError
from voice_host.events import Recovered
from voice_host.sound import link
from voice_host.sound.link import full_names
from voice_host.sound.player import Step
from voice_host.sound.speaker import Speaker

NAMES = ["Virtual-earbud", pytest.param("earbud", marks=pytest.mark.full)]  # the server's, and PortAudio's


class Outputs:
    """A loudspeaker and an earbud, opened as the host opens them."""

    def __init__(self, links, earbud, output):
        self.events = queue.Queue()
        self.loudspeaker = links(Speaker("speaker", output, lambda _: None, lead_in=False))
        assert self.loudspeaker.wait_up()
        self.earbud = links(Speaker("earbud", earbud, self.events.put, lead_in=False))

    def tell_secret(self, meanwhile=lambda: None):
        """Whether it was delivered. `meanwhile` happens once, as it starts."""
        pending = [meanwhile]
        return self.earbud.sound(
            Step(render_tune("60bpm A4:1"), on_start=lambda: pending and pending.pop()())
        )

    def news(self):
        return self.events.get(timeout=60)


@pytest.fixture
def outputs(card):
    with contextlib.ExitStack() as stack:
        yield lambda earbud, output=None: Outputs(
            lambda link: stack.enter_context(contextlib.closing(link)), earbud, output
        )


def leaked(card):
    time.sleep(0.2)  # for what is on its way
    seconds = len(card.sounding("speaker")) / 100
    print(f"{seconds} s on the loudspeaker")
    return seconds


@pytest.mark.parametrize("name", NAMES)
def test_a_secret_stays_on_an_earbud_that_stops_being_the_default(card, outputs, name):
    card.choose_defaults(output="earbud")
    sound = outputs(name, "Virtual-speaker")
    assert sound.earbud.wait_up()
    card.choose_defaults(output="speaker")
    while not sound.tell_secret():
        assert sound.earbud.wait_until_back()
    assert card.recording("earbud").trimmed().seconds > 0.7
    assert leaked(card) == 0


def move_the_earbuds_stream(_):
    with pulsectl.Pulse() as server:
        for stream in server.sink_input_list():
            with contextlib.suppress(pulsectl.PulseOperationFailed):
                server.sink_input_move(stream.index, server.get_sink_by_name("speaker").index)


@pytest.mark.parametrize(
    "mishap",
    [
        lambda card: card.choose_defaults(output="speaker"),
        move_the_earbuds_stream,
        lambda card: card.unplug(),
    ],
    ids=["new default", "moved by hand", "unplugged"],
)
@pytest.mark.parametrize("name", NAMES)
def test_no_part_of_a_secret_can_be_moved(card, outputs, mishap, name):
    card.choose_defaults(output="earbud")
    outputs(name, "Virtual-speaker").tell_secret(lambda: mishap(card))
    assert card.sounding("earbud")
    assert leaked(card) == 0


@pytest.mark.parametrize("name", NAMES)
def test_a_lost_earbud_gets_no_secret_until_it_is_back(card, outputs, name):
    sound = outputs(name)
    assert sound.earbud.wait_up()
    card.unplug()
    assert "lost the earbud" in sound.news().message
    assert not sound.tell_secret()
    card.plug()
    assert sound.news() == Recovered("earbud")
    assert sound.tell_secret()
    assert leaked(card) == 0


@pytest.mark.full
def test_an_earbud_that_the_loudspeaker_follows_the_default_to_gets_no_secret(card, outputs):
    sound = outputs("Virtual-earbud")
    assert sound.earbud.wait_up()
    time.sleep(1.1)  # a device that fails at once is only called lost
    card.choose_defaults(output="earbud")
    assert "different devices" in sound.news().message
    assert not sound.tell_secret()


def test_the_loudspeaker_under_another_name_is_no_earbud(card, outputs):
    with pytest.raises(BadInputError, match="different devices"):
        full_names(input=None, output=None, earbud="Virtual-speaker")
    sound = outputs("speaker")  # a name of ALSA's, which tells nothing until it is opened
    assert not sound.tell_secret()
    assert "different devices" in sound.news().message
    assert leaked(card) == 0


def test_without_libpulse_there_is_no_secret(card, outputs, monkeypatch, tmp_path):
    (tmp_path / "pulsectl.py").write_text("raise OSError('libpulse.so.0: cannot open shared object file')")
    monkeypatch.syspath_prepend(tmp_path)  # for the workers
    sound = outputs("earbud")
    assert not sound.tell_secret()
    assert "libpulse0" in sound.news().message
    assert not card.sounding("earbud")
    assert leaked(card) == 0


def test_a_pulled_plug_switches_the_port_and_ends_the_secrets(monkeypatch):
    """A virtual sink has no ports, so this server is a stand-in."""
    monkeypatch.setattr(os, "nice", lambda _: 0)
    monkeypatch.setattr(pulse, "mark", lambda _: None)
    speakers, socket = (SimpleNamespace(name=f"analog-output-{name}") for name in ("speaker", "headphones"))
    sink = SimpleNamespace(index=1, name="laptop", port_list=[speakers, socket], port_active=socket)
    stream = SimpleNamespace(sink=1, proplist={"voice_host.part": f"{os.getppid()} earbud"})
    server = SimpleNamespace(
        sink_list=lambda: [sink],
        sink_input_list=lambda: [stream],
        server_info=lambda: SimpleNamespace(default_sink_name="television"),
    )
    guard = EarbudPort()
    assert guard._doubt(server, "laptop") is None
    sink.port_active = speakers
    assert guard._doubt(server, "laptop") == EarbudPort()._doubt(server, "laptop") == "elsewhere"
    sink.port_active = socket
    assert guard._doubt(server, "laptop") is None


@pytest.mark.parametrize(
    ("output", "earbud", "allowed"), [(None, "USB", False), ("Jack", "default", False), ("Jack", "USB", True)]
)
def test_with_no_sound_server_both_devices_must_be_named(monkeypatch, output, earbud, allowed):
    devices = [Device(name, 0, 48_000, 2) for name in ("default", "Jack", "USB")]
    monkeypatch.setattr(link, "present_devices", lambda: {"input": [], "output": devices})
    monkeypatch.setattr(pulse, "is_running", lambda: False)
    with contextlib.nullcontext() if allowed else pytest.raises(BadInputError, match="Name each"):
        assert full_names(input=None, output=output, earbud=earbud)["earbud"] == earbud


def test_with_no_sound_server_an_absent_earbud_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(link, "present_devices", lambda: {"input": [], "output": []})
    monkeypatch.setattr(pulse, "is_running", lambda: False)
    assert full_names(input=None, output="USB", earbud=None, waits=True)["speaker"] == "USB"
    with pytest.raises(BadInputError, match="None is connected"):
        full_names(input=None, output="USB", earbud="US", waits=True)


def test_a_mac_refuses_an_earbud(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(BadInputError, match=r"A Mac moves.*phones"):
        full_names(input=None, output=None, earbud="AirPods")
