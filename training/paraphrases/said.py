"""Whole utterances, from said/*.txt. There "# question" heads those that were said at it."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

_KEPT_BACK = 14  # One line in so many is never trained on, and the tests measure with those.
_CLAUSE = re.compile(r"@?[^@]+")
_REQUESTS = re.compile(
    r"@(?:score|time_left|last_round|pause|where|louder|slower|level=\w+|leave|join|stop) "
)


def read_said(*, kept_back: bool) -> list[tuple[str, str]]:
    """Each as its question and its line."""
    found = []
    for file in sorted(Path(__file__).parent.glob("said/*.txt")):
        for section in re.split(r"(?m)^# ", file.read_text("utf-8"))[1:]:
            question, *lines = filter(None, section.splitlines())
            found += [(question, line) for line in lines]
    return [entry for entry in found if (crc32(entry[1].encode()) % _KEPT_BACK == 0) == kept_back]


def varied(said: list[tuple[str, str]], chance: random.Random) -> Iterator[tuple[str, str]]:
    """With other asides, answers and afterthoughts, so that no line can be learnt by heart."""
    alike = defaultdict(list)
    for question, line in said:
        for clause in _CLAUSE.findall(line):
            alike[question, clause.split()[0]].append(clause)
    requests = [clause for _, line in said for clause in _CLAUSE.findall(line) if _REQUESTS.match(clause)]
    for question, line in said:
        clauses = []
        for clause in (own := _CLAUSE.findall(line)):
            label = clause.split()[0]
            if len(own) > 1 and chance.random() < (0.3 if label == "@-" else 0.12):
                clause = chance.choice(alike[question, label])
            if label in ("@commit", "@guessing") and chance.random() < 0.4:
                clause = re.sub(r"<a [^>]*>", "<a {answer}>", clause)
            clauses.append(clause)
        if len(clauses) < 3 and line[0] == "@" and chance.random() < 0.06:
            clauses.append(chance.choice(requests))
        yield question, re.sub(r"[.?!;:]+(?=\s|$)", " ,", " ".join(clauses))
