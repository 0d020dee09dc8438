"""Spelling: letters across pauses, read back, then compared exactly."""

from dataclasses import replace
from functools import partial

from engine import Activity
from engine.actions import Miss
from grammars.judging import AnswerKey, Kind, Verdict, radio_name
from voice_host.dialogue.asking import Ask, Flow, Pace, Prompt, Signal, reply_name
from voice_host.dialogue.questions import YES_OR_NO
from voice_host.games.cards.card_plan import CardKit, CardPlan, Outcome
from voice_host.games.cards.reading import read_before_the_clock, read_card
from voice_host.games.cards.verdicts import likely_verdicts
from voice_host.meaning import Letters, Reply, Unspelled
from voice_host.understanding.expectation import WantsLetters
from voice_host.understanding.readers.cards import spelled_answer
from voice_host.wording.phrases import spelled

_PAUSE_IN_A_WORD = 6.0
_PAUSE_BETWEEN_TEAMMATES = 10.0
_PAUSE_AFTER_A_WORD = 1.2  # a speller may still add a letter too many
_TIME_TO_SPELL_AGAIN = 20.0
_LONGEST_WORD = 45


def play_spelling(kit: CardKit, plan: CardPlan) -> Flow[Outcome]:
    prompt = yield from read_before_the_clock(kit, plan, partial(read_card, kit, plan))
    letters = yield from hear_letters(kit, plan, prompt, timed=True)
    if letters is None:
        return Outcome(miss=Miss.TIME)
    if spelled_answer(AnswerKey(plan.card.letters), letters, Kind.SPELL).verdict is Verdict.RIGHT:
        return Outcome(plan.team)
    return Outcome(heard=spelled(letters))


def hear_letters(kit: CardKit, plan: CardPlan, prompt: Prompt | None, *, timed: bool) -> Flow[str | None]:
    """The letters as the players confirmed them; None if time ran out before any."""
    voice, card, right = kit.voice, plan.card, plan.card.letters
    long_pause = _PAUSE_BETWEEN_TEAMMATES if card.activity is Activity.TEAM_GNILLEPS else _PAUSE_IN_A_WORD
    ask = Ask("spelling", plan.who, (), players=plan.names, likely=likely_verdicts(voice, card))
    check = replace(ask, name="spelling_confirm", replies=YES_OR_NO, also=("start_over",))
    ask = replace(ask, again=partial(read_card, kit, plan), about=plan, replies=("start_over", "done"))
    letters, refused, misheard, finished = "", "", 0, False
    while True:
        letters = letters[:_LONGEST_WORD]
        wanted = WantsLetters(AnswerKey(right), card.answer, so_far=letters or refused)
        if is_read_back := finished and bool(letters):
            prompt = voice.prompt("spelling.read_back", letters=spelled(letters))
            examples = YES_OR_NO if letters == right else YES_OR_NO[::-1]
            reply = yield replace(check, examples=examples, prompt=prompt, wanted=wanted)
            if reply_name(reply) == "yes":
                return letters
            kit.clock.allow(_TIME_TO_SPELL_AGAIN)
        else:
            pause = long_pause if len(letters) < len(right) else _PAUSE_AFTER_A_WORD
            reply = yield replace(
                ask,
                examples=_examples(letters, right, in_words=misheard > 1),
                prompt=prompt,
                wanted=replace(wanted, second_try=misheard > 0, in_words=misheard > 1),
                pace=Pace.TIMED if timed else Pace.PROMPT,
                patience=pause if letters else None,
            )
        prompt, finished, refused = None, True, ""
        match reply:
            case Letters(said, final=True):
                return said.letters[:_LONGEST_WORD]
            case Unspelled():
                prompt, finished = voice.prompt("spelling.letters_please"), is_read_back
            case Letters(said, mended=True):
                enough = min(len(letters), len(right)) if is_read_back else len(right)
                letters, finished = said.letters, said.done or len(said.letters) >= enough
                line = "spelling.so_far" if letters else "spelling.start_over"
                prompt = voice.prompt(line, letters=spelled(letters))
            case _ if is_read_back:  # It is a fresh start, though a correction may follow a no.
                refused, misheard = letters if reply_name(reply) == "no" else "", misheard + 1
                letters = reply.spelling.letters if isinstance(reply, Letters) else ""
                again = voice.prompt("spelling.start_over" if misheard < 2 else "spelling.in_words")
                prompt, finished = None if letters else again, len(letters) >= len(right)
            case Letters(said):
                afresh = said.started_over or _begins_again(letters, said.letters, right)
                letters = ("" if afresh else letters) + said.letters
                in_one_go = not reply.spoken or said.letters == letters
                finished = said.done or (in_one_go and len(letters) >= len(right))
            case Reply("start_over"):
                letters, prompt = "", voice.prompt("spelling.start_over")
            case Signal.TIME_UP if not letters:
                return None


def _begins_again(letters: str, more: str, right: str) -> bool:
    """A speller who has lost their place starts from the top, and doesn't say so."""
    return len(letters) > 1 and more.startswith(letters) and not right.startswith(letters + more)


def _examples(letters: str, right: str, *, in_words: bool) -> tuple[str, ...]:
    if letters == right:
        return ("done", "start over")
    if right.startswith(letters):
        rest = right[len(letters) :]
        return (", ".join(map(radio_name, rest) if in_words else rest.upper()), "start over")
    return ("start over", "done")
