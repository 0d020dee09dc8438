"""Classic: planets, two tracks, the die, the Circle and Central."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Unpack

from engine.actions import Action, EnterCircle, Roll
from engine.cards import DECKS, Card, Deck
from engine.cranium.state import CraniumState, Phase
from engine.cranium.turns import SUCCESSES_A_LEG, CraniumStep, Keywords, opening_fields
from engine.events import CardHeld, EnteredCentral, EnteredCircle, Moved, Rolled, TrackTaken
from engine.people import Team
from engine.refusals import Refusal, require
from engine.step import Length, with_item


@dataclass(frozen=True)
class ClassicBoard:
    planets: int
    fast: int  # spaces between two planets
    scenic: int
    finale_cards: int


# The lengths of the paths and the faces of the die are assumed; `quick` is sized by simulation.
BOARDS = {
    Length.FULL: ClassicBoard(planets=4, fast=4, scenic=12, finale_cards=4),
    Length.QUICK: ClassicBoard(planets=2, fast=4, scenic=8, finale_cards=3),
}
DIE: tuple[Deck | None, ...] = (*DECKS, None) * 2


@dataclass(frozen=True)
class Pawn:
    planet: int = 0  # the last one reached, from 0; one past the last means the Circle or Central
    space: int = 0  # 0 is the planet itself
    scenic: bool = False  # it has failed on this planet
    circle: Deck | None = None
    held: tuple[Deck, ...] = ()
    central: bool = False

    @property
    def on_planet(self) -> bool:
        return not (self.space or self.circle or self.central)


def deck_of_space(space: int) -> Deck:
    return DECKS[(space - 1) % len(DECKS)]


@dataclass(frozen=True, kw_only=True)
class ClassicState(CraniumState):
    game: Literal["classic"] = "classic"
    board: ClassicBoard
    pawns: tuple[Pawn, ...]
    rivals_pick: Deck | None = None  # the deck of a final card, when the only opponent is the host
    told_roll: Roll | None = None  # a real die's, for the next move

    def decks_on_offer(self) -> tuple[Deck, ...]:
        pawn = self.pawns[self.turn]
        fixed = self.rivals_pick or pawn.circle or (deck_of_space(pawn.space) if pawn.space else None)
        return (fixed,) if fixed else DECKS

    def path_length(self, pawn: Pawn) -> int:
        return self.board.scenic if pawn.scenic else self.board.fast

    def progress(self, team: int) -> tuple[int, int, float]:
        pawn = self.pawns[team]
        return len(pawn.held), pawn.planet, pawn.space / (self.path_length(pawn) + 1)

    def position(self, team: int) -> int:
        """Counted in scenic spaces, planets and finale cards included."""
        cards, planets, share = self.progress(team)
        return round((planets + share) * (self.board.scenic + 1)) + cards

    def in_central(self, team: int) -> bool:
        return self.pawns[team].central

    def successes_needed(self, team: int) -> float:
        cards, planets, share = self.progress(team)
        return (self.board.planets - planets - share) * SUCCESSES_A_LEG + self.board.finale_cards - cards + 1

    def parts_agree(self) -> bool:
        return len(self.pawns) == len(self.teams) and super().parts_agree()


def new_classic(teams: Sequence[Team], cards: Iterable[Card], **options: Unpack[Keywords]) -> ClassicState:
    fields = opening_fields("classic", teams, cards, **options)
    return ClassicState(**fields, board=BOARDS[fields["length"]], pawns=(Pawn(),) * len(fields["teams"]))


class ClassicStep(CraniumStep[ClassicState]):
    def apply(self, action: Action) -> None:
        if isinstance(action, Roll):
            self.set(told_roll=action)
        else:
            super().apply(action)

    def add_planets(self, count: int) -> bool:
        board = self.state.board
        leader = max(pawn.planet for pawn in self.state.pawns)
        if on_last_leg := leader == board.planets - 1 and self.state.deciding is None:
            self.set(board=replace(board, planets=board.planets + count))
        return on_last_leg

    def adjust(self, side: str, points: int) -> None:
        team = [team.name for team in self.state.teams].index(side)
        pawn = self.state.pawns[team]
        space = min(max(pawn.space + points, 0), self.state.path_length(pawn))
        require(pawn.planet < self.state.board.planets and space != pawn.space, Refusal.NOT_NOW)
        self._change(team, space=space)

    def decisions(self) -> tuple[Action, ...]:
        return tuple(EnterCircle(deck) for deck in DECKS)

    def decide(self, team: int, action: Action) -> None:
        assert isinstance(action, EnterCircle)
        self._enter_circle(team, action.deck)
        self.carry_on()

    def prepare_turn(self) -> None:
        state = self.state
        host_picks = state.in_central(state.turn) and not any(
            team.players for index, team in enumerate(state.teams) if index != state.turn
        )
        self.set(rivals_pick=self.pick(DECKS) if host_picks else None)

    def settle(self, winner: int | None) -> None:
        state = self.state
        if winner == state.turn and state.in_central(winner):
            self.end_game([state.teams[state.turn].name])
            return
        if winner is None:
            if state.pawns[state.turn].on_planet and not state.club:
                self._change(state.turn, scenic=True)
        elif state.pawns[winner].circle:
            self._hold(winner)
        elif not state.in_central(winner):
            self._roll(winner)
        if self.state.deciding is None:
            self.carry_on()

    def _roll(self, team: int) -> None:
        pawn = self.state.pawns[team]
        face = told.face if (told := self.state.told_roll) else self.pick(DIE)
        self.set(told_roll=None)
        self.emit(Rolled(team, face))
        length = self.state.path_length(pawn)
        ahead = [space for space in range(pawn.space + 1, length + 1) if deck_of_space(space) is face]
        if ahead:
            if pawn.on_planet:
                self.emit(TrackTaken(team, fast=not pawn.scenic))
            self._change(team, space=ahead[0])
            self.emit(Moved(team, ahead[0] - pawn.space))
        elif pawn.planet + 1 < self.state.board.planets:
            self._change(team, planet=pawn.planet + 1, space=0, scenic=False)
            self.emit(Moved(team, length + 1 - pawn.space, planet=pawn.planet + 2))
        elif face is not None:
            self._enter_circle(team, face)
        elif self.state.teams[team].rival:
            self._enter_circle(team, self.pick(DECKS))
        else:
            self.set(phase=Phase.DECIDE, deciding=team)

    def _enter_circle(self, team: int, deck: Deck) -> None:
        self._change(team, planet=self.state.board.planets, space=0, scenic=False, circle=deck)
        self.emit(EnteredCircle(team, deck))

    def _hold(self, team: int) -> None:
        pawn, deck = self.state.pawns[team], self.state.deck
        assert deck is not None
        assert pawn.circle is not None
        if deck in pawn.held:
            return
        held = (*pawn.held, deck)
        still_needed = self.state.board.finale_cards - len(held)
        self.emit(CardHeld(team, deck, still_needed))
        if still_needed:
            start = DECKS.index(pawn.circle)
            lacking = next(d for d in DECKS[start:] + DECKS[:start] if d not in held)
            self._change(team, held=held, circle=lacking)
        else:
            self._change(team, held=held, circle=None, central=True)
            self.emit(EnteredCentral(team))

    def _change(self, team: int, **changes: Any) -> None:
        self.set(pawns=with_item(self.state.pawns, team, replace(self.state.pawns[team], **changes)))
