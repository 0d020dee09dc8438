"""A card that takes any number of guesses: performed by a teammate, by the kit, or set as a puzzle."""

from dataclasses import dataclass, replace

from engine.actions import Miss
from engine.cards import Play
from grammars.judging import Verdict
from voice_host.dialogue.asking import Ask, Flow, Pace, Prompt, Signal, reply_name
from voice_host.dialogue.questions import confirmation
from voice_host.games.cards.card_plan import CardKit, CardPlan, Outcome
from voice_host.games.cards.performing import brief_performers
from voice_host.games.cards.reading import (
    card_text,
    face,
    host_plays_tune,
    is_invented,
    read_before_the_clock,
    read_card,
)
from voice_host.games.cards.verdicts import likely_verdicts, who_got_it
from voice_host.meaning import Answer, Buzz, Guess, Reply
from voice_host.understanding.expectation import WantsGuess
from voice_host.wording.phrases import counted, spelled, team_title

_BUZZ_SECONDS = 8.0
_TYPING_SECONDS = 15.0  # after a buzz from a phone
_SECONDS_A_CLUE = 12.0
_UNCLUED = (Play.PUZZLE, Play.OPEN)


def play_guessing(kit: CardKit, plan: CardPlan) -> Flow[Outcome]:
    return _Guessing(kit, plan).play()


