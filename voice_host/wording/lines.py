"""The wordings of each line, and how one is filled in for the ear and for the eye."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template

import yaml

from voice_host.text import printable


@dataclass(frozen=True)
class Text:
    """In `ear`, a letter to be named stands in braces."""

    ear: str
    eye: str

    @property
    def spoken(self) -> str:
        """What the ear gets, in print."""
        return re.sub("[{}]", "", self.ear)


Value = str | int | Text
COMMENTARY_FILE = "commentary.yaml"  # in a format of its own


def plain(value: Value) -> Text:
    """Text from players or cards, in which braces and control characters mean nothing."""
    if isinstance(value, Text):
        return value
    text = printable(str(value))
    return Text(text.replace("{", "(").replace("}", ")"), text)


@cache
def wordings() -> dict[str, tuple[list[str], list[str]]]:
    """Each line's long and short wordings. A file gives one text, a list, or `long` and `short`."""
    lines = {}
    for file in Path(__file__).parents[1].rglob("*.yaml"):
        if file.name == COMMENTARY_FILE:
            continue
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        for key, entry in yaml.load(file.read_text("utf-8"), loader).items():
            forms = (entry["long"], entry["short"]) if isinstance(entry, dict) else (entry, entry)
            long, short = ([form] if isinstance(form, str) else form for form in forms)
            lines[key] = (long, short)
    return lines


def label(key: str) -> str:
    """A line that is only a name, for a button or the middle of a sentence."""
    return wordings()[key][0][0]


def explains(key: str) -> bool:
    """Whether its long form is a lesson, which a group needs only once. Help is asked for, so it is not."""
    long, short = wordings()[key]
    return long != short and not key.startswith(("help.", "setup."))


def filled(form: str, values: Mapping[str, Value]) -> Text:
    texts = {name: plain(value) for name, value in values.items()}
    ear = Template(form).substitute({name: text.ear for name, text in texts.items()})
    eye = Template(re.sub("[{}]", "", form)).substitute({name: text.eye for name, text in texts.items()})
    return Text(_tidy(ear), _tidy(eye))


def _tidy(text: str) -> str:
    """A filled-in value may start a sentence, or bring its own full stop."""
    text = re.sub(r"([.?!])\.(?=\s|$)", r"\1", " ".join(text.split()))
    return re.sub(r"(^|[.?!] )([a-z])", lambda match: match[1] + match[2].upper(), text)
