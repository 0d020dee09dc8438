"""Mending an answer to a card. Scores decide what was said; the judge then decides what it means."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import TYPE_CHECKING

from rapidfuzz.distance import Levenshtein

from grammars.english import is_known, likeness, spoken_forms, words
from grammars.english.numbers import SCALES, read_number
from grammars.judging import AnswerKey, Kind, Verdict, judge, letters_rhyme, pick_choices, read_letters
from grammars.utterance import split_commit
from voice_host.meaning import Meaning, is_right
from voice_host.understanding.thresholds import Thresholds
from voice_host.understanding.transcript import Transcript, phrase_of
from voice_host.wording.phrases import CHOICE_LETTERS

if TYPE_CHECKING:
    from audio.recognizers import Hearing, Spot

Evidence = Mapping[str, float]  # for each answer that was in doubt

_SHORT_ANSWER = 4  # words
_LONG_WORD = 7  # letters
_ALIKE = 0.75


@dataclass(frozen=True)
class Mend:
    transcript: Transcript
    sure: bool = True
    doubts: Evidence = field(default_factory=dict)
    unfinished: bool = False  # it sounds like the beginning of the answer


@dataclass(frozen=True)
class AnswerMender:
    hearing: Hearing
    key: AnswerKey
    limits: Thresholds
    earlier: Evidence  # from the first try, if this is the second
    read: Callable[[Transcript], Meaning]

    def open(self, heard: Transcript) -> Mend:
        if self._is_right(heard):
            return Mend(heard)
        places, answers = heard.answer_places(), (self.key.answer, *self.key.accept)
        carried = self._carried(self.key.answer)
        phrases = [phrase_of(answer) for answer in answers]
        for match in self.hearing.spot(phrases, places, at_least=self.limits.doubt - carried):
            mended = heard.with_phrase(match, answers[match.phrase])
            if not heard.is_free(match) or not self._is_right(mended):
                continue
            evidence = self._weighed(heard, mended, match)
            # A near miss that is heard twice was meant, so its tries do not add up.
            is_near_miss = evidence < match.evidence
            if evidence + (0 if is_near_miss else carried) >= self.limits.accept and not self._is_outdone(
                match
            ):
                return Mend(mended)
            if evidence + carried >= self.limits.doubt and not (is_near_miss and self.earlier):
                return Mend(heard, sure=False, doubts={self.key.answer: evidence})
        if self._may_be_its_beginning(places):
            return Mend(heard, sure=False, unfinished=True)
        return Mend(heard, sure=self._is_heard_well(places))

    def guess(self, heard: Transcript) -> Mend:
        if self._is_right(heard):
            return Mend(heard)
        for shout in heard.text.split(". "):  # among other voices, a "yes" is a guess and no reply
            if self._is_right(alone := Transcript(tuple(shout.split()))):
                return Mend(alone)
        # Every word beyond the answer's own is another chance of a false match.
        needed = self.limits.guess + math.log1p(max(0, len(heard.words) - len(self.key.answer.split())))
        answers = (self.key.answer, *self.key.accept)
        phrases = [phrase_of(answer) for answer in answers]
        for match in self.hearing.spot(phrases, range(len(heard.words)), at_least=needed, most=4):
            mended = heard.with_phrase(match, answers[match.phrase])
            enough = self._weighed(heard, mended, match) >= needed
            if enough and self._is_right(mended) and not self._is_outdone(match):
                return Mend(mended)
        return Mend(heard)

    def choice(self, heard: Transcript, *, committed: bool) -> Mend:
        """All the choices are treated alike: which of them is right plays no part."""
        choices, places = self.key.choices, heard.answer_places()
        own = self._picks(heard)
        said = heard.between(places.start, places.stop)
        if len(choices) > 4 and self.key.answer not in choices:
            return Mend(heard) if len(own) > 1 or not committed else self._pair(heard, places)
        short = len(said.split()) <= _SHORT_ANSWER
        if own and (not short or self.hearing.confidence(places.start, places.stop) >= self.limits.clear):
            return Mend(heard)
        if not (committed or own):
            return Mend(heard)

        letters = CHOICE_LETTERS[: len(choices)] if len(choices) > 2 else ""
        options = [*choices, *letters, *([said.strip(",.!?")] if own else [])]
        phrases = [phrase_of(option) for option in options]
        found: dict[str, tuple[float, Transcript]] = {}
        matches = self.hearing.spot(phrases, places, at_least=self.limits.guess - 2, most=4)
        for match in sorted(matches, key=lambda match: -match.evidence):
            mended = heard.with_phrase(match, options[match.phrase])
            if heard.is_free(match) and len(picked := self._picks(mended)) == 1:
                choice = choices[picked[0]]
                found.setdefault(choice, (match.evidence + self._carried(choice), mended))
        ranked = sorted(found.values(), key=lambda entry: -entry[0])
        if not ranked or ranked[0][0] < self.limits.guess:
            return Mend(heard, doubts={choice: entry[0] for choice, entry in found.items()})
        if len(ranked) > 1 and ranked[0][0] - ranked[1][0] < self.limits.close_call:
            return Mend(heard, sure=False, doubts={choice: entry[0] for choice, entry in found.items()})
        return Mend(heard if self._picks(ranked[0][1]) == own else ranked[0][1])

    def spelling(self, heard: Transcript) -> Mend:
        """The right letters win only if they fit the sound almost as well as those written down."""
        wanted = "".join(words(self.key.answer)).replace("'", "")
        spelt = read_letters(heard.text, self.key.answer)
        if spelt.letters == wanted or spelt.started_over:
            return Mend(heard)
        places = heard.answer_places()
        said = heard.between(places.start, places.stop)
        if len(heard.words) == 1 and not spelt.letters and not spelt.done:
            # One letter, written as a word. All are tried alike, so the right one gets no favour.
            alphabet = [(letter,) for letter in ascii_uppercase]
            for match in self.hearing.spot(alphabet, places, at_least=self.limits.urgent):
                return Mend(heard.with_phrase(match, ascii_uppercase[match.phrase]))
        # Letters may have been written as a word. Saying the word is not spelling it, which the scores tell.
        letters = spelt.letters or "".join(words(said))
        if Levenshtein.distance(letters, wanted) > 1 + len(wanted) // 4:
            return Mend(heard)
        # A part of the word, said before a pause, is not the word with its end misheard.
        if spelt.letters and len(letters) < len(wanted) and wanted.endswith(letters):
            return Mend(heard)
        separator = next(iter(re.findall(r"\b\w([-,. ]+)\w\b", said)), " ")
        spelled = separator.join(wanted.upper())
        for match in self.hearing.spot([(spelled,)], places[:1], at_least=-math.inf, most=1):
            mended = heard.with_phrase(match, spelled)
            repeated = self.limits.carried * -self.limits.respell * (wanted in self.earlier)
            needed = (
                self.limits.respell_rhyme if _only_rhymes_differ(letters, wanted) else self.limits.respell
            )
            if match.lead + repeated >= needed and self._is_right(mended):
                return Mend(mended)
            if match.lead >= 2 * needed:
                return Mend(heard, doubts={wanted: match.lead})
        return Mend(heard)

    def _pair(self, heard: Transcript, places: range) -> Mend:
        choices = self.key.choices
        phrases = [phrase_of(choice) for choice in choices]
        for match in self.hearing.spot(phrases, places, at_least=self.limits.reply, most=5):
            if heard.is_free(match) and len(self._picks(heard)) < 2:
                heard = heard.with_phrase(match, choices[match.phrase])
        return Mend(heard)

    def _may_be_its_beginning(self, places: range) -> bool:
        """The speaker may have stopped for breath, or grown too soft to hear."""
        whole = self.key.answer.split()
        counts = range(len(places), min(len(places) + 2, len(whole))) if places else ()
        beginnings = [(" ".join(whole[:count]),) for count in counts]
        found = self.hearing.spot(beginnings, places[:1], at_least=self.limits.accept) if beginnings else ()
        return any(spot.end == places.stop for spot in found)

    def _is_heard_well(self, places: range) -> bool:
        """A long answer must be clear, as it may be a crowd, or an answer that the talk ran on from."""
        is_long = len(places) > len(self.key.answer.split()) + _SHORT_ANSWER
        least = self.limits.clear if is_long else self.limits.garbled
        return self.hearing.confidence(places.start, places.stop) >= least

    def _picks(self, heard: Transcript) -> tuple[int, ...]:
        return pick_choices(self.key.choices, split_commit(heard.text) or heard.text)

    def _is_right(self, heard: Transcript) -> bool:
        return is_right(self.read(heard))

    def _carried(self, answer: str) -> float:
        return self.limits.carried * max(0.0, self.earlier.get(answer, 0.0))

    def _weighed(self, heard: Transcript, mended: Transcript, match: Spot) -> float:
        """Evidence is against chance. Against words that may well have been meant, the lead counts too."""
        said, wanted = (one.between(match.start, match.end) for one in (heard, mended))
        listed = AnswerKey(self.key.reject[0], self.key.reject[1:]) if self.key.reject else None
        is_listed = listed is not None and judge(Kind.GUESS, listed, heard.text).verdict is Verdict.RIGHT
        if is_listed or _numbers_differ(said, wanted):
            return min(match.evidence, match.lead + self.limits.near_miss)
        if min(len(_numbers_in(form)) for form in spoken_forms(wanted)) > 1:
            # Sound that is only roughly like a long number is as like its neighbours.
            return min(match.evidence, max(match.lead + self.limits.other_word, self.limits.doubt))
        if _is_other_answer(words(said), words(wanted)):
            return min(match.evidence, match.lead + self.limits.other_word)
        return match.evidence

    def _is_outdone(self, match: Spot) -> bool:
        """Whether one of the card's wrong answers fits the same sound better."""
        wrong = [phrase_of(answer) for answer in self.key.reject]
        rivals = self.hearing.spot(wrong, [match.start], at_least=match.evidence)
        return any(rival.end >= match.end for rival in rivals)


def _only_rhymes_differ(heard: str, wanted: str) -> bool:
    """B for V is how letters are misheard, and not how words are misspelt."""
    return len(heard) == len(wanted) and all(map(letters_rhyme, heard, wanted))


def _is_other_answer(said: list[str], wanted: list[str]) -> bool:
    """Slovenia for Slovakia, or South for North America. Short words alone are too often misheard."""
    if said == wanted or len(said) != len(wanted) or not all(map(is_known, said)):
        return False
    if len(said) == 1:
        return len(said[0]) >= _LONG_WORD
    differing = [likeness([one], [other]) for one, other in zip(said, wanted, strict=True) if one != other]
    return len(said) <= _SHORT_ANSWER and len(differing) == 1 and differing[0] < _ALIKE


def _numbers_differ(said: str, wanted: str) -> bool:
    heard, meant = ({_numbers_in(form) for form in spoken_forms(text)} - {()} for text in (said, wanted))
    return bool(heard and meant) and heard.isdisjoint(meant)


def _numbers_in(text: str) -> tuple[str, ...]:
    return tuple(word for word in text.split() if word in SCALES or read_number([word], 0))
