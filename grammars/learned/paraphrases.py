"""What the templates miss: an utterance in anybody's own words, read a clause at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from grammars.acts import SEATING, Act, Do, Setting
from grammars.company import written_list
from grammars.english.text import recent
from grammars.learned.acting import read_acts
from grammars.learned.clause import Clause, as_written
from grammars.learned.masking import cue, mask
from grammars.learned.senses import CONTENT, INTENTS, TALK, is_an_act, weighed
from grammars.learned.slots import names_in, open_slots
from grammars.requests import Asked

if TYPE_CHECKING:
    from grammars.learned.encoder import Encoder

_MAY_BRING_A_NAME = (*SEATING, Do.RENAME, Do.TEAM_NAME, "children")


@dataclass(frozen=True)
class Paraphrase:
    intent: Asked
    probability: float
    said: str  # The clause.


@dataclass(frozen=True)
class Offer:
    """A clause that gives the question its content."""

    kind: str  # One of `CONTENT`.
    probability: float
    said: str
    answer: str  # The very words that are put forward.
    names: tuple[str, ...]  # Of the players and teams that it is about.


@dataclass(frozen=True)
class ModelReading:
    """All that one pass of the model makes of an utterance. Each kind is in the order said."""

    clauses: tuple[Clause, ...]
    acts: tuple[Act, ...]
    asked: tuple[Paraphrase, ...]  # Each clause's likeliest intent.
    near: tuple[Paraphrase, ...]  # The runners-up.
    offers: tuple[Offer, ...]
    idle: float  # The probability that it is all mere talk, though it may hold a name or a thing.

    @property
    def is_about_the_seated(self) -> bool:
        """Whether it steers, and any name in it should be one that the host knows."""
        kinds = {max(c.labels, key=c.labels.__getitem__).partition("=")[0] for c in self.clauses}
        return any(map(is_an_act, kinds)) and kinds.isdisjoint(_MAY_BRING_A_NAME)


class Paraphraser:
    def __init__(self, folder: Path) -> None:
        """`folder` holds the encoder as published."""
        self._folder = folder
        self.hear = lru_cache(maxsize=64)(self._hear)

    @cached_property
    def _encoder(self) -> "Encoder":
        """Loaded at the first need, which a game of stock phrases never has."""
        from grammars.learned.encoder import Encoder

        return Encoder(self._folder)

    def _hear(self, said: str, setting: Setting) -> ModelReading:
        """`said` is without the wake phrase."""
        said = recent(said)
        clauses = self._encoder.read(cue(setting.question), mask(said, setting))
        steering, asked, near, offers, idle = [], [], [], [], 1.0
        for clause in clauses:
            text = as_written(said, clause.words)
            chances = weighed(clause.labels, text, setting)
            idle = min(idle, dict(chances).get(TALK, 0.0))
            # It may be sure that a clause steers, and less sure how. The change is read back in any case.
            if acts := [(label, chance) for label, chance in chances if is_an_act(label)]:
                steering.append((clause, acts[0][0], sum(chance for _, chance in acts)))
            if content := [(label, chance) for label, chance in chances if label in CONTENT]:
                answer = as_written(said, next(reversed(clause.filling("a")), []))
                total = sum(chance for _, chance in content)
                offers.append(Offer(content[0][0], total, text, answer, names_in(clause)))
            intents = list(_intents(said, clause, chances))
            asked += intents[:1]
            near += intents[1:]
        listed = written_list(said, setting) or read_acts(steering)
        return ModelReading(tuple(clauses), listed, tuple(asked), tuple(near), tuple(offers), idle)

    def prepare(self) -> None:
        """Load now, so that the first utterance need not wait."""
        self.hear("ready", Setting())


def _intents(said: str, clause: Clause, chances: list[tuple[str, float]]) -> Iterator[Paraphrase]:
    for label, chance in chances:
        name, _, value = label.partition("=")
        name = INTENTS.get(name, name)
        is_an_intent = label not in (TALK, *CONTENT) and not is_an_act(label)
        if is_an_intent and (slots := open_slots(name, value, said, clause)) is not None:
            yield Paraphrase(Asked(name, slots), chance, as_written(said, clause.words))
