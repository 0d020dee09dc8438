"""What all games have in common, and the scratch pad on which one action is worked out."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, Self, TypedDict, TypeVar

from engine.actions import Action, Draw, Fail, Miss, Replace, Skip, Succeed
from engine.box import Box, Preference, Wanted
from engine.cards import Card, Deck, Level
from engine.chance import Chance
from engine.events import CardSettled, Event, GameOver
from engine.people import Player, Team
from engine.refusals import Refusal, RefusedError, require
from engine.views import View

T = TypeVar("T")
_IN_FORM, _OFF_FORM = 3, -2  # Form goes one past each, so that a single card does not turn the level back.
_ON_A_CARD: dict[type, Refusal] = {Succeed: Refusal.NOT_PLAYING, Skip: Refusal.ALREADY_SKIPPED}
_AT_A_DRAW: dict[type, Refusal] = {Draw: Refusal.WRONG_DECK}


class Length(StrEnum):
    QUICK = "quick"
    FULL = "full"


class Options(TypedDict, total=False):
    seed: int
    length: Length
    seen: Sequence[str]  # the ids of cards met on earlier evenings, oldest first: they are drawn last


def opening(
    cards: Sequence[Card], *, seed: int = 0, length: Length = Length.FULL, seen: Sequence[str] = ()
) -> dict[str, Any]:
    """The fields that every game's first state has."""
    require(bool(cards), Refusal.TOO_FEW_CARDS)
    chance, box = Box.shuffle(cards, seen, Chance(seed))
    return {"box": box, "chance": chance, "length": Length(length)}


@dataclass(frozen=True, kw_only=True)
class GameState(ABC):
    box: Box
    chance: Chance
    length: Length
    last_round: bool = False
    winners: tuple[str, ...] = ()

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    @abstractmethod
    def rounds_played(self) -> float:
        """A round is a turn for every side, or one Whoozit's."""

    @property
    @abstractmethod
    def rounds_left(self) -> float:
        """An estimate for a race, and infinite where the board is out of sight."""

    @abstractmethod
    def view(self, seat: str | None) -> View: ...

    @abstractmethod
    def renamed(self, old: str, new: str) -> Self:
        """With the name of one player or team changed, and all that is theirs kept."""

    @abstractmethod
    def parts_agree(self) -> bool:
        """Catches damage that the types allow but that would crash a later move."""


@dataclass(frozen=True, kw_only=True)
class CardState(GameState):
    """Of a game that is played a card at a time."""

    teams: tuple[Team, ...]
    in_play: tuple[Card, ...] = ()  # the current card first, then any that were drawn with it
    club: bool = False  # all teams play it
    skipped: bool = False  # in this turn
    form: tuple[tuple[str, int], ...] = ()  # by player: cards won lately, less cards missed

    @property
    def card(self) -> Card | None:
        return self.in_play[0] if self.in_play else None

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(player for team in self.teams for player in team.players)

    @property
    def sides(self) -> tuple[Team, ...]:
        return tuple(team for team in self.teams if team.active)

    @property
    @abstractmethod
    def contenders(self) -> tuple[int, ...]:
        """The teams that play the current card."""

    @property
    def performers(self) -> tuple[Player, ...]:
        """Who must learn the current card's secret."""
        return ()

    def level_of(self, player: Player, team: Team, *, for_the_win: bool = False) -> Level | None:
        """The one that was set, or else one that follows their form. None is any adult's card."""
        form = dict(self.form).get(player.name, 0)
        earned = (
            Level.HARD if for_the_win or form >= _IN_FORM else Level.FAMILY if form <= _OFF_FORM else None
        )
        return player.level or team.level or earned

    def renamed(self, old: str, new: str) -> Self:
        teams = tuple(team.renamed(old, new) for team in self.teams)
        form = tuple((new if name == old else name, mark) for name, mark in self.form)
        winners = tuple(new if name == old else name for name in self.winners)
        return replace(self, teams=teams, form=form, winners=winners)


S = TypeVar("S", bound=GameState)


class GameStep(ABC, Generic[S]):
    """Collects the states and events of one `apply`. The caller's state is never touched."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.events: list[Event] = []

    @abstractmethod
    def moves(self) -> list[Action]:
        """The legal actions that are this game's own."""

    @abstractmethod
    def apply(self, action: Action) -> None: ...

    @abstractmethod
    def finish(self) -> None:
        """End the game as it stands."""

    @abstractmethod
    def set_rounds(self, rounds: int, leeway: float) -> None: ...

    def adjust(self, side: str, points: int) -> None:
        raise RefusedError(Refusal.NOT_NOW)

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def pick(self, options: Sequence[T]) -> T:
        chance, index = self.state.chance.below(len(options))
        self.set(chance=chance)
        return options[index]

    def draw(self, piles: Sequence[Wanted], prefer: Preference, held: Collection[str] = ()) -> Card:
        chance, box, card = self.state.box.draw(self.state.chance, piles, prefer, held)
        self.set(chance=chance, box=box)
        return card

    def end_game(self, winners: Iterable[str]) -> None:
        self.set(winners=tuple(winners))
        self.emit(GameOver(self.state.winners))


C = TypeVar("C", bound=CardState)


class CardStep(GameStep[C], ABC):
    """Checks a listed move, and plays those that every game of cards has."""

    @abstractmethod
    def deal(self, by_hand: Card | None, deck: Deck | None = None) -> None:
        """Begin a turn's cards, or put another in place of the current one."""

    @abstractmethod
    def settle_card(self, winner: int | None, miss: Miss | None) -> None: ...

    @abstractmethod
    def play(self, move: Action) -> None:
        """A legal one that is the game's own."""

    def moves_on_a_card(self) -> list[Action]:
        results = (*map(Succeed, self.state.contenders), *map(Fail, Miss))
        return [*results, Replace(), Replace(retire=False), *(() if self.state.skipped else (Skip(),))]

    def apply(self, action: Action) -> None:
        state, legal, by_hand = self.state, self.moves(), None
        if isinstance(action, Draw | Replace):
            action, by_hand = replace(action, card=None), action.card
        if action not in legal:
            reasons = _ON_A_CARD if state.card else _AT_A_DRAW if Draw in map(type, legal) else {}
            raise RefusedError(reasons.get(type(action), Refusal.NOT_NOW))
        match legal[legal.index(action)]:  # holds real enums where the caller gave their strings
            case Draw(deck):
                self.deal(by_hand, deck)
            case Succeed(team):
                self._judge(team, None)
            case Fail(miss):
                self._judge(None, miss)
            case Skip():
                self.set(skipped=True)
                self.deal(None)
            case Replace(retire):
                self.set(box=state.box.retire(state.in_play[0]) if retire else state.box)
                self.deal(by_hand)
            case move:
                self.play(move)

    def _judge(self, winner: int | None, miss: Miss | None) -> None:
        """To be beaten to it by another team is no miss."""
        state, form = self.state, dict(self.state.form)
        for team in state.contenders if winner is None else (winner,):
            for player in state.teams[team].players:
                mark = form.get(player.name, 0) + (-1 if winner is None else 1)
                form[player.name] = max(_OFF_FORM - 1, min(mark, _IN_FORM + 1))
        self.set(form=tuple(form.items()))
        self.emit(CardSettled(state.in_play[0], winner, miss))
        self.settle_card(winner, miss)


def on_top(scores: Mapping[str, Any]) -> list[str]:
    return [name for name, score in scores.items() if score == max(scores.values())]


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
