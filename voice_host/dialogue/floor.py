"""The host's turn to speak: a queue of lines, sounds, and things to do in step with them."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count

from voice_host.dialogue.effects import Effect, Hush, Show, Sound, Trace
from voice_host.outputs import Cue, Device, Output, Silence, Speech, Tune
from voice_host.scene import Caption
from voice_host.wording.lines import Text

_CAPTIONS_KEPT = 100
_SECONDS_TO_NOTICE, _SECONDS_TO_READ_A_WORD = 0.4, 0.25


class Route(Enum):
    ALOUD = auto()
    SOFTLY = auto()
    EARBUD = auto()
    SCREEN = auto()
    PHONE = auto()


@dataclass(frozen=True)
class Line:
    text: Text
    audience: tuple[str, ...] = ()  # empty: everyone
    route: Route = Route.ALOUD
    pace: float = 1.0
    news: bool = False  # of a fault, which is told whatever else is cut short


Mark = Callable[[], None]


@dataclass(frozen=True)
class SceneChange:
    """Of the scene. Where it must be followed by eye, the next one waits for `linger` seconds."""

    make: Mark
    linger: float = 0.0

    def __call__(self) -> None:
        self.make()


Item = Line | Cue | Tune | Silence | Mark


def _is_news(item: Item) -> bool:
    return isinstance(item, Line) and item.news


class Floor:
    def __init__(self, emit: Callable[[Effect], None], *, has_sound: bool) -> None:
        self.has_sound = has_sound
        self.voiced = has_sound  # False: lines are printed, and take no time
        self.captions: deque[Caption] = deque(maxlen=_CAPTIONS_KEPT)
        self.recent: deque[str] = deque(maxlen=3)  # whose echo the microphone might still deliver
        self.heard: deque[str] = deque(maxlen=2)  # the players' latest captions
        self.sounded = False
        self.emit = emit
        self._ids = count(1)
        self._seen_by = 0.0
        self._read_by: float | None = None  # while a line that must be followed by eye is being read
        self._queue: deque[Item] = deque()
        self._shelf: list[Item] = []
        self._playing: tuple[int, Item] | None = None

    @property
    def idle(self) -> bool:
        return self._playing is None and not self._queue and self._read_by is None

    @property
    def has_shelved_lines(self) -> bool:
        return any(isinstance(item, Line) for item in self._shelf)

    @property
    def is_on_its_last_line(self) -> bool:
        return not any(isinstance(item, Line) for item in self._queue)

    @property
    def holds_a_secret(self) -> bool:
        return any(isinstance(item, Line) and item.audience for item in (*self._shelf, *self._queue))

    @property
    def last_queued(self) -> str:
        """The last line still to be said, unless it is a secret."""
        line = next((item for item in reversed(self._queue) if isinstance(item, Line)), None)
        return line.text.eye if line and not line.audience else ""

    def add(self, item: Item) -> None:
        self._queue.append(item)

    def upcoming_speech(self) -> tuple[str, ...]:
        lines = (item for item in self._queue if isinstance(item, Line))
        return tuple(line.text.ear for line in lines if line.route not in (Route.SCREEN, Route.PHONE))

    def pump(self, now: float, *, by_eye: bool, until: Callable[[], bool]) -> None:
        if self._read_by is not None and (now >= self._read_by or not by_eye):
            self._read_by = None
        while self._playing is None and self._queue and self._read_by is None and not until():
            if by_eye and isinstance(change := self._queue[0], SceneChange):
                if now < self._seen_by:
                    return
                self._seen_by = now + change.linger
            item = self._queue.popleft()
            if isinstance(item, Line):
                self._begin(item)
                if by_eye and not item.audience:
                    words = len(item.text.eye.split())
                    self._read_by = now + _SECONDS_TO_NOTICE + words * _SECONDS_TO_READ_A_WORD
            elif callable(item):
                item()
            elif self.voiced or (self.has_sound and not isinstance(item, Silence)):
                self._play(item, item)

    def sound_at_once(self, cue: Cue) -> None:
        """Without waiting for its end."""
        if self.has_sound:
            self.emit(Sound(next(self._ids), cue))

    def started(self, output_id: int) -> None:
        if self._playing and self._playing[0] == output_id and isinstance(self._playing[1], Line):
            self._announce(self._playing[1])

    def finished(self, output_id: int) -> None:
        if self._playing and self._playing[0] == output_id:
            self._playing = None

    def caption(self, caption: Caption, *, on_terminal: bool = True) -> None:
        self.captions.append(caption)
        if caption.speaker == "players":
            self.heard.append(caption.text)
        if on_terminal:
            self.emit(Show(caption.speaker, caption.text))

    def shelve(self, *, for_news: bool = False) -> None:
        """Stop in mid-sentence, keeping the rest, from the start of that line, for later."""
        self._shelf = [*self._interrupt(for_news=for_news), *self._shelf]

    def unshelve(self) -> None:
        self._queue.extend(self._shelf)
        self._shelf = []

    def discard_shelf(self) -> None:
        shelf, self._shelf, self._seen_by = self._shelf, [], 0.0
        self._run_marks(shelf)

    def cut(self) -> None:
        """Stop, and say no more of what is queued."""
        self._run_marks(self._interrupt())

    def skip_line(self) -> None:
        """But never the warning that comes before a secret."""
        self._read_by = None
        if self._playing and not self.holds_a_secret:
            self._playing = None
            self.emit(Hush())

    def _interrupt(self, *, for_news: bool = False) -> list[Item]:
        items = [item for item in self._queue if not _is_news(item)]
        self._queue, self._read_by = deque(filter(_is_news, self._queue)), None
        if self._playing and not (for_news and _is_news(self._playing[1])):
            items.insert(0, self._playing[1])
            self._playing = None
            self.emit(Hush())
        return items

    @staticmethod
    def _run_marks(items: list[Item]) -> None:
        """The trace and the screens keep up with the game even when its telling is cut short."""
        for item in items:
            if callable(item):
                item()

    def _begin(self, line: Line) -> None:
        self.sounded = True
        if self.voiced and line.route not in (Route.SCREEN, Route.PHONE):
            self.recent.append(line.text.spoken)
            device: Device = "earbud" if line.route is Route.EARBUD else "speaker"
            self._play(line, Speech(line.text.ear, device, line.route is Route.SOFTLY, line.pace))
        else:
            self._announce(line)

    def _play(self, item: Item, output: Output) -> None:
        self._playing = (next(self._ids), item)
        self.emit(Sound(self._playing[0], output))

    def _announce(self, line: Line) -> None:
        self.emit(Trace("say", {"text": line.text.spoken, "to": list(line.audience) or "all"}))
        if not line.audience:
            self.caption(Caption("host", line.text.eye))
        elif line.route is Route.SCREEN or (not self.has_sound and line.route is not Route.PHONE):
            self.emit(Show("secret", line.text.eye))
