"""Whoonu: hands, gifts, the envelope, the ranking and the reveal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations
from typing import Literal, Self, Unpack

from engine.actions import Action, Deal, Give, Rank, Redeal, Reveal, SetPlayers, SetVariant, Variant
from engine.cards import Card, Level, cards_for
from engine.events import GiftRevealed, Lengthened, RoundBegan, Scored
from engine.people import Player, Team, alone, require_distinct
from engine.refusals import Refusal, RefusedError, require
from engine.step import GameState, GameStep, Options, on_top, opening
from engine.views import View

SIZES, QUICK_SIZES = range(3, 7), range(2, 9)  # of the table
HAND_SIZE = 4
MENU_SIZE, QUICK_MENU_SIZE = 6, 3
FEWEST_QUICK_ROUNDS = 5
FEWEST_THINGS = 2


@dataclass(frozen=True)
class Seat:
    player: Player
    score: int = 0
    hand: tuple[Card, ...] = ()
    gift: tuple[Card, ...] = ()
    was_whoozit: bool = False

    @property
    def name(self) -> str:
        return self.player.name


@dataclass(frozen=True, kw_only=True)
class WhoonuState(GameState):
    game: Literal["whoonu"] = "whoonu"
    variant: Variant
    seats: tuple[Seat, ...]
    players: tuple[Player, ...]  # who will sit in the next round
    whoozit: str
    away: tuple[Seat, ...] = ()  # those who left, in case they come back
    dealt: bool = False
    envelope: tuple[Card, ...] = ()  # the shuffled gifts, or the open menu
    ranking: tuple[str, ...] = ()  # an open menu may be ranked before every pick is in
    earlier_rounds: int = 0  # of the times that the Whoozit's role has gone right round
    again: bool = False  # it will go round once more

    @property
    def rounds_played(self) -> float:
        return self.earlier_rounds + sum(seat.was_whoozit for seat in (*self.seats, *self.away))

    @property
    def rounds_left(self) -> float:
        left = sum(not seat.was_whoozit for seat in self.seats)
        while self.quick and self.rounds_played + left < FEWEST_QUICK_ROUNDS:
            left += len(self.seats)
        return 1 if self.last_round else left

    @property
    def quick(self) -> bool:
        return self.variant is Variant.QUICK

    @property
    def variant_in_play(self) -> Variant:
        """A deck too small for everyone's hand is played as an open menu."""
        is_enough = self.quick or len(self.box.cards) >= HAND_SIZE * len(self.seats)
        return self.variant if is_enough else Variant.OPEN_MENU

    @property
    def by_hand(self) -> bool:
        """Whether this round is played with real cards."""
        return self.dealt and not self.envelope and not any(seat.hand for seat in self.seats)

    @property
    def gifts_each(self) -> int:
        from_hands = self.by_hand or self.variant_in_play.has_hands
        return 2 if len(self.seats) <= 4 and from_hands else 1

    @property
    def givers_due(self) -> tuple[str, ...]:
        """A name for each gift that is still to be given."""
        return tuple(seat.name for seat in self.yet_to_give) * self.gifts_each

    @property
    def yet_to_give(self) -> tuple[Seat, ...]:
        return tuple(
            seat for seat in self.seats if self.dealt and seat.name != self.whoozit and not seat.gift
        )

    @property
    def standings(self) -> dict[str, int]:
        return {seat.name: seat.score for seat in self.seats}

    @property
    def sides(self) -> tuple[Team, ...]:
        return tuple(alone(player) for player in self.players if self.seat(player.name))

    def seat(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.name == name), None)

    def on_offer(self, seat: Seat) -> tuple[Card, ...]:
        return seat.hand if self.variant_in_play.has_hands else self.envelope

    def view(self, seat: str | None) -> View:
        own = self.seat(seat) if seat else None
        hand, gift = (own.hand, own.gift) if own else ((), ())
        return View(self.game, self.whoozit, self.standings, self.winners, None, self.envelope, hand, gift)

    def renamed(self, old: str, new: str) -> Self:
        seats, away = (
            tuple(replace(seat, player=seat.player.renamed(old, new)) for seat in group)
            for group in (self.seats, self.away)
        )
        whoozit, *winners = (new if name == old else name for name in (self.whoozit, *self.winners))
        players = tuple(player.renamed(old, new) for player in self.players)
        return replace(self, seats=seats, away=away, players=players, whoozit=whoozit, winners=tuple(winners))

    def parts_agree(self) -> bool:
        ranks_the_envelope = sorted(self.ranking) in ([], sorted(_ids(self.envelope)))
        return self.over or (self.seat(self.whoozit) is not None and ranks_the_envelope)


