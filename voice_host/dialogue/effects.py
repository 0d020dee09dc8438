"""What the dialogue asks the run loop to do, in order."""

from typing import Literal

from engine.record import Record
from voice_host.game import Game
from voice_host.groups import Group
from voice_host.outputs import Output
from voice_host.preferences import Settings
from voice_host.understanding.expectation import Expectation


class Effect(Record):
    pass


class Sound(Effect):
    id: int
    output: Output


class Hush(Effect):
    pass


class Prepare(Effect):
    """Speech that is likely to be wanted soon."""

    texts: tuple[str, ...]


class Expect(Effect):
    listen_id: int
    expectation: Expectation


class Show(Effect):
    kind: Literal["host", "players", "secret"]
    text: str


class Wipe(Effect):
    """Take the secrets off the screen, and out of its scrollback."""


class Trace(Effect):
    event: str
    fields: dict[str, object]


class Save(Effect):
    game: Game
    number: int = 0  # which of the evening's games. One that was resumed from disk is 0


class Remember(Effect):
    settings: Settings


class NoteCards(Effect):
    seen: tuple[str, ...] = ()
    retired: tuple[str, ...] = ()
    restored: tuple[str, ...] = ()  # no longer retired


class NoteGroup(Effect):
    group: Group | None = None
    forget: tuple[str, ...] = ()  # players, with every group that they were in


class Quit(Effect):
    pass
