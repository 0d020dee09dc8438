"""Cutting the microphone's stream into utterances. No threads and no clock: time is counted in frames.

Every possible end is only a proposal. The sound up to it is recognised at once, and what was said decides
whether the utterance really ends there. One job is out at a time, and the next is chosen from the sound as
it is by then, so no queue can build up.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from audio.clip import Samples
from audio.endpointing import Cut, Stretch, Tape, frames_in
from grammars.judging import AnswerKey, Kind
from voice_host.events import Event, Fault, Heard, SpeechBegan
from voice_host.listening.advice import Adviser
from voice_host.meaning import Acts, Answer, is_right
from voice_host.understanding.answers import Evidence
from voice_host.understanding.expectation import Expectation, WantsSetUp
from voice_host.understanding.reading import doubted
from voice_host.understanding.shape import Shape
from voice_host.understanding.understand import Aim, Understood

_PAUSE_THAT_ENDS = {
    Shape.COMPLETE: frames_in(0.22),
    Shape.PLAIN: frames_in(0.45),
    Shape.LIST: frames_in(0.9),
    Shape.HANGING: frames_in(1.3),
}
_PAUSE_AFTER_RIGHT = frames_in(0.13)  # the rest of a right answer could only say the same
_LEAD_IN, _LEAD_OUT = frames_in(0.3), frames_in(0.3)
_PIECE, _LIST_PIECE, _OVERLAP = frames_in(4), frames_in(14), frames_in(1.3)
_MORE_TIME = frames_in(2.5)  # for an answer that a piece may have cut in half
_LONGEST = frames_in(20)
_MOST_BACKLOG = frames_in(20)  # of speech
_FOLLOW_EVERY = frames_in(0.25)
_FARTHER = 6.0  # decibels under the players


@dataclass(eq=False)
class Listen:
    id: int
    expectation: Expectation


@dataclass(frozen=True)
class Stamp:
    """What is known of one frame besides its sound."""

    at: float
    over_host: bool
    listen: Listen


@dataclass(frozen=True)
class Circumstances:
    """What is known of an utterance besides its own sound."""

    earlier: Evidence = field(default_factory=dict)  # from the first try at the same answer
    amid_talk: bool = False  # talk as loud came just before it
    faint: bool = False  # it is well under the players, as from the next table


ALONE = Circumstances()


@dataclass(frozen=True, eq=False)
class Job:
    stretch: Stretch  # one that has not ended is only to be followed
    first: int  # the frame at which `samples` begins
    samples: Samples
    expectation: Expectation
    circumstances: Circumstances
    second_look: bool  # it takes in the pause too


class Utterances:
    def __init__(self, report: Callable[[Event], None]) -> None:
        self._report = report
        self._tape = Tape()
        self._adviser = Adviser()
        self._stamps: deque[Stamp] = deque()
        self._done = 0  # everything before this has been reported
        self._reusable = 0  # how far back from there the next utterance may reach
        self._start: int | None = None  # of the utterance that has been announced
        self._piece = _PIECE
        self._commit_at = 0  # where the commit words begin, if talk runs into them
        self._refused = self._followed = 0  # the latest end that was turned down; that was streamed
        self._understood: tuple[Job, Understood] | None = None
        self._doubts: tuple[AnswerKey | None, Evidence] = (None, {})
        self._players: deque[float] = deque(maxlen=8)  # how loud the last things said to the host were

    @property
    def busy(self) -> bool:
        return self._start is not None

    def add(self, frame: Samples, probability: float, stamp: Stamp) -> None:
        self._tape.add(frame, probability)
        self._stamps.append(stamp)
        while len(self._stamps) > self._tape.end - self._tape.start:
            self._stamps.popleft()

    def stop(self) -> None:
        self._tape.stop()

    def discard(self) -> None:
        """Give up on everything so far."""
        self._skip_to(self._tape.end)

    def finish(self, job: Job, understood: Understood) -> None:
        if job.stretch.start == self._start:
            self._understood = (job, understood)
            if understood.begins:
                self._commit_at = job.first + frames_in(understood.begins)

    def is_stale(self, job: Job) -> bool:
        """Whether the speaker went on too soon for the job's pause to end anything."""
        return job.stretch.cut is Cut.PAUSE and self._proposal().end != job.stretch.end if self.busy else True

    def next_job(self, *, streaming: bool = False) -> Job | None:
        """Report whatever is ready, and say what should be recognised now."""
        self._bound_backlog()
        while self._begin():
            stretch = self._proposal()
            if stretch.cut is Cut.NONE:
                return self._job(stretch) if streaming and self._is_ahead(stretch) else None
            is_early = stretch.cut is Cut.PAUSE and stretch.pause < _PAUSE_THAT_ENDS[Shape.PLAIN]
            if is_early and self._stamp(stretch.start).listen.expectation.asleep:
                return None  # nothing is urgent, and a look at every brief pause trebles the work
            if self._understood is None or self._is_outdated(*self._understood, stretch):
                return self._job(stretch)
            job, understood = self._understood
            if self._ends_here(stretch, understood):
                self._end(stretch, understood, job.second_look)
            elif stretch.cut is Cut.LENGTH:
                self._piece += _MORE_TIME
            elif stretch.cut is Cut.LOUDER or stretch.resumed:
                self._refused = stretch.end
            else:
                return None
        return None

    def started(self, job: Job) -> None:
        self._followed = job.stretch.end

    def _begin(self) -> bool:
        if self._start is None:
            self._start = self._tape.first_speech(self._done)
            if self._start is None:
                self._done = max(self._done, self._tape.end - frames_in(1))
                return False
            self._understood, self._refused, self._piece = None, self._start, _PIECE
            self._commit_at = 0
            self._report(SpeechBegan(self._stamp(self._start).at))
        return True

    def _proposal(self) -> Stretch:
        assert self._start is not None
        listen = self._stamp(self._start).listen
        piece = self._piece + max(0, self._commit_at - self._start)
        longest = max(piece, _LIST_PIECE if _is_heard_whole(listen.expectation) else 0)
        wins = listen.expectation.kind not in (None, Kind.SPELL)
        shortest = _PAUSE_AFTER_RIGHT if wins else _PAUSE_THAT_ENDS[Shape.COMPLETE]
        shortest = _PAUSE_THAT_ENDS[Shape.PLAIN] if listen.expectation.asleep else shortest
        change = self._change_of_listen(self._start, listen)
        for stretch in self._tape.stretches(self._start, longest):
            if change is not None and change < stretch.end and self._piece == _PIECE:
                # Talk that runs on into a new question may hold its answer.
                begun_long_before = change - self._start >= frames_in(1)
                if stretch.end - change >= frames_in(0.5 if begun_long_before else 2.5):
                    return Stretch(self._start, change, Cut.LENGTH, level=stretch.level, room=stretch.room)
            too_short = stretch.resumed and stretch.pause < shortest
            is_final = stretch.cut in (Cut.LENGTH, Cut.STOP) or not (
                stretch.resumed or stretch.cut is Cut.LOUDER
            )
            if is_final or (stretch.end > self._refused and not too_short):
                return stretch
        raise AssertionError("the last stretch is always final")

    def _change_of_listen(self, start: int, listen: Listen) -> int | None:
        if _carries_on(listen.expectation, self._stamps[-1].listen.expectation):
            return None
        return next(
            frame for frame in range(start, self._tape.end) if self._stamp(frame).listen is not listen
        )

    def _is_outdated(self, job: Job, understood: Understood, stretch: Stretch) -> bool:
        if job.stretch.end != stretch.end:
            return True
        if understood.shape is Shape.HANGING and _is_over(stretch):
            return not job.second_look
        # The first look came at once. A soft last syllable may have followed it.
        return understood.shape is not Shape.COMPLETE and job.stretch.pause < _LEAD_OUT <= stretch.pause

    def _ends_here(self, stretch: Stretch, understood: Understood) -> bool:
        if stretch.cut is Cut.STOP or stretch.end - stretch.start >= _LONGEST:
            return True
        if stretch.cut is Cut.PAUSE:
            is_won = understood.shape is Shape.COMPLETE and is_right(understood.meaning)
            return stretch.pause >= (_PAUSE_AFTER_RIGHT if is_won else _PAUSE_THAT_ENDS[understood.shape])
        if stretch.cut is Cut.LOUDER:
            return understood.aim is Aim.NONE or self._is_background(stretch, understood)
        # The cut may have gone through the answer: "final answer nineteen" and "sixty nine".
        expected = self._stamp(stretch.start).listen.expectation
        is_called_out = expected.kind is Kind.GUESS or expected.asleep
        is_for_the_host = understood.aim is Aim.MARKED or isinstance(understood.meaning, Acts)
        whole = not is_for_the_host or (is_called_out and understood.shape is Shape.COMPLETE)
        return whole or self._piece > _PIECE + (_MORE_TIME if understood.shape is Shape.HANGING else 0)

    def _end(self, stretch: Stretch, understood: Understood, with_pause: bool) -> None:
        first = self._stamp(stretch.start)
        onset = self._tape.onset(stretch) if first.over_host else stretch.start
        over_host = any(self._stamp(frame).over_host for frame in range(onset, stretch.end))
        if self._is_background(stretch, understood) or (
            stretch.cut is Cut.LENGTH and self._is_fragment(understood)
        ):
            understood = Understood()
        if (
            stretch.cut is Cut.LENGTH
            and isinstance(understood.meaning, Answer)
            and not is_right(understood.meaning)
        ):
            understood = replace(understood, meaning=doubted(understood.meaning))  # its end was not heard
        if understood.aim is not Aim.NONE:
            self._tape.claim(stretch.start, stretch.end)
            self._players.append(stretch.level)
            if first.listen.expectation.key is not None and understood.shape is not Shape.HANGING:
                self._doubts = (first.listen.expectation.key, understood.doubts)
        overlaps = stretch.cut is Cut.LENGTH and understood.aim is Aim.NONE and not over_host
        end = stretch.end + (min(stretch.pause, _PAUSE_THAT_ENDS[Shape.HANGING]) if with_pause else 0)
        self._reusable = end - (_OVERLAP if overlaps else 0)
        self._done, self._start = max(end, stretch.start + 1), None
        began = self._stamp(onset).at
        self._report(Heard(first.listen.id, understood.text, began, understood.meaning, over_host))
        if advice := self._adviser.note(understood.meaning, self._tape.over_the_room(stretch)):
            self._report(Fault("room", advice))

    def _is_fragment(self, understood: Understood) -> bool:
        """A word or two cut out of longer talk is no command, though it may read like one."""
        return understood.aim is Aim.BARE and understood.shape is Shape.COMPLETE

    def _is_background(self, stretch: Stretch, understood: Understood) -> bool:
        return understood.aim is not Aim.MARKED and self._is_faint(stretch)

    def _is_faint(self, stretch: Stretch) -> bool:
        """No louder than the talk in the room, and well under the players: a "yeah" from the next table."""
        if stretch.room is None:
            return False
        players = float(np.percentile(self._players or [stretch.room], 75))
        return stretch.level < min(players - _FARTHER, stretch.room + _FARTHER)

    def _job(self, stretch: Stretch) -> Job:
        expectation, latest = (
            self._stamp(stretch.start).listen.expectation,
            self._stamps[-1].listen.expectation,
        )
        if _carries_on(expectation, latest):
            expectation = latest
        key, doubts = self._doubts
        # What looked like a pause after "final answer" may have been the answer, said softly.
        job, understood = self._understood or (None, Understood())
        hangs = job is not None and job.stretch.end == stretch.end and understood.shape is Shape.HANGING
        again = hangs and _is_over(stretch)
        overlaps = self._reusable < self._done == stretch.start
        start = self._reusable if overlaps else max(self._reusable, stretch.start - _LEAD_IN)
        end = stretch.end + min(stretch.pause, _PAUSE_THAT_ENDS[Shape.HANGING] if again else _LEAD_OUT)
        start, end = self._tape.unbroken(start, stretch.start, end)
        start = self._commit_at if start < self._commit_at < stretch.end and not again else start
        earlier = doubts if key == expectation.key else {}
        circumstances = Circumstances(earlier, self._tape.follows_talk(stretch), self._is_faint(stretch))
        return Job(stretch, start, self._tape.samples(start, end), expectation, circumstances, again)

    def _is_ahead(self, stretch: Stretch) -> bool:
        return stretch.end - max(self._followed, stretch.start) >= _FOLLOW_EVERY

    def _bound_backlog(self) -> None:
        start = self._done if self._start is None else self._start
        speech = self._tape.speech(start)
        if len(speech) > _MOST_BACKLOG + _PIECE:
            self._skip_to(speech[-_MOST_BACKLOG])
        elif self.busy and start < self._tape.start + frames_in(10) and self._tape.start:
            self._skip_to(start + frames_in(10))

    def _skip_to(self, frame: int) -> None:
        if self._start is not None:
            first = self._stamp(self._start)
            self._report(Heard(first.listen.id, "", first.at))
        self._done, self._reusable, self._start = frame, frame, None

    def _stamp(self, frame: int) -> Stamp:
        return self._stamps[max(0, frame - self._tape.start)]


def _is_over(stretch: Stretch) -> bool:
    return stretch.cut is Cut.STOP or stretch.pause >= _PAUSE_THAT_ENDS[Shape.HANGING]


def _carries_on(before: Expectation, after: Expectation) -> bool:
    """Whether it is still the same question, as for more letters, or after "final answer" and a pause."""
    return before == after or (before.key is not None and before.key == after.key)


def _is_heard_whole(expectation: Expectation) -> bool:
    """Letters, lists and plans cannot be cut into overlapping pieces, as the overlap would count twice."""
    if expectation.kind is None:
        is_set_up = isinstance(expectation.wanted, WantsSetUp)
        return bool(expectation.vocabulary) or expectation.open_speech or is_set_up
    return expectation.kind is Kind.SPELL