def new_whoonu(
    players: Sequence[Player],
    cards: Iterable[Card],
    *,
    first: int = 0,
    variant: Variant = Variant.STANDARD,
    **options: Unpack[Options],
) -> WhoonuState:
    """Both lengths give everyone one round as the Whoozit, or more at a small table's Quick Whoonu."""
    _require_a_table(players, variant)
    require(0 <= first < len(players), Refusal.NOT_PLAYING)
    things = cards_for("whoonu", cards)
    require(len(set(_ids(things))) >= FEWEST_THINGS, Refusal.TOO_FEW_CARDS)
    return WhoonuState(
        **opening(things, **options),
        variant=Variant(variant),
        seats=tuple(map(Seat, players)),
        players=tuple(players),
        whoozit=players[first].name,
    )


def _require_a_table(players: Sequence[Player], variant: Variant) -> None:
    sizes = QUICK_SIZES if variant == Variant.QUICK else SIZES
    require(len(players) >= sizes.start, Refusal.TOO_FEW_PLAYERS)
    require(len(players) < sizes.stop, Refusal.TOO_MANY_PLAYERS)
    require_distinct(player.name for player in players)


def _ids(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(card.id for card in cards)


class WhoonuStep(GameStep[WhoonuState]):
    def moves(self) -> list[Action]:
        state = self.state
        actions: list[Action] = [] if state.dealt else [Deal()]
        for seat in state.yet_to_give:
            actions += [
                Give(seat.name, ids) for ids in combinations(_ids(state.on_offer(seat)), state.gifts_each)
            ]
        if state.by_hand:
            actions += map(Reveal, dict.fromkeys(permutations(state.givers_due)))
        if state.envelope and not state.ranking:
            actions += map(Rank, permutations(_ids(state.envelope), 1 if state.quick else None))
        return actions

    def apply(self, action: Action) -> None:
        state = self.state
        match action:
            case Deal(by_hand=True) if not (state.dealt or state.quick):
                self._clear_table(keep_hands=False)
                self.set(dealt=True)
                self.emit(RoundBegan(state.whoozit))
            case Deal(by_hand=False) if not state.dealt:
                self._deal()
            case Reveal(givers) if state.by_hand:
                self._score_by_hand(givers)
            case Give(name, ids) if state.dealt:
                self._give(name, ids)
            case Rank(ids) if state.envelope and not state.ranking:
                unranked = [card for card in _ids(state.envelope) if card not in ids and state.quick]
                is_whole = sorted((*unranked, *ids)) == sorted(_ids(state.envelope))
                require(is_whole and (len(ids) == 1 or not state.quick), Refusal.BAD_RANKING)
                self.set(ranking=(*unranked, *ids))
            case Redeal(name):
                self._redeal(name)
            case SetPlayers(players):
                self._set_players(tuple(players))
            case SetVariant(variant) if (variant == Variant.QUICK) == state.quick:
                if variant != state.variant:
                    self._clear_table(keep_hands=False)
                    self.set(variant=Variant(variant))
                    self._take_seats()
            case _:
                raise RefusedError(Refusal.NOT_NOW)
        if self.state.ranking and not self.state.yet_to_give:
            self._reveal()

    def _deal(self) -> None:
        state = self.state
        if not state.variant_in_play.has_hands:
            self._clear_table(keep_hands=False)
            for _ in range(min(QUICK_MENU_SIZE if state.quick else MENU_SIZE, len(state.box.cards))):
                self.set(envelope=(*self.state.envelope, self._draw_thing()))
        else:
            for seat in state.seats:
                while len(seat.hand) < HAND_SIZE:
                    seat = replace(seat, hand=(*seat.hand, self._draw_thing()))
                    self._update(seat)
        self.set(dealt=True)
        self.emit(RoundBegan(state.whoozit))

    def _redeal(self, name: str) -> None:
        seat = self.state.seat(name)
        if seat not in self.state.yet_to_give or not seat.hand:
            raise RefusedError(Refusal.NOT_NOW)
        for _ in range(HAND_SIZE):
            seat = replace(seat, hand=(*seat.hand[1:], self._draw_thing()))
            self._update(seat)

    def _draw_thing(self) -> Card:
        state = self.state
        held = _ids(card for cards in (state.envelope, *(s.hand for s in state.seats)) for card in cards)
        # Everyone hears and ranks these, so the youngest at the table sets the level.
        for_kids = any(player.level == Level.KIDS for player in state.players)
        return self.draw(
            [lambda card: True], lambda card: (not for_kids or card.level != Level.HARD, 0), held
        )

    def _give(self, name: str, ids: tuple[str, ...]) -> None:
        state = self.state
        seat = state.seat(name)
        if seat is None:
            raise RefusedError(Refusal.NOT_PLAYING)
        require(name != state.whoozit, Refusal.WHOOZIT_CANNOT_GIVE)
        require(not seat.gift, Refusal.ALREADY_GAVE)
        require(len(set(ids)) == len(ids) == state.gifts_each, Refusal.WRONG_NUMBER_OF_GIFTS)
        gift = tuple(card for card in state.on_offer(seat) if card.id in ids)
        require(len(gift) == len(ids), Refusal.NOT_ON_OFFER)
        self._update(replace(seat, gift=gift, hand=tuple(card for card in seat.hand if card not in gift)))
        if not self.state.yet_to_give and not state.envelope:
            # Sorted before the shuffle, so that the order depends on the cards and never on their givers.
            gifts = sorted((card for s in self.state.seats for card in s.gift), key=lambda card: card.id)
            chance, envelope = state.chance.shuffled(gifts)
            self.set(chance=chance, envelope=envelope)

    def _reveal(self) -> None:
        state = self.state
        cards = {card.id: card for card in state.envelope}
        for place, card_id in enumerate(state.ranking, start=1):
            points = int(place == len(cards)) if state.quick else place
            givers = tuple(seat.name for seat in state.seats if cards[card_id] in seat.gift)
            for giver in givers:
                self.adjust(giver, points)
            self.emit(GiftRevealed(cards[card_id], givers, points))
        self._end_round()

    def _score_by_hand(self, givers: tuple[str, ...]) -> None:
        require(Counter(givers) == Counter(self.state.givers_due), Refusal.BAD_RANKING)
        for index, seat in enumerate(self.state.seats):
            if points := sum(place for place, name in enumerate(givers, start=1) if name == seat.name):
                self.adjust(seat.name, points)
                self.emit(Scored(index, points))
        self._end_round()

    def _end_round(self) -> None:
        state = self.state
        whoozit = state.seat(state.whoozit)
        assert whoozit is not None
        self._update(replace(whoozit, was_whoozit=True))
        self._clear_table(keep_hands=state.variant_in_play is Variant.STANDARD)
        if state.last_round:
            self.finish()
        else:
            self._take_seats()

    def _clear_table(self, *, keep_hands: bool) -> None:
        seats = tuple(replace(s, gift=(), hand=s.hand if keep_hands else ()) for s in self.state.seats)
        self.set(seats=seats, dealt=False, envelope=(), ranking=())

    def _set_players(self, players: tuple[Player, ...]) -> None:
        _require_a_table(players, self.state.variant)
        # Points follow the person, whatever the capitals of their name.
        known = {seat.name.casefold(): seat.name for seat in (*self.state.away, *self.state.seats)}
        players = tuple(replace(p, name=known.get(p.name.casefold(), p.name)) for p in players)
        by_name = {player.name: player for player in players}
        seats = tuple(replace(seat, player=by_name.get(seat.name, seat.player)) for seat in self.state.seats)
        self.set(players=players, seats=seats)
        givers = () if self.state.by_hand else self.state.yet_to_give
        if not {self.state.whoozit, *(seat.name for seat in givers)} <= by_name.keys():
            self._clear_table(keep_hands=self.state.variant_in_play is Variant.STANDARD)
        if not self.state.dealt:
            self._take_seats()

    def _take_seats(self) -> None:
        """Between rounds: seat newcomers, drop leavers, and pass the Whoozit's role left."""
        state = self.state
        names = [seat.name for seat in state.seats]
        start = names.index(state.whoozit)
        order = [*names[start:], *names[:start], *(player.name for player in state.players)]
        known = {seat.name: seat for seat in (*state.away, *state.seats)}
        seats = tuple(replace(known.pop(p.name, Seat(p)), player=p) for p in state.players)
        self.set(seats=seats, away=tuple(replace(seat, hand=()) for seat in known.values()))
        waiting = {seat.name for seat in self.state.seats if not seat.was_whoozit}
        if waiting:
            self.set(whoozit=next(name for name in order if name in waiting))
        elif state.again or (self.state.rounds_left and not state.last_round):
            seats, away = (tuple(replace(s, was_whoozit=False) for s in g) for g in (seats, self.state.away))
            following = next(name for name in order[1:] if self.state.seat(name))
            played = round(state.rounds_played)
            self.set(seats=seats, away=away, whoozit=following, earlier_rounds=played, again=False)
        else:
            self.finish()

    def set_rounds(self, rounds: int, leeway: float) -> None:
        """It is settled in the last round, when the table's pace is best known."""
        state = self.state
        is_last = state.rounds_left == 1 and not (state.again or state.last_round)
        if is_last and rounds - leeway > state.rounds_played + 1:
            self.set(again=True)
            self.emit(Lengthened())

    def adjust(self, side: str, points: int) -> None:
        seats = (replace(s, score=s.score + points) if s.name == side else s for s in self.state.seats)
        self.set(seats=tuple(seats))

    def finish(self) -> None:
        if self.state.dealt:
            self._clear_table(keep_hands=False)
        self.end_game(on_top(self.state.standings))

    def _update(self, seat: Seat) -> None:
        self.set(seats=tuple(seat if old.name == seat.name else old for old in self.state.seats))
