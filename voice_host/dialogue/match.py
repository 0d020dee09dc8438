"""The game under way, its people, and what they know."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

import engine
from engine import Level, Player, Refusal, RefusedError, State, Team
from engine.actions import Action, Draw, Replace, SetAside, SetTeams, Skip
from engine.events import Event
from engine.step import CardState
from voice_host.beats import Beat
from voice_host.commentary.story import Story
from voice_host.dialogue.effects import Effect, NoteCards, Save
from voice_host.dialogue.memory import Memory
from voice_host.dialogue.plan import Absentee, Mentions, Plan
from voice_host.dialogue.seating import TEAM_NAMES, with_player
from voice_host.dialogue.speed import Speed
from voice_host.game import Checkpoint, Deed, Game
from voice_host.groups import Group, folded, names_in
from voice_host.preferences import HouseRules
from voice_host.wording.lines import Value

if TYPE_CHECKING:
    from voice_host.dialogue.host import Hosting

S = TypeVar("S")
Games = Mapping[str, "Hosting[Any]"]


def hosting_of(games: Games, state: State, box: str | None = None) -> "Hosting[Any]":
    forms = ((g.boxes.get(box or "", g), *g.boxes.values(), *g.ways.values()) for g in games.values())
    return next(form for form in chain(*forms) if form.hosts(state))


class Match(Generic[S]):
    """Each change emits a save, so it is on disk before any word about it."""

    def __init__(self, plan: Plan, games: Games, memory: Memory, emit: Callable[[Effect], None]) -> None:
        self.game: Game | None = None
        self.plan, self.mentions = plan, Mentions()
        self.announced = ""  # the id of the card that the players know to be in play
        self.ruling: tuple[str, Value] | None = None  # the reason for the last verdict, and what was heard
        self.aside: dict[int, Game] = {}  # unfinished, by number, in the order that they were left
        self._number = self._games_begun = 0  # a game resumed from another evening is number 0
        self._left: Game | None = None  # the latest to leave the table
        self._games, self._memory, self._emit = games, memory, emit

    @property
    def state(self) -> S:
        return cast(S, self._game.state)

    @property
    def hosting(self) -> "Hosting[Any]":
        return self.hosting_for(self._game)

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.state.over

    @property
    def rules(self) -> HouseRules:
        return self.plan.rules

    @property
    def teams(self) -> tuple[Team, ...]:
        return self.plan.teams

    @property
    def players(self) -> tuple[Player, ...]:
        return self.plan.players

    @property
    def names(self) -> tuple[str, ...]:
        return self.plan.names

    @property
    def in_teams(self) -> bool:
        return bool(self.hosting.teams_of(self.game.state)) if self.game else self.plan.sides_chosen

    @property
    def on_turn(self) -> str:
        return engine.view(self.game.state).on_turn if self.game else ""

    @property
    def takes_bare_answers(self) -> bool:
        """A lone player has nobody else to say an answer to."""
        return self.rules.direct_answers or len(self.names) == 1

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        return engine.legal_actions(self._game.state)

    def hosting_for(self, game: Game) -> "Hosting[Any]":
        return hosting_of(self._games, game.state, game.rules.box)

    def story(self, group: Group) -> Story:
        return self.hosting.story(self._game, group)

    def begin(self, game: Game, *, new: bool) -> None:
        self.announced, self.ruling, hosting = "", None, self.hosting_for(game)
        self.plan = replace(self.plan, rules=game.rules)
        sides = {*game.state.standings, *(side for beat in game.beats for side in beat.scores)}
        self.speed = Speed(hosting.turn_seconds, sides)
        if new:
            self._number = self._games_begun = self._games_begun + 1
            if isinstance(state := game.state, CardState):
                form = self._memory.group_of(folded(self.names)).form
                known = tuple((name, form[name.casefold()]) for name in self.names if name.casefold() in form)
                game = replace(game, state=replace(state, form=known))
            game = replace(game, beats=(Beat("start", hosting.story.scores(game.state)),))
        last = self.game or self._left
        self._keep(replace(game, said=last.said) if last else game)
        self._take_teams_from(game.state, game.due)

    def put_aside(self) -> None:
        """Clear the table, as it is before the first game."""
        if self.playing:
            self.aside[self._number] = self._game
        self.plan = replace(self.plan, teams=tuple(team for team in self.teams if team.players))
        self._left, self.game, self.announced = self.game or self._left, None, ""

    def take_up(self, number: int) -> None:
        """Go back to a game that was put aside, with its own teams but today's people, needs and rules."""
        self.put_aside()
        game = self.aside.pop(number)
        teams, known = self._as_in(game), {**game.known, **(self._left.known if self._left else {})}
        rules = replace(self.rules, box=game.rules.box, real_die=game.rules.real_die)
        self._number = number
        self.begin(replace(game, rules=rules, known=known), new=False)
        self.apply(SetAside(tuple(known)))
        self.set_teams(teams)

    def refusal_to_take_up(self, game: Game) -> Refusal | None:
        return refusal_of(game.state, self.hosting_for(game).seat(game.state, self._as_in(game), self.rules))

    def refusal(self, plan: Plan, renames: Iterable[tuple[str, str]]) -> Refusal | None:
        """Why the game under way can't be played to this plan, if it can't."""
        state = self._game.state
        for old, new in renames:
            if new.casefold() != old.casefold() and new.casefold() in self._everyone(self._game):
                return Refusal.DUPLICATE_NAME
            state = state.renamed(old, new)
        return refusal_of(state, self.hosting.seat(state, plan.teams, plan.rules))

    def apply(
        self, action: Action, deed: Deed | None = None, timing: tuple[int, int] | None = None
    ) -> tuple[Event, ...]:
        state, events = engine.apply(self._game.state, action)
        game = self._game.advanced(state, deed)
        from_the_box = isinstance(action, Skip) or (isinstance(action, Draw | Replace) and not action.card)
        beat = self.hosting.story.beat(self._game.state, action, events, state)
        if game.beats and (beat.kind != "move" or beat.scores != game.beats[-1].scores):
            game = replace(game, beats=(*game.beats, beat._replace(timing=timing)))
        if from_the_box and isinstance(state, CardState):
            # A known card comes out of the box only after a reshuffle, when it counts as new.
            dealt = [card.id for card in state.in_play[: None if isinstance(action, Draw) else 1]]
            game = replace(game, known={card: who for card, who in game.known.items() if card not in dealt})
            self.announced = ""
        self._keep(game)
        return events

    def rewind(self, checkpoint: Checkpoint) -> bool:
        """Go back, but keep what the room has learned, and today's people. False if they can't play it."""
        retired, self.announced, self.ruling = self._game.state.box.retired, "", None
        self._keep(self._game.rewound(checkpoint))
        self.apply(SetAside(tuple(self._game.known)))
        self._memory.note(NoteCards(restored=tuple(set(retired) - set(checkpoint.state.box.retired))))
        try:
            self.set_teams(self.teams)
        except RefusedError:
            self._take_teams_from(checkpoint.state)
            return False
        return True

    def make_known(self, card: str, to: Iterable[str] = ()) -> None:
        names = tuple(dict.fromkeys((*self._game.known.get(card, ()), *to)))
        if names != self._game.known.get(card):
            self._keep(replace(self._game, known={**self._game.known, card: names}))

    def annotate(self, **notes: Any) -> None:
        """Change what the host keeps beside the game's state."""
        self._keep(replace(self._game, **notes))

    def is_known(self, card: str, to_any_of: Iterable[str]) -> bool:
        return bool({*map(str.casefold, self._game.known.get(card, ()))} & {*map(str.casefold, to_any_of)})

    def note(self, cards: NoteCards) -> None:
        self._memory.note(cards)

    def set_teams(self, teams: Iterable[Team]) -> None:
        """Raises `RefusedError` if the game in progress can't be played by them."""
        teams = tuple(teams)
        if self.playing:
            self.apply(self._eased(self.hosting.seat(self.state, teams, self.rules)))
            if self._game.due:
                self.annotate(due=())
            seated = {player.name.casefold(): player for player in self._game.state.players}
            teams = tuple(
                replace(t, players=tuple(seated[p.name.casefold()] for p in t.players)) for t in teams
            )
        self.plan = replace(self.plan, teams=teams)
        if self.game:
            self._memory.meet(teams)

    def adopt(self, plan: Plan, *, after_the_card: bool = False) -> None:
        self.plan = plan
        if self.game and self.game.rules != plan.rules:
            self._keep(replace(self.game, rules=plan.rules))
        if after_the_card and self.playing and getattr(self.state, "card", None):
            self.annotate(due=plan.teams)
        else:
            self.set_teams(plan.teams)

    def seat_latecomers(self) -> None:
        if self._game.due:
            self.set_teams(self.teams)

    def set_rules(self, **changes: Any) -> None:
        self.adopt(replace(self.plan, rules=replace(self.rules, **changes)))

    def rename(self, old: str, new: str) -> None:
        """A player or a team, in every game of the evening and in the group's tally."""
        self.plan, group = self.plan.renamed(old, new), self._memory.group
        for number, game in self.aside.items():
            self.aside[number] = game.renamed(old, new)
            self._emit(Save(self.aside[number], number))
        self._left = self._left and self._left.renamed(old, new)
        if self.game:
            self.speed.sides.add(new)
            self._keep(self.game.renamed(old, new))
            self._memory.meet(self.teams)
            wins = {new.casefold() if name == old.casefold() else name: n for name, n in group.wins.items()}
            if not self._memory.group.games:
                self._memory.keep_group(replace(group, players=self._memory.group.players, wins=wins))

    @property
    def _game(self) -> Game:
        assert self.game is not None
        return self.game

    def _take_teams_from(self, state: State, due: tuple[Team, ...] = ()) -> None:
        """A game without teams leaves those of the evening as they are, if its people are the same."""
        same = set(self.players) == set(state.players)
        teams = self.hosting.teams_of(state) or (
            self.teams if same else (Team(TEAM_NAMES[0], state.players),)
        )
        teams = due or tuple(replace(t, level=None) if t.name == self._game.eased else t for t in teams)
        # The needs of those who left before a save come back with them.
        absent = {key: Absentee(player) for key, player in self._everyone(self._game).items()}
        absent |= {absentee.player.name.casefold(): absentee for absentee in self.plan.absent}
        here = folded(names_in(teams))
        self.plan = replace(self.plan, teams=teams, absent=tuple(absent[k] for k in absent if k not in here))
        self._memory.meet(teams)

    def _eased(self, seating: Action) -> Action:
        if not isinstance(seating, SetTeams):
            return seating
        eased = (
            replace(t, level=t.level or Level.KIDS) if t.name == self._game.eased else t
            for t in seating.teams
        )
        return replace(seating, teams=tuple(eased))

    def _as_in(self, game: Game) -> tuple[Team, ...]:
        """Today's people, in that game's own teams."""
        here = {player.name.casefold(): player for player in self.players}
        teams = tuple(
            replace(t, players=tuple(here.pop(key) for p in t.players if (key := p.name.casefold()) in here))
            for t in self.hosting_for(game).teams_of(game.state)
        )
        for newcomer in here.values() if teams else ():
            teams = with_player(teams, newcomer)
        return teams or self.teams

    @staticmethod
    def _everyone(game: Game) -> dict[str, Player]:
        """Also those who have left it, whom an undo may bring back."""
        states = (*(point.state for point in game.past), game.state)
        return {player.name.casefold(): player for state in states for player in state.players}

    def _keep(self, game: Game) -> None:
        self.game = game
        self._emit(Save(game, self._number))


def refusal_of(state: State, action: Action) -> Refusal | None:
    try:
        engine.apply(state, action)
    except RefusedError as refusal:
        return refusal.reason
    return None
