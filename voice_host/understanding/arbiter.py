"""Picks among the readings of an utterance, by the cost of a mistake. Talk is told from a request here."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grammars.acts import Act, Do
from grammars.judging import Kind
from grammars.requests import Cost, Intent
from grammars.utterance import Utterance
from voice_host import meaning as meant
from voice_host.meaning import Acts, Answer, Command, Meaning, Name, Reply, Talk
from voice_host.understanding.expectation import Expectation, WantsAnswer
from voice_host.understanding.scores import CERTAIN, FIRM, LOOSE, SHORT, Reading

# The score that it takes. Acting on a command costs more, the harder it is to take back.
_BARS = {Cost.SENTENCE: 0.35, Cost.GAME: 0.4, Cost.MOMENT: 0.55, Cost.REPLY: 0.55, Cost.CLOCK: 0.8}
_QUIET_IN_A_CAR, _ADDRESSED, _LEANS, _LEANS_ADDRESSED = 0.25, 0.3, 0.6, 0.4
STEERS = 0.5
# The probability of talk that sets a loose reading aside. To drop an answer costs more than to drop a name.
_IDLE, _IDLE_IN_PASSING, _IDLE_FOR_AN_ANSWER = 0.8, 0.9, 0.98
# In words. Speech that is longer than this is the table talking.
_LONGEST: dict[type, int] = {Answer: 8, meant.Words: 9, Acts: 50}
_BRIEF = 4
# Without the model too, thinking aloud must not lose a card.
_MUSING = re.compile(
    r"""^(?:(?:h+m+|u+[hm]+|e+r+m*|o+h+|a+h+|well|okay|so|wait)\ ?)+$
    | \blet(?:\ me|'s)\ (?:think|see)\b | \btip\ of\ my\ tongue\b | \bgood\ question\b
    | \b(?:that|this|it|one)(?:'s|\ is)(?:\ \w+){0,2}
      \ (?:hard|tough|tricky|easy|difficult)(?:\ one|\ question)?$
    | \b(?:hard|tough|tricky|easy)\ one$
    | \b(?:know|knew|remember|learnt|learned|forgotten|had)\ (?:this|that|it)(?:\ one|\ at\ school)?$""",
    re.VERBOSE,
)


def choose(readings: Sequence[Reading], said: Utterance, expected: Expectation, idle: float = 0.0) -> Meaning:
    """The best reading that clears its bar, or the first of equals. `idle` is the probability of talk."""
    addressed = said.woken or expected.addressed
    standing = [
        r for r in readings if clears_its_bar(r, said, expected) and not _is_talk(r, said, expected, idle)
    ]
    if any(_accounts_for_more(reading) for reading in standing):
        standing = [
            r for r in standing if r.score != LOOSE or not isinstance(r.meaning, Command | Reply | Name)
        ]
    if best := max(standing, key=lambda r: (is_urgent(r.meaning, expected), r.score), default=None):
        if isinstance(best.meaning, Command) and best.score < FIRM and said.wavers:
            return replace(best.meaning, doubtful=True)
        return best.meaning
    # With the talk key held, a wrong guess is addressed too, and gets no reply.
    if said.woken or (addressed and expected.key is None and said.words):
        near = (r.meaning for r in readings if isinstance(r.meaning, Command | Reply) and not r.meaning.slots)
        return meant.Unclear(tuple(expected.grammar.example(meaning.name) for meaning in near)[:2])
    return Talk(brief=len(said.words) <= _BRIEF)


def clears_its_bar(reading: Reading, said: Utterance, expected: Expectation) -> bool:
    return reading.score >= _bar(reading.meaning, expected, addressed=said.woken or expected.addressed)


def is_urgent(meaning: Meaning, expected: Expectation) -> bool:
    return expected.car and isinstance(meaning, Command) and meaning.name == Intent.PAUSE


def _accounts_for_more(reading: Reading) -> bool:
    """Than a rule does, which finds a template or a name in some of the words."""
    acts = reading.meaning.acts if isinstance(reading.meaning, Acts) else ()
    is_more = (
        reading.meaning.then or isinstance(reading.meaning, Name) or any(a.do is not Do.CANNOT for a in acts)
    )
    return bool(is_more) and STEERS <= reading.score != LOOSE


def _bar(meaning: Meaning, expected: Expectation, *, addressed: bool) -> float:
    match meaning:
        case _ if is_urgent(meaning, expected):
            return _QUIET_IN_A_CAR
        case Answer():  # One that the model inferred is read back, and a choice was plainly named.
            is_a_choice = expected.kind is Kind.CHOICE
            return (0.0 if is_a_choice else _LEANS_ADDRESSED) if addressed else _LEANS
        case _ if addressed:
            return _ADDRESSED
        case Acts((Act(Do.CANNOT),)) if not expected.takes(meaning):
            return CERTAIN  # In play, "turn the lights down" is for someone else.
        case Command(name):
            return _BARS[Intent.named(name).cost]
        case Acts():
            return STEERS
    return _BARS[Cost.REPLY]


def _is_talk(reading: Reading, said: Utterance, expected: Expectation, idle: float) -> bool:
    """Whether the words only mention what a rule found in them: "Tom, pass the crisps" names no birthday."""
    meaning, wanted = reading.meaning, expected.wanted
    if reading.score not in (LOOSE, SHORT, FIRM):
        return False
    addressed = said.woken or expected.addressed
    is_long = said.spoken and len(said.text.split()) > _LONGEST.get(type(meaning), len(said.text))
    if isinstance(meaning, Answer) and isinstance(wanted, WantsAnswer):
        if wanted.unprompted and not said.leaning:
            return muses(said) or (reading.score == LOOSE and idle >= _IDLE_IN_PASSING)
        is_idle = (wanted.committed and muses(said)) or (
            reading.score == LOOSE and idle >= _IDLE_FOR_AN_ANSWER
        )
        return (is_idle and not wanted.second_try) or (wanted.committed and is_long and not addressed)
    return is_long or (reading.score == LOOSE and idle >= _IDLE and not addressed)


def muses(said: Utterance) -> bool:
    return _MUSING.search(" ".join(said.words)) is not None
