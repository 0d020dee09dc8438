"""The dialogue's one door: events come in, and effects go out."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from grammars.acts import Act, Do
from voice_host import events
from voice_host.dialogue import faults, lobby
from voice_host.dialogue.admission import Admission, Input, admit, as_reply, at_a_check, is_heeded
from voice_host.dialogue.asker import Asker
from voice_host.dialogue.asking import Pace, Signal
from voice_host.dialogue.clock import Clock
from voice_host.dialogue.commands import carry_out, forgetting, serve, suggest
from voice_host.dialogue.commands.pausing import doze, pause
from voice_host.dialogue.commentator import Commentator
from voice_host.dialogue.effects import Effect, Prepare, Quit, Trace
from voice_host.dialogue.evening import open_evening
from voice_host.dialogue.floor import Floor
from voice_host.dialogue.host import Host, Hosting
from voice_host.dialogue.match import Match
from voice_host.dialogue.memory import Memory
from voice_host.dialogue.opening import Opening
from voice_host.dialogue.panels import Panels
from voice_host.dialogue.plan_changes import plan_event
from voice_host.dialogue.secrets import Devices, Secrets
from voice_host.dialogue.session import Session
from voice_host.dialogue.stack import Question
from voice_host.dialogue.turn_taking import is_a_try, is_in_turn, is_overdue, is_past
from voice_host.dialogue.voice import Screen, Voice
from voice_host.meaning import Acts, Command, Meaning, Option, Reply, Talk, Unclear, Wish
from voice_host.outputs import Cue
from voice_host.scene import Caption, Scene
from voice_host.understanding import controls
from voice_host.understanding.answer_box import boxed_meaning
from voice_host.understanding.arbiter import is_urgent
from voice_host.understanding.expectation import Expectation
from voice_host.understanding.understand import understand

_WAKE_SECONDS = 6.0
_REMINDERS = 2
# A host that stays on sleeps again when nobody has spoken to it for so long.
_FALSE_WAKE_SECONDS, _LONG_SILENCE_SECONDS = 15.0, 600.0


class Dialogue:
    def __init__(self, opening: Opening, games: Mapping[str, Hosting[Any]]) -> None:
        self._effects: list[Effect] = []
        emit = self._effects.append
        self._floor = floor = Floor(emit, has_sound=opening.venue.has_sound)
        floor.voiced &= not opening.rules.screen_reader
        memory, devices = Memory(opening, emit), Devices(opening.venue)
        voice, match = Voice(floor, memory), Match[Any](opening.plan, games, memory, emit)
        screen, secrets = Screen(floor), Secrets(voice, match, devices)
        kit = (voice, screen, match, secrets, Clock(), Commentator(voice, screen, match, memory))
        self.host = Host(*kit, Session(), devices, memory, games)
        self._session, self._clock = self.host.session, self.host.clock
        self._asker = Asker(self.host, open_evening(self.host, opening))
        self._stack, self._panels = self._asker.stack, Panels(self.host, self._asker)
        self._paraphraser = opening.paraphraser
        self._speaking_since: float | None = None
        self._starting_until = 0.0
        self._prepared: tuple[str, ...] = ()
        self._phones_unnoticed = False
        self._follow_up: Input | None = None  # a request that came in the same breath as a reply
        self._traced_plan: dict[str, object] = {}
        self._call = None if opening.flags else opening.call
        self._may_be_unwanted = self._call is not None and self._call.spoken
        self._addressed_at = 0.0
        self._is_typing = False

    def start(self, now: float) -> list[Effect]:
        self._clock.now, self._starting_until = now, now + faults.START_UP_SECONDS
        self._addressed_at = now
        self._asker.start()
        if isinstance(self._call, Command) and not self._call.doubtful:
            self._obey(Input("", self._call, None))
        return self._flush()

    def handle(self, event: events.Event, now: float) -> list[Effect]:
        host, self._clock.now = self.host, now
        match event:
            case events.Started(output_id):
                self._floor.started(output_id)
            case events.Finished(output_id):
                self._floor.finished(output_id)
            case _ if self._session.closing:
                pass
            case events.SpeechBegan(at):
                self._speaking_since = at if self._speaking_since is None else self._speaking_since
            case events.Heard():
                self._hear(event)
            case events.Typed() | events.Tapped():
                self._receive(self._by_hand(event))
            case events.Tick():
                self._tick()
            case events.PhonesChanged(seats):
                host.devices.awaited = (host.devices.awaited | host.devices.phones) - seats
                host.devices.phones, self._phones_unnoticed = seats, True
                if self._stack.main.live:
                    self._notice_phones()
            case events.Watched(watched):
                host.devices.watched = watched
            case events.Fault(part, message) if host.devices.faults.get(part) != message:
                report = faults.report(host, event, at_start=now < self._starting_until)
                self._asker.cut_in(report, is_news=True)
            case events.Recovered(part) if part in host.devices.faults:
                self._asker.cut_in(faults.recover(host, part), is_news=True)
            case events.Forgot(trouble, still_saved):
                outcome = forgetting.tell_outcome(host, trouble, still_saved=still_saved)
                self._asker.cut_in(outcome, is_news=True)
        return self._flush()

    def close(self, now: float, *, aloud: bool = True) -> list[Effect]:
        """The input ended, or the host was told to stop."""
        self._clock.now = now
        self._floor.voiced &= aloud
        if not self._session.closing:
            self._asker.cut_in(carry_out(self.host, Command("quit", woken=True)))
        return self._flush()

    # What can be seen and done now

    def expectation(self) -> Expectation:
        return self._asker.expectation

    def scene(self, now: float) -> Scene:
        scene = self._panels.scene()
        clock = self._clock.face(now) if scene.card else None
        return replace(scene, clock=clock, listening=self.listening, paused=self._session.paused)

    def is_command(self, text: str) -> bool:
        meaning = understand(text, self.expectation(), paraphraser=self._paraphraser).meaning
        return is_heeded(meaning, self._asker.anytime, paused=self._session.paused)

    @property
    def listening(self) -> bool:
        return self._stack.top.open and not self._session.closing

    @property
    def typing_is_secret(self) -> bool:
        return self._stack.main.ask.private or self.host.secrets.ears_are_covered

    @property
    def keys(self) -> dict[str, Option]:
        """Enter, and the digits that act at once."""
        top = self._stack.top
        going_on = controls.enter_option(self.expectation()) if top.open else None
        going_on = Option("resume", Command("resume")) if self._session.paused else going_on
        always = self.host.match.rules.car or top.ask.private
        digits = controls.digit_keys(top.ask.wanted if top.live else None, always=always)
        return {"enter": going_on or Option("", Talk()), **digits}

    def _flush(self) -> list[Effect]:
        floor, main = self._floor, self._stack.main
        self._trace_plan()

        def follow_up_is_due() -> bool:
            if not (self._follow_up and self._stack.top.live) or self._stack.top.ask.tentative:
                return False
            # A second reply would cut short what the host has to say of the first.
            return floor.idle or isinstance(self._follow_up.meaning, Command | Acts)

        if self._asker.woken_until is None:
            floor.pump(self._clock.now, by_eye=self._panels.carry_the_game, until=follow_up_is_due)
        if follow_up_is_due():
            self._obey_follow_up()
            return self._flush()
        # A card can be answered from a phone as soon as it shows.
        if main.ask.about is not None and main.ask.about is self.host.screen.subject:
            main.in_sight = not self._session.outdated
        if floor.idle and self._session.closing:
            self._effects.append(Quit())
        elif floor.idle and not self._stack.top.open:
            self._asker.open()
        wanted = (*floor.upcoming_speech(), *self._stack.top.ask.likely)
        if floor.voiced and not set(wanted) <= set(self._prepared):
            self._prepared = wanted
            self._effects.append(Prepare(wanted))
        effects = self._effects.copy()
        self._effects.clear()
        return effects

    def _trace_plan(self) -> None:
        """Whenever it changes, but not as the minutes run down."""
        plan, fields = self.host.match.plan, plan_event(self.host)
        if (now := {**fields, "minutes": plan.ends_at}) != self._traced_plan:
            self._traced_plan = now
            self._effects.append(Trace("plan", fields))

    # Inputs

    def _hear(self, heard: events.Heard) -> None:
        self._speaking_since = None
        if not heard.text:
            return
        self._starting_until = 0.0
        top, deadline = self._stack.top, self._clock.deadline
        in_time = deadline is None or heard.began <= deadline
        if in_time and is_in_turn(heard, top, self.expectation(), self._floor):
            self._receive(Input(heard.text, heard.meaning, top, is_a_try=is_a_try(heard, top)))
        else:
            self._receive(Input(heard.text, heard.meaning, None, over_host=heard.over_host))

    def _by_hand(self, event: events.Typed | events.Tapped) -> Input:
        stack, seat, anytime = self._stack, event.by, self._asker.anytime
        if seat is None:
            question, expectation = stack.top if stack.top.live else None, self.expectation()
        else:
            question = stack.shown_to(seat) if event.question is None else stack.named(event.question)
            expectation = question.ask.expecting(anytime, seat) if question else anytime
        if isinstance(event, events.Tapped):
            text, meaning = event.option.label, event.option.meaning
        elif event.boxed:
            text, meaning = event.text, boxed_meaning(event.text, expectation)
        else:
            line = understand(event.text, expectation, paraphraser=self._paraphraser)
            text, meaning = line.text, line.meaning
        if not (text or seat or stack.top.open):
            question = None
        late = bool(event.question) and question is None
        if late and isinstance(meaning, Command):
            meaning = replace(meaning, doubtful=True)
        return Input(text, replace(meaning, by=seat), question, late, is_a_try=seat is None)

    def _receive(self, given: Input) -> None:
        asker, top = self._asker, self._stack.top
        self._is_typing = not (given.meaning.spoken or given.meaning.by)
        meaning = (given := at_a_check(given, top)).meaning
        admission = admit(given, self._stack, asker.anytime, self._session)
        if admission in (Admission.TAKE, Admission.OBEY):
            self._addressed_at, self._may_be_unwanted = self._clock.now, False
        match admission:
            case Admission.TAKE:
                self._note(given, top.ask.trace_name(meaning))
                is_a_move = self.host.match.playing and top is self._stack.main
                asker.reply(as_reply(meaning))
                self._follow_up = _second_request(given) or self._follow_up
                # What came of a move is told first, unless a driver needs quiet.
                goes_on = isinstance(meaning, Reply) and isinstance(meaning.then, Command | Acts)
                if (goes_on and not is_a_move) or is_urgent(meaning.then or meaning, asker.anytime):
                    self._obey_follow_up()
                elif is_a_move and not self.host.match.playing and _only_stops(meaning.then):
                    self._follow_up = None  # "Yes, and who's won?" is answered, and is no goodbye.
            case Admission.TAKE_BELOW:
                self._stack.main.overtaken = False
                asker.reply(Signal.LULL)
                self._receive(replace(given, question=self._stack.top))
            case Admission.OBEY:
                self._obey(given)
            case Admission.HOLD:
                self._panels.hold(given)
            case Admission.EARLY if not (meaning.by or meaning.spoken):
                self._floor.skip_line()
            case _:
                self._panels.refuse(given, admission)
                # What was refused may be an answer, which another team could copy.
                self._note(given, None, caption=admission is Admission.TALK)
                if admission is Admission.TALK and not self._may_be_unwanted:
                    self._after_talk(given, top)
                asker.trace_listen()

    def _after_talk(self, given: Input, question: Question) -> None:
        ask, voice, question.heard_talk = question.ask, self.host.voice, True
        answer = given.meaning.answer if isinstance(given.meaning, Talk) else None
        if answer and ask.overhears and ask.overhears(answer):
            self._asker.reply(answer)
            return
        is_waiting = question.open and ask.pace is Pace.PROMPT and ask.patience is None
        if given.is_a_try and is_waiting and not self._gives_up_on(question):
            question.open = False
            voice.say("not_understood", help=voice.word(ask.help_line))

    def _gives_up_on(self, question: Question) -> bool:
        """Counts a failed try. No question traps anyone, so after its last the exchange takes a default."""
        question.failed_tries += 1
        if is_last := question.live and question.failed_tries == question.ask.tries:
            self._asker.reply(Signal.LULL)
        return is_last

    def _note(self, given: Input, intent: str | None, *, caption: bool = True) -> None:
        self._effects.append(Trace("heard", {"text": given.text, "intent": intent}))
        if caption and given.text and not self.typing_is_secret:
            unprinted = given.meaning.spoken or bool(given.meaning.by)
            self._floor.caption(Caption("players", given.text, given.meaning.by), on_terminal=unprinted)

    def _obey(self, given: Input) -> None:
        asker, host = self._asker, self.host
        meaning: Meaning = given.meaning
        if isinstance(meaning, Wish):
            asker.queue(lobby.grant(host, meaning))
            return
        self._note(given, None if isinstance(meaning, Unclear) else self._stack.top.ask.trace_name(meaning))
        if isinstance(meaning, Command | Acts):
            asker.cut_in(serve(host, meaning, addressed=asker.anytime.addressed), request=meaning)
        elif not isinstance(meaning, Unclear):
            self._wake()
        elif not self._gives_up_on(self._stack.top):
            asker.cut_in(suggest(host, meaning))

    def _obey_follow_up(self) -> None:
        request, self._follow_up = self._follow_up, None
        if request is None or self._session.closing:
            return
        if isinstance(request.meaning, Command | Acts):
            self._obey(request)
        else:
            self._receive(replace(request, question=self._stack.top, is_a_try=False))

    def _wake(self) -> None:
        """The wake phrase alone: fall silent, and take the next command as woken."""
        if not self._floor.idle and not self._stack.is_interrupted:
            self._floor.shelve()
            self._floor.unshelve()
        self._floor.sound_at_once(Cue("listen"))
        self._asker.woken_until = self._clock.now + _WAKE_SECONDS
        self._asker.expect(afresh=False)
        self._asker.trace_listen()

    # Time

    def _notice_phones(self) -> bool:
        stack = self._stack
        noticed = self._phones_unnoticed and not stack.is_interrupted and stack.top.ask.pace is Pace.GATHERING
        if noticed:
            self._phones_unnoticed = False
            self._asker.reply(Signal.PHONES_CHANGED)
        return noticed

    def _tick(self) -> None:
        asker, voice, top, clock = self._asker, self.host.voice, self._stack.top, self._clock
        if asker.woken_until is not None and is_past(asker.woken_until, clock.now, self._speaking_since):
            asker.woken_until = None
            asker.expect(afresh=False)
        if not top.open or self._notice_phones():
            return
        is_quiet, stays_on = self._speaking_since is None, self.host.devices.venue.stays_on
        if held := self._panels.release():
            self._receive(held)
        elif self._may_be_unwanted:  # so no reminder, and no default is taken
            if is_past(top.opened_at + _FALSE_WAKE_SECONDS, clock.now, self._speaking_since):
                asker.cut_in(doze(self.host, quietly=True))
        elif stays_on and clock.now > self._addressed_at + _LONG_SILENCE_SECONDS:
            asker.cut_in(doze(self.host))
        elif clock.deadline is not None and is_past(clock.deadline, clock.now, self._speaking_since):
            asker.reply(Signal.TIME_UP)
        elif is_quiet and clock.warning_is_due():
            voice.say("clock.warning")
        elif is_quiet and self._floor.voiced and self._floor.idle and clock.beat_is_due():
            self._floor.sound_at_once(Cue("beat"))
        elif not is_overdue(top, clock.now, self._speaking_since, typing=self._is_typing):
            return
        elif top.ask.patience is not None:
            asker.reply(Signal.LULL)
        elif top.reminders < _REMINDERS:
            top.reminders, top.open = top.reminders + 1, False
            voice.say("reminder", help=voice.word(top.ask.help_line))
        elif not top.heard_talk:  # a table that is chatting is still there, and needs no more nagging
            top.reminders = 0
            is_idle = stays_on and not self.host.match.playing
            asker.cut_in(doze(self.host) if is_idle else pause(self.host, "silence"))


def _second_request(given: Input) -> Input | None:
    then = given.meaning.then
    return replace(given, text="", meaning=replace(then, by=given.meaning.by)) if then else None


def _only_stops(request: Meaning | None) -> bool:
    return isinstance(request, Acts) and request.acts == (Act(Do.STOP),)
