"""The parts of the host, and what a game must give to be hosted."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self

from engine import Card, State, Team
from engine.actions import Action
from engine.people import LARGEST_LONE_TEAM, MOST_TEAMS
from voice_host.commentary.story import Story
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.clock import Clock
from voice_host.dialogue.commentator import Commentator
from voice_host.dialogue.match import Match, S
from voice_host.dialogue.memory import Memory
from voice_host.dialogue.plan import Plan
from voice_host.dialogue.secrets import Devices, Secrets
from voice_host.dialogue.session import Session
from voice_host.dialogue.voice import Screen, Voice
from voice_host.meaning import Command
from voice_host.preferences import HouseRules
from voice_host.scene import Scene
from voice_host.understanding.expectation import Expectation
from voice_host.wording.lines import wordings
from voice_host.wording.phrases import listed, team_title

_MOVE_SECONDS = 1.5


@dataclass(frozen=True)
class Kit(Generic[S]):
    """All that a game's exchanges may use."""

    voice: Voice
    screen: Screen
    match: Match[S]
    secrets: Secrets
    clock: Clock
    commentator: Commentator

    def show_standings(self) -> None:
        assert self.match.game is not None
        self.screen.show(state=self.match.game.state, linger=_MOVE_SECONDS)
        self.screen.trace("standings", standings=self.match.game.state.standings)


@dataclass(frozen=True)
class Host(Kit[Any]):
    """For the set-up and the commands, which reach beyond one game. A game sees only the `Kit`."""

    session: Session
    devices: Devices
    memory: Memory
    games: Mapping[str, "Hosting[Any]"]

    @property
    def hosting(self) -> "Hosting[Any]":
        return self.match.hosting

    @property
    def playable(self) -> Mapping[str, "Hosting[Any]"]:
        return {
            name: game for name, game in self.games.items() if self.memory.suffices(game.lacks)
        } or self.games

    @property
    def recommended(self) -> "Hosting[Any]":
        return max(self.playable.values(), key=lambda game: game.appeal(self.match.plan))

    def wished(self, plan: Plan) -> "Hosting[Any]":
        """The plan's game with its box or in its way, or the first if none is chosen yet."""
        game = self._named_in(plan)
        return game.boxes.get(plan.box or "") or game.ways.get(self.way(plan), game)

    def way(self, plan: Plan) -> str:
        """Unless the players chose one, a game under way keeps its own, and a new one suits the company."""
        game = self._named_in(plan)
        if plan.box in game.boxes:
            return ""
        if plan.way in game.ways:
            return plan.way
        is_under_way = self.match.playing and self.hosting.name == game.name
        return self.hosting.way_of(self.match.state) if is_under_way else game.way_for(plan)

    def line(self, kind: str) -> str:
        """The game's `NAME.KIND`, unless its box or its way has one of its own."""
        game = self.hosting
        own = f"{game.name}.{self.match.rules.box or game.way_of(self.match.state)}.{kind}"
        return own if own in wordings() else f"{game.name}.{kind}"

    def _named_in(self, plan: Plan) -> "Hosting[Any]":
        return self.games[plan.game] if plan.game else next(iter(self.playable.values()))

    @property
    def own_commands(self) -> Mapping[str, "Handler"]:
        return self.hosting.commands if self.match.game else {}

    @property
    def command_names(self) -> tuple[str, ...]:
        """While a game is being chosen, "switch to Turbo" is a reply, and not a command."""
        names = dict.fromkeys((*Expectation.commands, *self.own_commands))
        return tuple(name for name in names if self.match.game or name != "change_game")

    def start_over(self) -> None:
        """Drop the exchange under way: the next one follows from the state of the game."""
        self.secrets.abandon()
        self.session.outdated = True

    def replan(self) -> None:
        """Someone's needs changed, so the exchange under way may no longer suit them."""
        if self.match.playing:
            self.start_over()


# A command that may have to ask something is a flow; the rest are plain functions.
Handler = Callable[[Host, Command], Flow[None] | None]


class Hosting(ABC, Generic[S]):
    """One game. Its lines `NAME.start`, `NAME.rules` and, if `sizes` is set, `NAME.misfit` are its own."""

    name: str
    title: str
    in_teams = True
    most_teams = MOST_TEAMS
    has_rival = True  # for a lone team to race
    has_lengths = True
    counts_questions = needs_paper = False
    turn_seconds = 45.0  # that one side usually takes, until the table's own speed is known
    unit = "point"  # of its standings
    sizes: range | None = None  # how many may play, if that is limited
    boxes: Mapping[str, "Hosting[Any]"] = {}  # the same game with a real box
    ways: Mapping[str, "Hosting[Any]"] = {}  # to play it, if there are several. Each has a line `way.WAY`
    story = Story  # what the commentary can notice of it

    @property
    def commands(self) -> Mapping[str, Handler]:
        """In place of the usual ones or beside them, while this is the game."""
        return {}

    def buttons(self, kit: Kit[S], seat: str) -> tuple[str, ...]:
        """Those of its commands that this seat's phone offers now."""
        return ()

    def hosts(self, state: State) -> bool:
        return state.game == self.name

    def with_boxes(self, **boxes: "Hosting[Any]") -> Self:
        self.boxes = boxes
        return self

    def with_ways(self, *own: str, **others: "Hosting[Any]") -> Self:
        """A game may go from one of its `own` to another, but the others start afresh."""
        self.ways = {**dict.fromkeys(own, self), **others}
        return self

    def way_for(self, plan: Plan) -> str:
        """The one that suits these people."""
        return ""

    def way_of(self, state: S) -> str:
        return ""

    def plays_in_teams(self, plan: Plan) -> bool:
        return self.in_teams

    def appeal(self, plan: Plan) -> int:
        """How well it suits these people. Its line `NAME.pitch` says why."""
        return 0

    def suits(self, teams: Sequence[Team]) -> bool:
        too_big_to_race = self.has_rival and len(teams) == 1 and len(teams[0].players) > LARGEST_LONE_TEAM
        return len(teams) <= self.most_teams and not too_big_to_race

    @abstractmethod
    def lacks(self, cards: Sequence[Card]) -> str | None:
        """Why it can't be played with these cards, if it can't."""

    @abstractmethod
    def new(self, plan: Plan, memory: Memory) -> State: ...

    @abstractmethod
    def seat(self, state: S, teams: tuple[Team, ...], rules: HouseRules) -> Action:
        """The action that gives the game these people."""

    def teams_of(self, state: S) -> tuple[Team, ...]:
        return ()

    @abstractmethod
    def play(self, kit: Kit[S]) -> Flow[None]:
        """From any state to the end of the game."""

    @abstractmethod
    def say_score(self, voice: Voice, state: S) -> None: ...

    @abstractmethod
    def say_what_is_left(self, voice: Voice, state: S) -> None: ...

    @abstractmethod
    def say_whose_turn(self, voice: Voice, state: S) -> None: ...

    def say_winners(self, voice: Voice, state: Any) -> None:
        winners = [side for side in state.sides if side.name in state.winners]
        line = "won.tie" if len(winners) > 1 else "won.rival" if winners[0].rival else "won"
        voice.say(line, who=listed(map(team_title, winners)))

    @abstractmethod
    def board(self, state: S, scene: Scene) -> dict[str, object]:
        """What the pages draw. Pick each field by name and read no `Card`, so that no secret rides along."""
