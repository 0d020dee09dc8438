"""The names and numbers that a line may hold."""

import re
from math import ceil

from engine import events as e
from engine.actions import Miss
from tests.voice_host.commentary.truth import leader, longest, performers, places, plural, tail
from voice_host.wording.phrases import title


def ahead(t, state):
    """Of all the other sides."""
    table = {name: place for name, place in places(state).items() if name != t.name}
    return [name for name in table if table[name] == max(table.values())]


def _others_on_top(t):
    names = map(t.called, ahead(t, t.state))
    return re.sub(r", ([^,]*)$", r" and \1", ", ".join(names))


def turns_ahead(t):
    # A Rally is one turn, and so is a question that passes on.
    ends = [step for step in t.turns if not getattr(step.after, "card", None)]
    return tail("".join("y" if leader(step.after) == t.name else "n" for step in ends), "y")


# What may stand for each $name in a line: one value, or a set of them.
VALUES = {
    "who": lambda t: t.called(t.name),
    "top": _others_on_top,
    "opener": lambda t: t.called(t.holders[0]),
    "lead_changes": lambda t: t.changes,
    "turns_ahead": turns_ahead,
    "score": lambda t: t.state.standings[t.name],
    "streak": lambda t: longest(t.results) if t.player else tail(t.results, "y"),
    "streak_before": lambda t: tail(t.results[:-1], "y"),
    "drought": lambda t: tail(t.results, "n"),
    "drought_before": lambda t: tail(t.results[:-1], "n"),
    "tries": lambda t: len(t.results),
    "right": lambda t: len(t.won),
    "seconds": lambda t: {
        plural(max(1, ceil(s.thought)), "second") for s in (t.won if t.player else [t.last])
    },
    "left": lambda t: t.left,
    "passes": lambda t: t.count(
        e.CardSettled, [s for s in t.mine if t._is_us(s, s.before.turn)], miss=Miss.PASS
    ),
    "performer": lambda t: t.performer,
    "shows": lambda t: len(t.shows),
    "hits": lambda t: t.shows.count("y"),
    "guessed": lambda t: sum(bool(performers(step)) for step in t.won) - t.shows.count("y"),
    "deck": lambda t: (
        {title(d) for d in t.decks if t.decks.count(d) == max(map(t.decks.count, t.decks))}
        if t.player
        else title(t.card.activity.deck)
    ),
    "deck_right": lambda t: max(map(t.decks.count, t.decks)) if t.player else t.on_deck.count("y"),
    "clubs_won": lambda t: sum(step.before.club for step in t.won),
    "room_streak": lambda t: tail(t.room, "y"),
    "room_drought": lambda t: tail(t.room, "n"),
    "cards_won": lambda t: plural(len(t.won), "card"),
    "played": lambda t: plural(len(t.mine), "card"),
    "hottest_run": lambda t: max(t.runs(t.steps).values()),
    "hottest": lambda t: {
        t.called(n) for n, run in t.runs(t.steps).items() if run == max(t.runs(t.steps).values())
    },
    "purples": lambda t: t.count(e.Rolled, deck=None),
    "fast_tracks": lambda t: t.count(e.TrackTaken, fast=True),
    "match_points": lambda t: len(t.near_win()),
    "chances": lambda t: len(t.chances),
    "rival_streak": lambda t: tail(t.robot_turns, "y"),
    "rival_drought": lambda t: tail(t.robot_turns, "n"),
    "whoozit": lambda t: t.whoozit,
    "favourite": lambda t: t.gifts[0][0],
    "least": lambda t: t.gifts[-1][0],
    "knew": lambda t: len(t.gifts[0][1]),
    "top_run": lambda t: tail(t.gave(0), "y"),
    "tops": lambda t: t.gave(0).count("y"),
    "own_favourite": lambda t: t.own[0][0],
    "own_least": lambda t: t.own[-1][0],
    "friend": lambda t: {whoozit for whoozit, _ in t.favourites()},
    "thing": lambda t: {thing for _, thing in t.favourites()},
    "first_whoozit": lambda t: t.rounds[0].before.whoozit,
    "first_favourite": lambda t: t._gifts(t.rounds[0])[0][0],
    "first_least": lambda t: t._gifts(t.rounds[0])[-1][0],
}
