"""Commands and replies: from an utterance to an intent."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain, islice, product, zip_longest

from rapidfuzz import fuzz, process

from grammars.acts import Setting
from grammars.company import plain_acts
from grammars.english import is_known, likeness, terms
from grammars.english.dictionary import look_up
from grammars.english.text import BREAK, Token, word_set, words
from grammars.english.vocabulary import ARTICLES, FUNCTION_WORDS, HESITATIONS, POSSESSIVES
from grammars.requests.catalogue import SLOT, Slots, known_intents, standard, wordings
from grammars.requests.intents import ANYTIME, CHANGES_GAME
from grammars.requests.names import match_name
from grammars.requests.topics import find_topic
from grammars.utterance import Utterance
from grammars.utterance.pieces import plain_pieces
from grammars.utterance.stock_phrases import Role
from grammars.utterance.wake import is_end_of_wake

_OPENERS = re.compile(
    r"(?:okay|oh|so|well|hey|right|alright|all right|now|and|just|please|sorry|excuse me|yeah|host|actually"
    r"|(?:can|could|would|will) (?:you|we)|let's|(?:i|we) (?:want|would like|need) to) "
)
_CLOSERS = re.compile(r" (?:please|thanks|thank you|now|then|host|okay|for (?:me|us)|guys|everyone)$")
_POSSESSIVE_AS_VERB = re.compile(r"'s (?=\w+ing\b|blind\b|here\b|the driver\b)")
_CONTINUES_SENTENCE = (
    ARTICLES | POSSESSIVES | word_set("me us him them it that this of to on over is was for not")
)
_NO_NAMES = word_set("everyone everybody nobody someone somebody more up")
_OPEN_SLOTS = ("number", "player", "team", "who", "topic", "name", "phrase")  # The narrowest first.
_LONGEST_SENTENCE, _LONGEST_NAME = 14, 4
_MOST_PHRASES, _MOST_RESPELLINGS = 400, 16
_UNLISTED = {"number": "thirty"}  # For an example.
_NEAR, _NEAR_WHEN_WOKEN = 86, 78


@dataclass(frozen=True)
class Asked:
    """An intent, as one utterance asks for it."""

    name: str
    slots: Mapping[str, str] = field(default_factory=dict)
    woken: bool = False  # The wake phrase came with it.
    whole: bool = field(default=True, compare=False)  # It accounts for all the words after that.


@dataclass(frozen=True)
class Grammar:
    """What may be said now."""

    intents: tuple[str, ...] = ()  # Earlier ones win a tie.
    lists: tuple[tuple[str, tuple[str, ...]], ...] = ()  # ("player", names) and ("team", names).
    wake: str = "hey host"

    def parse(self, said: str) -> Asked | None:
        return self.read(Utterance.of(said, self.wake))

    def read(self, said: Utterance) -> Asked | None:
        """The intent of a whole utterance, of its last attempt, or of what follows the wake phrase in it."""
        if found := self._after_the_wake(said):
            return replace(found, woken=True)
        # Only a pause gets this benefit of the doubt, as it is urgent and does no harm.
        heard = [token for token in said.tokens if _standard([token])]
        is_half_woken = len(heard) == 2 and is_end_of_wake(self.wake, heard[0].word)
        if is_half_woken and self._fit(heard[1:], said) == Asked("pause"):
            return Asked("pause", woken=True)
        if found := self._fit(said.tokens, said, _NEAR) or (None if said.woken else self._corrected(said)):
            return found
        for wake in said.wakes:
            before, after = said.tokens[: wake.start], _standard(said.tokens[wake.end :])
            if not after and wake.clear and (found := self._fit(before, said)):
                return replace(found, woken=True)
            if after in ([], ["please"]) and (wake.clear or not _standard(before)):
                return Asked("wake", woken=True)
        return None

    @lru_cache(maxsize=64)  # noqa: B019 (a grammar is a small value)
    def phrases(self) -> tuple[str, ...]:
        """Sentences worth listening for, the main wording of each intent first."""
        each = (chain(*map(self._filled, wordings(intent).main)) for intent in self.intents)
        in_turn = (" ".join(words(sentence)) for sentence in chain(*zip_longest(*each)) if sentence)
        return tuple(dict.fromkeys(in_turn))[:_MOST_PHRASES]

    def example(self, intent: str) -> str:
        """The intent's main wording."""
        main = wordings(intent).main[0]
        return SLOT.sub(lambda slot: next(iter(self._listed(slot[1])), _UNLISTED.get(slot[1], "Sam")), main)

    def _after_the_wake(self, said: Utterance) -> Asked | None:
        for wake in said.wakes:
            rest = said.tokens[wake.end :]
            found = self._fit(rest, said) or (self._corrected(said) if wake == said.wake else None)
            is_whole = found is not None
            # Other talk may follow the sentence, but not more of the same sentence: "pass the salt".
            for end in range(min(len(rest) - 1, _LONGEST_SENTENCE), 0, -1):
                following = standard([rest[end].word])[0]
                if not found and following not in _CONTINUES_SENTENCE and (wake.clear or following == BREAK):
                    found = self._fit(rest[:end], said)
            if not found and wake.clear:
                found, is_whole = self._fit(rest, said, _NEAR_WHEN_WOKEN), bool(self._fit(rest, said, _NEAR))
            is_faint = not wake.clear and wake.start > 0 and not said.pauses_at(wake.start - 1)
            if found and not (is_faint and found.name in CHANGES_GAME):
                return replace(found, whole=is_whole)
        return None

    def _corrected(self, said: Utterance) -> Asked | None:
        """The last attempt, if it is a choice or takes back a request. "No time left" corrects nothing."""
        if len(said.attempts) < 2:
            return None
        *earlier, last = (self._fit(attempt, said) for attempt in said.attempts)
        if last is None and (before := earlier[-1]):  # "Tom is leaving, I mean Jen"
            heard = " ".join(_standard(said.attempts[-1]))
            mends = ({slot: self._value(slot, heard, said)} for slot in _OPEN_SLOTS if slot in before.slots)
            return next((Asked(before.name, {**before.slots, **m}) for m in mends if all(m.values())), None)
        if last is None or any(earlier) or (last.slots and last.name not in ANYTIME):
            return last
        # In "no, I mean yes" the first attempt is also a cue. "No, go ahead" is no yes.
        cue = said.words[: len(said.words) - sum(token.word != BREAK for token in said.attempts[-1])]
        return last if len(cue) > 1 and self._exactly(cue[0]) == Asked("no") else None

    def _fit(self, tokens: Sequence[Token], said: Utterance, near: int | None = None) -> Asked | None:
        """The intent that the words are, all of them: exactly, with a name, by homophones, or nearly."""
        heard = _said_once(_standard(tokens))
        if not 0 < len(heard) <= _LONGEST_SENTENCE + 4:
            return None
        readings = _readings(" ".join(heard))
        ways = chain(
            map(self._exactly, readings),
            (self._with_names(reading, said) for reading in reversed(readings)),
            map(self._exactly, chain.from_iterable(map(self._respellings, readings))),
        )
        return next(filter(None, ways), None) or (self._nearest(readings[-1], near) if near else None)

    def _exactly(self, sentence: str) -> Asked | None:
        intent = _intents_by_sentence(self.intents).get(sentence)
        return Asked(intent, dict(wordings(intent).fixed[sentence])) if intent else None

    def _with_names(self, sentence: str, said: Utterance) -> Asked | None:
        sentence = _POSSESSIVE_AS_VERB.sub(" is ", sentence)
        present = _set_words(self.intents).intersection(sentence.split())
        for intent, pattern, implied in _open_wordings(self.intents, present):
            if found := re.fullmatch(pattern, sentence):
                named = {slot: self._value(slot, text, said) for slot, text in found.groupdict().items()}
                if all(named.values()):
                    return Asked(intent, named | dict(implied))
        return None

    def _respellings(self, sentence: str) -> Iterator[str]:
        """With words swapped for their homophones: "paws" for "pause"."""
        each = (_homophones(word, self.intents) for word in sentence.split())
        return map(" ".join, islice(product(*each), _MOST_RESPELLINGS))

    def _nearest(self, sentence: str, cutoff: int) -> Asked | None:
        harmless = _harmless(self.intents)
        close = process.extract(sentence, harmless, scorer=fuzz.ratio, score_cutoff=cutoff - 6, limit=3)
        known = _vocabulary(self.intents)
        slips = (text for text, score, _ in close if _is_slip(sentence, text, known, score >= cutoff))
        found = self._exactly(next(slips, ""))
        return None if found and found.name in CHANGES_GAME else found

    def _value(self, slot: str, heard: str, said: Utterance) -> str:
        """What the words in an open slot stand for; "" if they can't fill it."""
        if slot == "topic":
            return find_topic(heard, alone=True) or ""
        if slot == "number":
            groups = [term.groups for term in terms(heard)]
            return str(groups[0][0]) if [*map(len, groups)] == [1] else ""
        if not 0 < len(heard.split()) <= _LONGEST_NAME:
            return ""
        if slot in ("name", "phrase"):
            return _new_name(heard, said) if slot == "name" else heard
        names = self._listed(slot)
        # A word of the templates is no misheard name: "change topic to music" does not rename Tariq.
        others = set(heard.split()).difference(*map(words, names), ["the", "team"])
        is_free = not any(word in FUNCTION_WORDS or word in _vocabulary(known_intents()) for word in others)
        return (is_free and match_name(heard, names)) or ""

    def _listed(self, slot: str) -> tuple[str, ...]:
        lists = ("player", "team") if slot == "who" else (slot,)
        return tuple(name for kind, names in self.lists if kind in lists for name in names)

    def _filled(self, template: str) -> Iterator[str]:
        """The template with each listed name in turn; nothing if it has a slot that no list fills."""
        slots = SLOT.findall(template)
        for names in islice(product(*map(self._listed, slots)), 16):
            yield template.format_map(dict(zip(slots, names, strict=True)))


