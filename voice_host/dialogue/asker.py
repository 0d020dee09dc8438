"""Runs the exchanges: it puts their questions, hands them replies, and lets others cut in."""

from dataclasses import replace

from voice_host.dialogue.admission import leaves_open
from voice_host.dialogue.asking import NO_QUESTION, Flow, Pace, Signal, reply_name
from voice_host.dialogue.commands.pausing import WHILE_PAUSED, while_paused
from voice_host.dialogue.effects import Expect, Trace
from voice_host.dialogue.evening import evening
from voice_host.dialogue.host import Host
from voice_host.dialogue.stack import Question, Stack
from voice_host.meaning import Meaning
from voice_host.outputs import Cue
from voice_host.understanding.expectation import Expectation


class Asker:
    def __init__(self, host: Host, first: Flow[None]) -> None:
        self.stack = Stack([Question(first)])
        self.woken_until: float | None = None
        self._host, self._floor, self._session = host, host.voice.floor, host.session
        self._listen_id = 0

    @property
    def anytime(self) -> Expectation:
        """What may be said whatever the question."""
        host, match = self._host, self._host.match
        return Expectation(
            commands=host.command_names,
            players=match.names,
            teams=tuple(team.name for team in match.teams),
            late=match.plan.late,
            wake=host.voice.wake,
            addressed=self.woken_until is not None,
            car=match.rules.car,
        )

    @property
    def expectation(self) -> Expectation:
        """Of the room."""
        own = self.stack.top.ask.expecting(self.anytime)
        if not (below := leaves_open(self.stack, self._session)):
            return own
        main = below.ask.expecting(self.anytime)
        return replace(own, wanted=main.wanted, also=(*own.also, *main.all_replies))

    def start(self) -> None:
        self._advance(self.stack.top, None)

    def reply(self, reply: Meaning | Signal) -> None:
        self.woken_until = None
        self._floor.cut()
        if self.stack.is_interrupted and self.stack.top.ask.tentative and reply_name(reply) == "no":
            self._host.voice.say("declined")
        self._advance(self.stack.top, reply)

    def cut_in(self, flow: Flow[None], *, is_news: bool = False, request: Meaning | None = None) -> None:
        """A check that it cuts in on lapses, unless it is news: faults come several at once."""
        stack = self.stack
        if not stack.is_interrupted:
            self._floor.shelve(for_news=is_news)
        elif not is_news:
            self._floor.cut()
        lapses = stack.top.ask.tentative and not (is_news or stack.top.lasting)
        if stack.is_interrupted and (lapses or stack.top.ask is WHILE_PAUSED):
            stack.questions.pop()
        # An aside is put again as it comes back to the top, so "repeat" need not say it too.
        below = stack.top
        silent = replace(below.ask, prompt=None, again=None)
        self._session.interrupted = silent if stack.is_interrupted else below.ask
        self.woken_until, below.open = None, False
        stack.questions.append(Question(flow, request=request))
        self.start()

    def queue(self, flow: Flow[None]) -> None:
        """For a request that must be answered, however many come at once."""
        stack = self.stack
        if stack.is_interrupted and stack.top.ask is not WHILE_PAUSED:
            stack.questions.insert(1, Question(flow, lasting=True))
        else:
            self.cut_in(flow)
            stack.top.lasting = stack.top.owner is flow

    def open(self) -> None:
        """The host has finished speaking."""
        question, clock = self.stack.top, self._host.clock
        question.open, question.waiting_since = True, clock.now
        question.opened_at = min(question.opened_at, clock.now)
        if self._floor.sounded and not self._session.paused:
            self._floor.sound_at_once(Cue("listen"))
        self._floor.sounded = False
        if question.ask.pace is Pace.TIMED:
            clock.start()
        self.trace_listen()

    def expect(self, *, afresh: bool = True) -> None:
        self._listen_id += afresh
        self._floor.emit(Expect(self._listen_id, self.expectation if self.stack.top.live else self.anytime))

    def trace_listen(self) -> None:
        if self.stack.top.open:
            ask = self.stack.top.ask
            self._floor.emit(Trace("listen", {"for": ask.name, "who": ask.who, "examples": [*ask.examples]}))

    @property
    def _state(self) -> object:
        game = self._host.match.game
        return game and game.state

    def _advance(self, question: Question, reply: Meaning | Signal | None) -> None:
        self._host.clock.stop()
        self.stack.advance(question, reply)
        if self._session.outdated:
            self.stack.main.live = self.stack.main.in_sight = False
        if question.ask is not NO_QUESTION:
            self._put(question)
        elif not self._session.closing:
            self._go_back_down(was_requested=question.request is not None)

    def _put(self, question: Question) -> None:
        ask = question.ask
        # With no word from the host in between, speech already under way carries over to this question.
        carries_on = question.open and self._floor.idle and ask.prompt is None

        def go_live() -> None:
            if question.ask is not ask or (self._session.outdated and question is self.stack.main):
                return
            question.live = question.in_sight = True
            if question is self.stack.top:
                self.expect()
            if not carries_on:
                question.first_listen, question.opened_at = self._listen_id, float("inf")

        question.live = question.open = question.overtaken = False
        question.asked_in = self._state
        for below in self.stack.questions[:-1]:
            below.overtaken |= "yes" in ask.replies
        if not self._floor.idle:
            self.expect()
        self._floor.add(go_live)
        if ask.prompt:
            ask.prompt()
            question.heading = self._floor.last_queued

    def _go_back_down(self, *, was_requested: bool) -> None:
        """An aside has ended. One that it cut in on goes on only if the game is as it was."""
        session, stack, main = self._session, self.stack, self.stack.main
        stack.questions[1:] = [
            aside
            for aside in stack.questions[1:]
            if aside.lasting or (aside.asked_in is self._state and not (session.paused or session.outdated))
        ]
        if stack.is_interrupted:
            self._put(stack.top) if stack.top.id else self.start()
        elif session.paused:
            stack.questions.append(Question(while_paused(session)))
            self.start()
        elif session.outdated:
            session.outdated, stack.questions[0] = False, Question(evening(self._host))
            self.start()
        else:
            is_stale = main.overtaken and not self._floor.has_shelved_lines
            # Once the host has spoken of something else, a question that nobody is busy with is put again.
            has_spoken = not (self._floor.idle or self._floor.has_shelved_lines)
            is_forgotten = main.ask.pace is Pace.PROMPT and has_spoken
            main.overtaken = False
            self._floor.unshelve()
            self.expect()
            if is_stale and main.ask.tentative:
                self._advance(main, Signal.LULL)
            elif is_stale and (is_forgotten or "yes" in self.expectation.all_replies):
                main.ask.repeat()
                main.first_listen = self._listen_id
            elif is_forgotten and was_requested and not main.ask.private:
                session.ask_again()
