"""The policies that say whose turn it is to speak."""

from grammars.english import words
from voice_host.dialogue.asking import Pace
from voice_host.dialogue.floor import Floor
from voice_host.dialogue.stack import Question
from voice_host.events import Heard
from voice_host.meaning import Answer, Guess, Letters, Meaning, Reply, Talk
from voice_host.understanding.expectation import Expectation
from voice_host.understanding.understand import understand

_REMINDER_SECONDS = 20.0
# Speech that began in time is waited for, but talk that never ends must not stop the game.
_LONGEST_WAIT_FOR_SPEECH = 8.0
_EARLY_SECONDS = 0.4  # how long before the end of a prompt its reply may begin
_PROMPT_REPLY_SECONDS = 5.0
_TIME_TO_TYPE = 50.0  # more seconds at a check


def is_in_turn(heard: Heard, question: Question, expectation: Expectation, floor: Floor) -> bool:
    """Over the host only a plain answer counts, unless the host's own words could pass for one."""

    def cuts_in(meaning: Meaning) -> bool:
        if isinstance(meaning, Letters):  # as over the ten-second warning, but not over their read-back
            return bool(meaning.spelling.letters) and "yes" not in question.ask.replies
        return isinstance(meaning, Guess) or (isinstance(meaning, Answer) and meaning.marked)

    if not question.live or heard.listen_id < question.first_listen:
        return False
    if not heard.over_host and heard.began >= question.opened_at - _EARLY_SECONDS:
        return True
    if cuts_in(heard.meaning):
        return not any(cuts_in(understand(line, expectation).meaning) for line in floor.recent)
    # Once the question has been put, so does a set reply whose words the host is not saying.
    is_early = isinstance(heard.meaning, Reply) and floor.is_on_its_last_line and not question.ask.tentative
    return is_early and set(words(" ".join(floor.recent))).isdisjoint(words(heard.text))


def is_a_try(heard: Heard, question: Question) -> bool:
    """A few words just after the prompt were probably a reply. Talk earns only one hint."""
    is_prompt = heard.began - question.waiting_since < _PROMPT_REPLY_SECONDS
    may_earn_one = not question.failed_tries or question.ask.tries is not None
    return is_prompt and isinstance(heard.meaning, Talk) and heard.meaning.brief and may_earn_one


def is_overdue(question: Question, now: float, speaking_since: float | None, *, typing: bool) -> bool:
    ask, since = question.ask, question.waiting_since
    since += _TIME_TO_TYPE * (typing and ask.tentative)
    if ask.patience is not None:
        return is_past(since + ask.patience, now, speaking_since)
    return ask.pace is Pace.PROMPT and is_past(since + _REMINDER_SECONDS, now, speaking_since)


def is_past(deadline: float, now: float, speaking_since: float | None) -> bool:
    began_in_time = speaking_since is not None and speaking_since <= deadline
    return now >= deadline + (_LONGEST_WAIT_FOR_SPEECH if began_in_time else 0.0)
