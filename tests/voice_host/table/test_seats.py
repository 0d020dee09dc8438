"""Who holds a seat, how one is asked for, and what its holder alone is sent."""

import json
from dataclasses import replace

import pytest
from aiohttp import WSCloseCode

from engine import apply, legal_actions, view
from tests.voice_host.table import scenes
from tests.voice_host.table.scenes import PERFORMING, SEATED
from tests.voice_host.table.wire import OTHER_DEVICE, PATIENCE, denied, drained, refused
from voice_host.events import PhonesChanged, Tapped, Typed
from voice_host.meaning import Option, Wish
from voice_host.scene import Scene
from voice_host.storage.seats import Seating, load_seating, save_seating
from voice_host.table.public import public_parts


class TestSecrets:
    def test_the_answer_goes_to_the_performer_alone(self, connect):
        wire = connect()
        ann, bob = wire.seat("Ann"), wire.seat("Bob")
        others = [bob, wire.hello(code=wire.server.join_code), wire.hello("table", token=ann.view["token"])]
        wire.server.publish(PERFORMING)
        for line in (ann, *others):
            line.until(lambda seen: seen["card"])
        assert ann.view["panel"]["items"] == [scenes.SECRET]
        for line in others:
            assert scenes.SECRET not in "".join(line.frames)
            assert ann.view["token"] not in "".join(line.frames)

    @pytest.mark.parametrize("start", [scenes.classic, lambda: scenes.turbo(0, 0), scenes.whoonu])
    def test_no_card_of_any_state_is_public(self, start):
        state, hidden = start(), (scenes.SECRET, "works by the sea", "cameo-1", "thing-", *scenes.THINGS)
        while not state.over:
            public = json.dumps(public_parts(scenes.showing(state)))
            assert not [secret for secret in hidden if secret in public]
            state, _ = apply(state, legal_actions(state)[0])
        assert public_parts(scenes.showing(state))["board"]["winners"] == view(state).winners

    def test_a_seat_given_up_hears_no_more(self, connect, events):
        wire = connect()
        ann = wire.seat("Ann")
        token = ann.view["token"]
        ann.send(type="leave")
        ann.until(lambda seen: seen["seat"] is None)
        successor = wire.seat("Ann")
        wire.server.publish(PERFORMING)
        for line in (ann, successor):
            line.until(lambda seen: seen["card"])
        assert scenes.SECRET in "".join(successor.frames)
        assert scenes.SECRET not in "".join(ann.frames)
        assert wire.hello(token=token).first == refused("token")
        assert [event.seats for event in drained(events)] == [{"Ann"}, set(), {"Ann"}]


class TestSeats:
    def test_a_line_is_reported_with_its_own_seat_and_no_control_characters(self, connect, events):
        ann = connect().seat("Ann")
        ann.send(type="say", text=" final\nanswer\x1b[2J\u202e B ", seat="Bob", by="Bob")
        ann.send(type="say", text="  ")
        ann.settle()
        assert drained(events) == [PhonesChanged(frozenset({"Ann"})), Typed("final answer [2J B", by="Ann")]

    def test_only_a_seated_phone_may_speak(self, connect, events):
        wire = connect()
        table, phone = wire.hello("table"), wire.hello(code=wire.server.join_code)
        assert table.ask(type="sit", seat="Ann") == denied("not-now")
        assert phone.ask(type="sit", seat="Nobody") == denied("not-now")
        for line in (table, phone):
            assert line.ask(type="say", text="quit") == denied("not-now")
        assert drained(events) == []

    @pytest.mark.parametrize("token", ["x" * 32, "é", "Ann"])
    def test_a_forged_token_is_refused(self, connect, token):
        wire = connect(PERFORMING)
        wire.seat("Ann")
        forger = wire.hello(token=token)
        assert forger.first == refused("token")
        assert forger.receive() is None

    def test_a_taken_seat_cannot_be_stolen_even_when_its_phone_is_away(self, connect):
        wire = connect(PERFORMING, grace=0)
        ann, thief = wire.seat("Ann"), wire.hello(code=wire.server.join_code)
        assert thief.ask(type="sit", seat="Ann") == denied("taken")
        ann.close()
        thief.until(lambda seen: seen["seats"][0]["phone"] == "away")
        assert thief.ask(type="sit", seat="Ann") == denied("taken")
        assert thief.ask(type="free", seat="Ann") == denied("not-now")
        assert scenes.SECRET not in "".join(thief.frames)

    def test_a_phone_back_within_the_grace_was_never_gone(self, connect, events):
        wire = connect()
        ann = wire.seat("Ann")
        ann.close()
        assert wire.hello(token=ann.view["token"]).view["seat"] == "Ann"
        assert drained(events) == [PhonesChanged(frozenset({"Ann"}))]

    def test_a_phone_is_gone_after_the_grace_and_can_still_return(self, connect, events):
        wire = connect(grace=0.05)
        ann = wire.seat("Ann")
        ann.close()
        assert [events.get(timeout=PATIENCE).seats for _ in range(2)] == [{"Ann"}, set()]
        assert wire.hello(token=ann.view["token"]).view["seat"] == "Ann"
        assert events.get(timeout=PATIENCE).seats == {"Ann"}

    def test_only_the_hosts_own_screen_frees_a_seat_and_only_an_absent_one(self, connect):
        wire = connect(grace=0)
        ann, own = wire.seat("Ann"), wire.hello("table")
        television = wire.hello("table", OTHER_DEVICE, code=wire.server.join_code)
        assert own.ask(type="free", seat="Ann") == denied("not-now")
        ann.close()
        own.until(lambda seen: seen["seats"][0]["phone"] == "away")
        assert television.ask(type="free", seat="Ann") == denied("not-now")
        own.send(type="free", seat="Ann")
        own.until(lambda seen: seen["seats"][0]["phone"] == "free")
        assert wire.seat("Ann").view["token"] != ann.view["token"]

    def test_a_player_who_leaves_and_returns_keeps_the_phone(self, connect, events):
        wire = connect()
        ann = wire.seat("Ann")
        wire.server.publish(Scene(players=("Bob",)))
        ann.until(lambda seen: seen["seat"] is None)
        wire.server.publish(SEATED)
        ann.until(lambda seen: seen["seat"] == "Ann")
        assert [event.seats for event in drained(events)] == [{"Ann"}, set(), {"Ann"}]

    def test_no_seats_without_phones(self, connect):
        wire = connect(phones=False)
        assert wire.hello(code=wire.server.join_code).first == refused("no-phones")
        assert wire.hello("table").view["invitation"]["qr"] is None


