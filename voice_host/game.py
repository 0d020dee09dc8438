"""A game as the host keeps it: the state, its house rules, and the way back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from engine import Player, State, Team
from voice_host.beats import Beat
from voice_host.preferences import HouseRules

UNDO_STEPS = 100

Deed = Literal["right", "miss", "choice", "skip", "gift", "ranking", "last_round", "points", "stop"]


@dataclass(frozen=True, eq=False)
class Checkpoint:
    """The state just before something that the players decided."""

    state: State
    deed: Deed
    beats: int = 0  # how many there were


@dataclass(frozen=True)
class Game:
    state: State
    rules: HouseRules
    past: tuple[Checkpoint, ...] = ()
    # Each card that the room has met, and who knows its answer. Undo never takes this back.
    known: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    beats: tuple[Beat, ...] = ()  # from its start, or none at all
    said: tuple[str, ...] = ()  # what must not be said again this evening, whatever is undone
    remarked_at: int = 0  # the turn of the last remark
    eased: str = ""  # the team that has easier cards for this game alone
    due: tuple[Team, ...] = ()  # the people who will play from the next card, until the state has them

    @property
    def players(self) -> tuple[Player, ...]:
        """With any latecomer who is waiting for the card to end."""
        return tuple(player for team in self.due for player in team.players) or self.state.players

    def advanced(self, state: State, deed: Deed | None) -> "Game":
        here = [Checkpoint(self.state, deed, len(self.beats))] if deed else []
        past = (*self.past, *here)[-UNDO_STEPS:]
        return replace(self, state=state, past=past)

    def rewound(self, checkpoint: Checkpoint) -> "Game":
        past = self.past[: self.past.index(checkpoint)]
        return replace(self, state=checkpoint.state, past=past, beats=self.beats[: checkpoint.beats])

    def renamed(self, old: str, new: str) -> "Game":
        past = tuple(replace(point, state=point.state.renamed(old, new)) for point in self.past)
        known = {card: tuple(new if n == old else n for n in names) for card, names in self.known.items()}
        beats, eased = (
            tuple(beat.renamed(old, new) for beat in self.beats),
            new if self.eased == old else self.eased,
        )
        state, due = self.state.renamed(old, new), tuple(team.renamed(old, new) for team in self.due)
        return replace(self, state=state, past=past, known=known, beats=beats, eased=eased, due=due)

    @property
    def last_verdict(self) -> Checkpoint | None:
        return next((point for point in reversed(self.past) if point.deed in ("right", "miss")), None)
