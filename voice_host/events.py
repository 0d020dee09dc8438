"""What happens to the dialogue. Times are seconds on `time.monotonic`."""

from dataclasses import field
from typing import Literal

from engine.record import Record
from voice_host.meaning import Meaning, Option, Talk


class Event(Record):
    """From the ears, the keys, the pages, the player or the disk."""


class SpeechBegan(Event):
    """Someone began to speak. A `Heard` always follows, if need be an empty one."""

    at: float


class Heard(Event):
    """An utterance, or one piece of talk that never pauses."""

    listen_id: int  # the listen that was current when the speech began
    text: str  # for captions and the trace
    began: float
    meaning: Meaning = field(default_factory=Talk)
    over_host: bool = False  # the host was speaking during some of it


class Typed(Event):
    """A line from the keyboard or from a phone."""

    text: str
    by: str | None = None  # the seat of the phone that sent it
    boxed: bool = False  # in the answer box, so it is an answer whatever it says
    question: int | None = None  # the one that the phone showed; 0 for none


class Tapped(Event):
    """A key, or a control on a phone."""

    option: Option
    by: str | None = None
    question: int | None = None  # the one that the control belonged to. A key has none


class Started(Event):
    """The output with this id began to sound."""

    id: int


class Finished(Event):
    """The output with this id is over: played, hushed or undeliverable."""

    id: int


Part = Literal["microphone", "speaker", "earbud", "recognizer", "voice", "disk", "sleep", "room"]


class Fault(Event):
    """A part is missing or has failed. `message` is fit to be spoken: what happened, and what to do."""

    part: Part
    message: str


class Recovered(Event):
    part: Part


class Forgot(Event):
    """What came of "forget us"."""

    trouble: str = ""  # why they are not forgotten, fit to be spoken
    still_saved: bool = False  # an unfinished game names them


class Tick(Event):
    """Time has passed."""


class PhonesChanged(Event):
    """The players who now have a phone seated."""

    seats: frozenset[str]


class Watched(Event):
    """Whether any page is open."""

    now: bool
