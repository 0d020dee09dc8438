"""What the reveals show of who knows whom."""

from collections.abc import Sequence

from engine import Team
from engine.actions import Action, Reveal
from engine.events import Event, GiftRevealed
from engine.whoonu import WhoonuState
from voice_host.beats import Beat, Gift
from voice_host.commentary.book import Facts
from voice_host.commentary.story import Story, run_at_end

# Quick Whoonu names only the favourite, so nothing is known of the order of the rest.
_OF_A_RANKING = {"least", "first_least", "own_least", "baffled", "agreed", "top_two", "seconds"}
_OF_A_RANKING |= {"bottom_gift", "was_bottom", "bottom_back", "bottoms"}


class WhoonuStory(Story):
    books = (*Story.books, "voice_host.games.whoonu")
    patience = 2  # a game has only a few rounds

    @classmethod
    def beat(cls, before: WhoonuState, action: Action, events: Sequence[Event], after: WhoonuState) -> Beat:
        gifts = [Gift(e.card.question, e.givers, e.points) for e in events if isinstance(e, GiftRevealed)]
        if isinstance(action, Reveal):  # of printed cards, which the host never sees
            gifts = [Gift("", (name,), points) for points, name in enumerate(action.givers, start=1)]
        beat = super().beat(before, action, events, after)
        return Beat("round", beat.scores, before.whoozit, gifts=tuple(gifts)) if gifts else beat

    def facts(self, side: Team) -> Facts:
        facts, rounds, name = super().facts(side), self.of_kind("round"), side.name
        if not rounds:
            return facts
        now, first = rounds[-1], rounds[0]
        given = [beat for beat in rounds if any(name in gift.givers for gift in beat.gifts)]
        facts |= {
            "whoozit": now.side,
            "favourite": now.gifts[-1].thing,
            "least": now.gifts[0].thing,
            "first_whoozit": first.side,
            "first_favourite": first.gifts[-1].thing,
            "first_least": first.gifts[0].thing,
            "rounds": len(given),
            "tops": len(tops := [beat for beat in given if _top(beat, name)]),
            "bottoms": sum(_bottom(beat, name) for beat in given),
            "seconds": sum(name in beat.gifts[-2].givers for beat in given),
        }
        if tops:
            facts |= {"friend": tops[-1].side, "thing": tops[-1].gifts[-1].thing}
        if own := next((beat for beat in rounds[::-1] if beat.side == name), None):
            facts |= {"own_favourite": own.gifts[-1].thing, "surprised": not own.gifts[-1].givers}
            facts["own_least"] = own.gifts[0].thing
        if own is now:
            facts |= {
                "baffled": not any(gift.givers for gift in now.gifts[len(now.gifts) // 2 :]),
                "knew": len(now.gifts[-1].givers),
                "agreed": len([gift for gift in now.gifts if gift.givers]) == 1,
            }
        elif given and given[-1] is now:
            places = [place for place, gift in enumerate(reversed(now.gifts)) if name in gift.givers]
            facts |= {
                "top_gift": _top(now, name),
                "bottom_gift": _bottom(now, name),
                "top_two": places == [0, 1],
                "top_run": run_at_end([_top(beat, name) for beat in given]),
                "was_bottom": len(given) > 1 and _bottom(given[-2], name) and not _top(given[-2], name),
                "top_back": own is not None and _top(own, now.side),
                "bottom_back": own is not None and _bottom(own, now.side) and not _top(own, now.side),
            }
        return {key: fact for key, fact in facts.items() if not (self.state.quick and key in _OF_A_RANKING)}


def _top(beat: Beat, name: str) -> bool:
    return name in beat.gifts[-1].givers


def _bottom(beat: Beat, name: str) -> bool:
    return name in beat.gifts[0].givers
