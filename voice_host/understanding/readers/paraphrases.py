"""What the trained model reads in people's own words: a reply, and any requests in the same breath."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce

from grammars.acts import Act, Do
from grammars.english import words
from grammars.english.vocabulary import FUNCTION_WORDS
from grammars.learned import COMMIT, GUESSING, LOCK, NAMING, ModelReading, Offer, Paraphrase, Paraphraser
from grammars.requests import Intent
from grammars.utterance import Utterance
from voice_host import meaning as meant
from voice_host.meaning import Acts, Command, Meaning, Reply
from voice_host.understanding import expectation as wants
from voice_host.understanding.arbiter import clears_its_bar, is_urgent
from voice_host.understanding.expectation import Expectation
from voice_host.understanding.readers import cards, people
from voice_host.understanding.readers.gifts import read_tagged_gifts
from voice_host.understanding.readers.steering import as_steering, corrected_acts, setting_of
from voice_host.understanding.readers.templates import as_meaning
from voice_host.understanding.scores import LIKELY, UNCHECKED, Reading

_WORTH_SUGGESTING, _EVENS = 0.03, 0.5
_MOST_REQUESTS = 3
_ASSENT = (Intent.YES, Intent.READY, Intent.DONE)
# These often only open or close a sentence that says more.
_PLAIN_REPLIES = (*_ASSENT, Intent.NO, Intent.ANY, Intent.NOBODY)
_NOT_YET = (Intent.NOT_READY, Intent.EXPLAIN, Intent.RULES, Intent.HELP)


@dataclass(frozen=True)
class ModelReader:
    model: Paraphraser
    said: Utterance
    expected: Expectation

    def readings(self) -> Iterator[Reading]:
        """The whole utterance as one meaning, or failing that, what it came near to."""
        replies = [reading for reading in self._standing if self.expected.takes(reading.meaning)]
        requests = self._requests()
        # A "no" that was not asked for only opens a request, and a goodbye would leave one unanswered.
        if any(_name(reading) != Intent.THANKS for reading in requests):
            idle = {Intent.GOODBYE, Intent.NO} - {Intent.NO}.intersection(self.expected.replies)
            if any(_name(reading) in _NOT_YET for reading in requests):
                idle |= {Intent.READY, Intent.MISSED}
            replies = [reading for reading in replies if _name(reading) not in idle]
        if any(_name(reading) == Intent.NO for reading in replies):  # "No, it's fine. Ready" is no consent.
            replies = [reading for reading in replies if not self._agrees(reading.meaning)]
        if replies:
            reply = max(reversed(replies), key=lambda reading: self._precedence(reading.meaning))
            rest = _meanings(reading for reading in requests if reading is not reply)
            if _name(reply) in (Intent.GOT_IT, Intent.MISSED):
                rest = [request for request in rest if not _settles_a_card(request)]
            rest += [  # Of two replies, one may serve as a request: "final card, and it's red".
                Command(other.name, other.slots, other.woken)
                for other in _meanings(replies)
                if isinstance(other, Reply)
                and other.name in self.expected.commands
                and other.name != _name(reply)
            ]
            if self._agrees(reply.meaning):  # "Yes, and we'll have trivia" also answers the question below.
                rest += [other for other in _meanings(replies) if not _is_plain(other)][-1:]
            yield Reading(_chained([self._with_verdict_on_plan(reply.meaning), *rest]), reply.score)
        elif requests:
            yield Reading(_chained(_meanings(requests)), requests[0].score)
        else:
            near = sorted((*self._heard.asked, *self._heard.near), key=lambda found: -found.probability)
            yield from (self._as_reading(found) for found in near if found.probability >= _WORTH_SUGGESTING)

    def beside(self, reply: meant.Answer | meant.Guess) -> Meaning:
        """An answer that a rule found, with what else was said: whose it was, and any requests."""
        own = set(words(reply.heard)) - FUNCTION_WORDS
        if isinstance(reply, meant.Guess) and isinstance(wanted := self.expected.wanted, wants.WantsGuess):
            names = [name for offer in self._offers(NAMING) for name in offer.names]
            reply = replace(reply, claim=reply.claim or people.team_having(names, wanted.teams))
        # A title may well sound like a request.
        if len(self._heard.clauses) < 2 or any(own & set(words(found.said)) for found in self._sure):
            return reply
        assent = [other for other in _meanings(self._standing) if self._agrees(other)]
        return _chained([*assent[:1], reply, *_meanings(self._requests())])

    def put_forward(self) -> Utterance | None:
        """The words of an answer that talk names, though not as the last word."""
        offers = self._offers(GUESSING, COMMIT)
        return replace(self.said, text=offers[-1].answer or offers[-1].said) if offers else None

    def idle(self) -> float:
        """The probability of talk that merely holds a name, a thing or an answer."""
        match self.expected.wanted:
            case wants.WantsAnswer() | wants.WantsGuess():
                offers = (offer for offer in self._heard.offers if offer.kind in (GUESSING, COMMIT))
                return 1 - max((offer.probability for offer in offers), default=0.0)
            case wants.WantsLetters() | wants.WantsWords() | wants.WantsGivers() | wants.WantsNames():
                return 0.0  # Any words may be what was asked for.
        return self._heard.idle

    @cached_property
    def _heard(self) -> ModelReading:
        return self.model.hear(self.said.said, setting_of(self.expected, self.said))

    @property
    def _sure(self) -> list[Paraphrase]:
        return [found for found in self._heard.asked if found.probability >= _EVENS]

    def _offers(self, *kinds: str) -> list[Offer]:
        return [offer for offer in self._heard.offers if offer.kind in kinds and offer.probability >= _EVENS]

    @cached_property
    def _standing(self) -> list[Reading]:
        """Each part that is likely enough for what it would cost."""
        said, expected = self.said, self.expected
        acts = corrected_acts(said, expected, lambda text, setting: self.model.hear(text, setting).acts)
        steers = min((act.probability for act in acts), default=0.0)
        parts = [
            *([Reading(as_steering(acts, said, expected), min(steers, LIKELY))] if acts else []),
            *map(self._as_reading, self._heard.asked),
            *self._content(),
        ]
        return [part for part in parts if clears_its_bar(part, said, expected)]

    def _as_reading(self, found: Paraphrase) -> Reading:
        asked = replace(found.intent, woken=self.said.woken)
        meaning = as_meaning(asked, self.expected, doubtful=found.probability < UNCHECKED)
        # One clause among several is more often a turn of phrase.
        is_alone = len(self._heard.clauses) == 1 or is_urgent(meaning, self.expected)
        return Reading(meaning, min(found.probability ** (1 if is_alone else 1.5), LIKELY))

    def _content(self) -> Iterator[Reading]:
        match wanted := self.expected.wanted:
            case wants.WantsAnswer():
                offers, locks = self._offers(GUESSING, COMMIT), self._offers(LOCK)
                yield from cards.read_offers(offers, locks, self.said, wanted, self.expected)
            case wants.WantsName() | wants.WantsTeam():
                yield from people.read_offers(self._offers(NAMING, GUESSING), wanted, self.expected.players)
            case wants.WantsPick() | wants.WantsOrder():
                yield from read_tagged_gifts(self.said, wanted, self.expected, self.model)

    def _precedence(self, reply: Meaning) -> tuple[bool, ...]:
        """Among several, of which the last of equals stands."""
        return isinstance(reply, meant.Pick | meant.Order | Acts), self._agrees(reply), not _is_plain(reply)

    def _agrees(self, reply: Meaning) -> bool:
        return isinstance(reply, Reply) and reply.name == Intent.YES and self.expected.moment == "confirm"

    def _with_verdict_on_plan(self, reply: Meaning) -> Meaning:
        """The set-up takes "yes, but swap those two" as one."""
        names = [r.meaning.name for r in self._standing if isinstance(r.meaning, Reply)]
        verdicts = [Do.NO if name == Intent.NO else Do.YES for name in names if name in (*_ASSENT, Intent.NO)]
        return (
            replace(reply, acts=(*map(Act, verdicts[:1]), *reply.acts)) if isinstance(reply, Acts) else reply
        )

    def _requests(self) -> list[Reading]:
        """Each once. Nothing is heeded before "resume", and only in a car does a pause come first."""
        found = {
            _name(reading): reading
            for reading in self._standing
            if isinstance(reading.meaning, Command | Acts)
        }
        turns: dict[str, int] = {
            Intent.RESUME: -1,
            Intent.THANKS: 1,
            Intent.PAUSE: -2 if self.expected.car else 2,
        }
        return [found[name] for name in sorted(found, key=lambda name: turns.get(name, 0))][:_MOST_REQUESTS]


def _is_plain(reply: Meaning) -> bool:
    return isinstance(reply, meant.Commit) or (isinstance(reply, Reply) and reply.name in _PLAIN_REPLIES)


def _settles_a_card(request: Meaning) -> bool:
    """Beside a card's result, "next card" and "so it's theirs" only say it again."""
    if isinstance(request, Acts):
        return all(act.do is Do.AWARD for act in request.acts)
    return isinstance(request, Command) and request.name in (Intent.SKIP, Intent.WE_WERE_RIGHT)


def _name(reading: Reading) -> str:
    return reading.meaning.name if isinstance(reading.meaning, Command | Reply) else ""


def _meanings(readings: Iterable[Reading]) -> list[Meaning]:
    return [reading.meaning for reading in readings]


def _chained(meanings: Sequence[Meaning]) -> Meaning:
    return reduce(lambda then, meaning: replace(meaning, then=then), reversed(meanings))
