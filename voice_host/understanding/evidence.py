"""What the recogniser's evidence makes of the words, before they are read."""

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from grammars.acts import Do
from grammars.judging import AnswerKey
from grammars.requests import Intent
from grammars.utterance import split_commit
from voice_host import meaning as meant
from voice_host.meaning import Command, Meaning, Reply, Talk, Wake, is_right
from voice_host.understanding import expectation as wants
from voice_host.understanding.answers import AnswerMender, Evidence, Mend
from voice_host.understanding.arbiter import is_urgent
from voice_host.understanding.expectation import Expectation
from voice_host.understanding.reading import read
from voice_host.understanding.shape import begins_the_answer
from voice_host.understanding.thresholds import Thresholds
from voice_host.understanding.transcript import COMMIT, Transcript, phrase_of

if TYPE_CHECKING:
    from audio.recognizers import Hearing

_LONGEST_COMMAND = 6  # words
_SECOND_THOUGHTS = re.compile(r"\b(?:no|not|wait|sorry|actually|mean|or|maybe|rather|change|scratch)\b", re.I)


@dataclass(frozen=True)
class Mender:
    hearing: "Hearing"
    expected: Expectation
    earlier: Evidence
    limits: Thresholds
    amid_talk: bool

    def best(self) -> Mend:
        heard = self._with_markers(Transcript(self.hearing.words))
        plain, vocabulary = self._read(heard), self.expected.vocabulary
        is_phrase = isinstance(plain, Command | Reply | Wake)
        woken = isinstance(plain, Wake) or (isinstance(plain, Command | Reply) and plain.woken)
        if not woken and (mend := self._answer(heard)):
            meaning = self._read(mend.transcript)
            if (is_right(meaning) and mend.sure) or not (
                is_phrase or isinstance(meaning, Talk | meant.Unclear)
            ):
                # A team's name may come with a guess.
                return replace(mend, transcript=self._with_any_of(vocabulary, mend.transcript))
        if not is_phrase:
            heard = self._with_any_of(vocabulary, heard)
            if self.expected.open_speech or self._leaves_room(self._read(heard)):
                heard = self._as_command(heard)
        return Mend(heard)

    def _read(self, transcript: Transcript) -> Meaning:
        return read(transcript.text, self.expected, True)

    def _leaves_room(self, meaning: Meaning) -> bool:
        """For a better reading. Asked which game, "quick turbine" gives a length, but no game."""
        if isinstance(self.expected.wanted, wants.WantsSetUp) and isinstance(meaning, meant.Acts):
            return all(act.do is Do.LENGTH for act in meaning.acts)
        return isinstance(meaning, Talk | meant.Unclear)

    def _with_markers(self, heard: Transcript) -> Transcript:
        """Mends the wake phrase and the commit words, which say what the rest is."""
        if isinstance(self._read(heard), Command | Reply | Wake) or split_commit(heard.text) is not None:
            return heard
        markers = [self.expected.wake]
        if isinstance(self.expected.wanted, wants.WantsAnswer):
            markers.append(COMMIT)
        # In a short utterance a marker could only stand for all of it, and so would say nothing.
        starts = range(len(heard.words) - 1)
        phrases = [(marker,) for marker in markers]
        for match in self.hearing.spot(phrases, starts, at_least=self.limits.marker, most=1):
            if heard.is_free(match):
                heard = heard.with_phrase(match, markers[match.phrase])
        return heard

    def _answer(self, heard: Transcript) -> Mend | None:
        wanted, key = self.expected.wanted, self.expected.key
        if key is None:
            return None
        again = isinstance(wanted, wants.WantsAnswer | wants.WantsLetters) and wanted.second_try
        mender = AnswerMender(self.hearing, key, self.limits, self.earlier if again else {}, self._read)
        if not isinstance(wanted, wants.WantsAnswer):
            return mender.guess(heard) if isinstance(wanted, wants.WantsGuess) else mender.spelling(heard)
        commit = split_commit(heard.text)
        if commit == "":
            return Mend(heard)
        if commit:
            heard = _without_later_talk(
                heard if key.choices else self._without_breaths(heard, key), wanted.picks
            )
        committed = wanted.committed or bool(commit)
        if key.choices:
            return mender.choice(heard, committed=committed)
        return mender.open(heard) if committed else None

    def _without_breaths(self, heard: Transcript, key: AnswerKey) -> Transcript:
        """A full stop after only the beginning of the answer is no end of it: "nineteen. Sixty nine"."""
        places, words = heard.answer_places(), list(heard.words)
        for at in (at for at in places if words[at].endswith(".")):
            is_begun = begins_the_answer(heard.between(places.start, at + 1), key)
            if is_begun and not is_right(self._read(heard.up_to(at + 1))):
                words[at] = words[at].rstrip(".")
        return replace(heard, words=tuple(words))

    def with_names(self, heard: Transcript) -> Transcript:
        return self._with_any_of((*self.expected.players, *self.expected.teams), heard)

    def _with_any_of(self, vocabulary: tuple[str, ...], heard: Transcript) -> Transcript:
        phrases, starts = [phrase_of(entry) for entry in vocabulary], range(len(heard.words))
        for match in self.hearing.spot(phrases, starts, at_least=self.limits.name, most=5) if phrases else ():
            if heard.is_free(match):
                heard = heard.with_phrase(match, vocabulary[match.phrase])
        return heard

    def _as_command(self, heard: Transcript) -> Transcript:
        count = len(heard.words)
        start = max((n for n in range(1, count) if isinstance(self._read(heard.up_to(n)), Wake)), default=0)
        if count - start > _LONGEST_COMMAND or (self.expected.open_speech and not start):
            return heard
        limits, grammar = self.limits, self.expected.grammar
        # Among so many commands one always sounds like a scrap of talk, so it takes a plain wake phrase.
        if heard.words[:start] != self.hearing.words[:start]:
            return heard
        if not start:
            grammar = replace(grammar, intents=(*self.expected.asked, *[Intent.PAUSE] * self.expected.car))
        commands = grammar.phrases()
        least = limits.woken if start else limits.urgent if self.amid_talk else limits.reply
        for match in self.hearing.spot([(command,) for command in commands], [start], at_least=least):
            mended = heard.with_phrase(match, commands[match.phrase])
            match meaning := self._read(mended):
                case Reply() | Command(woken=True):
                    return mended
                case Command() if is_urgent(meaning, self.expected) and match.evidence >= limits.urgent:
                    return mended
        return heard


def _without_later_talk(heard: Transcript, parts: int) -> Transcript:
    """Drops what follows a committed answer of so many parts. A full stop marks another sentence or voice."""
    places = heard.answer_places()
    ends = [place + 1 for place in places[parts - 1 :] if heard.words[place].endswith(".")]
    if not ends or heard.ends_in_commit or _SECOND_THOUGHTS.search(heard.between(ends[0], ends[0] + 3)):
        return heard
    return heard.up_to(ends[0])
