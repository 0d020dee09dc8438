"""Whoonu, as the host sees it."""

from collections.abc import Sequence

from engine import Card, State, Team, new_whoonu
from engine.actions import Action, SetPlayers, Variant
from engine.cards import cards_for
from engine.whoonu import FEWEST_THINGS, QUICK_SIZES, SIZES, WhoonuState
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.host import Hosting, Kit
from voice_host.dialogue.memory import Memory
from voice_host.dialogue.pacing import between_turns
from voice_host.dialogue.plan import Plan
from voice_host.dialogue.voice import Voice
from voice_host.games.whoonu import rounds
from voice_host.games.whoonu.commands import COMMANDS
from voice_host.games.whoonu.story import WhoonuStory
from voice_host.preferences import HouseRules
from voice_host.scene import Scene
from voice_host.wording.phrases import counted


class Whoonu(Hosting[WhoonuState]):
    name, title = "whoonu", "Whoonu"
    in_teams = has_lengths = False
    sizes = SIZES
    variant = Variant.STANDARD  # at the start
    story, commands = WhoonuStory, COMMANDS
    say_score = staticmethod(rounds.say_score)

    def lacks(self, cards: Sequence[Card]) -> str | None:
        things = len(cards_for(self.name, cards))
        if things >= FEWEST_THINGS:
            return None
        return f"Whoonu needs at least {FEWEST_THINGS} things, and these decks hold {things}."

    def say_winners(self, voice: Voice, state: WhoonuState) -> None:
        rounds.say_score(voice, state)
        super().say_winners(voice, state)

    def hosts(self, state: State) -> bool:
        return isinstance(state, WhoonuState) and state.quick == (self.variant is Variant.QUICK)

    def way_for(self, plan: Plan) -> str:
        fits_no_other = len(plan.names) in QUICK_SIZES and len(plan.names) not in SIZES
        return "quick" if fits_no_other or plan.rules.car or plan.has_children else "full"

    def way_of(self, state: WhoonuState) -> str:
        return "quick" if state.quick else "full"

    def appeal(self, plan: Plan) -> int:
        return 3 if (len(plan.names) or plan.count) == SIZES.start else 0

    def new(self, plan: Plan, memory: Memory) -> State:
        first = plan.names.index(plan.starter) if plan.starter in plan.names else 0
        return new_whoonu(
            plan.players, memory.cards, seed=plan.seed, first=first, variant=self.variant, seen=memory.seen
        )

    def seat(self, state: WhoonuState, teams: tuple[Team, ...], rules: HouseRules) -> Action:
        return SetPlayers(tuple(player for team in teams for player in team.players))

    def play(self, kit: Kit[WhoonuState]) -> Flow[None]:
        while kit.match.playing:
            if not kit.match.state.dealt:
                between_turns(kit)
            yield from self.play_round(kit)

    def play_round(self, kit: Kit[WhoonuState]) -> Flow[None]:
        return rounds.play_round(kit)

    def say_what_is_left(self, voice: Voice, state: WhoonuState) -> None:
        voice.say("where.rounds", rounds=counted(round(state.rounds_left), "round"))

    def say_whose_turn(self, voice: Voice, state: WhoonuState) -> None:
        voice.say("whose.whoozit", name=state.whoozit)

    def board(self, state: WhoonuState, scene: Scene) -> dict[str, object]:
        # A state that is still dealt lacks this round's points, which are added as each gift is revealed.
        scores = state.standings
        for gift in scene.reveal if state.dealt else ():
            scores = {name: score + gift.points * (name in gift.givers) for name, score in scores.items()}
        return {
            "whoozit": state.whoozit,
            "dealt": state.dealt,
            "openMenu": not state.variant_in_play.has_hands,
            "quick": state.quick,
            "round": state.rounds_played + (not state.over),
            "rounds": state.rounds_played + (0 if state.over else state.rounds_left),
            "sides": [
                {"name": seat.name, "score": scores[seat.name], "choosing": seat.name in state.givers_due}
                for seat in state.seats
            ],
        }
