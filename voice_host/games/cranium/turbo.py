"""Turbo: the timer's pick, one path, Rallies and the Finale."""

from collections.abc import Sequence

from engine import Team, new_turbo
from engine.actions import LeavePlanet
from engine.cranium.state import RALLY_CARDS
from engine.cranium.turbo import TurboState
from engine.events import Event, Moved
from voice_host.dialogue.asking import Ask, Flow, reply_name
from voice_host.dialogue.host import Kit
from voice_host.dialogue.voice import Voice
from voice_host.games.cranium.decks import doing
from voice_host.games.cranium.hosting import OnHostsBoard, Place, drawn_teams
from voice_host.games.cranium.story import CraniumStory
from voice_host.scene import Scene
from voice_host.wording.phrases import counted, team_title

_NEARLY_THERE = 4  # spaces from Cranium Central, from which they are counted aloud


class Turbo(OnHostsBoard[TurboState]):
    name, title, story, success = "turbo", "Cranium Turbo", CraniumStory, "good turn"
    starter = staticmethod(new_turbo)

    def announce(self, voice: Voice, state: TurboState, *, chooses: bool) -> tuple[list[Team], str]:
        team, pick = state.teams[state.turn], state.timer_pick
        rally = "turbo.finale" if state.in_central(state.turn) else "turbo.rally"
        voice.say(
            rally if state.rally else "turbo.own_card" if state.after_club else "turbo.timer",
            team=team_title(team),
            pick=doing(voice, pick) if pick else "a free choice",
            spaces=counted(state.lights, "space"),
        )
        return [team], "turbo.deck"

    def decide(self, kit: Kit[TurboState], team: Team) -> Flow[None]:
        spaces, replies = counted(kit.match.state.lights, "space"), ("move", "stay")
        prompt = kit.voice.prompt("turbo.stay", team=team_title(team), spaces=spaces)
        reply = yield Ask("stay_or_move", team.name, replies, prompt, replies=replies, players=team.names)
        self.narrate(kit, kit.match.apply(LeavePlanet(leave=reply_name(reply) == "move"), "choice"))

    def tell(self, kit: Kit[TurboState], event: Event, events: Sequence[Event]) -> None:
        state = kit.match.state
        if not isinstance(event, Moved):
            super().tell(kit, event, events)
        elif left := state.board.spaces + 1 - state.spaces[event.team]:
            # Whoever plays by ear has no board to glance at.
            counts = left <= _NEARLY_THERE or any(player.by_ear for player in state.players)
            line = "moved.turbo_planet" if event.planet else "moved.turbo_near" if counts else "moved.turbo"
            kit.voice.say(line, team=team_title(state.teams[event.team]), spaces=event.spaces, left=left)

    def place(self, state: TurboState, team: int) -> Place:
        if state.in_central(team):
            return "place.finale", {"held": len(state.held[team]), "needed": state.board.finale_cards}
        line = "place.turbo_planet" if state.on_planet(team) else "place.turbo"
        return line, {"spaces": counted(state.board.spaces + 1 - state.spaces[team], "space")}

    def board(self, state: TurboState, scene: Scene) -> dict[str, object]:
        board, pawns = state.board, zip(state.spaces, state.held, strict=True)
        places = [{"space": space, "held": [deck.colour for deck in held]} for space, held in pawns]
        return {
            "layout": {"spaces": board.spaces, "planets": board.planets, "finaleCards": board.finale_cards},
            "lights": state.lights,
            "rally": state.rally_successes if state.rally else None,
            "rallyPlayed": RALLY_CARDS - len(state.in_play) if state.rally and state.in_play else 0,
            **drawn_teams(state, places),
        }