def _standard(tokens: Sequence[Token]) -> list[str]:
    return standard([token.word for token in tokens if token.word != BREAK and token.word not in HESITATIONS])


def _said_once(heard: list[str]) -> list[str]:
    """People repeat a command, and so does a recogniser that loops."""
    for length in range(1, min(len(heard) // 2, _LONGEST_SENTENCE) + 1):
        if heard == heard[:length] * (len(heard) // length):
            return heard[:length]
    return heard


def _readings(sentence: str) -> list[str]:
    """The sentence with less and less of the politeness around it."""
    readings = [sentence]
    while closer := _CLOSERS.search(readings[-1]):
        readings.append(readings[-1][: closer.start()])
    if opener := _OPENERS.match(sentence):
        return readings + _readings(sentence[opener.end() :])
    return [*readings, " ".join(_said_once(readings[-1].split()))]


def _new_name(heard: str, said: Utterance) -> str:
    parts, pieces = heard.split(), plain_pieces(heard)
    is_padding = any(piece.role is not Role.WORD and piece.text not in ("will", "may") for piece in pieces)
    if len(parts) > 2 or is_padding or _NO_NAMES & set(parts) or any(p.terms[0].values for p in pieces):
        return ""
    # As it was written, accents and all.
    written = {token.word: token.written.strip(",.;:!?") for token in said.tokens}
    acts = plain_acts(" ".join(dict.fromkeys(written.get(part, part) for part in parts)), Setting("players"))
    return " ".join(who.name for act in acts for who in act.who)


@lru_cache(maxsize=8)
def _intents_by_sentence(intents: tuple[str, ...]) -> dict[str, str]:
    return {sentence: intent for intent in reversed(intents) for sentence in wordings(intent).fixed}


@lru_cache(maxsize=8)
def _harmless(intents: tuple[str, ...]) -> list[str]:
    return [*chain(*(wordings(intent).fixed for intent in intents if intent not in CHANGES_GAME))]


@lru_cache(maxsize=64)
def _vocabulary(intents: tuple[str, ...]) -> frozenset[str]:
    return frozenset(" ".join(_intents_by_sentence(intents)).split())


@lru_cache(maxsize=8)
def _set_words(intents: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for intent in intents for needed, _, _ in wordings(intent).open for word in needed)


@lru_cache(maxsize=1024)
def _open_wordings(intents: tuple[str, ...], present: frozenset[str]) -> list[tuple[str, str, Slots]]:
    each = ((intent, *wording) for intent in intents for wording in wordings(intent).open)
    return [(intent, pattern, implied) for intent, needed, pattern, implied in each if needed <= present]


@lru_cache(maxsize=8)
def _words_by_sound(intents: tuple[str, ...]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word in _vocabulary(intents):
        for sound in look_up(word):
            found.setdefault(sound, []).append(word)
    return found


def _homophones(word: str, intents: tuple[str, ...]) -> list[str]:
    alike = (_words_by_sound(intents).get(sound, ()) for sound in look_up(word))
    return sorted(_vocabulary(intents).intersection([word]).union(*alike))


def _is_slip(sentence: str, template: str, known: frozenset[str], well_matched: bool) -> bool:
    """Whether the difference is a typing or hearing slip, and not another thing to say."""
    heard, meant = sentence.split(), template.split()
    if "".join(heard) == "".join(meant):
        return True
    extra = [word for word in heard if word not in meant and word not in ARTICLES]
    missing = [word for word in meant if word not in heard and word not in ARTICLES]
    if not extra or not missing:
        return well_matched and len(meant) > 2 and not extra and not missing
    if not all(map(is_known, extra)):
        return len("".join(meant)) > 4 and likeness(extra, missing) >= 0.7
    if 1 in (len(meant), len(heard)) or not well_matched or known.issuperset(extra):
        return False
    return FUNCTION_WORDS.isdisjoint(extra) and likeness(extra, missing) >= 0.7
