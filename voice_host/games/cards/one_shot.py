"""A card that takes one final answer, while the team confers aloud."""

from dataclasses import dataclass, replace
from functools import partial

from engine import Activity
from engine.actions import Miss
from grammars.judging import Verdict
from voice_host.dialogue.asking import Ask, Flow, Pace, Prompt, Signal, reply_name
from voice_host.dialogue.questions import YES_OR_NO, confirmation, yes_or_no
from voice_host.games.cards.card_plan import CardKit, CardPlan, Outcome
from voice_host.games.cards.reading import read_before_the_clock, read_card
from voice_host.games.cards.spelling import hear_letters
from voice_host.games.cards.verdicts import likely_verdicts
from voice_host.meaning import Answer, Choice, Commit, Meaning, Reply
from voice_host.understanding.expectation import WantsAnswer
from voice_host.understanding.readers.cards import spelled_answer
from voice_host.wording.phrases import CHOICE_LETTERS, joined, spelled

_PAUSE_BEFORE_READING_BACK, _PAUSE_AFTER_COMMIT, _PAUSE_AFTER_ASKING = 1.5, 3.5, 6.0
_MOST_TRIES = 3


def play_one_shot(kit: CardKit, plan: CardPlan) -> Flow[Outcome]:
    return _OneShot(kit, plan).play()


