"""What to look for in the sound when several people spoke, and the transcript may have left one out."""

from typing import TYPE_CHECKING

from grammars.english import words
from voice_host import meaning as meant
from voice_host.meaning import is_right
from voice_host.understanding.expectation import Expectation, WantsAnswer, WantsGuess
from voice_host.understanding.reading import read
from voice_host.understanding.shape import Shape
from voice_host.understanding.thresholds import Thresholds
from voice_host.understanding.transcript import COMMIT, Transcript, phrase_of
from voice_host.understanding.understand import Aim, Understood

if TYPE_CHECKING:
    from audio.recognizers import Hearing

_MOST_ANSWERS = 2
_LONGEST_LEAD_IN = 3  # words, the commit's own among them


def hidden_guess(
    hearing: "Hearing", heard: Understood, expected: Expectation, limits: Thresholds
) -> Understood | None:
    """The right guess, among others that were shouted over it."""
    wanted = expected.wanted
    if (
        not isinstance(wanted, WantsGuess)
        or heard.aim is not Aim.NONE
        or hearing.confidence() >= limits.lone_voice
    ):
        return None
    key, written = wanted.key, "".join(words(heard.text))
    # A window could cut "ant" out of "antelope".
    if any("".join(words(other)) in written for other in (key.answer, *key.accept, *key.reject)):
        return None
    for answer in (key.answer, *key.accept)[:_MOST_ANSWERS]:
        if (found := hearing.find(phrase_of(answer))) and found.evidence >= limits.found:
            return Understood(answer, read(answer, expected, True), Shape.COMPLETE)
    return None


def hidden_commit(
    hearing: "Hearing", heard: Understood, expected: Expectation, limits: Thresholds
) -> float | None:
    """The second at which "final answer" begins, if other talk hides it or runs into it."""
    if not isinstance(expected.wanted, WantsAnswer) or is_right(heard.meaning):
        return None
    if heard.aim is Aim.MARKED:
        transcript = Transcript(tuple(heard.text.split()))
        places = transcript.answer_places()
        follows_talk = (
            len(transcript.words) if transcript.ends_in_commit else places.start
        ) > _LONGEST_LEAD_IN
        may_hide = isinstance(heard.meaning, meant.Answer | meant.Commit) and follows_talk
    else:
        # Talk that has the words is about committing: "what's our final answer?"
        may_hide = COMMIT not in heard.text.lower() and hearing.confidence() < limits.clear
    found = hearing.find((COMMIT,)) if may_hide else None
    return found.at if found and found.evidence >= limits.commit else None
