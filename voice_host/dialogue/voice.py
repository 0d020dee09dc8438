"""What the host says, and what the screens and the trace show in step with it."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any

from engine import State
from voice_host.dialogue.asking import Prompt
from voice_host.dialogue.effects import Trace
from voice_host.dialogue.floor import Floor, Line, Mark, SceneChange
from voice_host.dialogue.memory import Memory
from voice_host.outputs import Cue, CueName, Silence, Tune
from voice_host.scene import Scene
from voice_host.wording.lines import Text, Value, explains, filled, wordings

_BRISK = 1.15
_SHORT_WORDS = 6


class Voice:
    def __init__(self, floor: Floor, memory: Memory) -> None:
        self.floor = floor
        self._memory = memory
        self._said: Counter[str] = Counter()

    @property
    def wake(self) -> str:
        return self._memory.settings.wake

    def word(self, key: str, /, **values: Value) -> Text:
        text = self._worded(key, values)
        self._said[key] += 1
        if self._memory.settings.verbosity != "brief" and explains(key):
            self._memory.teach(key)
        return text

    def word_in_full(self, key: str, /, **values: Value) -> Text:
        return self._worded(key, values, in_full=True)

    def foresee(self, key: str, /, **values: Value) -> str:
        """How this line would sound if it were said next."""
        return self._worded(key, values).ear

    def say(self, key: str, /, **values: Value) -> None:
        text = self.word(key, **values)
        # Short lines that the room knows go briskly. A colon brings in a card's own words, which never do.
        is_routine = self._said[key] > 1 and len(text.ear.split()) <= _SHORT_WORDS and ":" not in text.ear
        self.say_text(text, pace=_BRISK if is_routine else 1.0)

    def prompt(self, key: str, /, **values: Value) -> Prompt:
        return partial(self.say, key, **values)

    def say_text(self, text: Text, *, pace: float = 1.0, news: bool = False) -> None:
        if text.ear:
            self.floor.add(Line(text, pace=pace, news=news))

    def cue(self, name: CueName) -> None:
        self.floor.add(Cue(name))

    def play(self, tune: str) -> None:
        self.floor.add(Tune(tune))

    def wait(self, seconds: float) -> None:
        self.floor.add(Silence(seconds))

    def _worded(self, key: str, values: dict[str, Value], *, in_full: bool = False) -> Text:
        """Long the first time, short afterwards, taking the wordings in turn."""
        (long, short), times, verbosity = wordings()[key], self._said[key], self._memory.settings.verbosity
        is_new = verbosity == "normal" and not times and not self._memory.was_taught(key)
        forms = long if in_full or verbosity == "chatty" or is_new else short
        return filled(forms[times % len(forms)], {"wake": self.wake, **values})


class Screen:
    def __init__(self, floor: Floor) -> None:
        self.scene = Scene()
        self.state: State | None = None  # as far as it has been told
        self.subject: object = None  # what the card on show is the face of
        self._floor = floor

    def show(self, *, linger: float = 0.0, **changes: Any) -> None:
        """In step with the voice."""
        self._floor.add(SceneChange(partial(self.show_now, **changes), linger))

    def show_now(self, **changes: Any) -> None:
        """Takes `state`, `subject` and the fields of a scene."""
        self.state = changes.pop("state", self.state)
        self.subject = changes.pop("subject", self.subject if changes.get("card", True) else None)
        if "card" in changes:  # the last one's moments go with it
            changes = {"verdict": None, "roll": "", **({} if changes["card"] else {"buzzer": ""}), **changes}
        self.scene = replace(self.scene, **changes)

    def then(self, mark: Mark) -> None:
        """Do this once the voice has got so far."""
        self._floor.add(mark)

    def trace(self, event: str, **fields: object) -> None:
        self._floor.add(lambda: self._floor.emit(Trace(event, fields)))
