"""What every way of playing Cranium shares, as the host sees it."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import TypeVar

from engine import Card, Length, State, Team
from engine import events as happened
from engine.actions import Action, Draw, RivalTurn, SetTeams
from engine.cranium.state import CARD_SECONDS, RALLY_CARDS, CraniumState, Phase
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.host import Handler, Host, Kit
from voice_host.dialogue.memory import Memory
from voice_host.dialogue.pacing import between_turns
from voice_host.dialogue.plan import Plan
from voice_host.dialogue.voice import Voice
from voice_host.games.cards.card_plan import CardPlan
from voice_host.games.cards.commands import card_commands
from voice_host.games.cards.kindness import offer_a_hand
from voice_host.games.cards.playing import CardHosting
from voice_host.games.cranium.decks import are_all_alike, choose_deck
from voice_host.meaning import Command
from voice_host.preferences import HouseRules
from voice_host.wording.lines import Value
from voice_host.wording.phrases import counted, listed, team_title, title

C = TypeVar("C", bound=CraniumState)
Place = tuple[str, dict[str, Value]]  # a line, and what fills it
_MOVES = (happened.Moved, happened.EnteredCircle, happened.CardHeld, happened.Scored)


class Cranium(CardHosting[C]):
    needs_paper, turn_seconds, unit = True, 75.0, "space"
    starter: Callable[..., State]

    @property
    def commands(self) -> Mapping[str, Handler]:
        return {**card_commands(self), "how_to_win": _say_how_to_win, "who_next": _say_who_is_next}

    def lacks(self, cards: Sequence[Card]) -> str | None:
        if any(card.activity.deck for card in cards):
            return None
        return "These decks hold only Whoonu things, so play whoonu or add some Cranium cards."

    def appeal(self, plan: Plan) -> int:
        return 0 if self.name == "turbo" or (0 < (len(plan.names) or plan.count) < 4 and not plan.box) else 2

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

    def seat(self, state: C, teams: tuple[Team, ...], rules: HouseRules) -> Action:
        rival = (team for team in state.teams if team.rival)
        return SetTeams((*teams, *rival), host_performs=rules.secrets == "none")

    def play(self, kit: Kit[C]) -> Flow[None]:
        state = kit.match.state
        if state.phase is Phase.CARD and not state.club:
            kit.voice.say("turn.still", team=team_title(state.teams[state.turn]))
        while kit.match.playing:
            if kit.match.state.phase is Phase.DRAW:
                between_turns(kit)
            if (state := kit.match.state).deciding is not None:
                yield from self.decide(kit, state.teams[state.deciding])
            else:
                yield from self.play_card(kit) if state.card else self.begin_turn(kit)

    @abstractmethod
    def begin_turn(self, kit: Kit[C]) -> Flow[None]: ...

    @abstractmethod
    def decide(self, kit: Kit[C], team: Team) -> Flow[None]: ...

    def narrate(self, kit: Kit[C], events: Sequence[happened.Event]) -> None:
        first_move = next((event for event in events if isinstance(event, _MOVES)), None)
        for event in events:
            if event is first_move:
                kit.show_standings()
            self.tell(kit, event, events)

    def tell(self, kit: Kit[C], event: happened.Event, events: Sequence[happened.Event]) -> None:
        """One of `events`, in one sentence a move."""
        voice, teams = kit.voice, kit.match.state.teams
        match event:
            case happened.RivalPlayed(team, deck, successes, tries):
                key = "rival.rally" if tries > 1 else "rival.right" if successes else "rival.wrong"
                voice.say(key, team=team_title(teams[team]), deck=title(deck))
            case happened.CardHeld(team, _, needed) if needed:
                voice.say("held", team=team_title(teams[team]), cards=counted(needed, "card"))
            case happened.EnteredCentral(team):
                voice.say(f"{self.name}.central", team=team_title(teams[team]))
            case happened.RallyEnded(_, successes):
                voice.say("rally.ended", successes=successes or "none")
            case happened.AnotherTurn(after_club=False):
                voice.say("again.bonus")

    def plan(self, state: C, rules: HouseRules) -> CardPlan:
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

    def deal_again(self, kit: Kit[C], before: C) -> bool:
        now = kit.match.state
        same_turn = (now.turn, now.after_club) == (before.turn, before.after_club)
        in_a_rally = now.rally or before.rally
        if in_a_rally or not same_turn or not before.deck or Draw(before.deck) not in kit.match.legal_actions:
            return False
        kit.match.apply(Draw(before.deck, before.card))
        return True

    def say_what_is_left(self, voice: Voice, state: C) -> None:
        if state.last_round:
            voice.say("last_round")

    def say_whose_turn(self, voice: Voice, state: C) -> None:
        team = state.teams[state.turn]
        players = listed(team.names) or "that's me"
        voice.say(
            "whose.one" if len(team.players) == 1 else "whose.team", team=team_title(team), players=players
        )


class OnHostsBoard(Cranium[C]):
    success = "good card"  # what the way to a win is counted in

    @abstractmethod
    def announce(self, voice: Voice, state: C, *, chooses: bool) -> tuple[list[Team], str]:
        """Hand the turn over. Returns who would choose its deck, and the line that asks them."""

    @abstractmethod
    def place(self, state: C, team: int) -> Place: ...

    def begin_turn(self, kit: Kit[C]) -> Flow[None]:
        yield from offer_a_hand(kit, kit.match.on_turn)
        match, state = kit.match, kit.match.state
        team, decks = state.teams[state.turn], state.decks_on_offer()
        kit.clock.clear()
        kit.screen.show(state=state, card=None, panels={})
        kit.screen.trace("turn", who=team.name)
        if team.rival:
            self.narrate(kit, match.apply(RivalTurn()))
            kit.commentator.remark()
            return
        choosers, question = self.announce(kit.voice, state, chooses=not are_all_alike(kit, decks))
        if are_all_alike(kit, decks):
            match.apply(Draw(decks[0]))
        else:
            match.apply(Draw((yield from choose_deck(kit, choosers, decks, question, team))), "choice")

    def say_score(self, voice: Voice, state: C) -> None:
        teams = sorted(map(state.teams.index, state.sides), key=state.progress, reverse=True)
        level = len(teams) > 1 and state.progress(teams[0]) == state.progress(teams[1])
        voice.say("score.level" if level else "score.leader", team=team_title(state.teams[teams[0]]))
        if not state.over:
            needed = counted(round(state.successes_needed(teams[0])), self.success)
            is_exact = state.in_central(teams[0]) or state.progress(teams[0])[0]
            voice.say("score.to_go", needed=needed if is_exact else f"about {needed}")
        for (line, values), together in groupby(teams, key=partial(self.place, state)):
            voice.say(line, team=listed(team_title(state.teams[team]) for team in together), **values)


def drawn_teams(state: CraniumState, places: Sequence[Mapping[str, object]]) -> dict[str, object]:
    """What the pages draw on either edition's board."""
    return {
        "turn": state.turn,
        "decks": [deck.colour for deck in state.decks_on_offer()],
        "sides": [
            {
                "name": team.name,
                "players": list(team.names),
                "active": team.active,
                "central": state.in_central(index),
                "position": state.position(index),
                **places[index],
            }
            for index, team in enumerate(state.teams)
        ],
    }


def _say_how_to_win(host: Host, command: Command) -> None:
    host.voice.say(f"{host.hosting.name}.to_win", cards=host.match.state.board.finale_cards)


def _say_who_is_next(host: Host, command: Command) -> None:
    state: CraniumState = host.match.state
    after = (*state.teams[state.turn + 1 :], *state.teams[: state.turn + 1])
    again = state.club and not state.in_central(state.turn)
    team = state.teams[state.turn] if again else next(team for team in after if team.active)
    host.voice.say("no_game" if state.over else "next.team", team=team_title(team))
