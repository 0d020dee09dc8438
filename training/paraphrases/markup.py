"""The notation of the training lines, and how one line becomes labelled words.

(one|another)  [optional]  {part}     are drawn afresh each time
@label                                begins a clause; @- begins talk, and @+ words that open the next clause
<role some words>                     fills a slot; *word is short for <who word>
"""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from grammars.acts import Placing

TALK, NO_ROLE, MORE = "-", "-", "more"
ROLES = (NO_ROLE, "who", "kin", "me", "to", "team", "n", "a", MORE, *map(str, Placing))

_OPENING = "+"
CHOICE = re.compile(r"\(([^()[\]]*)\)|\[([^()[\]]*)\]")
_PART = re.compile(r"\{(\w+)\}")
_MARK = re.compile(r"@[\w=+-]+|<\w+|[>*,]|[^\s<>*,@]+")


@dataclass
class Said:
    text: str
    label: str = TALK
    role: str = NO_ROLE
    begins: bool = False


def drawn(line: str, parts: Mapping[str, Sequence[str]], chance: random.Random) -> str:
    changes = 1
    while changes:
        line, changes = CHOICE.subn(lambda choice: chance.choice(_alternatives(choice)), line)
    return _PART.sub(lambda part: drawn(chance.choice(parts[part[1]]), parts, chance), line)


def labelled(line: str) -> list[Said]:
    """The words of a line that has been drawn. A pause belongs to the clause before it."""
    found: list[Said] = []
    label, role, is_span, begins = TALK, NO_ROLE, False, True
    for mark in _MARK.findall(line):
        if mark[0] == "@":
            label, begins = mark[1:], True
        elif mark[0] in "<>*":
            role, is_span = {"<": mark[1:], ">": NO_ROLE, "*": "who"}[mark[0]], mark[0] == "<"
        elif mark[0] == "'" and found:
            found[-1].text += mark
        elif mark in ",.?!":
            found += [Said(mark, found[-1].label)] if found and found[-1].text not in ",.?!" else []
        else:
            is_new = not found or (
                begins and found[-1].label != _OPENING and not label == found[-1].label == TALK
            )
            found.append(Said(mark, label, role, is_new))
            role, begins = MORE if is_span else NO_ROLE, False
    for word, following in zip(reversed(found), [Said(""), *reversed(found)], strict=False):
        word.label = following.label if word.label == _OPENING else word.label
    return found


def _alternatives(choice: re.Match[str]) -> list[str]:
    if choice[1] is not None:
        return choice[1].split("|")
    optional = choice[2].split("|")
    return optional + [""] * len(optional)
