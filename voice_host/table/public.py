"""The part of a scene that the whole room may see, as the pages want it."""

from dataclasses import asdict
from math import ceil
from typing import Any

from voice_host.scene import Scene

Json = dict[str, Any]


def public_parts(scene: Scene) -> Json:
    """A page is sent each part again only when it changes, and so the clock once a second."""
    clock = scene.clock
    return {
        "board": scene.board,
        "card": asdict(scene.card) if scene.card else None,
        "clock": {**vars(clock), "seconds_left": ceil(clock.seconds_left)} if clock else None,
        "things": scene.things,
        "reveal": [
            {"thing": gift.card.question, "givers": gift.givers, "points": gift.points}
            for gift in scene.reveal
        ],
        "captions": [vars(caption) for caption in scene.captions],
        "verdict": asdict(scene.verdict) if scene.verdict else None,
        "roll": scene.roll,
        "buzzer": scene.buzzer,
        "remark": scene.remark,
        "awards": scene.awards,
        "lobby": asdict(scene.lobby) if scene.lobby else None,
        "turnedAway": scene.turned_away,
        "listening": scene.listening,
        "paused": scene.paused,
    }
