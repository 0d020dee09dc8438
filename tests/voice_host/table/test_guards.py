"""What the server turns away."""

import contextlib
import json
import socket
from urllib.parse import urlsplit

import pytest
from aiohttp import WSCloseCode, WSServerHandshakeError

from tests.voice_host.table.wire import OTHER_DEVICE, PATIENCE, drained, refused
from voice_host.events import Typed
from voice_host.table import connections, site
from voice_host.table.limits import RateLimit
from voice_host.table.messages import MOST_BYTES

WRONG_CODE = "00000"


class TestGuards:
    def test_another_device_needs_the_code_to_see_the_table(self, connect):
        wire = connect()
        assert wire.hello("table", OTHER_DEVICE).first == refused("ask")
        assert wire.hello("table", OTHER_DEVICE, code=WRONG_CODE).first == refused("code")
        assert wire.server.join_code not in wire.get("/table", OTHER_DEVICE)[2]
        assert wire.hello("table", OTHER_DEVICE, code=wire.server.join_code).view["seats"]

    def test_guessing_the_code_locks_out_the_guesser_alone(self, connect):
        wire = connect()
        replies = [wire.hello(source=OTHER_DEVICE, code=WRONG_CODE).first for _ in range(8)]
        assert (replies[0], replies[-1]) == (refused("code"), refused("wait"))
        assert wire.hello(source=OTHER_DEVICE, code=wire.server.join_code).first == refused("wait")
        assert wire.seat("Ann").view["seat"] == "Ann"

    def test_guessing_from_many_addresses_is_limited_too_but_unseats_nobody(self, connect):
        wire = connect()
        token = wire.seat("Ann").view["token"]
        replies = [wire.hello(source=f"127.0.0.{n}", code=WRONG_CODE).first for n in range(2, 40)]
        assert refused("wait") in replies
        assert wire.hello(token=token).view["seat"] == "Ann"

    @pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null", None])
    def test_a_foreign_origin_is_refused(self, connect, origin):
        with pytest.raises(WSServerHandshakeError, match="403"):
            connect().socket(headers={"Origin": origin} if origin else {})

    @pytest.mark.parametrize(
        "host", ["elsewhere.example", "localhost.elsewhere.example", "localhost; img-src *"]
    )
    def test_a_foreign_host_is_refused(self, connect, host):
        wire = connect()
        assert wire.get("/table", Host=host)[0] == 403
        with pytest.raises(WSServerHandshakeError, match="403"):
            wire.socket(headers={"Host": host, "Origin": f"http://{host}"})

    def test_an_oversized_message_is_refused(self, connect, events):
        ann = connect().seat("Ann")
        ann.send(type="say", text="buzz", padding="x" * MOST_BYTES)
        assert ann.hung_up_with() == WSCloseCode.MESSAGE_TOO_BIG
        assert not [event for event in drained(events) if isinstance(event, Typed)]

    @pytest.mark.parametrize(
        "data",
        [
            "{",
            "[" * 1500,
            b"\x00",
            '{"type": "win"}',
            '{"type": "say", "text": 7}',
            '{"type": "say", "text": "\\ud800"}',
            json.dumps({"type": "say", "text": "x" * 301}),
        ],
        ids=range(7),
    )
    def test_a_malformed_message_ends_only_its_own_connection(self, connect, data):
        wire = connect()
        ann, bob = wire.seat("Ann"), wire.seat("Bob")
        ann.send_raw(data)
        assert ann.hung_up_with() == WSCloseCode.POLICY_VIOLATION
        bob.settle()

    def test_a_flood_of_messages_is_cut_off(self, connect, events):
        wire = connect()
        ann, bob = wire.seat("Ann"), wire.seat("Bob")
        with contextlib.suppress(ConnectionError):
            for _ in range(500):
                ann.send(type="say", text="buzz")
        ann.hung_up_with()
        assert 0 < sum(isinstance(event, Typed) for event in drained(events)) < 100
        bob.settle()

    def test_a_flood_of_connections_leaves_room_for_others(self, connect):
        wire = connect()
        held = [
            wire.hello("table", OTHER_DEVICE, code=wire.server.join_code)
            for _ in range(site.MOST_PAGES_PER_ADDRESS)
        ]
        with pytest.raises(WSServerHandshakeError, match="429"):
            wire.socket(OTHER_DEVICE)
        assert wire.seat("Ann").view["seat"] == "Ann"
        held[0].settle()

    def test_a_flood_of_requests_is_refused(self, connect, monkeypatch):
        monkeypatch.setattr(site, "RateLimit", lambda **limits: RateLimit(**limits, now=lambda: 0.0))
        wire = connect()
        assert 429 in (wire.get("/static/icon.svg", OTHER_DEVICE)[0] for _ in range(400))
        assert wire.get("/table")[0] == 200

    def test_a_silent_connection_is_dropped(self, connect, monkeypatch):
        monkeypatch.setattr(site, "HELLO_SECONDS", 0.05)
        line = connect().socket()
        line.hung_up_with()
        assert line.frames == []

    def test_only_the_pages_files_are_served_under_a_strict_policy(self, connect):
        wire = connect()
        policy = wire.get("/join")[1]["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert wire.get("/static/..%2Fserver.py")[0] == 404

    def test_a_rate_limit_refills(self):
        now = 0.0
        limit = RateLimit(burst=2, every=10, now=lambda: now)
        assert [limit.spend("a"), limit.spend("a"), limit.spend("a"), limit.spend("b")] == [
            True,
            True,
            False,
            True,
        ]
        now = 10.0
        assert [limit.spend("a"), limit.spend("a")] == [True, False]


class TestIdleConnections:
    @pytest.mark.parametrize("sent", [b"", b"GET /table HT"])
    def test_one_is_dropped_while_a_quiet_page_stays(self, connect, monkeypatch, sent):
        monkeypatch.setattr(connections, "IDLE_SECONDS", 0.5)
        wire = connect()
        phone = wire.seat("Ann")
        with socket.create_connection(("127.0.0.1", urlsplit(wire.base).port), PATIENCE) as idle:
            idle.sendall(sent)
            assert idle.recv(1) == b""
        phone.settle()
