"""Opens what the host needs, runs it, and closes everything again."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING

from voice_host.dialogue.opening import Opening, Venue
from voice_host.errors import BadInputError
from voice_host.events import Fault
from voice_host.preferences import HouseRules, Secrets
from voice_host.run.keyboard import catching_signals, reading_input
from voice_host.run.loop import Inbox, World
from voice_host.run.opening import opening_for
from voice_host.run.pages import Pages
from voice_host.run.station import Station
from voice_host.run.terminal import Terminal
from voice_host.run.trace import TraceFile
from voice_host.sound.options import SoundOptions
from voice_host.storage.fault_log import telling_of_dead_threads
from voice_host.storage.saves import Slot, move_shared_seats
from voice_host.storage.seats import Seating, load_seating

if TYPE_CHECKING:
    from voice_host.sound.system import SoundSystem

_KEYS = "Keys: Space talk, Enter ready, Esc pause, Up repeat, Right or Left mark right or wrong. Or type."
_CAR_KEYS = (
    "Keys: Space talk, Enter ready, P pause, R repeat, Y right, N wrong, C choices, 1 to 6 pick, / type."
)


@dataclass(frozen=True)
class Equipment(SoundOptions):
    """The flags that `play`, `resume` and `serve` share."""

    text: bool = False
    table: bool = False
    port: int | None = None
    lan: bool = False
    trace: Path | None = None
    plain: bool = False
    push_to_talk: bool = False

    @property
    def usual_secrets(self) -> Secrets:
        if self.text:  # covering ears hides nothing that is printed for everyone to read
            return "screen" if sys.stdout.isatty() else "ears"
        return "earbud" if self.earbud else "ears"


def launch(opening: Opening, equipment: Equipment, slot: Slot | None) -> None:
    """One evening."""
    move_shared_seats()
    notices, seating = list(opening.notices), Seating()
    if opening.saved and slot:  # only a saved game gets its code back, and only its own players their seats
        seating = load_seating(slot.folder, notices).of(opening.saved.players)
    # Nobody has asked for a game that is only offered, so it opens no network.
    is_resumed = opening.saved is not None and not opening.offer_saved
    lan = equipment.lan or opening.rules.secrets == "phones" or (is_resumed and bool(seating.digests))
    with _station(replace(equipment, lan=lan), opening.rules, seating) as station:
        station.begin(replace(opening, notices=tuple(notices)), slot)
        station.run()


def stay_on(rules: HouseRules, equipment: Equipment) -> None:
    move_shared_seats()
    with _station(equipment, rules, None) as station:
        station.run()


@contextmanager
def _station(equipment: Equipment, rules: HouseRules, seating: Seating | None) -> Iterator[Station]:
    """With no evening's `seating`, it stays on, and begins asleep."""
    inbox: Inbox = SimpleQueue()
    world = World(inbox, plain=equipment.plain, push_to_talk=equipment.push_to_talk, began=time.monotonic())
    stays_on, pages = seating is None, None
    with ExitStack() as parts:
        parts.enter_context(catching_signals(inbox.put))
        parts.enter_context(telling_of_dead_threads(lambda message: inbox.put(Fault("room", message))))
        world.terminal = parts.enter_context(closing(Terminal()))
        if equipment.trace:
            world.trace = parts.enter_context(closing(TraceFile(equipment.trace)))
        if equipment.table or equipment.lan:
            pages = parts.enter_context(
                closing(Pages(world, equipment.port, lan=equipment.lan, named=stays_on))
            )
            if seating:
                pages.open(seating)
        parts.enter_context(reading_input(inbox.put, world.piped))
        if not equipment.text:
            if sys.stdin.isatty():
                world.terminal.note(_CAR_KEYS if rules.car else _KEYS)
            asked = replace(equipment, lead_in=rules.car, waits=stays_on)
            world.sound = parts.enter_context(closing(_open_sound(asked, world)))
        venue = Venue(not equipment.text, bool(equipment.earbud), has_keys=sys.stdin.isatty())
        station = Station(world, venue, pages, partial(opening_for, rules=rules) if stays_on else None)
        if stays_on:
            station.fall_asleep()
        yield parts.enter_context(closing(station))


def _open_sound(asked: SoundOptions, world: World) -> "SoundSystem":
    from voice_host.sound.system import SoundSystem

    remembered, report = world.settings(), world.inbox.put
    usual = replace(asked, input=asked.input or remembered.input, output=asked.output or remembered.output)
    try:
        return SoundSystem(usual, report)
    except BadInputError:
        if usual == asked:
            raise
        # The devices that `check` found may simply not be plugged in tonight.
        return SoundSystem(asked, report)
