"""Turbo: the timer's pick, one path, Rallies and the Finale."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Unpack

from engine.actions import Action, LeavePlanet, Spin
from engine.cards import DECKS, Card, Deck
from engine.cranium.state import RALLY_CARDS, CraniumState, Phase
from engine.cranium.turns import CraniumStep, Keywords, opening_fields
from engine.events import CardHeld, EnteredCentral, Moved
from engine.people import Team
from engine.refusals import Refusal, require
from engine.step import Length, with_item


@dataclass(frozen=True)
class TurboBoard:
    spaces: int
    planets: tuple[int, ...]
    finale_cards: int


# The board and the timer's odds are assumed; `quick` is sized by simulation.
BOARDS = {
    Length.FULL: TurboBoard(spaces=24, planets=(6, 12, 18), finale_cards=4),
    Length.QUICK: TurboBoard(spaces=11, planets=(6,), finale_cards=2),
}
TIMER_PICKS: tuple[Deck | None, ...] = (*DECKS, None)
LIGHTS = (1, 2, 3)
# From one planet to the next: spaces, and good turns, as a planet cuts moves short.
_LEG, _SUCCESSES_A_LEG = 6, 4
SUCCESSES_TO_HOLD = 2


@dataclass(frozen=True, kw_only=True)
class TurboState(CraniumState):
    game: Literal["turbo"] = "turbo"
    board: TurboBoard
    spaces: tuple[int, ...]  # each team's; 0 is the start, and past the last is Central
    held: tuple[tuple[Deck, ...], ...]
    timer_pick: Deck | None = None  # None is a free choice
    lights: int = 1

    @property
    def rally(self) -> bool:
        return self.on_planet(self.turn) or self.in_central(self.turn)

    @property
    def for_the_win(self) -> bool:
        return len(self.held[self.turn]) == self.board.finale_cards - 1

    def on_planet(self, team: int) -> bool:
        return self.spaces[team] in self.board.planets

    def in_central(self, team: int) -> bool:
        return self.spaces[team] > self.board.spaces

    def next_stop(self, team: int) -> int:
        """The next planet, or the door of Central."""
        return next((p for p in self.board.planets if p > self.spaces[team]), self.board.spaces + 1)

    def decks_on_offer(self) -> tuple[Deck, ...]:
        if self.in_central(self.turn):
            return tuple(deck for deck in DECKS if deck not in self.held[self.turn])
        return (self.timer_pick,) if self.timer_pick else DECKS

    def passed(self, team: int) -> tuple[int, ...]:
        """The start, and each planet that it has reached."""
        return 0, *(planet for planet in self.board.planets if planet <= self.spaces[team])

    def successes_needed(self, team: int) -> float:
        legs = (self.board.spaces + 1 - self.spaces[team]) / _LEG
        return legs * _SUCCESSES_A_LEG + self.board.finale_cards - len(self.held[team])

    def progress(self, team: int) -> tuple[int, int, float]:
        passed = self.passed(team)
        share = (self.spaces[team] - passed[-1]) / (self.next_stop(team) - passed[-1])
        return len(self.held[team]), len(passed) - 1, share

    def position(self, team: int) -> int:
        return self.spaces[team] + len(self.held[team])

    def parts_agree(self) -> bool:
        return len(self.spaces) == len(self.held) == len(self.teams) and super().parts_agree()


def new_turbo(teams: Sequence[Team], cards: Iterable[Card], **options: Unpack[Keywords]) -> TurboState:
    fields = opening_fields("turbo", teams, cards, **options)
    count, board = len(fields["teams"]), BOARDS[fields["length"]]
    step = TurboStep(TurboState(**fields, board=board, spaces=(0,) * count, held=((),) * count))
    step.prepare_turn()
    return step.state


class TurboStep(CraniumStep[TurboState]):
    def apply(self, action: Action) -> None:
        if isinstance(action, Spin) and self.state.phase is Phase.DRAW and action.lights in LIGHTS:
            self.set(timer_pick=action.deck, lights=action.lights)
        else:
            super().apply(action)

    def add_planets(self, count: int) -> bool:
        board, last = self.state.board, self.state.board.planets[-1]
        # Nobody may find that a planet has appeared beneath them.
        if on_last_leg := last <= max(self.state.spaces) < last + _LEG:
            planets = (*board.planets, *range(last + _LEG, last + _LEG * count + 1, _LEG))
            self.set(board=replace(board, spaces=board.spaces + _LEG * count, planets=planets))
        return on_last_leg

    def adjust(self, side: str, points: int) -> None:
        """Never onto a planet or off one, which would change the kind of card in play."""
        state = self.state
        team = [team.name for team in state.teams].index(side)
        planet = state.passed(team)[-1]
        space = min(max(state.spaces[team] + points, planet + bool(planet)), state.next_stop(team) - 1)
        is_fixed = state.on_planet(team) or state.in_central(team)
        require(not is_fixed and space != state.spaces[team], Refusal.NOT_NOW)
        self.set(spaces=with_item(state.spaces, team, space))

    def prepare_turn(self) -> None:
        self.set(timer_pick=self.pick(TIMER_PICKS), lights=self.pick(LIGHTS), rally_successes=0)

    def decisions(self) -> tuple[Action, ...]:
        return LeavePlanet(leave=True), LeavePlanet(leave=False)

    def decide(self, team: int, action: Action) -> None:
        if action == LeavePlanet(leave=True):
            self._move(team, self.state.lights)
        self.another_turn(after_club=True)

    def settle(self, winner: int | None) -> None:
        state = self.state
        if state.rally:
            self._end_rally()
        elif winner is not None and state.on_planet(winner):
            self.set(phase=Phase.DECIDE, deciding=winner)
        else:
            if winner is not None and not state.in_central(winner):
                self._move(winner, state.lights)
            if state.club:
                self.another_turn(after_club=True)
            else:
                self.next_turn()

    def _end_rally(self) -> None:
        state = self.state
        team, successes = state.turn, state.rally_successes
        if not state.in_central(team):
            if successes:
                self._move(team, successes)
        elif successes >= SUCCESSES_TO_HOLD:
            assert state.deck is not None
            held = (*state.held[team], state.deck)
            self.set(held=with_item(state.held, team, held))
            self.emit(CardHeld(team, state.deck, state.board.finale_cards - len(held)))
            if len(held) == state.board.finale_cards:
                self.end_game([state.teams[team].name])
                return
            if successes == RALLY_CARDS:
                self.another_turn(after_club=False)
                return
        self.next_turn()

    def _move(self, team: int, spaces: int) -> None:
        state = self.state
        target = min(state.spaces[team] + spaces, state.next_stop(team))
        planet = state.board.planets.index(target) + 1 if target in state.board.planets else None
        self.set(spaces=with_item(state.spaces, team, target))
        self.emit(Moved(team, target - state.spaces[team], planet))
        if self.state.in_central(team):
            self.emit(EnteredCentral(team))
