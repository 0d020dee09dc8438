"""The open questions: the game's own at the bottom, and above it whatever has cut in."""

from dataclasses import dataclass, field
from itertools import count

from voice_host.dialogue.asking import NO_QUESTION, Ask, Flow, Signal
from voice_host.meaning import Meaning


@dataclass(eq=False)
class Question:
    """What one exchange is asking, and how far the host has got with putting it."""

    owner: Flow[None]
    lasting: bool = False  # it waits its turn, and outlives whatever cuts in
    request: Meaning | None = None  # that it carries out
    ask: Ask = NO_QUESTION  # as it is again once the exchange has ended
    id: int = 0  # which a tap must name
    heading: str = ""  # the last line of its prompt
    in_sight: bool = False  # phones show it. The exchange runs ahead of the host's voice, and they must not
    live: bool = False  # its prompt has begun
    open: bool = False  # its prompt is over
    overtaken: bool = False  # another has asked for a yes since, so it can have one only if it is put again
    asked_in: object = None  # the state of the game at the time
    first_listen: int = 0  # speech from earlier listens was meant for another question
    opened_at: float = 0.0
    waiting_since: float = 0.0
    reminders: int = 0
    failed_tries: int = 0
    heard_talk: bool = False


@dataclass
class Stack:
    questions: list[Question]
    _ids: "count[int]" = field(default_factory=lambda: count(1))

    @property
    def main(self) -> Question:
        return self.questions[0]

    @property
    def top(self) -> Question:
        return self.questions[-1]

    @property
    def is_interrupted(self) -> bool:
        return len(self.questions) > 1

    def advance(self, question: Question, reply: Meaning | Signal | None) -> None:
        """Run its exchange on to the next ask. An aside that has no more leaves the stack."""
        before = question.ask
        try:
            ask = next(question.owner) if reply is None else question.owner.send(reply)
        except StopIteration:
            ask = NO_QUESTION
            self.questions[1:] = [other for other in self.questions[1:] if other is not question]
        if not ask.continues(before):
            question.id, question.heading, question.in_sight = next(self._ids), "", False
        question.ask, question.reminders, question.failed_tries, question.heard_talk = ask, 0, 0, False

    def named(self, question_id: int) -> Question | None:
        return next((q for q in self.questions if q.in_sight and q.id == question_id), None)

    def shown_to(self, seat: str) -> Question | None:
        """The latest that this seat may answer, or else the one that it is waiting on."""
        in_sight = [question for question in reversed(self.questions) if question.in_sight]
        return next((q for q in in_sight if q.ask.is_for(seat)), in_sight[0] if in_sight else None)
