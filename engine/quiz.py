"""Quiz: questions in turn or for all, hints, a second chance at a miss, and sudden death."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Unpack

from engine.actions import Action, BreakTie, Draw, Hint, Miss, Replace, SetAllPlay, SetTeams, SetTopic, Skip
from engine.box import fit_to_level
from engine.cards import Card, Deck, Level, Play, cards_for
from engine.events import CardDrawn, RivalPlayed, Scored, TurnBegan
from engine.people import RIVAL_LUCK, Player, Team, alone, require_distinct_names, rival_of
from engine.refusals import Refusal, require
from engine.step import CardState, CardStep, Length, Options, opening, with_item
from engine.views import View

MOST_SIDES = 8
ROUNDS = {Length.QUICK: 5, Length.FULL: 10}
FULL_POINTS, HELPED_POINTS = 2, 1
_QUESTIONS = (Play.OPEN, Play.CHOICE)
_CALLED_OUT = (Play.OPEN, Play.CLUED, Play.PUZZLE)  # With choices, calling every one would win.


@dataclass(frozen=True, kw_only=True)
class QuizState(CardState):
    game: Literal["quiz"] = "quiz"
    solo: bool  # everyone plays alone, as a team of their own name
    scores: tuple[int, ...]
    topics: tuple[str, ...]  # each side's: a topic, a deck, or "" for any
    topic_is_open: bool = True  # nobody has picked one or drawn a card yet
    first: int
    round: int = 1
    rounds_set: int = 0  # in place of the usual number for its length
    waiting: tuple[int, ...]  # the sides yet to finish this round; none, at a tie
    passed_to: int | None = None
    hinted: bool = False
    all_play: bool = False
    some_waited: bool = False  # while the last question was played

    @property
    def turn(self) -> int:
        """The side whose question it is, by level and topic."""
        return (*self.waiting, self.first)[0] if self.passed_to is None else self.passed_to

    @property
    def contenders(self) -> tuple[int, ...]:
        return self.callers if self.card and self.card.activity.play in _CALLED_OUT else (self.turn,)

    @property
    def passengers(self) -> tuple[int, ...]:
        """The sides that may race."""
        return tuple(s for s in self.in_order if not (self.teams[s].has_driver or self.teams[s].rival))

    @property
    def children(self) -> tuple[int, ...]:
        teams = ((side, self.teams[side]) for side in self.passengers)
        return tuple(side for side, t in teams if all((p.level or t.level) == Level.KIDS for p in t.players))

    @property
    def callers(self) -> tuple[int, ...]:
        """Of a card that can be called out. Nobody waits twice running for a child's own."""
        racing = self.all_play and not self.sudden_death and self.passed_to is None
        if not racing or self.turn not in self.passengers:
            return (self.turn,)
        can_wait = not self.some_waited and self.passengers == self.in_order
        return self.children if can_wait and self.turn in self.children else self.passengers

    @property
    def favours_driver(self) -> bool:
        """A driver can score only alone, so beside a race they get every other question, for one point."""
        return self.all_play and not self.sudden_death and 1 < len(self.passengers) == len(self.in_order) - 1

    @property
    def whole_round(self) -> tuple[int, ...]:
        """Whose each question of this round is."""
        order, racers = self.in_order, self.passengers
        if not self.favours_driver:
            return order
        (driver,) = set(order) - set(racers)
        numbers = range((self.round - 1) * len(order), self.round * len(order))
        own = 0 if order[0] == driver else 1  # whoever starts has the first question
        return tuple(driver if number % 2 == own else racers[number // 2 % len(racers)] for number in numbers)

    @property
    def rounds(self) -> int:
        return min(self.round, self.rounds_planned) if self.last_round else self.rounds_planned

    @property
    def rounds_planned(self) -> int:
        return self.rounds_set or ROUNDS[self.length]

    @property
    def rounds_played(self) -> float:
        return self.round - len(self.waiting) / len(self.in_order)

    @property
    def rounds_left(self) -> float:
        return max(self.round, self.rounds) - self.rounds_played

    @property
    def sudden_death(self) -> bool:
        return self.round > self.rounds_planned

    @property
    def worth(self) -> int:
        is_unopposed = self.favours_driver and self.teams[self.turn].has_driver
        return HELPED_POINTS if self.hinted or self.passed_to is not None or is_unopposed else FULL_POINTS

    @property
    def in_order(self) -> tuple[int, ...]:
        """The sides that have players, from the one that starts each round."""
        sides = (*range(self.first, len(self.teams)), *range(self.first))
        return tuple(side for side in sides if self.teams[side].active)

    @property
    def leaders(self) -> tuple[int, ...]:
        best = max(self.standings.values())
        return tuple(side for side in self.in_order if self.scores[side] == best)

    @property
    def second_chance(self) -> int | None:
        """The side that gets the card in play if it is missed now."""
        order = [side for side in self.in_order if not self.teams[side].rival]
        is_open = self.card and self.card.activity.play is Play.OPEN and len(self.contenders) == 1
        if not is_open or self.passed_to is not None or self.sudden_death or len(order) < 2:
            return None
        return order[(order.index(self.turn) + 1) % len(order)]

    @property
    def standings(self) -> dict[str, int]:
        return {team.name: score for team, score in zip(self.teams, self.scores, strict=True) if team.active}

    def view(self, seat: str | None) -> View:
        card = self.card
        if card:
            hint = card.hint if self.hinted or card.activity.is_guessing else ""
            card = Card("", card.activity, card.question, choices=card.choices, hint=hint)
        return View(self.game, self.teams[self.turn].name, self.standings, self.winners, card)

    def parts_agree(self) -> bool:
        sides = range(len(self.teams))
        return (
            len(self.scores) == len(self.topics) == len(sides)
            and all(side in sides for side in (self.first, self.turn, *self.waiting))
            and bool(self.players)
            and all(self.teams[side].active for side in self.waiting)
        )


def new_quiz(
    sides: Sequence[Team] | Sequence[Player],
    cards: Iterable[Card],
    *,
    first: int = 0,
    all_play: bool = False,
    rival: bool = False,
    **options: Unpack[Options],
) -> QuizState:
    """`sides` are teams, or players who each play alone. `rival` adds the host's own team."""
    teams = tuple(alone(side) if isinstance(side, Player) else side for side in sides)
    require(all(team.players for team in teams), Refusal.TOO_FEW_PLAYERS)
    _require_a_table(teams)
    require(0 <= first < len(teams), Refusal.NOT_PLAYING)
    teams = (*teams, rival_of(teams[0])) if rival else teams
    require_distinct_names(teams)
    state = QuizState(
        **opening(cards_for("quiz", cards), **options),
        teams=teams,
        solo=all(isinstance(side, Player) for side in sides),
        scores=(0,) * len(teams),
        topics=("",) * len(teams),
        first=first,
        waiting=(),
        all_play=all_play,
    )
    return replace(state, waiting=state.whole_round)


def _require_a_table(teams: Sequence[Team]) -> None:
    present = sum(bool(team.players) for team in teams)
    require(present > 0, Refusal.TOO_FEW_PLAYERS)
    require(present <= MOST_SIDES and not any(team.rival for team in teams), Refusal.TOO_MANY_PLAYERS)


class QuizStep(CardStep[QuizState]):
    def moves(self) -> list[Action]:
        state = self.state
        if not state.card:
            return [Draw()] if state.waiting else [BreakTie(play_on=False), BreakTie()]
        moves = [move for move in self.moves_on_a_card() if move != Skip() or state.passed_to is None]
        return moves if state.hinted else [*moves, Hint()]

    def apply(self, action: Action) -> None:
        state = self.state
        match action:
            case SetTeams(teams):
                self._set_teams(teams)
            case SetTopic(topic, team):
                require(team is None or team in state.in_order, Refusal.NOT_PLAYING)
                topics = (
                    str(topic) if team in (None, side) else old for side, old in enumerate(state.topics)
                )
                self.set(topics=tuple(topics), topic_is_open=False)
            case SetAllPlay(on):
                require(not state.card, Refusal.NOT_NOW)
                self.set(all_play=on)
                if state.waiting and self.state.favours_driver != state.favours_driver:
                    self._share_out_again(state)
            case Replace(retire=True):
                self.set(passed_to=None)  # nobody should have missed an unfit card
                super().apply(action)
            case _:
                super().apply(action)

    def play(self, move: Action) -> None:
        if move == Hint():
            self.set(hinted=True)
        elif move == BreakTie(play_on=True):
            self.set(round=max(self.state.round, self.state.rounds_planned) + 1)
            self._next_turn(self.state.leaders)
        else:
            self.finish()

    def settle_card(self, winner: int | None, miss: Miss | None) -> None:
        if winner is not None:
            self._score(winner)
        if winner is None and miss is not Miss.FOUL and self.state.second_chance is not None:
            self.set(passed_to=self.state.second_chance)
        else:
            self._next_turn(self.state.waiting[1:])

    def deal(self, by_hand: Card | None, deck: Deck | None = None) -> None:
        state = self.state
        team, topic = state.teams[state.turn], state.topics[state.turn].casefold()
        is_decisive = state.round >= state.rounds and len(state.in_order) > 1
        level = state.level_of(
            team.players[(state.round - 1) % len(team.players)], team, for_the_win=is_decisive
        )
        by_ear = any(player.cannot_look for side in state.callers for player in state.teams[side].players)
        is_a_race = len(state.callers) > 1

        def preference(card: Card) -> tuple[int, int]:
            """A topic that has run out gives way to the rest, so that no card comes twice."""
            picked = bool(topic) and topic in (card.topic.casefold(), card.activity.deck)
            kind = 2 if picked else card.activity.play in _QUESTIONS
            age_fit, nearness = fit_to_level(card, level)
            return 6 * age_fit + 3 * (is_a_race and card.activity.play in _CALLED_OUT) + kind, nearness

        piles = [lambda card: not (by_ear and card.needs_sight), lambda card: True]
        card = by_hand or self.draw(piles, preference, [held.id for held in state.in_play])
        self.set(in_play=(card,), hinted=False, topic_is_open=False)
        self.emit(CardDrawn(card, club=False))

    def _score(self, side: int) -> None:
        scores, worth = self.state.scores, self.state.worth
        self.set(scores=with_item(scores, side, scores[side] + worth))
        self.emit(Scored(side, worth))

    def _next_turn(self, waiting: tuple[int, ...]) -> None:
        if self.state.card:
            self.set(
                some_waited=self.state.all_play and len(self.state.contenders) < len(self.state.in_order)
            )
        if not waiting and self.state.round < self.state.rounds:
            self.set(round=self.state.round + 1)
            waiting = self.state.whole_round
        elif waiting and self.state.favours_driver:  # who may have just come back
            waiting = self.state.whole_round[-len(waiting) :]
        self.set(waiting=waiting, in_play=(), passed_to=None, hinted=False, skipped=False)
        if waiting and self.state.teams[waiting[0]].rival:
            self.emit(RivalPlayed(waiting[0], Deck.DATA_HEAD, right := int(self.pick(RIVAL_LUCK)), 1))
            if right:
                self._score(waiting[0])
            self._next_turn(waiting[1:])
        elif waiting:
            self.emit(TurnBegan(waiting[0]))
        elif len(self.state.leaders) == 1:
            self.finish()

    def finish(self) -> None:
        self.set(waiting=(), in_play=(), passed_to=None)
        self.end_game(self.state.teams[side].name for side in self.state.leaders)

    def set_rounds(self, rounds: int, leeway: float) -> None:
        if self.state.waiting and not self.state.sudden_death:
            self.set(rounds_set=max(rounds, self.state.round))

    def adjust(self, side: str, points: int) -> None:
        state = self.state
        index = [team.name for team in state.teams].index(side)
        self.set(scores=with_item(state.scores, index, state.scores[index] + points))
        if not state.waiting:  # the tie may be broken
            self._next_turn(())

    def _set_teams(self, teams: Sequence[Team]) -> None:
        """Points follow the name. A new side plays last in this round, and one that left may come back."""
        _require_a_table(teams)
        require_distinct_names([*teams, *(team for team in self.state.teams if team.rival)])
        state, given = self.state, {team.name.casefold(): team for team in teams}
        known = tuple(given.pop(old.name.casefold(), replace(old, players=())) for old in state.teams)
        new = tuple(team for team in given.values() if team.players)
        shared_topic = state.topics[0] if len(set(state.topics)) == 1 else ""
        self.set(
            teams=(*known, *new),
            scores=state.scores + (0,) * len(new),
            topics=state.topics + (shared_topic,) * len(new),
        )
        joining = range(len(known), len(known) + len(new)) if state.waiting and not state.sudden_death else ()
        waiting = tuple(side for side in (*state.waiting, *joining) if self.state.teams[side].active)
        if state.waiting and self.state.favours_driver != state.favours_driver:
            self._share_out_again(state)
        elif waiting and waiting[:1] == state.waiting[:1] and state.turn in self.state.in_order:
            self.set(waiting=waiting)
        else:
            self._next_turn(tuple(side for side in waiting if side not in state.waiting[:1]))

    def _share_out_again(self, before: QuizState) -> None:
        """The rest of the round, as a driver starts or stops having every other question."""
        rest = self.state.whole_round[len(before.in_order) - len(before.waiting) :]
        if before.card and {before.turn, before.waiting[0]} <= set(self.state.in_order):
            self.set(waiting=(before.waiting[0], *rest[1:]))
        else:
            self._next_turn(rest)
