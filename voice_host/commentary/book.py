"""Situations and their lines, as the `commentary.yaml` of any package gives them."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from string import Template
from typing import Any, Literal

import yaml
from pydantic import TypeAdapter

from voice_host.wording.lines import COMMENTARY_FILE

Facts = dict[str, str | int]
Section = Literal["remarks", "welcome", "recap", "records", "awards"]

_COMPARE: dict[str, Callable[[Any, int], bool]] = {"=": operator.eq, ">=": operator.ge, "<=": operator.le}


@dataclass(frozen=True)
class Situation:
    name: str
    section: Section
    when: str  # clauses that must all hold, such as "scored, not rival, streak >= 3"
    rarity: int  # from 1 to 5
    say: tuple[str, ...]
    tease: tuple[str, ...] = ()  # more lines, for a side that can take them
    part: str = ""  # of the recap or the records, each of which is told once

    def holds(self, facts: Facts) -> bool:
        is_met = all(_is_true(clause, facts) for clause in self.when.split(", "))
        return is_met and any(can_fill(form, facts) for form in self.say)


def _is_true(clause: str, facts: Facts) -> bool:
    """A fact that is missing is false, and compares with nothing."""
    match clause.split():
        case [name]:
            return bool(facts.get(name))
        case ["not", name]:
            return not facts.get(name)
        case [name, sign, number]:
            return name in facts and _COMPARE[sign](facts[name], int(number))
    raise ValueError(f"not a condition: {clause}")


def can_fill(form: str, facts: Facts) -> bool:
    """The host doesn't know, for one, what the players' own printed cards say."""
    return all(facts.get(name, "") != "" for name in Template(form).get_identifiers())


@cache
def book_of(package: str) -> list[Situation]:
    text = files(package).joinpath(COMMENTARY_FILE).read_text("utf-8")
    return TypeAdapter(list[Situation]).validate_python(
        {"name": name, "section": section, **entry}
        for section, entries in yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)).items()
        for name, entry in entries.items()
    )
