"""Between evenings. Nothing that is heard, typed or tapped here goes any further, unless it is a call."""

import gc

from audio.worker import release_memory
from voice_host import folders
from voice_host.dialogue.effects import Trace
from voice_host.events import Fault, Heard, Tapped
from voice_host.games import GAMES
from voice_host.listening.paraphrasing import installed_paraphraser
from voice_host.meaning import Meaning, Option, Wake, Wish
from voice_host.run.keyboard import Key
from voice_host.run.loop import Item, World
from voice_host.scene import Caption, PhonePanel, Scene
from voice_host.understanding.calls import as_a_call
from voice_host.understanding.expectation import Expectation, WantsSetUp
from voice_host.understanding.understand import understand

_LISTEN_ID = -1  # no dialogue uses it
_TIDY_SECONDS = 5.0  # by when nothing refers to the last evening
_ANY_GAME = WantsSetUp("game", tuple((name, game.title) for name, game in GAMES.items()))
_WAKE_BUTTON = PhonePanel(buttons=(Option("wake up", Wake()),))


def expecting_a_call(wake: str) -> Expectation:
    return Expectation(_ANY_GAME, also=("length", "new_game"), wake=wake, moment="game", asleep=True)


class Sleep:
    """For the first `deaf_for` seconds the microphone is shut."""

    def __init__(self, world: World, deaf_for: float) -> None:
        self.call: Meaning | None = None
        self.passed_on: Item = None  # it woke the host, and means something to the evening too
        self._world, self._deaf_until = world, world.clock() + deaf_for
        settings = world.settings()
        self._expectation = expecting_a_call(settings.wake)
        self._can_hear: bool | None = None
        self._scene = Scene()
        self._tidy_at = world.clock() + _TIDY_SECONDS
        if world.sound:
            world.sound.expect(_LISTEN_ID, self._expectation)
            world.sound.set_style(rate=settings.rate, volume=settings.volume)
        world.note(Trace("asleep", {}))
        self.step(None)

    def line_is_due(self) -> bool:
        return not self._world.piped.empty()

    def step(self, item: Item) -> None:
        world = self._world
        match item:
            case Heard(listen_id, text) if listen_id == _LISTEN_ID and text and self._can_hear:
                self.call = item.meaning
            case Key(name):
                self.call, self.passed_on = Wake(), item if name.isalnum() and len(name) == 1 else None
            case Tapped(Option(_, meaning)):
                self.call, self.passed_on = Wake(), item if isinstance(meaning, Wish) else None
            case Fault(_, message):  # not aloud: it may be the middle of the night
                world.complain(message)
        if self.line_is_due() and not self.call:
            self._read(world.piped.get())
        self._follow_the_clock()
        if world.clock() >= self._tidy_at:
            self._tidy_at = float("inf")
            if world.sound:
                world.sound.renderer.forget()
            gc.collect()  # a dialogue is full of cycles, and holds all its cards
            release_memory()
        if world.table:
            world.table.publish(self._scene)

    def _read(self, line: str) -> None:
        """An empty line is the Enter key."""
        typed = understand(line, self._expectation, paraphraser=installed_paraphraser(folders.models()))
        call = as_a_call(typed, self._expectation.wake)
        self.call = call.meaning if call.text else None if line.strip() else Wake()

    def _follow_the_clock(self) -> None:
        world = self._world
        can_hear = world.clock() >= self._deaf_until and not world.push_to_talk
        if can_hear == self._can_hear:
            return
        self._can_hear = can_hear
        state = f'Asleep. Say "{self._expectation.wake}", or' if can_hear else "Not listening. To wake me,"
        caption = Caption("host", f"{state} join from a phone.")
        self._scene = Scene(captions=(caption,), own_panel=_WAKE_BUTTON)
        if world.sound:
            world.sound.set_microphone(can_hear)
        if world.terminal:
            world.terminal.note(f"{state} press Enter.")
