"""What the synthetic voices are given to say, and how the model should write it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from string import ascii_uppercase

import yaml
from tokenizers import Tokenizer

from engine.cards import Activity
from grammars.english import is_known, spoken_forms
from grammars.requests import Grammar
from grammars.requests.catalogue import known_intents
from training.paraphrases.markup import drawn, labelled
from training.paraphrases.steering import Composer, read_clauses
from voice_host.decks import load_cards

_COMMONEST_TOKENS = 24_000
_LONGEST_SENTENCE, _LONGEST_STEERING = 9, 16  # words


@dataclass(frozen=True)
class Line:
    kind: str
    said: str  # "{A}" names a letter
    text: str


class Script:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._lists = yaml.safe_load(Path(__file__).with_name("lines.yaml").read_text(encoding="utf-8"))
        cards = load_cards()
        self._answers = [text for card in cards for text in (card.answer, *card.choices) if text]
        self._things = [card.question for card in cards if card.activity is Activity.WHOONU]
        prose = (text for card in cards for text in (card.question, *card.clues) if text)
        self._prose = [
            text[0].lower() + text[1:]
            for text in prose
            if 2 < len(text.split()) <= _LONGEST_SENTENCE and re.fullmatch(r"[A-Z][a-z ,']+[.?]", text)
        ]
        self._commands = Grammar(known_intents()).phrases()
        self._clauses, parts = read_clauses()
        fillers = Path(__file__).parents[1].joinpath("paraphrases/fillers.yaml").read_text(encoding="utf-8")
        names = dict.fromkeys(("name", "new"), self._lists["names"])
        self._parts = yaml.load(fillers, yaml.BaseLoader) | parts | names | {"answer": self._answers}
        # Tokens are numbered from the commonest, so the early ones make a list of everyday words.
        tokens = (tokenizer.decode([token]) for token in range(_COMMONEST_TOKENS))
        self._words = [
            word[1:] for word in tokens if re.fullmatch(r" [a-z]{2,}", word) and is_known(word[1:])
        ]

    def line(self, pick: Random) -> Line:
        writers: dict[str, tuple[float, Callable[[Random], str]]] = {
            "word": (19, self._word),
            "answer": (11, self._answer),
            "number": (7, self._number),
            "reply": (8, lambda pick: pick.choice(self._lists["replies"])),
            "commit": (4, lambda pick: pick.choice(self._lists["commits"])),
            "committed": (6, self._committed),
            "command": (9, self._command),
            "talk": (3, self._talk),
            "steering": (10, self._steering),
            "laugh": (1, lambda pick: pick.choice(self._lists["laughs"])),
            "names": (3, self._names),
            "things": (2, lambda pick: ", ".join(pick.sample(self._things, pick.randint(2, 4)))),
            "letter": (7, lambda pick: f"{{{pick.choice(ascii_uppercase)}}}"),
            "spelling": (6, self._spelling),
        }
        [kind] = pick.choices(list(writers), [share for share, _ in writers.values()])
        said = _in_words(writers[kind][1](pick), pick)
        text = re.sub(r"\},? \{", " ", said).replace("{", "").replace("}", "")
        return Line(kind, said + pick.choice("..!?"), "" if kind == "laugh" else text)

    def _word(self, pick: Random) -> str:
        """Mostly short ones, which are the hardest to hear."""
        return min(pick.sample(self._words, pick.randint(1, 4)), key=len)

    def _answer(self, pick: Random) -> str:
        lead_in = pick.choice(self._lists["lead_ins"]) + " " if pick.random() < 0.15 else ""
        return lead_in + pick.choice(self._answers)

    def _number(self, pick: Random) -> str:
        day = pick.choice(["1st", "2nd", "3rd", *(f"{day}th" for day in range(4, 21))])
        return pick.choice(
            [
                *[str(pick.randint(0, 10))] * 3,
                *[str(pick.randint(11, 99))] * 2,
                str(pick.randint(100, 999)),
                str(pick.randint(1500, 2030)),
                " ".join(str(pick.randint(0, 9)) for _ in range(pick.randint(2, 4))),
                f"{pick.choice(self._lists['months'])} {day}",
            ]
        )

    def _committed(self, pick: Random) -> str:
        letter, truth = f"{{{pick.choice('ABCDE')}}}", pick.choice(["true", "false"])
        answer = pick.choice([self._answer(pick), self._word(pick), self._number(pick), letter, truth])
        commit = pick.choice(self._lists["commits"])
        return f"{commit}, {answer}" if commit.endswith("answer") else f"{commit} {answer}"

    def _command(self, pick: Random) -> str:
        """Main wordings come first in the list, and are said most."""
        command = self._commands[int(pick.random() ** 2 * len(self._commands))]
        command = re.sub(r"\b[b-f]$", lambda letter: f"{{{letter[0].upper()}}}", command)
        return _as_heard(pick.choices([command, f"hey host, {command}", "hey host"], [10, 9, 1])[0])

    def _steering(self, pick: Random) -> str:
        """One of the sentences from which the text model learns to run an evening."""
        while True:
            composed, *_ = Composer(self._clauses, self._lists["talk"], pick).utterances(20)
            said = [word.text for word in labelled(drawn(composed.line, self._parts, pick))]
            text = " ".join(said).replace(" ,", ",").strip(",.?! ")
            if len(text.split()) <= _LONGEST_STEERING:
                return _as_heard(f"hey host, {text}" if pick.random() < 0.3 else text)

    def _talk(self, pick: Random) -> str:
        return pick.choice(pick.choice([self._lists["talk"], self._prose]))

    def _names(self, pick: Random) -> str:
        *first, last = pick.sample(self._lists["names"], pick.choice([1, 1, 2, 3, 4, 5]))
        return f"{', '.join(first)} and {last}" if first else last

    def _spelling(self, pick: Random) -> str:
        """Mostly not words, so that the model never learns to mend a misspelling."""
        letters = list(pick.choice(self._words).upper()[:9])
        if pick.random() < 0.7:
            pick.shuffle(letters)
            letters[pick.randrange(len(letters))] = pick.choice(ascii_uppercase)
        return pick.choice([" ", ", "]).join(f"{{{letter}}}" for letter in letters)


def _as_heard(text: str) -> str:
    return re.sub(r"\bi\b", "I", re.sub(r"(?i)whoonu", "who knew", text))


def _in_words(text: str, pick: Random) -> str:
    """With numbers written out, and no punctuation but commas and apostrophes."""
    text = re.sub(r"\d[\d,.]*\d\w*|\d\w*", lambda number: pick.choice(spoken_forms(number[0])[:2]), text)
    return " ".join(re.sub(r"[^\w{},' ]", " ", text.replace(".", "")).split())
