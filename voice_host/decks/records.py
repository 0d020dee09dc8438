"""What every file format is read into, before its cards are made."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from engine.cards import Activity, Play
from voice_host.decks.cleaning import keyword
from voice_host.decks.faults import MAX_CARDS, TOO_MANY, Finding, UnreadableError, quoted

FIELDS = (
    *("activity", "question", "answer", "accept", "reject", "choices", "hint"),
    *("clues", "level", "club", "sentence", "tune", "topic", "say", "id"),
)
LISTS = frozenset({"accept", "reject", "choices", "clues"})
_OTHER_NAMES = {
    "activity": ("activities",),
    "question": ("thing", "things", "whoonuthings"),
    "answer": ("correctanswer", "rightanswer"),
    "accept": ("accepted", "alsoaccept"),
    "reject": ("rejected",),
    "choices": ("options",),
    "topic": ("category",),
}
_NAMES = {
    name: meant
    for meant in FIELDS
    for name in (meant, meant.removesuffix("s"), f"{meant}s", *_OTHER_NAMES.get(meant, ()))
}
BROKEN = -1  # the column of a row that could not be split into cells


@dataclass(frozen=True)
class BadValue:
    """A value that is a fault only if it stands in a column that is used."""

    cause: str  # follows the field's name


Value = str | list[str] | BadValue
Row = tuple[int, dict[int, Value]]  # its number, and its filled cells by column


@dataclass(frozen=True)
class Options:
    """What the user has said about a file that could be read in several ways."""

    activity: Activity | None = None  # of the cards that name none
    swap: bool = False  # questions and answers
    key: str | None = None  # how the answer column marks a choice
    encoding: str | None = None

    @property
    def wants_a_list(self) -> bool:
        return self.activity is not None and self.activity.play not in (Play.OPEN, Play.CHOICE)


class Record(NamedTuple):
    place: str
    values: dict[str, Value]
    among_answers: bool  # if not, a bare question is a Whoonu thing


@dataclass
class Draft:
    """One file's records, and all that has been found wrong with it so far."""

    file: str
    options: Options
    records: list[Record] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)  # the places of cards left out for needing one
    may_hold_html: bool = True
    decimal_commas: bool = False  # likely, where semicolons separate the cells

    def add(self, place: str, values: dict[str, Value], *, among_answers: bool = True) -> None:
        if len(self.records) == MAX_CARDS:
            self.findings.clear()
            raise UnreadableError(TOO_MANY)
        self.records.append(Record(place, values, among_answers))

    def fault(self, place: str, cause: str, *, of_card: bool = False) -> None:
        self.findings.append(Finding(self.file, place, cause, of_card=of_card))

    def warn(self, place: str, cause: str) -> None:
        self.findings.append(Finding(self.file, place, cause, warning=True))

    def unknown_name(self, place: str, kind: str, name: str, present: Iterable[str]) -> None:
        """A stranger is left out, but a misspelling would quietly change the cards."""
        meant = "".join(get_close_matches(keyword(name), FIELDS, n=1, cutoff=0.82))
        if meant and meant not in present:
            self.fault(place, f'the {kind} {quoted(name)} is unknown; rename it, perhaps to "{meant}"')
        else:
            self.warn(place, f"the {kind} {quoted(name)} is not used")


def unplayable(kind: str) -> dict[str, Value]:
    return {"card": BadValue(f"is {kind}, which cannot be played aloud")}


def open_question(question: str, answers: list[str]) -> dict[str, Value]:
    return {"question": question, "answer": "".join(answers[:1]), "accept": answers[1:]}


def marked_choices(question: str, choices: list[tuple[str, bool]]) -> dict[str, Value]:
    """Each choice comes with whether it is right."""
    right = [text for text, is_right in choices if is_right]
    if len(right) != 1:
        return {"card": BadValue(f"has {len(right)} right choices, and needs exactly one")}
    return {"question": question, "answer": right[0], "choices": [text for text, _ in choices]}


def swap_sides(records: Iterable[Record]) -> None:
    for values in (record.values for record in records):
        values["question"], values["answer"] = values.get("answer", ""), values.get("question", "")


def field_named(name: str) -> str | None:
    return _NAMES.get(keyword(name))
