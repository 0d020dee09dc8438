"""Either edition on a real board: turns and cards, and no positions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal, Unpack

from engine.actions import Action, Announce, AskRoll, Furthest, Miss
from engine.cards import DECKS, Card, Deck
from engine.cranium.classic import DIE
from engine.cranium.state import CraniumState, Phase
from engine.cranium.turbo import LIGHTS, SUCCESSES_TO_HOLD, TIMER_PICKS
from engine.cranium.turns import CraniumStep, Keywords, opening_fields
from engine.events import Rolled, Scored, Spun
from engine.people import Team
from engine.refusals import Refusal, require
from engine.step import with_item

Edition = Literal["classic", "turbo"]


@dataclass(frozen=True, kw_only=True)
class RealBoardState(CraniumState):
    game: Literal["real_board"] = "real_board"
    edition: Edition
    won: tuple[int, ...]  # each team's cards
    final: bool = False  # the team on turn plays for the game
    rally: bool = False

    def decks_on_offer(self) -> tuple[Deck, ...]:
        return DECKS

    def progress(self, team: int) -> tuple[int, int, float]:
        return self.won[team], 0, 0.0

    def position(self, team: int) -> int:
        return self.won[team]

    def in_central(self, team: int) -> bool:
        return self.final and team == self.turn

    def successes_needed(self, team: int) -> float:
        return inf

    def parts_agree(self) -> bool:
        return len(self.won) == len(self.teams) and super().parts_agree()


def new_real_board(
    teams: Sequence[Team],
    cards: Iterable[Card],
    *,
    edition: Edition = "classic",
    **options: Unpack[Keywords],
) -> RealBoardState:
    """A lone team gets no rival, since nobody would know where it stood."""
    fields = opening_fields(edition, teams, cards, rival=False, **options)
    return RealBoardState(**fields, edition=edition, won=(0,) * len(teams))


class RealBoardStep(CraniumStep[RealBoardState]):
    def moves(self) -> list[Action]:
        state, usual = self.state, super().moves()
        if state.phase is Phase.DECIDE:
            return usual
        announcements = [] if state.final else [Announce(final=True)]
        if state.edition == "turbo" and state.phase is Phase.DRAW and not state.rally:
            announcements.append(Announce(final=False))
        # Nothing else ends the game, so the final card comes first.
        return [*announcements, *usual]

    def apply(self, action: Action) -> None:
        state = self.state
        if isinstance(action, Announce):
            require(action in self.moves(), Refusal.NOT_NOW)
            self.set(**{"final" if action.final else "rally": True})
        elif isinstance(action, AskRoll) and state.edition == "turbo":
            self.emit(Spun(self.pick(TIMER_PICKS), self.pick(LIGHTS)))
        elif isinstance(action, AskRoll):
            self.emit(Rolled(state.turn, self.pick(DIE)))
        else:
            super().apply(action)

    def prepare_turn(self) -> None:
        self.set(final=False, rally=False, rally_successes=0)

    def end_last_round(self) -> None:
        self.set(phase=Phase.DECIDE, deciding=self.state.turn)

    def decisions(self) -> tuple[Action, ...]:
        return *(Furthest(i) for i, team in enumerate(self.state.teams) if team.active), Furthest(None)

    def decide(self, team: int, action: Action) -> None:
        assert isinstance(action, Furthest)
        teams = enumerate(self.state.teams)
        self.end_game(side.name for index, side in teams if side.active and action.team in (index, None))

    def settle_card(self, winner: int | None, miss: Miss | None) -> None:
        if winner is not None:
            self.set(won=with_item(self.state.won, winner, self.state.won[winner] + 1))
            self.emit(Scored(winner, 1))
        super().settle_card(winner, miss)

    def settle(self, winner: int | None) -> None:
        state = self.state
        is_won = state.rally_successes >= SUCCESSES_TO_HOLD if state.rally else winner == state.turn
        if state.final and is_won:
            self.end_game([state.teams[state.turn].name])
        else:
            self.carry_on()
