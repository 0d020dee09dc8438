"""The slots of a paraphrase. The model says what is wanted; the words say of whom, or of what."""

import re

from grammars.english.text import word_table, words
from grammars.english.vocabulary import FUNCTION_WORDS
from grammars.learned.clause import Clause, as_written
from grammars.learned.masking import PLAYER, TEAM
from grammars.requests.topics import find_topic

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_PLACES = word_table(
    "opening 1, start 1, starts 1, begin 1, begins 1, last last, final last, end last, ends last"
)
_PLACES |= {word: str(place) for place, word in enumerate(_ORDINALS.split(), 1)}
_COUNTS = {word: str(place) for place, name in enumerate(_NUMBERS.split(), 1) for word in (name, str(place))}
_CHOICE_LETTER = re.compile(
    r"\b[b-f]\b(?!')|(?:(?<=option )|(?<=choice )|(?<=answer ))a\b|\ba(?= was| again|$)"
)


def open_slots(intent: str, value: str, whole: str, clause: Clause) -> dict[str, str] | None:
    """None if the intent needs a slot that the words do not fill. `value` is any that its label has."""
    said = as_written(whole, clause.words)
    players, teams = (
        list(dict.fromkeys(word.known for word in clause.words if word.known and word.text == kind))
        for kind in (PLAYER, TEAM)
    )
    match intent:
        case "deck" | "rolled":
            return {} if value == "purple" else {"deck": value}
        case "secrets":
            return {"mode": value}
        case _ if value:
            return {value: "yes"}
        case "got_it":
            return _one("who", list(names_in(clause))) or {}
        case "change_topic":
            topics = [as_written(whole, filler) for filler in clause.filling("a")]
            return (_one("phrase", topics[:1]) or {}) | (_one("who", players) or {})
        case "explain":
            if topic := find_topic(said) or find_topic(whole):  # "It's a Cameo. What do we do?"
                return {"topic": topic}
            return None if "game" in words(said) else {}  # The whole game is for `rules`.
        case "teams":
            return _one("player", players) or _one("team", teams) or {}
        case "repeat_letter":
            return _one("place", _places(said))
        case "repeat_choice":
            letters = [str(ord(c) - ord("a") + 1) for c in _CHOICE_LETTER.findall(" ".join(words(said)))]
            return _one("choice", letters or [place for place in _places(said) if place != "last"])
    return {}


def names_in(clause: Clause) -> tuple[str, ...]:
    """The players and teams that it is about, as the host spells them where it knows them."""
    fillers = clause.filling("who", "me") or [[word] for word in clause.words if word.text in (PLAYER, TEAM)]
    names = (filler[0].known or " ".join(word.text for word in filler) for filler in fillers)
    return tuple(dict.fromkeys(name for name in names if name not in FUNCTION_WORDS))


def _one(slot: str, values: list[str]) -> dict[str, str] | None:
    return {slot: values[0]} if len(values) == 1 else None


def _places(said: str) -> list[str]:
    """An ordinal wins over a number: "the second one"."""
    heard = words(said)
    return [_PLACES[w] for w in heard if w in _PLACES] or [_COUNTS[w] for w in heard if w in _COUNTS]
