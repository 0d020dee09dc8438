"""Long, rambling utterances, composed from the clauses in acts/*.txt.

There "# label" heads the clauses of an act, "# label: question question" those that mean it only after such a
question, and "# {name}" the ways to say a part.
"""

import random
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from training.paraphrases.markup import TALK

# How often each question is the open one.
_IN_PLAY = {
    "answer": 5,
    "guess": 3,
    "deck": 2.5,
    "ready": 2,
    "gift": 2.5,
    "result": 1,
    "who": 0.5,
    "resume": 0.5,
}
QUESTIONS = _IN_PLAY | {"teams": 7, "players": 5, "game": 5, "confirm": 2, "play_again": 1, "topic": 0.5}
QUESTIONS |= dict.fromkeys(("length", "driver", "children", "by_ear", "birthday", "namesake"), 0.5)
# Beside the length of its line, which tells how many wordings it holds.
_WEIGHTS = {
    "players": 2.2,
    "team": 2.2,
    "game": 2.5,
    "age": 1.5,
    "points": 1.4,
    "swap": 1.5,
    "cannot": 0.9,
    TALK: 1.1,
}
_FURTHER_CLAUSES = {0: 62, 1: 28, 2: 8, 3: 2}
_USUAL_LOSS = 2.0
_ALONE = (TALK, "yes", "no", "lock", "guessing")  # These lines are whole utterances.


@dataclass(frozen=True)
class Clause:
    label: str
    line: str
    questions: tuple[str, ...]

    @property
    def kind(self) -> str:
        return self.label.partition("=")[0]


def read_clauses() -> tuple[list[Clause], dict[str, list[str]]]:
    """The clauses, and the parts."""
    clauses, parts = [], defaultdict(list)
    for file in sorted(Path(__file__).parent.glob("acts/*.txt")):
        for section in re.split(r"(?m)^# ", file.read_text("utf-8"))[1:]:
            heading, *lines = filter(None, section.splitlines())
            label, _, questions = heading.partition(":")
            if label.startswith("{"):
                parts[label.strip("{}")] += lines
            else:
                asked = tuple(_IN_PLAY if questions.split() == ["play"] else questions.split())
                clauses += [Clause(label, line, asked) for line in lines]
    return clauses, dict(parts)


@dataclass(frozen=True)
class Composed:
    line: str
    question: str
    clauses: tuple[Clause, ...] = ()


class Composer:
    def __init__(self, clauses: list[Clause], asides: list[str], chance: random.Random) -> None:
        self._chance, self._asides, self._clauses = chance, asides, clauses
        self._losses = dict.fromkeys(clauses, _USUAL_LOSS)

    def note(self, clauses: tuple[Clause, ...], loss: float) -> None:
        """Clauses that the model still gets wrong are drawn more often."""
        for clause in clauses:
            self._losses[clause] += 0.1 * (min(loss / len(clauses), 4 * _USUAL_LOSS) - self._losses[clause])

    def question(self, among: tuple[str, ...] = ()) -> str:
        among = among or tuple(QUESTIONS)
        return self._chance.choices(among, [QUESTIONS[question] ** 0.8 for question in among])[0]

    def utterances(self, count: int) -> list[Composed]:
        weights = [
            _WEIGHTS.get(c.kind, 1)
            * min(max(len(c.line), 70), 400) ** 0.6
            * (self._losses[c] + _USUAL_LOSS / 4)
            for c in self._clauses
        ]
        pool = iter(self._chance.choices(self._clauses, weights, k=12 * count))
        found = []
        for _ in range(count):
            chosen = [first := next(pool)]
            question = self.question(first.questions)
            further = self._chance.choices(*zip(*_FURTHER_CLAUSES.items(), strict=True))[0]
            while len(chosen) <= further and first.kind not in _ALONE:
                if _may_follow(clause := next(pool), chosen, question):
                    chosen.append(clause)
            found.append(Composed(self._utterance(chosen, question), question, tuple(chosen)))
        return found

    def _utterance(self, chosen: list[Clause], question: str) -> str:
        chance, first = self._chance.random, chosen[0]
        line = " @+ {joiner} ".join(f"@{clause.label} {clause.line}" for clause in chosen)
        if first.kind in ("yes", "no"):
            return line
        if question in ("teams", "confirm") and first.kind != TALK and chance() < 0.35:
            line = f"(@yes {{yes}}|@no {{no}}) , @+ [but|and|only|except] {line}"
        elif chance() < 0.33:
            line = f"@+ {{lead_in}} [,] {line}"
        if chance() < 0.2:
            aside = "{remark}" if chance() < 0.4 else self._chance.choice(self._asides)
            return f"@- {aside} , {line}" if chance() < 0.35 else f"{line} , @- [because|and|cos] {aside}"
        return f"{line} [,] {{tail}}" if chance() < 0.22 else line


def _may_follow(clause: Clause, chosen: list[Clause], question: str) -> bool:
    lists_people = {"players", "team", "count"}
    return (
        clause.kind not in _ALONE
        and (not clause.questions or (question in clause.questions and len(clause.line) > 30))
        and not (clause.kind in lists_people and any(other.kind in lists_people for other in chosen))
        and not (clause.kind == "game" and any(other.kind == "game" for other in chosen))
    )