@dataclass
class _OneShot:
    kit: CardKit
    plan: CardPlan
    offered: tuple[int, ...] = ()  # choices said alone, which a yes or "final answer" would commit
    half: tuple[int, ...] = ()  # the first of an Odd Couple
    just_said: Answer | None = None  # in conferring, which "final answer" alone would read back

    def play(self) -> Flow[Outcome]:
        read = partial(read_card, self.kit, self.plan)
        answer = yield from self._confer((yield from read_before_the_clock(self.kit, self.plan, read)))
        if answer is None:
            return Outcome(miss=Miss.TIME)
        for tries in range(1, _MOST_TRIES):
            if answer.verdict is Verdict.UNSURE:
                answer = yield from self._ask_again(tries)
        if answer.verdict is Verdict.UNSURE:
            return (yield from self._ask_the_table())
        return Outcome(self.plan.team if answer.verdict is Verdict.RIGHT else None, heard=answer.heard)

    def _confer(self, prompt: Prompt | None) -> Flow[Answer | None]:
        direct = self.kit.match.takes_bare_answers
        while True:
            ask = replace(self._ask(prompt, committed=direct), pace=Pace.TIMED, overhears=self._overhear)
            reply = yield replace(ask, replies=YES_OR_NO, tentative=True, about=None) if self.offered else ask
            prompt = None
            if isinstance(reply, Commit) and not self.offered:
                reply = yield from self._after_the_commit_words(reply)
            reply = yield from self._checked(reply, Pace.TIMED)
            match reply:
                case Signal.TIME_UP:
                    return None
                case Answer():
                    return reply
                case Reply("yes") | Commit() if self.offered:
                    return self._picking(self.offered)
                case Reply("no") | Signal.LULL:
                    self.offered = ()
                case Choice(picks, final, instead_of):
                    if instead_of:
                        self.half = tuple(p for p in self.offered or self.half if p not in instead_of)[:1]
                    self.offered = self._complete(picks)
                    if self.offered and (direct or final or self._is_a_lone_driver):
                        return self._picking(self.offered)
                    prompt = self._offer if self.offered else None

    @property
    def _is_a_lone_driver(self) -> bool:
        return [player.driver for player in self.plan.players] == [True]

    def _overhear(self, answer: Answer) -> bool:
        """An answer that is named twice running is read back."""
        is_agreed = self.just_said is not None and _is_repeated(self.just_said, answer)
        if answer.close or answer.verdict is not Verdict.UNSURE:
            self.just_said = answer
        return is_agreed

    def _after_the_commit_words(self, commit: Commit) -> Flow[Meaning | Signal]:
        """If no answer follows, it may have come before them, as talk. "No" goes back to conferring."""
        if self.just_said and not commit.spoken:
            return self.just_said
        waiting = partial(replace, also=() if self.plan.card.choices else ("no",), pace=Pace.BUSY)
        patience = _PAUSE_BEFORE_READING_BACK if self.just_said else _PAUSE_AFTER_COMMIT
        if (reply := (yield waiting(self._ask(None), patience=patience))) is not Signal.LULL:
            return reply
        again = self._ask(self.kit.voice.prompt("which_answer"), second_try=True)
        return self.just_said or (yield waiting(again, patience=_PAUSE_AFTER_ASKING))

    def _checked(self, reply: Meaning | Signal, pace: Pace) -> Flow[Meaning | Signal]:
        """An answer that the team only leans to needs a yes. Meanwhile they may go on conferring."""
        while isinstance(answer := reply, Answer) and answer.leaning:
            self.offered, self.just_said = (), None
            check = confirmation(self.kit.voice.prompt("final_answer?", choice=answer.heard), self.plan.names)
            wanted = WantsAnswer(self.plan.key, unprompted=self.plan.is_solo)
            reply = yield replace(check, wanted=wanted, pace=pace, overhears=self._overhear)
            if isinstance(reply, Commit) and self.just_said:
                reply = self.just_said
            if isinstance(reply, Commit) or reply_name(reply) == "yes" or _is_repeated(reply, answer):
                return replace(answer, leaning=False)
        return reply

    def _complete(self, picks: tuple[int, ...]) -> tuple[int, ...]:
        """An Odd Couple may be picked one at a time. Empty until both are in."""
        picks = tuple(dict.fromkeys((*self.half, *picks))) if len(picks) == 1 else picks
        whole = len(picks) == len(self.plan.card.right_choices)
        self.half = () if whole else picks
        return picks if whole else ()

    def _ask_again(self, tries: int) -> Flow[Answer]:
        """The clock stays stopped, and the answer is never offered."""
        voice, plan = self.kit.voice, self.plan
        key = "unsure" if tries == 1 else "unsure.choice" if plan.card.choices else "unsure.open"
        if tries == 1 and len(plan.card.right_choices) > 1:
            key = "unsure.pair"
        if tries > 1 and not plan.by_ear:
            key += "_or_key"
        ask = self._ask(voice.prompt(key), second_try=True)
        ask = replace(ask, name="answer_again", about=None, also=() if plan.card.choices else ("spell_it",))
        while True:
            reply = yield ask
            match (yield from self._checked(reply, Pace.BUSY)):
                case Answer() as answer:
                    return answer
                case Choice(picks) if whole := self._complete(picks):
                    return self._picking(whole)
                case Reply("spell_it"):
                    letters = yield from hear_letters(self.kit, plan, voice.prompt("spell_it"), timed=False)
                    return spelled_answer(plan.key, letters or "")
            ask = replace(ask, prompt=voice.prompt("which_other") if self.half else None)

    def _ask_the_table(self) -> Flow[Outcome]:
        voice, card = self.kit.voice, self.plan.card
        self.kit.match.make_known(card.id, to=self.kit.match.names)
        if (yield from yes_or_no("table_decides", voice.prompt("unsure.table", answer=card.answer))):
            return Outcome(self.plan.team)
        return Outcome(line=voice.word("verdict.wrong"))

    def _ask(self, prompt: Prompt | None, *, committed: bool = True, second_try: bool = False) -> Ask:
        kit, plan = self.kit, self.plan
        examples = (f"final answer {plan.card.answer}", "repeat")
        wanted = WantsAnswer(plan.key, committed, second_try, plan.is_solo and not committed)
        ask = Ask("answer", plan.who, examples, prompt, partial(read_card, kit, plan), wanted)
        return replace(ask, players=plan.names, about=plan, likely=likely_verdicts(kit.voice, plan.card))

    def _picking(self, picks: tuple[int, ...]) -> Answer:
        picked = [self.plan.card.choices[index] for index in picks]
        right = set(picked) == set(self.plan.card.right_choices)
        return Answer(Verdict.RIGHT if right else Verdict.WRONG, " and ".join(picked))

    def _offer(self) -> None:
        """The same words whether the choice is right or wrong."""
        card = self.plan.card
        letters = joined((spelled(CHOICE_LETTERS[index]) for index in self.offered), " and ")
        choice = card.choices[self.offered[0]] if card.activity is Activity.POLYGRAPH else letters
        self.kit.voice.say("final_answer?", choice=choice)


def _is_repeated(reply: Meaning | Signal, answer: Answer) -> bool:
    return isinstance(reply, Answer) and reply.heard.casefold() == answer.heard.casefold()
