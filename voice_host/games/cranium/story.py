"""What there is to notice on a Cranium board, and about the host's own team."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine import Team
from engine import events as happened
from engine.actions import Action
from engine.cranium.state import RALLY_CARDS, CraniumState
from voice_host.beats import Beat
from voice_host.commentary.book import Facts
from voice_host.commentary.story import run_at_end
from voice_host.games.cards.story import CardStory, tries


class CraniumStory(CardStory):
    books = (*CardStory.books, "voice_host.games.cranium")

    @classmethod
    def beat(cls, before: Any, action: Action, events: Sequence[happened.Event], after: Any) -> Beat:
        beat, tags = super().beat(before, action, events, after), [*filter(None, map(_tag, events))]
        for event in events:
            if isinstance(event, happened.RivalPlayed):
                name = before.teams[event.team].name
                beat = Beat("rival", beat.scores, name, name if event.successes == event.tries else "")
        if before.for_the_win and not before.rally:
            tags.append("for_the_win")
        return beat if beat.kind == "move" else beat._replace(tags=(*beat.tags, *tags))

    def marks(self) -> dict[str, int]:
        """A race has no score, but one that was run to its end has a number of cards."""
        marks = {"streak": super().marks()["streak"]}
        winner = next(side for side in self.sides if side.name in self.state.winners)
        if not winner.rival and not self.state.last_round:
            marks["cards"] = len(tries(self, winner))
        return marks

    def facts(self, side: Team) -> Facts:
        state, now = self.state, self.beats[-1]
        moves = [beat for beat in self.beats if beat.scorer == side.name]
        near = [team for team in self.sides if state.successes_needed(state.teams.index(team)) == 1]
        facts = super().facts(side) | {
            "match_point": side in near,
            "match_points": len(near),
            "purples": sum("purple" in beat.tags for beat in moves),
            "fast_tracks": sum("fast_track" in beat.tags for beat in moves),
            "chances": sum("for_the_win" in b.tags and b.side == side.name for b in self.beats),
            "called_early": state.last_round,
        }
        if side.rival and now.side == side.name:
            turns = self.of_kind("rival")
            facts |= {
                **dict.fromkeys(now.tags, True),
                "rival_streak": run_at_end([bool(beat.scorer) for beat in turns]),
                "rival_drought": run_at_end(["blank" in beat.tags for beat in turns]),
            }
        return facts


class ClassicStory(CraniumStory):
    wide_gap = 1.25  # planets: more than a lucky roll

    @staticmethod
    def scores(state: CraniumState) -> Mapping[str, float]:
        """The standings are rounded, and would call two teams level that are not."""
        progress = {team.name: state.progress(i) for i, team in enumerate(state.teams) if team.active}
        return {
            name: round(cards / 2 + planets + share, 3) for name, (cards, planets, share) in progress.items()
        }


class RealBoardStory(CardStory):
    knows_places = False  # the host counts the cards won, and cannot see the pawns


def _tag(event: happened.Event) -> str | None:
    match event:
        case happened.RivalPlayed(successes=0):
            return "blank"
        case happened.Rolled(deck=None):
            return "purple"
        case happened.TrackTaken(fast=fast):
            return "fast_track" if fast else "scenic"
        case happened.CardHeld() | happened.EnteredCentral():
            return "closer"
        case happened.RallyEnded(successes=successes):
            return {0: "empty_rally", RALLY_CARDS: "full_rally"}.get(successes)
    return None
