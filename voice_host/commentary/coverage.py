"""How a game is covered. This much serves any game that has scores, and a game adds facts of its own."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any

from engine import Player, Team
from engine.actions import Action
from engine.events import Event
from voice_host.beats import Beat
from voice_host.commentary.book import Facts, Section, Situation, situations
from voice_host.commentary.story import Story, on_top, run_at_end
from voice_host.preferences import HouseRules
from voice_host.wording.phrases import listed


class Coverage:
    books: tuple[str, ...] = ("voice_host.commentary",)  # the packages that hold its situations
    patience = 4  # turns without a remark, after which the commonest will do
    knows_places = True  # whether its scores say who is winning

    def situations(self, section: Section) -> list[Situation]:
        """What is particular to this game comes first, and so wins between equals."""
        return [situation for book in reversed(self.books) for situation in situations(book, section)]

    def scores(self, state: Any) -> Mapping[str, float]:
        return dict(state.standings)

    def wide_gap(self, state: Any) -> float:
        return 6

    def beat(
        self, before: Any, action: Action, events: Sequence[Event], after: Any, rules: HouseRules
    ) -> Beat | None:
        """What to note of one action, if it was a card or a turn."""
        return None

    def marks(self, story: Story) -> dict[str, tuple[int, Callable[[int, int], int]]]:
        """Of a finished game: what may be a record, each with the function that picks the better of two."""
        is_resized = any(
            getattr(story.state, extra, 0) for extra in ("rounds_set", "earlier_rounds", "all_play", "quick")
        )
        best = round(max(story.last.scores.values()))
        return {"score": (best, max)} if self.knows_places and not is_resized else {}

    def facts(self, story: Story, side: Team) -> Facts:
        """About one side, after the latest beat."""
        name, now = side.name, story.last
        before = story.beats[-2] if len(story.beats) > 1 else now
        facts: dict[str, str | int] = {
            "who": story.title(name),
            "rival": side.rival,
            "races_rival": not side.rival and any(other.rival for other in story.sides),
            "sides": len(story.sides),
            "turns": story.turns,
            "own_turn": now.side == name,
        }
        if not self.knows_places or now.scores.keys() != before.scores.keys() or name not in now.scores:
            return facts
        score, was, top = now.scores[name], before.scores[name], on_top(now.scores)
        holders = [leader for leader, _ in groupby(filter(None, story.leaders))]
        leads = story.leaders[-1] == name
        newly_leads = leads and on_top(before.scores) != [name]
        earlier_holder = next(filter(None, reversed(story.leaders[:-1])), None)
        turn_leaders = [who for who, beat in zip(story.leaders, story.beats, strict=True) if beat.ends_turn]
        deficit = story.deficit(name, now)
        was_on_top, are_on_top = (on_top(_without(beat.scores, name)) for beat in (before, now))
        rival = next(iter(are_on_top), name)
        return facts | {
            "gained": score > was,
            "leads": leads,
            "first_lead": newly_leads and earlier_holder is None,
            "took_lead": newly_leads and earlier_holder not in (None, name),
            "lead_changes": max(0, len(holders) - 1),
            "turns_ahead": run_at_end([leader == name for leader in turn_leaders]),
            "drew_level": name in top and len(top) > 1 and name not in on_top(before.scores),
            "top": listed(story.title(other) for other in are_on_top),
            "gap_shrank": was_on_top == are_on_top and before.scores[rival] - was > now.scores[rival] - score,
            "passed_top": all(before.scores[other] > was for other in are_on_top),
            "trails": name not in top,
            "behind": max(0, deficit),
            "ahead": max(0, -deficit),
            "was_behind": max(0, story.deficit(name, before)),
            "worst_behind": max(story.deficit(name, beat) for beat in story.beats if name in beat.scores),
            "was_last": _is_last(before.scores, name),
            "is_last": _is_last(now.scores, name),
            "off_the_mark": was == 0 < score and all(_without(before.scores, name).values()),
            "opened": holders[:1] == [name],
            "opener": story.title(holders[0]) if holders else "",
            "score": round(score),
        }

    def player_facts(self, story: Story, side: Team, player: Player) -> Facts:
        """For the awards."""
        return {}


def _without(scores: Mapping[str, float], name: str) -> dict[str, float]:
    return {other: score for other, score in scores.items() if other != name}


def _is_last(scores: Mapping[str, float], name: str) -> bool:
    return len(scores) > 1 and scores[name] < min(_without(scores, name).values())
