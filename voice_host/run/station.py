"""The outer loop. It keeps the devices and models, and gives each evening a new dialogue.

Only `run` waits: the rest is given a clock.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from queue import Empty

from voice_host.dialogue.conductor import Dialogue
from voice_host.dialogue.effects import Trace
from voice_host.dialogue.opening import Opening, Venue
from voice_host.errors import HostError
from voice_host.events import Fault, Part, Recovered
from voice_host.games import GAMES
from voice_host.meaning import Meaning
from voice_host.outputs import Cue, Speech
from voice_host.run.awake import staying_awake, uptime
from voice_host.run.keeper import Keeper
from voice_host.run.keyboard import InputEnded, Signalled
from voice_host.run.loop import TICK_SECONDS, Item, Loop, World
from voice_host.run.pages import Pages
from voice_host.run.resuming import caught_up
from voice_host.run.sleep import Sleep
from voice_host.storage.remembered import HISTORY
from voice_host.storage.saves import Slot
from voice_host.storage.seats import load_seating
from voice_host.wording.lines import plain

_SLEPT_SECONDS = 10.0
_TICK_ASLEEP_SECONDS = 1.0
_ADDRESS_SECONDS = 5.0  # between looks at the machine's addresses


class Station:
    """With `opening_for`, which prepares the evening that a call asks for, it sleeps between evenings."""

    def __init__(
        self,
        world: World,
        venue: Venue,
        pages: Pages | None = None,
        opening_for: Callable[[Meaning], tuple[Opening, Slot | None]] | None = None,
    ) -> None:
        self._world, self._pages, self._opening_for = world, pages, opening_for
        self._venue = replace(venue, stays_on=opening_for is not None)
        self._faults: dict[Part, Fault] = {}  # that still stand, since each is reported once
        self._leaving = not opening_for
        self._look_at = 0.0
        self.phase: Loop | Sleep | None = None

    @property
    def done(self) -> bool:
        return self.phase is None

    def begin(self, opening: Opening, slot: Slot | None) -> None:
        world, pages = self._world, self._pages
        world.keeper = Keeper(slot, opening)
        venue = pages.added_to(self._venue) if pages else self._venue
        if pages:
            opening = replace(opening, notices=(*opening.notices, *pages.notices))
            if pages.seating.digests:
                world.keeper.note_seating(pages.seating)
        if opening.saved and slot:
            had_phones = bool(load_seating(slot.folder, []).digests)
            saved = caught_up(opening.saved, HISTORY.load([]))
            opening = replace(opening, saved=saved, phones_shut_out=had_phones and not venue.join_url)
        self.phase = Loop(Dialogue(replace(opening, venue=venue), GAMES), world)
        self.phase.start()
        for fault in self._faults.values():
            self.phase.step(fault)

    def fall_asleep(self, deaf_for: float = 0.0) -> None:
        self.phase = Sleep(self._world, deaf_for)  # first, so that nothing more is transcribed
        if self._pages:
            self._pages.open_for_the_next_evening()

    def run(self) -> None:
        while phase := self.phase:
            with staying_awake(isinstance(phase, Loop) and bool(self._world.sound or self._pages)):
                now, tick = uptime(), TICK_SECONDS if isinstance(phase, Loop) else _TICK_ASLEEP_SECONDS
                while self.phase is phase:
                    item = None
                    with suppress(Empty):
                        item = self._world.inbox.get(timeout=0 if phase.line_is_due() else tick)
                    before, now = now, uptime()
                    if now - before > _SLEPT_SECONDS and isinstance(phase, Loop):
                        phase.notice_sleep()
                    self.step(item)

    def step(self, item: Item) -> None:
        world, phase = self._world, self.phase
        match item:
            case Fault(part) if part != "room":
                self._faults[part] = item
            case Recovered(part):
                self._faults.pop(part, None)
            case Signalled():
                self._leaving = True
            case InputEnded():  # a service never had any
                world.input_ended = not (self._venue.stays_on and (world.sound or self._pages))
        if phase is None:
            return
        if self._pages and world.clock() >= self._look_at:
            self._look_at = world.clock() + _ADDRESS_SECONDS
            self._pages.follow_the_address()
            if isinstance(phase, Loop):
                phase.dialogue.host.devices.venue = self._pages.added_to(self._venue)
        phase.step(item)
        if isinstance(phase, Loop):
            if phase.done:
                self._end(phase)
        elif self._leaving or (world.input_ended and not (phase.line_is_due() or phase.call)):
            self.phase = None
        elif phase.call:
            self._wake(phase.call, phase.passed_on)

    def close(self) -> None:
        keeper, self._world.keeper = self._world.keeper, None
        if keeper:
            keeper.close()
            if keeper.has_unsaved_game and self._leaving:
                raise HostError("The latest moves could not be saved, because the disk would not take them.")

    def _wake(self, call: Meaning, passed_on: Item) -> None:
        assert self._opening_for is not None
        world = self._world
        world.note(Trace("awake", {}))
        if call.spoken:  # one with a noise gate passes for dead until someone speaks
            self._faults.pop("microphone", None)
        if world.sound:  # at once, as the decks take a moment to read
            world.sound.play(0, Cue("wake"))
        try:
            self.begin(*self._opening_for(call))
        except HostError as error:
            world.complain(str(error))
            if world.sound:
                world.sound.play(0, Speech(plain(str(error).splitlines()[0]).ear))
            self.fall_asleep()
        else:
            self.step(passed_on)

    def _end(self, evening: Loop) -> None:
        self.phase = None
        self.close()
        if not self._leaving:
            self.fall_asleep(evening.dialogue.host.session.deaf_for)
