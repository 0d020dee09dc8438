"""A game so far. This much serves any game that has scores, and a game's own story adds its facts."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, takewhile
from typing import Any

from engine import Player, Team
from engine.actions import Action
from engine.events import Event
from engine.step import on_top
from voice_host.beats import Beat
from voice_host.commentary.book import Facts, Section, Situation, book_of
from voice_host.game import Game
from voice_host.groups import Group
from voice_host.wording.phrases import listed, team_title


class Story:
    books: tuple[str, ...] = ("voice_host.commentary",)  # the packages that hold its situations
    patience = 4  # turns without a remark, after which the commonest will do
    wide_gap = 6.0  # a lead of this much is a long one
    knows_places = True  # whether its scores say who is winning

    def __init__(self, game: Game, group: Group) -> None:
        """`group` is as it was before this game."""
        self.state: Any = game.state
        self.sides, self.group, self.said = game.state.sides, group, game.said
        self.beats = game.beats  # none, if the game was saved without them
        self.turns = sum(beat.ends_turn for beat in game.beats)

    @classmethod
    def situations(cls, section: Section) -> list[Situation]:
        """What is particular to this game comes first, and so wins between equals."""
        return [each for book in reversed(cls.books) for each in book_of(book) if each.section == section]

    @staticmethod
    def scores(state: Any) -> Mapping[str, float]:
        return dict(state.standings)

    @classmethod
    def beat(cls, before: Any, action: Action, events: Sequence[Event], after: Any) -> Beat:
        """What to note of one action."""
        return Beat("move", cls.scores(after))

    def of_kind(self, kind: str) -> list[Beat]:
        return [beat for beat in self.beats if beat.kind == kind]

    def title(self, name: str) -> str:
        return next((team_title(side) for side in self.sides if side.name == name), name)

    def deficit(self, name: str, beat: Beat | None = None) -> int:
        """How far behind the best of the others, in percent of a long lead. Negative when ahead."""
        scores = (beat or self.beats[-1]).scores
        best = max(_without(scores, name).values(), default=scores[name])
        return round(100 * (best - scores[name]) / self.wide_gap)

    def record_name(self, mark: str) -> str:
        """Only like games compare."""
        return f"{self.state.game}.{self.state.length}.{mark}"

    def record(self, mark: str) -> int | None:
        return self.group.records.get(self.record_name(mark))

    def marks(self) -> dict[str, int]:
        """Of a finished game: what may be a record."""
        extras = ("rounds_set", "earlier_rounds", "all_play", "quick")
        is_usual = self.knows_places and not any(getattr(self.state, extra, 0) for extra in extras)
        return {"score": round(max(self.beats[-1].scores.values()))} if is_usual else {}

    def facts(self, side: Team) -> Facts:
        """About one side, after the latest beat."""
        name, now, before = side.name, self.beats[-1], self.beats[-2:][0]
        facts: Facts = {
            "who": team_title(side),
            "rival": side.rival,
            "races_rival": not side.rival and any(other.rival for other in self.sides),
            "sides": len(self.sides),
            "turns": self.turns,
            "own_turn": now.side == name,
        }
        if not self.knows_places or now.scores.keys() != before.scores.keys() or name not in now.scores:
            return facts
        score, was, top = now.scores[name], before.scores[name], on_top(now.scores)
        tops = (on_top(beat.scores) for beat in self.beats)
        leaders = [names[0] if len(names) == 1 < len(self.sides) else None for names in tops]
        holders = [leader for leader, _ in groupby(filter(None, leaders))]
        newly_leads = leaders[-1] == name and on_top(before.scores) != [name]
        earlier_holder = next(filter(None, reversed(leaders[:-1])), None)
        turn_leaders = [who for who, beat in zip(leaders, self.beats, strict=True) if beat.ends_turn]
        was_on_top, are_on_top = (on_top(_without(beat.scores, name)) for beat in (before, now))
        rival = next(iter(are_on_top), name)
        return facts | {
            "gained": score > was,
            "leads": leaders[-1] == name,
            "first_lead": newly_leads and earlier_holder is None,
            "took_lead": newly_leads and earlier_holder not in (None, name),
            "lead_changes": max(0, len(holders) - 1),
            "turns_ahead": run_at_end([leader == name for leader in turn_leaders]),
            "drew_level": name in top and len(top) > 1 and name not in on_top(before.scores),
            "top": listed(map(self.title, are_on_top)),
            "gap_shrank": was_on_top == are_on_top and before.scores[rival] - was > now.scores[rival] - score,
            "passed_top": all(before.scores[other] > was for other in are_on_top),
            "trails": name not in top,
            "behind": max(0, self.deficit(name)),
            "ahead": max(0, -self.deficit(name)),
            "was_behind": max(0, self.deficit(name, before)),
            "worst_behind": max(self.deficit(name, beat) for beat in self.beats if name in beat.scores),
            "was_last": was < min(_without(before.scores, name).values(), default=was),
            "is_last": score < min(_without(now.scores, name).values(), default=score),
            "off_the_mark": was == 0 < score and all(_without(before.scores, name).values()),
            "opened": holders[:1] == [name],
            "opener": self.title(holders[0]) if holders else "",
            "score": round(score),
        }

    def player_facts(self, side: Team, player: Player) -> Facts:
        """For the awards. Where each plays alone, they are the side's."""
        return self.facts(side)


def _without(scores: Mapping[str, float], name: str) -> dict[str, float]:
    return {other: score for other, score in scores.items() if other != name}


def run_at_end(results: Sequence[bool]) -> int:
    return len(list(takewhile(bool, reversed(results))))


def longest_run(results: Iterable[bool]) -> int:
    return max((len(list(run)) for is_won, run in groupby(results) if is_won), default=0)