class TestJoining:
    def test_a_newcomer_holds_the_seat_that_was_asked_for_and_has_no_voice_until_it_is_granted(
        self, connect, events
    ):
        wire = connect()
        ed, rival = (wire.hello(code=wire.server.join_code) for _ in range(2))
        ed.send(type="join", name=" Ed\x1b\u202e ")
        ed.until(lambda seen: seen["asking"] == "Ed")
        assert ed.ask(type="say", text="quit") == ed.ask(type="tap", button="yes") == denied("not-now")
        assert rival.ask(type="join", name="Ed") == denied("name-taken")
        assert drained(events) == [Tapped(Option("Ed", Wish("join", who="Ed")))]
        wire.server.publish(Scene(players=("Ed",)))
        ed.until(lambda seen: seen["seat"] == "Ed")

    def test_a_players_name_takes_that_seat_only_if_it_is_free(self, connect):
        wire = connect()
        ann, other = (wire.hello(code=wire.server.join_code) for _ in range(2))
        ann.send(type="join", name="ANN")
        ann.until(lambda seen: seen["seat"] == "Ann")
        assert other.ask(type="join", name="ann") == denied("name-taken")
        assert other.ask(type="join", name="?!") == denied("name")
        other.send(type="join", name="x" * 61)
        assert other.hung_up_with() == WSCloseCode.POLICY_VIOLATION

    def test_requests_to_join_are_limited(self, connect):
        wire = connect()
        phone = wire.hello(code=wire.server.join_code)
        for number in range(17):
            phone.send(type="join", name=f"Guest {number}")
        assert phone.ask(type="ping") == denied("wait")

    def test_only_the_hosts_own_table_page_sets_up_and_only_in_the_lobby(self, connect, events):
        wire = connect(replace(SEATED, own_panel=scenes.lobby_panel()))
        own, television = wire.hello("table"), wire.hello("table", OTHER_DEVICE, code=wire.server.join_code)
        assert television.view["panel"] is None
        messages = ({"type": "join", "name": "Ed"}, {"type": "tap", "setting": "Length", "button": "full"})
        for message in messages:
            assert television.ask(**message) == denied("not-now")
            own.send(**message)
        assert own.ask(type="tap", setting="No such row", button="full") == denied("not-now")
        wire.server.publish(PERFORMING)
        own.until(lambda seen: seen["card"])
        assert [own.ask(**message) for message in messages] == [denied("not-now")] * 2
        assert [event.option.label for event in drained(events)] == ["Ed", "full"]


class TestRestarting:
    def test_a_token_opens_its_seat_again_and_is_not_itself_stored(self, connect, tmp_path):
        before = connect(keep=lambda seating: save_seating(tmp_path, seating))
        token = before.seat("Ann").view["token"]
        before.server.close()
        stored = tmp_path / "seats.json"
        assert token not in stored.read_text()
        assert stored.stat().st_mode & 0o077 == 0

        after = connect(seating=(seating := load_seating(tmp_path, [])), port=None)
        assert (after.server.join_code, after.server.url) == (before.server.join_code, before.server.url)
        assert after.hello(token=seating.digests["Ann"]).first == refused("token")
        assert after.hello(code=seating.code).ask(type="sit", seat="Ann") == denied("taken")
        assert after.hello(token=token).view["seat"] == "Ann"

    @pytest.mark.parametrize(("code", "notices"), [("12345", 0), ("", 0), ("1", 1)])
    def test_version_1_opens_and_a_damaged_file_is_set_aside(self, tmp_path, code, notices):
        sample = {"version": 1, "code": code, "port": 8765, "digests": {"Ann": "0" * 64}}
        (tmp_path / "seats.json").write_text(json.dumps(sample))
        told = []
        assert load_seating(tmp_path, told) == (
            Seating() if notices else Seating(code, 8765, sample["digests"])
        )
        assert len(told) == notices
