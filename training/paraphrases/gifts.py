"""Whoonu's picks and rankings, from gifts.txt. Each thing, or its number, is marked with what is done to it.

There {_top} stands for a thing in that role, and {_} for one that is only spoken of.
"""

import random
import re
from pathlib import Path

from grammars.acts import Placing

QUESTION = "things"
_SHARES = {"picks": 24, "lists": 34, "singles": 12, "changes": 11, "talk": 19}
_BY_NUMBER = (
    "number <ROLE {_cardinal}>",
    "(number|card|option|thing) <ROLE {_cardinal}>",
    "the <ROLE {_ordinal}> (one|one|one|card|thing)",
    "<ROLE {_cardinal}>",
)
_BY_NAME = ("<ROLE kites>",) * 22 + ("the <ROLE kites>", "the <ROLE kites>", "the <ROLE kites> one")


def read_gifts() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """The lines of each kind, and the parts."""
    kinds, parts = {}, {"_": ["kites"] * 12 + ["the kites"]}
    for section in re.split(r"(?m)^# ", Path(__file__).with_suffix(".txt").read_text("utf-8"))[1:]:
        heading, *lines = filter(None, section.splitlines())
        (parts if heading.startswith("{") else kinds)[heading.strip("{}")] = lines
    for role in Placing:
        parts[f"_{role}"] = [way.replace("ROLE", role) for way in (*_BY_NAME, *_BY_NUMBER)]
    return kinds, parts


def gift_utterances(kinds: dict[str, list[str]], count: int, chance: random.Random) -> list[tuple[str, str]]:
    """Each as its line and its question. No label is taught."""
    found = []
    for kind in chance.choices(list(_SHARES), list(_SHARES.values()), k=count):
        line = chance.choices(kinds[kind], [len(line) ** 0.6 for line in kinds[kind]])[0]
        if chance.random() < 0.3:
            line = f"({{opener}}|{{_musing}}|{{_musing}}) [,] {line}"
        if chance.random() < 0.2:
            line += " [,] ({closer}|{_afterword}|{_afterword})"
        found.append((line, QUESTION))
    return found
