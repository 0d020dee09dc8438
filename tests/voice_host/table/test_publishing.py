"""How a scene reaches the pages."""

import json
from dataclasses import replace

from engine import apply, legal_actions
from tests.voice_host.table import scenes
from tests.voice_host.table.scenes import PERFORMING, SEATED
from voice_host.scene import ClockFace
from voice_host.table.public import public_parts


def test_only_what_changed_is_sent(connect):
    wire = connect(PERFORMING)
    table = wire.hello("table")
    wire.server.publish(PERFORMING)
    wire.server.publish(replace(PERFORMING, panels={}))
    wire.server.publish(replace(PERFORMING, paused=True))
    assert table.receive() == {"type": "view", "parts": {"paused": True}}


def test_scores_rise_with_the_reveal_and_are_never_counted_twice():
    def scores(scene):
        return [side["score"] for side in public_parts(scene)["board"]["sides"]]

    state, shown = scenes._scored(scenes.whoonu(gifts=3)), scenes.views()["reveal"].reveal
    assert scores(scenes.showing(state)) == [7, 16, 11, 9]
    assert scores(scenes.showing(state, reveal=shown)) == [7, 19, 16, 11]
    scored, reveal = apply(state, legal_actions(state)[0])
    assert scores(scenes.showing(scored, reveal=reveal)) == scores(scenes.showing(state, reveal=reveal))


def test_a_clock_is_sent_once_a_second(connect):
    wire = connect(replace(SEATED, clock=ClockFace(60, 60, running=True)))
    table = wire.hello("table")
    table.until(lambda seen: seen["clock"])
    for left in (59.9, 59.1, 58.9):
        wire.server.publish(replace(SEATED, clock=ClockFace(left, 60, running=True)))
    assert table.receive()["parts"] == {"clock": {"seconds_left": 59, "seconds": 60, "running": True}}


def test_closing_delivers_the_last_scene_and_frees_the_port(connect, serve):
    wire = connect()
    table = wire.hello("table")
    wire.server.publish(scenes.views()["whoonu-over"])
    wire.server.close()
    wire.server.publish(SEATED)
    table.hung_up_with()
    assert table.view["board"]["winners"] == ["Bob"]
    assert json.loads(table.frames[-1]) == {"type": "goodbye"}
    assert serve(port=wire.server.port).port == wire.server.port
