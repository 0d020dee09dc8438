"""Pairs of answers that are close in meaning, and pairs of one kind that are not."""

import tomllib
from itertools import permutations
from pathlib import Path

from grammars.judging import AnswerKey, Kind, Verdict, judge


def called_wrong(name):
    """For each close pair of a set, both ways, and then for each other pair: whether it is called wrong."""
    words = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))[name]
    close = [" ".join(pair.split()).split("/") for pair in words["close"].split(",")]
    apart = [pair for kind in words["kinds"] for pair in permutations(kind.split(", "), 2)]
    return [
        [judge(Kind.OPEN, AnswerKey(answer), said).verdict is Verdict.WRONG for answer, said in pairs]
        for pairs in ([*close, *(pair[::-1] for pair in close)], apart)
    ]
