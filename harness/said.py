"""The utterances that training keeps back, as the model reads them. Run as a module, it lists the misses."""

import random
import re

from grammars.acts import Setting
from grammars.learned.senses import TALK, are_kin
from harness.acts import bare
from harness.phrasebook import paraphraser
from training.paraphrases.said import read_said

_KNOWN, _NEW = (
    ("Priya", "Tom", "Marcus", "Jen"),
    ("Noor", "Ed", "Oksana", "Walter", "Mei", "Kwame", "Ingrid", "Luis"),
)
_SAME = {
    "commit": "guessing",
    "lock": TALK,
    "thanks": TALK,
    "children": "players",
    "more": "team",
    "keep": "yes",
}
_SAME |= dict.fromkeys(("wait", "hush", "road"), "pause")


def misses(*, spoken):
    """Those whose clauses ask for anything more or less than was meant, and how many were tried."""
    chance, missed = random.Random(1), []
    lines = [entry for entry in read_said(kept_back=True) if entry[0] != "things"]  # Those have no clauses.
    for question, line in lines:
        names = iter(chance.sample(_NEW, len(_NEW)) * 2)
        text = re.sub(r"\{new\}", lambda _, names=names: next(names), line)
        text = re.sub(r"\bAnn\b", lambda _: chance.choice(_KNOWN), re.sub(r"@\S+ |<\w+ |[>*]", "", text))
        clauses = (
            paraphraser().hear(bare(text) if spoken else text, Setting(question, _KNOWN, ("Fox",))).clauses
        )
        found = _deeds(max(clause.labels, key=clause.labels.get) for clause in clauses)
        meant = _deeds(re.findall(r"@(\S+)", line))
        if not (_covers(found, meant) and _covers(meant, found)):
            missed.append(f"{question}: {line} => {' '.join(sorted(found))}")
    return missed, len(lines)


def _deeds(labels):
    return {_SAME.get(label, label) for label in labels} - {TALK}


def _covers(some, others):
    return all(any(one == other or are_kin(one, other) for one in some) for other in others)


if __name__ == "__main__":
    for spoken in (True, False):
        missed, tried = misses(spoken=spoken)
        print(f"{'Without' if spoken else 'With'} capitals and punctuation: {tried - len(missed)} of {tried}")
    print(*missed, sep="\n")
