"""The last minute of sound, and where it can be cut. Places are frame numbers, counted from the start."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate

import numpy as np

from audio.clip import Samples
from audio.endpointing.detector import FRAME, frames_in

_KEPT = frames_in(60)
_SPEECH_BEGINS, _SPEECH_GOES_ON = 0.5, 0.3  # Silero's probability
_SHORTEST_SPEECH = 2
_SHORTEST_PAUSE = 2
_ROOM_MEMORY, _APART = frames_in(10), frames_in(4)
_RISE, _SHORTEST_STRETCH = frames_in(0.25), frames_in(0.6)  # of a louder speaker; before one

# Decibels.
_STANDS_OUT = 4.0  # over the talk in the room: someone nearer, or speaking up
_SOFT_SYLLABLE = (7.0, 18.0)  # under a speaker's loudest: always theirs, and never theirs


class Cut(Enum):
    """Why a stretch ends where it does."""

    NONE = auto()  # it has not ended yet
    PAUSE = auto()
    LOUDER = auto()  # someone louder begins
    LENGTH = auto()  # the talk goes on
    STOP = auto()  # the sound itself stops


@dataclass(frozen=True)
class Stretch:
    start: int
    end: int
    cut: Cut
    pause: int = 0  # frames of it so far
    resumed: bool = False  # the pause is over
    level: float = 0.0  # of its loudest syllable, in decibels
    room: float | None = None  # the same for the talk before it, if the room is full of talk


class Tape:
    def __init__(self) -> None:
        self.end = 0
        self._samples = np.zeros((_KEPT, FRAME), np.float32)
        self._power = np.zeros(_KEPT)
        self._level = np.zeros(_KEPT)
        self._speech = np.zeros(_KEPT, bool)
        self._stops = np.zeros(_KEPT, bool)
        self._claimed = np.zeros(_KEPT, bool)

    @property
    def start(self) -> int:
        return max(0, self.end - _KEPT)

    def add(self, frame: Samples, probability: float) -> None:
        place, last = self.end % _KEPT, (self.end - 1) % _KEPT
        self._samples[place] = frame
        self._power[place] = frame.var()
        self._level[place] = 10 * np.log10(
            self._power[self._places(self.end - 2, self.end + 1)].mean() + 1e-12
        )
        self._speech[place] = probability >= (_SPEECH_GOES_ON if self._speech[last] else _SPEECH_BEGINS)
        self._stops[place] = self._claimed[place] = False
        self.end += 1

    def stop(self) -> None:
        """What comes next does not follow on from what is here."""
        self._stops[(self.end - 1) % _KEPT] = self.end > 0

    def claim(self, start: int, end: int) -> None:
        """This was said to the host, so it is no measure of the talk in the room."""
        self._claimed[self._places(start, end)] = True

    def samples(self, start: int, end: int) -> Samples:
        return self._samples[self._places(start, min(end, self.end))].reshape(-1)

    def unbroken(self, start: int, at: int, end: int) -> tuple[int, int]:
        """As much of start..end as runs on without a stop from frame `at`."""
        start, end = max(start, self.start), min(end, self.end)
        stops = (start + np.flatnonzero(self._stops[self._places(start, end)]) + 1).tolist()
        return max([start, *(s for s in stops if s <= at)]), min([end, *(s for s in stops if s > at)])

    def speech(self, start: int) -> list[int]:
        """The frames of speech from `start` on."""
        start = max(start, self.start)
        return list((start + np.flatnonzero(self._speech[self._places(start, self.end)])).tolist())

    def first_speech(self, start: int) -> int | None:
        found = self.speech(start)
        runs = zip(found, found[_SHORTEST_SPEECH - 1 :], strict=False)
        return next((first for first, last in runs if last - first == _SHORTEST_SPEECH - 1), None)

    def onset(self, stretch: Stretch) -> int:
        """Where its own speaker begins. In a room full of talk, it may open with someone else's words."""
        if stretch.room is None:
            return stretch.start
        levels = self._level[self._places(stretch.start, stretch.end)]
        return stretch.start + int(np.argmax(levels >= stretch.level - _SOFT_SYLLABLE[0]))

    def follows_talk(self, stretch: Stretch) -> bool:
        """Whether talk about as loud came shortly before it, which was not for the host."""
        places = self._places(stretch.start - _APART, stretch.start - _SHORTEST_PAUSE)
        talk = self._level[places][self._speech[places] & ~self._claimed[places]]
        return bool((talk >= stretch.level - _SOFT_SYLLABLE[0]).any())

    def over_the_room(self, stretch: Stretch) -> float:
        """By how many decibels its loudest syllable tops the usual level of the seconds round it."""
        levels = self._level[self._places(stretch.start - _ROOM_MEMORY // 4, self.end)]
        return stretch.level - float(np.percentile(levels, 30))

    def stretches(self, start: int, longest: int) -> Iterator[Stretch]:
        """Each way in which the speech that begins at `start` might end, soonest first."""
        _, limit = self.unbroken(start, start, start + longest + frames_in(2))
        places = self._places(start, limit)
        levels, speech = self._level[places].tolist(), self._speech[places].tolist()
        room = self._room(start)
        peak, quiet_since, peaks = levels[0], None, list(accumulate(levels, max))
        for index, (level, spoken) in enumerate(zip(levels, speech, strict=True)):
            here = start + index
            if spoken and level >= _gate(peak, room):
                if quiet_since is not None and here - quiet_since >= _SHORTEST_PAUSE:
                    yield Stretch(start, quiet_since, Cut.PAUSE, here - quiet_since, True, peak, room)
                quiet_since = None
                if index >= longest:
                    end = self._quietest(start + longest - frames_in(1), start + longest)
                    yield Stretch(start, end, Cut.LENGTH, level=peak, room=room)
                    return
                if index >= _SHORTEST_STRETCH and _takes_over(levels, index, peaks[index - _RISE - 1], room):
                    end = self._quietest(here - frames_in(0.3), here)
                    yield Stretch(start, end, Cut.LOUDER, level=max(levels[: end - start]), room=room)
                peak = max(peak, level)
            elif quiet_since is None:
                quiet_since = here
        end = limit if quiet_since is None else quiet_since
        if self._stops[(limit - 1) % _KEPT]:
            yield Stretch(start, end, Cut.STOP, limit - end, level=peak, room=room)
        elif limit - end >= _SHORTEST_PAUSE:
            yield Stretch(start, end, Cut.PAUSE, limit - end, level=peak, room=room)
        else:
            yield Stretch(start, limit, Cut.NONE, level=peak, room=room)

    def _room(self, before: int) -> float | None:
        places = self._places(before - _ROOM_MEMORY, before - _SHORTEST_PAUSE)
        places = places[~self._claimed[places]]
        talk = self._level[places][self._speech[places]]
        if len(talk) < max(frames_in(1), len(places) / 5):
            return None
        return float(np.percentile(talk, 90))

    def _quietest(self, start: int, end: int) -> int:
        return start + int(self._power[self._places(start, end)].argmin())

    def _places(self, start: int, end: int) -> "np.ndarray[tuple[int], np.dtype[np.int_]]":
        return np.arange(max(start, self.start), end) % _KEPT


def _gate(peak: float, room: float | None) -> float:
    """The level under which speech is no longer this speaker's, but the room's."""
    if room is None or peak < room + _STANDS_OUT:
        return -np.inf
    return min(max(room + 2, peak - _SOFT_SYLLABLE[1]), peak - _SOFT_SYLLABLE[0])


def _takes_over(levels: list[float], index: int, before: float, room: float | None) -> bool:
    """Whether this is the first frame that stands out from the stretch so far, which was the room's talk."""
    if room is not None and before >= room + _STANDS_OUT + 2:
        return False
    bar = max(before, room or before) + _STANDS_OUT
    return levels[index] >= bar > max(levels[index - _RISE : index])
