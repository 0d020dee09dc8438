"""From the wordings to training examples: slots filled, and padded as people pad what they say.

In wordings/*.txt a line in brackets names a sense, and the lines below it are wordings of one clause each.
markup.py gives the notation. A {part} is from fillers.yaml or acts/*.txt.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from engine import Activity
from grammars.acts import Setting
from grammars.learned.masking import cue, mask
from grammars.learned.senses import INTENTS
from grammars.requests.catalogue import known_intents, wordings
from grammars.requests.intents import QUESTIONS
from training.paraphrases.gifts import QUESTION, gift_utterances, read_gifts
from training.paraphrases.markup import CHOICE, MORE, NO_ROLE, TALK, Said, drawn, labelled
from training.paraphrases.names import given_names
from training.paraphrases.said import read_said, varied
from training.paraphrases.steering import Clause, Composer, read_clauses
from voice_host.decks import load_cards

_FOLDER = Path(__file__).parent
# A sense with {deck} or {game} in its name stands for one sense each. A pass draws two of them.
_EACH = {
    "deck": {
        "creative_cat": ("creative cat", "blue", "the blue one", "the blue deck"),
        "data_head": ("data head", "red", "the red one", "the red deck"),
        "word_worm": ("word worm", "yellow", "the yellow one", "the yellow deck"),
        "star_performer": ("star performer", "green", "the green one", "the green deck"),
    },
    "game": {
        "classic": ("classic", "classic", "classic cranium", "cranium"),
        "turbo": ("turbo", "turbo", "cranium turbo", "turbo cranium"),
        "whoonu": ("whoonu", "whoonu", "who knew"),
        "quiz": ("quiz", "the quiz", "trivia"),
    },
}
_TABLE = Setting("", ("Ann",), ("Fox",), ("kites",))
_TALK = ("lookalike", "conferring", "reacting", "musing", "chat", "story", "stray")
# The questions at which a wording means what it is listed under. At another it may be a name, or an answer.
_ON_A_CARD = ("answer", "guess")
_ONLY_AT = {
    "commit": (*_ON_A_CARD, "confirm"),
    "guessing": _ON_A_CARD,
    "conferring": (*_ON_A_CARD, "deck", "confirm"),
    "picking": ("gift",),
    "naming": ("who", "birthday", "driver"),
    "deck": ("deck",),
    "game": ("game", "teams", "length", "play_again"),
    "length": ("game", "teams", "length"),
    "got_it": ("guess", "result", "ready"),
    "any": ("deck", "topic", "length", "birthday", "game", "gift"),
    "play_again": ("play_again",),
    "goodbye": ("play_again", "deck", "answer"),
    "stray": ("deck", "ready", "teams", "game", "confirm", "resume", "result", "play_again"),
    "drop": ("confirm",),
}
_LABEL_AT = {("naming", "birthday"): "first", ("naming", "driver"): "driver=on", ("any", "game"): "game=any"}
_SLOTS = {"commit": "<a {answer}>", "guessing": "<a {answer}>", "naming": "*{name}", "got_it": "*{name}"}
_SENSES = {intent: label for label, intent in INTENTS.items()}
_SWALLOWED = ("a", "the", "to", "is", "and", "are", "of", "it", "has", "have")
_UMS = ("um", "uh", "er", "like", "well", "oh", "okay", "right", "you know", "let me see")
_SLIPPING = 0.012  # Of words, for each kind of slip.
_SAMPLED_TEMPLATES = 6
_SAMPLED_CARDS = 250
_SAMPLED_WORDS = 500
_GIFTS = 0.3  # Picks and rankings, for each composed utterance.
_DRAWS = 6  # Of a wording with choices in it, in each pass.
_JOINED = 0.06  # The share that is followed by another of its sense: "too fast, slow down".
_WITH_AN_ASIDE = 0.2  # The share with a remark that changes nothing: "louder, my knee's playing up".
_ASIDE = re.compile(r"(?:I|my|the|it's|he|she|his|her|there's|they|\{name\}'s)\b[^,]{8,40}")
_FEWEST = 30  # A sense with fewer wordings has them repeated.


@dataclass(frozen=True)
class Wording:
    sense: str
    text: str
    is_talk: bool = False


@dataclass(frozen=True)
class Example:
    cue: str
    words: list[Said]  # Masked.
    has_labels: bool = True
    has_roles: bool = True
    clauses: tuple[Clause, ...] = ()


def read_wordings() -> list[Wording]:
    found = []
    for file in sorted(_FOLDER.glob("wordings/*.txt")):
        sense = ""
        for line in filter(None, file.read_text("utf-8").splitlines()):
            if re.fullmatch(r"\[[^][]*\]", line):
                sense = line.strip("[]")
            else:
                found.append(Wording(sense, line, is_talk=file.stem == "talk"))
    return found


class Examples:
    """Each pass fills and pads the wordings afresh."""

    def __init__(self, seed: int, prose: list[str]) -> None:
        self._prose = prose
        self._chance = random.Random(seed)
        cards = [card for card in load_cards() if card.activity is not Activity.WHOONU]
        self._questions = [card.question for card in cards if len(card.question.split()) in range(4, 12)]
        self._fillers = yaml.load((_FOLDER / "fillers.yaml").read_text("utf-8"), yaml.BaseLoader)
        self._fillers["answer"] = [card.answer for card in cards if len(card.answer.split()) in range(1, 4)]
        self._fillers["new"] = given_names()
        self._fillers["name"] = ["Ann"] * 6 + ["{new}"]
        self._slips = self._fillers.pop("slips")
        clauses, parts = read_clauses()
        self._gifts, gift_parts = read_gifts()
        self._fillers |= parts | gift_parts
        self._written = read_wordings()
        talk = (w.text for w in self._written if w.sense in ("chat", "story"))
        self._asides = list(filter(_ASIDE.fullmatch, talk))
        self._said = read_said(kept_back=False)
        self._asides += [clause[3:] for _, line in self._said for clause in re.findall(r"@- [^@]{12,}", line)]
        self.composer = Composer(clauses, self._asides, self._chance)

    def said(self) -> list[Example]:
        return [self._example(line, question) for question, line in varied(self._said, self._chance)]

    def composed(self, count: int) -> list[Example]:
        gifts = gift_utterances(self._gifts, int(count * _GIFTS), self._chance)
        return [self._example(*each) for each in gifts] + [
            replace(self._example(each.line, each.question), clauses=each.clauses)
            for each in self.composer.utterances(count)
        ]

    def worded(self, share: float) -> list[Example]:
        """A share of the wordings."""
        written = self._written
        by_sense: dict[str, list[Wording]] = {}
        for wording in written:
            for _ in range(_DRAWS if CHOICE.search(wording.text) else 1):
                for each in self._for_each_value(wording):
                    by_sense.setdefault(each.sense, []).append(each)
        chosen = [*self._templates(set(by_sense)), *self._from_cards(), *self._from_prose(written)]
        for group in by_sense.values():
            for wording in group + self._chance.choices(group, k=max(0, _FEWEST - len(group))):
                is_joined = self._chance.random() < _JOINED and wording.sense not in _SLOTS
                more = f" , {self._chance.choice(group).text}" if is_joined else ""
                chosen.append(replace(wording, text=wording.text + more))
        urgent = [
            wording for wording in chosen if wording.sense in ("hush", "road")
        ]  # A driver's call for quiet.
        return [
            self._padded(wording)
            for wording in self._chance.sample(chosen, int(share * len(chosen))) + urgent
        ]

    def _for_each_value(self, wording: Wording) -> Iterator[Wording]:
        slot = next((slot for slot in _EACH if f"{{{slot}}}" in wording.sense), None)
        if slot is None:
            yield wording
            return
        for value, own in self._chance.sample(sorted(_EACH[slot].items()), 2):
            others = [name for other in _EACH[slot].values() if other != own for name in other]
            text = wording.text.replace(f"{{{slot}}}", self._chance.choice(own))
            text = text.replace("{other}", self._chance.choice(others))
            yield Wording(wording.sense.format_map({slot: value}), text.replace("the the", "the"))

    def _templates(self, senses: set[str]) -> Iterator[Wording]:
        """Templates catch these first, but not once they are padded."""
        for intent in known_intents():
            own = wordings(intent)
            for text in sorted(own.fixed.keys() & own.main)[: None if intent != "game" else 0]:
                sense = _SENSES.get(intent) or "=".join((intent, *(value for _, value in own.fixed[text])))
                if sense in senses and self._chance.random() < _SAMPLED_TEMPLATES / len(own.main):
                    yield Wording(sense, text)

    def _from_cards(self) -> Iterator[Wording]:
        """Teams read a question over to each other, and call out answers."""
        for question in self._chance.sample(self._questions, _SAMPLED_CARDS):
            yield Wording("conferring", re.sub(r"[][{}()<>*@]", "", question), is_talk=True)
            yield Wording("guessing", "{answer}", is_talk=True)

    def _from_prose(self, written: list[Wording]) -> Iterator[Wording]:
        """Without these, whatever is like no wording goes to the nearest command."""
        yield from (Wording("story", sentence, is_talk=True) for sentence in self._prose)
        short = (w.text.lower() for w in written if not w.is_talk and len(w.text.split()) < 3)
        meant = {word for text in short for word in re.findall(r"[\w']+", text)}
        stray = sorted(
            {word for sentence in self._prose for word in sentence.split()}
            - meant
            - {name.lower() for name in self._fillers["new"]}
        )
        for word in self._chance.sample(stray, _SAMPLED_WORDS):
            yield Wording("stray", word, is_talk=True)

    def _padded(self, wording: Wording) -> Example:
        chance, line, kind = self._chance.random, wording.text, wording.sense.partition("=")[0]
        question = self.composer.question(_ONLY_AT.get(kind, ()))
        label = TALK if kind in _TALK else _LABEL_AT.get((kind, question), wording.sense)
        marked = _SLOTS.get(kind, "")
        part = marked[marked.find("{") : marked.find("}") + 1]
        is_marked = bool(part) and line.count(part) == 1
        line = line.replace(part, marked) if is_marked else line
        line = f"@{label} {'{opener} [,]' * (chance() < 0.2)} {line}"
        if chance() < 0.1:
            line += " [,] {closer}"
        elif chance() < (0.02 if wording.is_talk else 0.1):
            line += " [,] {courtesy}"
        if chance() < _WITH_AN_ASIDE:
            aside = f"@- {self._chance.choice(self._asides)}"
            line = f"{line} , {aside}" if chance() < 0.7 else f"{aside} , {line}"
        elif question in ("confirm", "teams") and kind in QUESTIONS and chance() < 0.5:
            line = f"(@yes {{yes}}|@no {{no}}) , {line}"
        has_roles = is_marked or (kind not in _SLOTS and kind not in ("change_topic", "timer", "driver"))
        return replace(self._example(line, question), has_roles=has_roles)

    def _example(self, line: str, question: str) -> Example:
        said = list(self._misheard(labelled(drawn(line, self._fillers, self._chance))))
        text, by_start = "", {}
        for word in said:
            by_start[len(text)] = word
            text += f"{word.text} "
        words: list[Said] = []
        last = None
        for word in mask(text, _TABLE):
            source = by_start.get(word.token.start, last)
            if source is not last:
                words.append(replace(source, text=word.text))
            else:
                is_more = source.role != NO_ROLE and word.text[0] not in "',"
                words.append(Said(word.text, source.label, MORE if is_more else NO_ROLE))
            last = source
        words[:1] = [replace(word, begins=True) for word in words[:1]]
        return Example(cue(question), words, has_labels=question != QUESTION)

    def _misheard(self, said: list[Said]) -> Iterator[Said]:
        """As recognisers and hurried typists have it: half of them with no punctuation at all."""
        chance = self._chance.random
        pauses, has_apostrophes = self._chance.choice((0, 0, 0, 0.6, 1)), chance() > 0.06
        for word in said:
            is_spare = word.role == NO_ROLE and not word.begins
            if word.text in ",.?!":
                yield from [word] * (chance() < pauses)
                continue
            if is_spare and len(said) > 6 and word.text in _SWALLOWED and chance() < 3 * _SLIPPING:
                continue
            if word.role == NO_ROLE and word.text in self._slips and chance() < 4 * _SLIPPING:
                word.text = self._chance.choice(self._slips[word.text].split())
            if not has_apostrophes:
                word.text = (
                    word.text.replace("'", "") if word.role == NO_ROLE or len(word.text) < 6 else word.text
                )
            if is_spare and len(said) > 3 and chance() < _SLIPPING * (1 + 6 * (word.text == "and")):
                yield from (Said(um, word.label) for um in self._chance.choice((*_UMS, word.text)).split())
            word.text = word.text if pauses else word.text.strip(".?!") or word.text
            yield word