@dataclass
class _Guessing:
    kit: CardKit
    plan: CardPlan
    clues_given: int = 0
    buzzed: int | None = None
    buzz_ends: float = 0.0

    def play(self) -> Flow[Outcome]:
        kit, plan = self.kit, self.plan
        go = kit.voice.prompt("go")
        prompt: Prompt | None
        if plan.performers:
            yield from brief_performers(kit, plan)
            prompt = go
        else:
            if self._clues and not host_plays_tune(kit, plan):
                # A Rally leaves no time to wait for the easier clues.
                self.clues_given = len(self._clues) if plan.rally else 1
            prompt = yield from read_before_the_clock(kit, plan, self._read)
        while True:
            reply = yield (ask := self._ask(prompt))
            prompt = None
            if isinstance(claim := reply, Reply) and claim.name == "got_it":
                # "I got it!" is often followed by the guess itself, which must still count.
                team = plan.team_of(claim.by)
                players = ask.players if team is None else plan.teams[team].names
                guessing = {name: ask.wanted for name in ask.players or () if name not in ask.seats}
                check = confirmation(kit.voice.prompt("got_it?"), players)
                reply = yield replace(check, wanted=ask.wanted, seats={**guessing, **ask.seats})
                if reply_name(reply) == "yes":
                    return (yield from self._credit(team))
            match reply:
                case Signal.TIME_UP:
                    return Outcome(miss=Miss.TIME)
                case Guess(heard, named):
                    outcome = yield from self._credit(plan.team_of(reply.by, named))
                    # The room has not heard a guess that came from a phone.
                    return replace(outcome, heard="" if reply.by or outcome.winner is None else heard)
                case Buzz(named):
                    self._buzz(plan.team_of(reply.by, named), reply.by)
                case Reply("buzz"):
                    self._buzz(plan.team_of(reply.by), reply.by)
                case Signal.LULL if self.buzzed is not None:
                    self.buzzed = None
                    kit.screen.show(buzzer="")
                case Signal.LULL | Reply("clue") if self._clues or reply is not Signal.LULL:
                    prompt = self._next_clue
                case Reply("again"):
                    if plan.performers:
                        yield from brief_performers(kit, plan)
                    prompt = go if plan.performers else self._read

    def _ask(self, prompt: Prompt | None) -> Ask:
        plan, invented = self.plan, is_invented(self.kit, self.plan)
        racing = tuple(plan.teams.values()) if len(plan.teams) > 1 else ()
        more_clues = self.clues_given < len(self._clues)
        own = ("got_it",) if plan.performers or invented else ("clue",) * plan.card.activity.is_guessing
        ask = Ask(
            "guess",
            plan.who,
            ("got it",) if invented else (f"is it {plan.card.answer}", "repeat"),
            prompt,
            self._read,
            WantsGuess(plan.key, racing),
            replies=(*(("buzz",) if racing else ()), *own),
            also=("again",),
            players=plan.names,
            seats={performer.name: None for performer in plan.performers},
            about=plan,
            overhears=self._say_no if self._hears_no and not invented else None,
            pace=Pace.TIMED,
            patience=min(_SECONDS_A_CLUE, (plan.seconds or 60) / 5) if more_clues else None,
            likely=likely_verdicts(self.kit.voice, plan.card),
        )
        if self.buzzed is None:
            return ask
        # The guess is theirs: their phones get a box for it, and the other teams' must wait.
        seats = {name: ask.seats.get(name, WantsGuess(plan.key)) for name in plan.teams[self.buzzed].names}
        left = max(0.0, self.buzz_ends - self.kit.clock.now)
        return replace(ask, players=tuple(seats), seats=seats, patience=left)

    @property
    def _hears_no(self) -> bool:
        """With no performer's face to read, silence could mean that the guess was not heard."""
        plan = self.plan
        is_in_the_dark = len(plan.players) == 1 or any(player.cannot_look for player in plan.players)
        is_a_race = len(plan.teams) > 1
        return not plan.performers and (not plan.club if is_a_race else is_in_the_dark)

    def _say_no(self, guess: Answer) -> None:
        if guess.close or guess.verdict is Verdict.WRONG:
            self.kit.voice.say("guess.close" if guess.close else "guess.no")

    @property
    def _buzzer(self) -> int | None:
        return self.buzzed if self.kit.clock.now <= self.buzz_ends else None

    def _buzz(self, team: int | None, seat: str | None) -> None:
        if team is not None and self._buzzer is None:
            self.buzzed, name = team, self.plan.teams[team].name
            self.buzz_ends = self.kit.clock.now + (_TYPING_SECONDS if seat else _BUZZ_SECONDS)
            self.kit.screen.show(buzzer=f"{seat} ({name})" if seat else name)
            self.kit.voice.say("club.buzzed", team=team_title(self.plan.teams[team]))

    def _credit(self, winner: int | None) -> Flow[Outcome]:
        voice, winner = self.kit.voice, self._buzzer if winner is None else winner
        if winner is None:
            if len(self.plan.teams) > 1:
                voice.cue("right")
            winner = yield from who_got_it(voice, self.plan)
        if winner is not None and is_invented(self.kit, self.plan):
            return Outcome(winner, line=voice.word("verdict.right"))
        return Outcome(winner)

    @property
    def _clues(self) -> tuple[str, ...]:
        """Those that the host gives of its own accord."""
        card = self.plan.card
        if self.plan.performers or card.activity.play in _UNCLUED or is_invented(self.kit, self.plan):
            return ()
        letters = card.letters or card.answer
        return card.clues or (
            f"It has {counted(len(letters), 'letter')}.",
            f"It ends with the letter {spelled(letters[-1]).eye}.",
            f"It begins with the letter {spelled(letters[0]).eye}.",
        )

    def _read(self) -> None:
        kit, plan = self.kit, self.plan
        read_card(kit, plan)
        if is_invented(kit, plan):
            kit.voice.say("invent", who=next(player.name for player in plan.players if not player.driver))
        if host_plays_tune(kit, plan):
            kit.voice.play(plan.card.tune)
        for index in range(self.clues_given):
            self._give_clue(index)

    def _next_clue(self) -> None:
        if self.clues_given < len(self._clues):
            self.clues_given += 1
            self._give_clue(self.clues_given - 1)
        else:
            self.kit.voice.say("clue.no_more")

    def _give_clue(self, index: int) -> None:
        self.kit.screen.show(card=face(self.plan, self._clues[: index + 1]))
        last = index == len(self._clues) - 1 and index > 0
        self.kit.voice.say(
            "clue.last" if last else "clue",
            number=index + 1,
            clue=card_text(self.plan.card, self._clues[index]),
        )
