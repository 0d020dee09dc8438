"""Classic and Turbo, as the host sees them."""

from collections.abc import Callable, Mapping, Sequence

from engine import Card, Length, State, Team, new_classic, new_turbo
from engine.actions import Action, Draw, SetTeams
from engine.cranium.classic import ClassicState
from engine.cranium.real_board import Edition
from engine.cranium.state import CARD_SECONDS, RALLY_CARDS, CraniumState, Phase
from engine.cranium.turbo import TurboState
from engine.events import Event
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.host import Handler, Kit
from voice_host.dialogue.memory import Memory
from voice_host.dialogue.pacing import between_turns
from voice_host.dialogue.plan import Plan
from voice_host.dialogue.voice import Voice
from voice_host.games.cards.card_plan import CardPlan
from voice_host.games.cards.commands import card_commands
from voice_host.games.cards.kindness import offer_a_hand
from voice_host.games.cards.playing import CardHosting
from voice_host.games.cranium import board, narration, standings, turns
from voice_host.games.cranium.story import ClassicStory, CraniumStory
from voice_host.preferences import HouseRules
from voice_host.scene import Scene
from voice_host.wording.phrases import listed, team_title


class Cranium(CardHosting[CraniumState]):
    needs_paper, turn_seconds, unit = True, 75.0, "space"
    name: Edition

    def __init__(self, edition: Edition) -> None:
        self.name, self.title = edition, "Cranium Turbo" if edition == "turbo" else "Classic Cranium"
        self.story = CraniumStory if edition == "turbo" else ClassicStory

    @property
    def commands(self) -> Mapping[str, Handler]:
        return {
            **card_commands(self),
            "how_to_win": standings.say_how_to_win,
            "who_next": standings.say_who_is_next,
        }

    def lacks(self, cards: Sequence[Card]) -> str | None:
        if any(card.activity.deck for card in cards):
            return None
        return "These decks hold only Whoonu things, so play whoonu or add some Cranium cards."

    def appeal(self, plan: Plan) -> int:
        return 0 if self.name == "turbo" or (0 < len(plan.names) < 4 and not plan.box) else 2

    @property
    def starter(self) -> Callable[..., State]:
        return new_turbo if self.name == "turbo" else new_classic

    def new(self, plan: Plan, memory: Memory) -> State:
        return self.starter(
            plan.teams,
            memory.cards,
            seed=plan.seed,
            length=plan.length or Length.FULL,
            first=plan.starting(plan.teams),
            host_performs=plan.rules.secrets == "none",
            seen=memory.seen,
        )

    def seat(self, state: CraniumState, teams: tuple[Team, ...], rules: HouseRules) -> Action:
        rival = (team for team in state.teams if team.rival)
        return SetTeams((*teams, *rival), host_performs=rules.secrets == "none")

    def play(self, kit: Kit[CraniumState]) -> Flow[None]:
        state = kit.match.state
        if state.phase is Phase.CARD and not state.club:
            kit.voice.say("turn.still", team=team_title(state.teams[state.turn]))
        steps = {Phase.DRAW: self.begin_turn, Phase.DECIDE: self.decide, Phase.CARD: self.play_card}
        while kit.match.playing:
            if kit.match.state.phase is Phase.DRAW:
                between_turns(kit)
            yield from steps[kit.match.state.phase](kit)

    def begin_turn(self, kit: Kit[CraniumState]) -> Flow[None]:
        yield from offer_a_hand(kit, kit.match.state.teams[kit.match.state.turn].name)
        yield from turns.begin_turn(kit)

    def decide(self, kit: Kit[CraniumState]) -> Flow[None]:
        return turns.decide(kit)

    def narrate(self, kit: Kit[CraniumState], events: Sequence[Event]) -> None:
        narration.narrate(kit, events)

    def plan(self, state: CraniumState, rules: HouseRules) -> CardPlan:
        teams = {index: state.teams[index] for index in state.contenders}
        # In a car, even another team's drawing or miming would draw the driver's eye.
        on_the_road = rules.car or any(player.driver for player in state.players)
        untimed = not rules.timer or any(team.has_driver for team in teams.values())
        return CardPlan(
            state.in_play[0],
            state.turn,
            teams,
            by_ear=on_the_road or rules.screen_reader or state.by_ear,
            seconds=None if untimed else rules.timer * state.seconds / CARD_SECONDS,
            performers=state.performers,
            club=state.club,
            rally=RALLY_CARDS + 1 - len(state.in_play) if state.rally else 0,
        )

    def deal_again(self, kit: Kit[CraniumState], before: CraniumState) -> bool:
        now = kit.match.state
        same_turn = (now.turn, now.after_club) == (before.turn, before.after_club)
        in_a_rally = now.rally or before.rally
        if in_a_rally or not same_turn or not before.deck or Draw(before.deck) not in kit.match.legal_actions:
            return False
        kit.match.apply(Draw(before.deck, before.card))
        return True

    def say_score(self, voice: Voice, state: CraniumState) -> None:
        standings.say_score(voice, state)

    def say_what_is_left(self, voice: Voice, state: CraniumState) -> None:
        if state.last_round:
            voice.say("last_round")

    def say_whose_turn(self, voice: Voice, state: CraniumState) -> None:
        team = state.teams[state.turn]
        players = listed(team.names) or "that's me"
        voice.say(
            "whose.one" if len(team.players) == 1 else "whose.team", team=team_title(team), players=players
        )

    def board(self, state: CraniumState, scene: Scene) -> dict[str, object]:
        assert isinstance(state, ClassicState | TurboState)
        return board.classic(state) if isinstance(state, ClassicState) else board.turbo(state)
