"""The turn that Classic and Turbo share: draw, play, settle, pass on."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any, TypeVar, Unpack

from engine.actions import Action, Draw, Miss, NextPerformer, RivalTurn, SetTeams
from engine.box import fit_to_level
from engine.cards import Card, Deck, cards_for
from engine.cranium.state import CraniumState, Phase
from engine.events import AnotherTurn, CardDrawn, Lengthened, RallyEnded, RivalPlayed, TurnBegan
from engine.people import LARGEST_LONE_TEAM, MOST_TEAMS, RIVAL_LUCK, Team, require_distinct_names, rival_of
from engine.refusals import Refusal, require
from engine.step import CardStep, Options, on_top, opening, with_item

SUCCESSES_A_LEG = 3  # from one planet to the next, on average
_LUCKY_RUN = 0.7  # of the rounds expected. The race must last even then: a last round can cut it short

C = TypeVar("C", bound=CraniumState)


class Keywords(Options, total=False):
    first: int
    host_performs: bool


def opening_fields(
    game: str,
    teams: Sequence[Team],
    cards: Iterable[Card],
    *,
    first: int = 0,
    host_performs: bool = False,
    rival: bool = True,
    **options: Unpack[Options],
) -> dict[str, Any]:
    """Check a set-up, add the rival if one team is alone, and shuffle the box."""
    require(bool(teams) and all(team.players for team in teams), Refusal.TOO_FEW_PLAYERS)
    require(not any(team.rival for team in teams), Refusal.TOO_MANY_PLAYERS)
    require(len(teams) <= MOST_TEAMS, Refusal.TOO_MANY_TEAMS)
    require(0 <= first < len(teams), Refusal.NOT_PLAYING)
    if len(teams) == 1 and rival:
        require(len(teams[0].players) <= LARGEST_LONE_TEAM, Refusal.TOO_MANY_PLAYERS)
        teams = (teams[0], rival_of(teams[0]))
    require_distinct_names(teams)
    cranium_cards = [card for card in cards if card.activity.deck]
    zeros = (0,) * len(teams)
    return {
        # A player's own deck may hold only the other edition's activities.
        **opening(cards_for(game, cranium_cards) or cranium_cards, **options),
        "teams": tuple(teams),
        "first": first,
        "turn": first,
        "turns_taken": zeros,
        "performances": zeros,
        "host_performs": host_performs,
    }


class CraniumStep(CardStep[C], ABC):
    """Each edition fills in its decisions and what a result is worth."""

    @abstractmethod
    def decisions(self) -> tuple[Action, ...]:
        """The legal actions of the DECIDE phase."""

    @abstractmethod
    def decide(self, team: int, action: Action) -> None: ...

    @abstractmethod
    def settle(self, winner: int | None) -> None:
        """After a card, or the last of a Rally."""

    def prepare_turn(self) -> None:
        """Runs before each draw phase."""

    def add_planets(self, count: int) -> bool:
        """Only while the leader is on the last leg, when the table's pace is best known."""
        return False

    def set_rounds(self, rounds: int, leeway: float) -> None:
        spare = rounds - leeway - self.state.rounds_played - _LUCKY_RUN * self.state.rounds_left
        if spare > 0 and not self.state.last_round and self.add_planets(ceil(spare / SUCCESSES_A_LEG)):
            self.emit(Lengthened())

    def finish(self) -> None:
        self.set(phase=Phase.DRAW, in_play=(), club=False, deciding=None)
        self.end_last_round()

    def moves(self) -> list[Action]:
        state = self.state
        if state.phase is Phase.DECIDE:
            return list(self.decisions())
        if state.phase is Phase.CARD:
            return self.moves_on_a_card()
        return [RivalTurn()] if state.teams[state.turn].rival else list(map(Draw, state.decks_on_offer()))

    def apply(self, action: Action) -> None:
        match action:
            case SetTeams(teams, host_performs):
                self._set_teams(tuple(teams), host_performs)
            case NextPerformer(team):
                require(team in self.state.contenders, Refusal.NOT_PLAYING)
                self._pass_the_stage((team,))
            case _:
                super().apply(action)

    def play(self, move: Action) -> None:
        state = self.state
        if state.deciding is not None:
            self.set(deciding=None)
            self.decide(state.deciding, move)
            return
        deck = self.pick(state.decks_on_offer())
        successes = sum(self.pick(RIVAL_LUCK) for _ in range(state.cards_a_turn))
        self.set(deck=deck, rally_successes=successes if state.rally else 0)
        self.emit(RivalPlayed(state.turn, deck, successes, state.cards_a_turn))
        self._end_cards(state.turn if successes else None)

    def deal(self, by_hand: Card | None, deck: Deck | None = None) -> None:
        self.set(deck=deck or self.state.deck, phase=Phase.CARD)
        state, cards = self.state, list[Card]()

        def fits(card: Card) -> bool:
            return state.suits(card) and not (state.rally and card.club)

        def is_of_the_deck(card: Card) -> bool:
            return card.activity.deck is state.deck

        piles = (lambda card: is_of_the_deck(card) and fits(card), fits, is_of_the_deck, lambda card: True)
        for _ in range(1 if state.card else state.cards_a_turn):
            held = [card.id for card in (*state.in_play, *cards)]
            cards.append(by_hand or self.draw(piles, lambda c: fit_to_level(c, state.level_for(c)), held))
        club = not state.rally and state.opens_to_all(cards[0])
        self.set(in_play=(*cards, *state.in_play[1:]), club=club)
        self.emit(CardDrawn(cards[0], club))

    def settle_card(self, winner: int | None, miss: Miss | None) -> None:
        state = self.state
        self._pass_the_stage(state.contenders if state.performers else ())
        is_won = state.rally and winner is not None
        self.set(in_play=state.in_play[1:], rally_successes=state.rally_successes + is_won)
        if self.state.card:
            self.emit(CardDrawn(self.state.card, club=False))
        else:
            self._end_cards(winner)

    def carry_on(self) -> None:
        """A Club card is followed by the team's own, unless it was for the game."""
        if self.state.club and not self.state.in_central(self.state.turn):
            self.another_turn(after_club=True)
        else:
            self.next_turn()

    def another_turn(self, *, after_club: bool) -> None:
        if not self.state.teams[self.state.turn].active:
            self.next_turn()
            return
        self.set(
            phase=Phase.DRAW, club=False, after_club=after_club, skipped=after_club and self.state.skipped
        )
        self.emit(AnotherTurn(self.state.turn, after_club))
        self.prepare_turn()

    def next_turn(self) -> None:
        state = self.state
        count = len(state.teams)
        order = [(state.turn + offset) % count for offset in range(1, count + 1)]
        following = next(team for team in order if state.teams[team].active)
        self.set(
            turns_taken=with_item(state.turns_taken, state.turn, state.turns_taken[state.turn] + 1),
            turn=following,
            phase=Phase.DRAW,
            in_play=(),
            club=False,
            after_club=False,
            skipped=False,
            deciding=None,
        )
        round_is_over = (following - state.first) % count <= (state.turn - state.first) % count
        if state.last_round and round_is_over:
            self.end_last_round()
            return
        self.emit(TurnBegan(following))
        self.prepare_turn()

    def end_last_round(self) -> None:
        state = self.state
        progress = {team.name: state.progress(i) for i, team in enumerate(state.teams) if team.active}
        self.end_game(on_top(progress))

    def _end_cards(self, winner: int | None) -> None:
        if self.state.rally:
            self.emit(RallyEnded(self.state.turn, self.state.rally_successes))
        self.settle(winner)

    def _pass_the_stage(self, teams: tuple[int, ...]) -> None:
        self.set(performances=tuple(n + (team in teams) for team, n in enumerate(self.state.performances)))

    def _set_teams(self, teams: tuple[Team, ...], host_performs: bool) -> None:
        state = self.state
        same = [(t.name, t.rival) for t in teams] == [(t.name, t.rival) for t in state.teams]
        require(same and not any(team.rival and team.players for team in teams), Refusal.TEAMS_CHANGED)
        require(any(team.players for team in teams), Refusal.TOO_FEW_PLAYERS)
        require_distinct_names(teams)
        driving = any(team.has_driver for team in teams)
        still_club = state.club and not (driving and state.phase is Phase.CARD)
        self.set(teams=teams, host_performs=host_performs, club=still_club)
        if not teams[state.turn].active and state.phase is not Phase.DECIDE:
            self.next_turn()
