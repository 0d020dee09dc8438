"""The sentence templates, read once and expanded an intent at a time."""

import re
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from grammars.english.text import word_table

Slots = tuple[tuple[str, str], ...]
SLOT = re.compile(r"\{(\w+)\}")

_CONTRACTIONS = word_table(
    """what's what is, whats what is, that's that is, thats that is, where's where is, it's it is, its it is,
    who's who is, whos who is, how's how is, nobody's nobody is, one's one is, we're we are, i'm i am,
    im i am, you're you are, we'll we will, i'll i will, we've we have, i've i have, i'd i would,
    we'd we would, don't do not, dont do not, didn't did not, didnt did not, isn't is not, wasn't was not,
    can't cannot, cant cannot, lets let's, ok okay, kid's kids, wanna want to, gonna going to, gimme give me,
    1 one, 2 two, 3 three, 4 four, 5 five, 6 six"""
)


@dataclass(frozen=True)
class Wordings:
    """Every way to say one intent, in standard words, with the slots that it implies."""

    main: tuple[str, ...]  # The plainest form of each template, as it is written.
    fixed: dict[str, Slots]
    open: tuple[tuple[frozenset[str], str, Slots], ...]  # With a name in it: its set words, and its pattern.


def standard(said: list[str]) -> list[str]:
    """One spelling for words that have two: "what's" and "what is", "2" and "two"."""
    return [part for word in said for part in _CONTRACTIONS.get(word, word).split()]


@cache
def wordings(intent: str) -> Wordings:
    from hassil import parse_sentence, sample_expression

    blocks, rules = _templates()
    if intent not in blocks:
        raise ValueError(f"there are no templates for the intent {intent!r}")
    main: list[tuple[int, str]] = []
    every: dict[str, Slots] = {}
    for block in blocks[intent]:
        for place, template in enumerate(block["sentences"]):
            expand = partial(sample_expression, parse_sentence(template).expression, None, rules)
            plainest = next(iter(expand(expand_lists=False, skip_optionals=True)))
            main.append((place, " ".join(plainest.split())))
            for text in expand(expand_lists=False):
                every.setdefault(" ".join(standard(text.split())), tuple(block.get("slots", {}).items()))
    return Wordings(
        tuple(text for _, text in sorted(main, key=lambda entry: entry[0])),
        {text: slots for text, slots in every.items() if "{" not in text},
        tuple(
            (frozenset(SLOT.sub("", text).split()), SLOT.sub(r"(?P<\1>.+?)", text), slots)
            for text, slots in every.items()
            if "{" in text
        ),
    )


def known_intents() -> tuple[str, ...]:
    return tuple(_templates()[0])


@cache
def _templates() -> tuple[dict[str, list[dict[str, Any]]], dict[str, Any]]:
    """Each intent's blocks of sentences, and the rules that they share."""
    import yaml
    from hassil import parse_sentence

    blocks: dict[str, list[dict[str, Any]]] = {}
    rules: dict[str, str] = {}
    for file in sorted(Path(__file__).with_name("templates").glob("*.yaml")):
        # A base loader keeps "yes", "no" and "on" as the words they are.
        loaded = yaml.load(file.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        rules |= loaded.get("expansion_rules", {})
        for intent, entry in loaded["intents"].items():
            blocks.setdefault(intent, []).extend(entry["data"])
    return blocks, {name: parse_sentence(rule) for name, rule in rules.items()}
