"""What there is to notice in any game that is played a card at a time."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from engine import Deck, Player, Team
from engine.actions import Action
from engine.events import CardSettled, Event
from voice_host.beats import Beat
from voice_host.commentary.book import Facts
from voice_host.commentary.story import Story, longest_run, run_at_end
from voice_host.groups import names_in
from voice_host.wording.phrases import counted, title

_OF_MISSES = {"missed", "misses", "drought_before", "deck_misses", "recovered"}


class CardStory(Story):
    books: tuple[str, ...] = (*Story.books, "voice_host.games.cards")

    @classmethod
    def beat(cls, before: Any, action: Action, events: Sequence[Event], after: Any) -> Beat:
        settled = next((event for event in events if isinstance(event, CardSettled)), None)
        if settled is None:
            return super().beat(before, action, events, after)
        card, winner = settled.card, Team("") if settled.winner is None else before.teams[settled.winner]
        flags = {
            "club": before.club,
            "race": len(before.contenders) > 1 and not before.club,
            "more_to_come": after.card,  # of a Rally, or a second chance
        }
        tags = (card.activity.value, card.level.value, *([settled.miss.value] if settled.miss else []))
        return Beat(
            "card",
            cls.scores(after),
            before.teams[before.turn].name,
            winner.name,
            (*tags, *(flag for flag in flags if flags[flag])),
            names_in(before.teams[team] for team in before.contenders),
            winner.names,
            tuple(player.name for player in before.performers),
            card.activity.deck or "",
        )

    def marks(self) -> dict[str, int]:
        return super().marks() | {"streak": max(self._longest_runs().values())}

    def facts(self, side: Team) -> Facts:
        cards, own, now = self.of_kind("card"), tries(self, side), self.beats[-1]
        results, runs = [beat.scorer == side.name for beat in own], self._longest_runs()
        facts: Facts = super().facts(side) | {
            "tries": len(own),
            "right": sum(results),
            "hottest": self.title(max(runs, key=runs.__getitem__)),
            "hottest_run": max(runs.values()),
        }
        if not own or own[-1] is not now:
            return facts
        scored, earlier = results[-1], results[:-1]
        on_deck = [beat.scorer == side.name for beat in own if beat.deck == now.deck]
        won = [beat for beat in own if beat.scorer == side.name]
        # A group's first game has no record to beat.
        record = (old := self.record("streak")) and max(old, *self._longest_runs(but_for=now).values())
        facts |= {
            **dict.fromkeys(now.tags, True),
            **_speed([now] if scored else []),
            "scored": scored,
            "missed": not scored and "club" not in now.tags,
            "misses": results.count(False),
            "streak": run_at_end(results),
            "drought": run_at_end([not result for result in results]),
            "streak_before": run_at_end(earlier),
            "drought_before": run_at_end([not result for result in earlier]),
            "beats_record": bool(record) and record == run_at_end(results) - 1,
            "room_streak": run_at_end([bool(beat.scorer) for beat in cards]),
            "room_drought": run_at_end([not beat.scorer for beat in cards]),
            "deck": title(Deck(now.deck)) if now.deck else "",
            "deck_right": sum(on_deck),
            "deck_misses": on_deck.count(False),
            "decks_won": len({beat.deck for beat in won}),
            "clubs_won": sum("club" in beat.tags for beat in won),
            "passes": sum("pass" in beat.tags and beat.side == side.name for beat in own),
            "timeouts": sum("time" in beat.tags and "club" not in beat.tags for beat in own),
        }
        if performer := next((name for name in side.names if name in now.performers), None):
            shows = [performer in beat.scorers for beat in cards if performer in beat.performers]
            facts |= {"performer": performer, "shows": len(shows), "flops": shows.count(False)}
        return _fair(facts, own)

    def player_facts(self, side: Team, player: Player) -> Facts:
        """Only of the cards that this player was there for."""
        name = player.name
        played = [beat for beat in self.of_kind("card") if name in beat.players]
        won = [beat for beat in played if name in beat.scorers]
        results = [name in beat.scorers for beat in played]
        decks = Counter(beat.deck for beat in won if beat.deck)
        facts: Facts = _speed(won) | {
            "played": counted(len(played), "card") if played else "",
            "right": len(won),
            "cards_won": counted(len(won), "card"),
            "misses": results.count(False),
            "streak": longest_run(results),
            "recovered": any(results[i - 2 : i + 1] == [False, False, True] for i in range(2, len(results))),
            "shows": sum(name in beat.performers for beat in played),
            "hits": sum(name in beat.performers for beat in won),
            "guessed": sum(name not in beat.performers for beat in won if beat.performers),
            "clubs": sum("club" in beat.tags for beat in won),
            "hard": sum("hard" in beat.tags for beat in won),
            "purples": sum("purple" in beat.tags for beat in won),
            "decks": len(decks),
        }
        for deck, count in decks.most_common(1):
            facts |= {"deck": title(Deck(deck)), "deck_right": count}
        return _fair(facts, played)

    def _longest_runs(self, but_for: Beat | None = None) -> dict[str, int]:
        return {
            side.name: longest_run(b.scorer == side.name for b in tries(self, side) if b is not but_for)
            for side in self.sides
        }


def _speed(won: Iterable[Beat]) -> Facts:
    if not (timings := [beat.timing for beat in won if beat.timing]):
        return {}
    took, left = (max(1, min(seconds)) for seconds in zip(*timings, strict=True))
    return {"took": took, "left": left, "seconds": counted(took, "second")}


def _fair(facts: Facts, played: Sequence[Beat]) -> Facts:
    """To be beaten in a race is no miss, so there nothing is said of misses."""
    has_raced = any("race" in beat.tags for beat in played)
    return {name: fact for name, fact in facts.items() if not (has_raced and name in _OF_MISSES)}


def tries(story: Story, side: Team) -> list[Beat]:
    """The cards that a side played. Every team of people plays a Club card."""
    return [
        beat
        for beat in story.of_kind("card")
        if side.name in (beat.side, beat.scorer)
        or ("club" in beat.tags and not side.rival and side.name in beat.scores)
        or ("race" in beat.tags and any(name in beat.players for name in side.names))
    ]
