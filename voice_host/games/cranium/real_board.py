"""The host's cards on the players' own board. They move the pawns, and say what the board calls for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from engine import Deck, State, Team
from engine import events as happened
from engine.actions import Announce, AskRoll, Draw, Furthest
from engine.cards import DECKS
from engine.cranium.real_board import Edition, RealBoardState, new_real_board
from voice_host.dialogue.asking import Ask, Flow, reply_name, slots_of
from voice_host.dialogue.commands.asking_about import repeat, saying
from voice_host.dialogue.host import Handler, Host, Kit
from voice_host.dialogue.questions import agreed
from voice_host.dialogue.voice import Voice
from voice_host.games.cards.playing import scoreboard
from voice_host.games.cranium.decks import in_rotation
from voice_host.games.cranium.hosting import Cranium
from voice_host.games.cranium.story import RealBoardStory
from voice_host.meaning import Command, Name
from voice_host.scene import Scene
from voice_host.understanding.expectation import WantsOneOf, WantsTeam
from voice_host.wording.phrases import counted, joined, listed, team_title, title

_CARDS_BEFORE_A_SCRIPT_WINS = 3


class OnRealBoard(Cranium[RealBoardState]):
    has_lengths = has_rival = False
    story = RealBoardStory

    def __init__(self, edition: Cranium[Any]) -> None:
        self.name, self.title = edition.name, edition.title
        self.starter = partial(new_real_board, edition=cast(Edition, edition.name))

    @property
    def commands(self) -> Mapping[str, Handler]:
        return {
            **super().commands,
            "how_to_win": saying("board.to_win"),
            "final_card": _announce_final_card,
            **dict.fromkeys(("roll", "spin"), _roll),
            "own_die": saying("board.own_die"),
            "rolled": _explain_roll,
        }

    def buttons(self, kit: Kit[RealBoardState], seat: str) -> tuple[str, ...]:
        chance = "spin" if self.name == "turbo" else "roll"
        return *super().buttons(kit, seat), *[chance] * kit.match.playing

    def hosts(self, state: State) -> bool:
        return isinstance(state, RealBoardState) and state.edition == self.name

    def begin_turn(self, kit: Kit[RealBoardState]) -> Flow[None]:
        match, state = kit.match, kit.match.state
        team = state.teams[state.turn]
        kit.clock.clear()
        kit.screen.show(state=state, card=None, panels={})
        if not (state.final or state.rally):
            kit.screen.trace("turn", who=team.name)
        open_now = {"final_card": Announce(final=True), "rally": Announce(final=False)}
        open_now = {name: action for name, action in open_now.items() if action in match.legal_actions}
        decks = in_rotation(kit, DECKS)
        examples = tuple(deck.colour for deck in decks)
        if not state.final and state.won[state.turn] >= _CARDS_BEFORE_A_SCRIPT_WINS:
            examples = ("final card", *examples)
        line = "board.final" if state.final else "board.rally" if state.rally else "board.colour"
        ask = Ask(
            "deck",
            team.name,
            examples,
            kit.voice.prompt(line, team=team_title(team)),
            wanted=WantsOneOf(
                "deck", tuple((deck.value, f"{title(deck)} ({deck.colour})") for deck in DECKS)
            ),
            replies=tuple(open_now),
            also=("any", "purple"),
            players=None if state.final else team.names,  # opponents choose the final card's deck
            help="help.colour",
        )
        while reply_name(reply := (yield ask)) == "purple":
            ask = replace(ask, prompt=kit.voice.prompt("board.planet"))
        if announcement := open_now.get(reply_name(reply) or ""):
            match.apply(announcement, "choice")
        if announcement and "deck" in slots_of(reply):
            kit.voice.say("turn.final_card")
        if not announcement or "deck" in slots_of(reply):
            match.apply(Draw(Deck(slots_of(reply).get("deck", decks[0]))), "choice")

    def decide(self, kit: Kit[RealBoardState], team: Team) -> Flow[None]:
        state, named = kit.match.state, None
        if len(titles := tuple(map(team_title, state.sides))) > 1:
            prompt = kit.voice.prompt("board.furthest", teams=listed(titles, "or"))
            ask = Ask("who", None, (*titles, "a tie"), prompt, wanted=WantsTeam(state.sides))
            reply = yield replace(ask, replies=("share",), also=("tie", "nobody"), help="help.furthest")
            named = reply.name if isinstance(reply, Name) else None
        leader = next((index for index, side in enumerate(state.teams) if side.name == named), None)
        kit.match.apply(Furthest(leader), "choice")

    def tell(self, kit: Kit[RealBoardState], event: happened.Event, events: Sequence[happened.Event]) -> None:
        in_a_rally = kit.match.state.card or any(isinstance(other, happened.RallyEnded) for other in events)
        if isinstance(event, happened.Scored) and kit.match.playing and not in_a_rally:
            kit.voice.say(f"{self.name}.board.move")
        super().tell(kit, event, events)

    def deal_again(self, kit: Kit[RealBoardState], before: RealBoardState) -> bool:
        is_dealt = super().deal_again(kit, before)
        if is_dealt and before.in_central(before.turn):
            kit.match.apply(Announce(final=True))
        return is_dealt

    def say_score(self, voice: Voice, state: RealBoardState) -> None:
        won = (f"{team_title(side)}, {state.standings[side.name]}" for side in state.sides)
        voice.say("board.score", won=joined(won, ". "))

    def board(self, state: RealBoardState, scene: Scene) -> dict[str, object]:
        won = {team.name: state.position(index) for index, team in enumerate(state.teams)}
        return {"turn": state.turn, "sides": scoreboard(state.teams, won)}


def _announce_final_card(host: Host, command: Command) -> Flow[None]:
    """For a team that forgot until its card was out."""
    state = host.match.state
    if Announce(final=True) not in host.match.legal_actions:
        host.voice.say("turn.final_card" if host.match.playing else "no_game")
    elif (yield from agreed(host.voice, command, "confirm.final_card", [state.teams[state.turn]])):
        host.match.apply(Announce(final=True), "choice")
        host.voice.say("turn.final_card")
        if not host.match.state.card:
            host.start_over()


def _roll(host: Host, command: Command) -> None:
    if not host.match.playing:
        host.voice.say("no_game")
        return
    host.voice.cue("roll")
    match host.match.apply(AskRoll()):
        case [happened.Spun(deck, lights)]:
            pick = title(deck) if deck else "a free choice"
            host.voice.say("board.spun", pick=pick, lights=counted(lights, "light"))
        case [happened.Rolled(_, deck)]:
            _say_move(host, command, deck)


def _explain_roll(host: Host, command: Command) -> None:
    deck = command.slots.get("deck")
    _say_move(host, command, Deck(deck) if deck else None)


def _say_move(host: Host, command: Command, deck: Deck | None) -> None:
    host.voice.say("board.rolled" if deck else "board.purple", colour=deck.colour if deck else "")
    if host.session.interrupted.name == "deck":
        repeat(host, command)
