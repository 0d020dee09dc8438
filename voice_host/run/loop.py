"""One evening's loop: events to the dialogue, and its effects to the world, which may outlast it."""

import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from queue import Queue, SimpleQueue
from typing import TYPE_CHECKING

from voice_host.dialogue import effects
from voice_host.dialogue.conductor import Dialogue
from voice_host.events import Event, Fault, Heard, Tapped, Tick, Typed, Watched
from voice_host.meaning import Option, Wake
from voice_host.preferences import Settings
from voice_host.run.keeper import Keeper
from voice_host.run.keyboard import InputEnded, Key, Signalled
from voice_host.run.keys import LineEditor, TalkKey
from voice_host.run.terminal import Terminal
from voice_host.run.trace import TraceFile
from voice_host.storage.remembered import SETTINGS

if TYPE_CHECKING:
    from voice_host.sound.core import SoundCore
    from voice_host.table.server import TableServer

TICK_SECONDS = 0.1
_LONGEST_GOODBYE_SECONDS = 8.0
_Kept = effects.Save | effects.Remember | effects.NoteCards | effects.NoteGroup
Item = Event | Key | Signalled | InputEnded | None  # None when only time has passed, or a line is piped
Inbox = SimpleQueue[Item]


@dataclass
class World:
    inbox: Inbox
    terminal: Terminal | None = None
    keeper: Keeper | None = None
    sound: "SoundCore | None" = None
    table: "TableServer | None" = None
    trace: TraceFile | None = None
    plain: bool = False
    push_to_talk: bool = False
    witness: Callable[[effects.Effect], None] = lambda _: None
    clock: Callable[[], float] = time.monotonic
    began: float = 0.0
    piped: Queue[str] = field(default_factory=lambda: Queue(64))  # any more lines wait in the pipe
    input_ended: bool = False

    def note(self, effect: effects.Effect) -> None:
        self.witness(effect)
        if self.trace and isinstance(effect, effects.Trace):
            self.trace.write(effect, self.clock() - self.began)

    def complain(self, message: str) -> None:
        Terminal(sys.stderr).note(message)

    def settings(self) -> Settings:
        """As they are on disk now."""
        notices: list[str] = []
        settings = SETTINGS.load(notices)
        for notice in notices:
            self.complain(notice)
        return settings


class Loop:
    def __init__(self, dialogue: Dialogue, world: World) -> None:
        self.dialogue, self._host, self._world = dialogue, dialogue.host, world
        self._editor, self._talk = LineEditor(), TalkKey()
        self._has_heard = False
        self._last_tick = world.clock()
        self._leave_by = float("inf")

    @property
    def done(self) -> bool:
        return self._world.clock() >= self._leave_by

    def start(self) -> None:
        self._restyle()
        self._carry_out(self.dialogue.start(self._last_tick))
        self._follow_the_dialogue()

    def step(self, item: Item) -> None:
        now = self._world.clock()
        match item:
            case None | InputEnded():
                pass
            case Key(name):
                self._press(name, now)
            case Signalled(at_once):
                self._close(at_once=at_once or self._host.session.closing)
            case _:
                self._has_heard |= isinstance(item, Heard)
                self._send(item)
        if self.line_is_due():
            self._send(Typed(self._world.piped.get()))
        elif self._world.input_ended and self._world.piped.empty() and self._nobody_can_reach_the_host():
            self._close(at_once=False)
        if now - self._last_tick >= TICK_SECONDS:
            self._last_tick = now
            self._talk.tick(now)
            if self._world.keeper:
                self._world.keeper.retry(now)
            self._send(Tick())
        if not self.done:
            self._follow_the_dialogue()

    def notice_sleep(self) -> None:
        fault = Fault("sleep", "This computer was asleep for a while.")
        self._carry_out(self.dialogue.handle(fault, self._last_tick))

    def line_is_due(self) -> bool:
        """A piped line waits for its question, unless it is a command that may interrupt."""
        if not (lines := self._world.piped.queue) or self._host.session.closing:
            return False
        return self.dialogue.listening or (len(lines) == 1 and self.dialogue.is_command(lines[0]))

    def _nobody_can_reach_the_host(self) -> bool:
        host = self._host
        deaf = not self._has_heard and bool(host.devices.missing & {"microphone", "recognizer"})
        cut_off = self._world.sound is None or (deaf and not host.devices.venue.join_url)
        return cut_off and self.dialogue.listening

    def _press(self, key: str, now: float) -> None:
        host = self._host
        if key == " " and self._editor.is_empty and self._world.sound:
            was_down = self._talk.down
            self._talk.press(now)
            if self._talk.down and not was_down:
                self._send(Tapped(Option(host.voice.wake, Wake())))
        else:
            event = self._editor.press(
                key, self.dialogue.keys, paused=host.session.paused, car=host.match.rules.car
            )
            terminal = self._world.terminal
            if terminal and isinstance(event, Typed) and event.text and not self.dialogue.typing_is_secret:
                terminal.note(f"> {event.text}")
            if event:
                self._send(event)

    def _close(self, *, at_once: bool) -> None:
        now = self._world.clock()
        self._carry_out(self.dialogue.close(now, aloud=not at_once))
        self._leave_by = min(self._leave_by, now + (0 if at_once else _LONGEST_GOODBYE_SECONDS))

    def _send(self, event: Event) -> None:
        self._carry_out(self.dialogue.handle(event, self._world.clock()))

    def _carry_out(self, to_do: Iterable[effects.Effect]) -> None:
        world, sound = self._world, self._world.sound
        for effect in to_do:
            world.note(effect)
            match effect:
                case effects.Sound(output_id, output) if sound:
                    sound.play(output_id, output)
                case effects.Hush() if sound:
                    sound.hush()
                case effects.Prepare(texts) if sound:
                    sound.prepare(texts)
                case effects.Expect(listen_id, expectation) if sound:
                    sound.expect(listen_id, expectation)
                case effects.Show() if world.terminal:
                    world.terminal.show(effect)
                case effects.Wipe() if world.terminal:
                    world.terminal.wipe()
                case effects.Quit():
                    self._leave_by = world.clock()
            if world.keeper and isinstance(effect, _Kept):
                world.keeper.keep(effect)
            if isinstance(effect, effects.Remember):
                self._restyle()
        while world.keeper and world.keeper.news:
            self._send(world.keeper.news.popleft())

    def _restyle(self) -> None:
        if self._world.sound:
            self._world.sound.set_style(
                rate=self._host.memory.settings.rate, volume=self._host.memory.settings.volume
            )

    def _follow_the_dialogue(self) -> None:
        """Bring the microphone and the screens into line with it."""
        world, host = self._world, self._host
        wanted = self._talk.down or not (world.push_to_talk or host.match.rules.screen_reader)
        if world.sound:
            world.sound.set_microphone(wanted)
        if world.table and world.table.watched != host.devices.watched and not host.session.closing:
            self._send(Watched(world.table.watched))
        if not (world.terminal or world.table):
            return
        scene = self.dialogue.scene(world.clock())
        if terminal := world.terminal:
            terminal.plain = world.plain or host.memory.settings.plain or host.match.rules.screen_reader
            typed = "" if self.dialogue.typing_is_secret else self._editor.text
            terminal.refresh(scene, typed, listening=scene.listening and (wanted or world.sound is None))
        if world.table:
            world.table.publish(scene)
