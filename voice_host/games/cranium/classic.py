"""Classic: the die, the two tracks, the Circle and Central."""

from collections.abc import Sequence

from engine import Team, new_classic
from engine import events as happened
from engine.actions import EnterCircle
from engine.cards import DECKS
from engine.cranium.classic import ClassicState, deck_of_space
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.host import Kit
from voice_host.dialogue.voice import Voice
from voice_host.games.cranium.decks import are_all_alike, choose_deck
from voice_host.games.cranium.hosting import OnHostsBoard, Place, drawn_teams
from voice_host.games.cranium.story import ClassicStory
from voice_host.scene import Scene
from voice_host.wording.phrases import counted, team_title, title

_MOST_LEGS = 4  # that a page can draw
_DIE_SECONDS = 2.0


class Classic(OnHostsBoard[ClassicState]):
    name, title, story = "classic", "Classic Cranium", ClassicStory
    starter = staticmethod(new_classic)

    def announce(self, voice: Voice, state: ClassicState, *, chooses: bool) -> tuple[list[Team], str]:
        team = state.teams[state.turn]
        if state.in_central(state.turn):
            voice.say("turn.final", team=team_title(team))
            return [other for other in state.teams if other is not team and other.players], "deck.opponents"
        if not chooses:  # the question names the team, so that one sentence hands over
            voice.say("again.club" if state.after_club else "turn", team=team_title(team))
        return [team], "deck.choose"

    def decide(self, kit: Kit[ClassicState], team: Team) -> Flow[None]:
        if are_all_alike(kit, DECKS):
            self.narrate(kit, kit.match.apply(EnterCircle(DECKS[0])))
        else:
            deck = yield from choose_deck(kit, [team], DECKS, "deck.enter", team)
            self.narrate(kit, kit.match.apply(EnterCircle(deck), "choice"))

    def tell(self, kit: Kit[ClassicState], event: happened.Event, events: Sequence[happened.Event]) -> None:
        voice, state = kit.voice, kit.match.state
        roll = next((other for other in events if isinstance(other, happened.Rolled)), None)
        colour = roll.deck.colour if roll and roll.deck else "purple"
        match event:
            case happened.Rolled():
                kit.screen.show(roll=colour, linger=_DIE_SECONDS)
                voice.cue("roll")
                if state.deciding is not None:
                    voice.say("rolled.purple")
            case happened.Moved(team, spaces, int(planet)):
                line = "moved.rival" if state.teams[team].rival else "moved.planet"
                voice.say(line, colour=colour, spaces=spaces, planet=planet)
            case happened.Moved(team, spaces):
                tracks = (other.fast for other in events if isinstance(other, happened.TrackTaken))
                line = next(("moved.fast" if fast else "moved.scenic" for fast in tracks), "moved")
                voice.say(line, colour=colour, spaces=spaces)
                # Whoever plays by ear has no board to glance at, so is told who moved and what is left.
                if any(player.by_ear for player in state.players):
                    voice.say("moved.told", team=team_title(state.teams[team]), **self.place(state, team)[1])
            case happened.EnteredCircle(team):
                line = "circle.rival" if state.teams[team].rival else "circle" if roll else "circle.chosen"
                voice.say(line, colour=colour, needed=state.board.finale_cards)
            case _:
                super().tell(kit, event, events)

    def place(self, state: ClassicState, team: int) -> Place:
        pawn, planets, needed = state.pawns[team], state.board.planets, state.board.finale_cards
        if pawn.central:
            return "place.central", {}
        if pawn.circle:
            return "place.circle", {"deck": title(pawn.circle), "held": len(pawn.held), "needed": needed}
        if pawn.on_planet:
            return "place.planet", {"planet": pawn.planet + 1, "planets": planets}
        return "place.path", {
            "colour": deck_of_space(pawn.space).colour,
            "track": "scenic path" if pawn.scenic else "fast track",
            "spaces": counted(state.path_length(pawn) + 1 - pawn.space, "space"),
            "goal": f"planet {pawn.planet + 2} of {planets}" if pawn.planet + 1 < planets else "the Circle",
        }

    def board(self, state: ClassicState, scene: Scene) -> dict[str, object]:
        """Of a race that was made longer, the legs up to the leader's. Stragglers wait at the first."""
        board, shown = state.board, min(state.board.planets, _MOST_LEGS)
        first = min(max(0, max(pawn.planet for pawn in state.pawns) + 1 - shown), board.planets - shown)
        places = [
            {
                "planet": max(0, pawn.planet - first),
                "space": pawn.space if pawn.planet >= first else 0,
                "scenic": pawn.scenic,
                "circle": pawn.circle and pawn.circle.colour,
                "held": [deck.colour for deck in pawn.held],
            }
            for pawn in state.pawns
        ]
        layout = {
            "planets": shown,
            "firstPlanet": first,
            "fast": [deck_of_space(space + 1).colour for space in range(board.fast)],
            "scenic": [deck_of_space(space + 1).colour for space in range(board.scenic)],
            "finaleCards": board.finale_cards,
        }
        return {"layout": layout, **drawn_teams(state, places)}
