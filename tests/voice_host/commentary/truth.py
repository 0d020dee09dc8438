"""What is true of a game, worked out from the engine's own steps and from no beat."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from engine import events as e
from engine.actions import Reveal
from voice_host.wording.phrases import team_title


@dataclass(eq=False)
class Step:
    before: object
    action: object
    events: tuple
    after: object
    thought: float  # seconds that the players have had the card in play

    def find(self, kind):
        return next((event for event in self.events if isinstance(event, kind)), None)


def places(state):
    """In planets for Classic, and otherwise in sixes of points: one is a long lead."""
    if state.game != "classic":
        return {name: points / 6 for name, points in state.standings.items()}
    rows = ((team.name, *state.progress(i)) for i, team in enumerate(state.teams) if team.active)
    return {name: planets + share + cards / 2 for name, cards, planets, share in rows}


def margin(state, name):
    """Over the best of the others."""
    table = places(state)
    mine = table.pop(name, 0)
    return round(mine - max(table.values(), default=mine), 6)


def leader(state):
    return next((name for name in places(state) if margin(state, name) > 0), None)


def tail(text, letter):
    return len(text) - len(text.rstrip(letter))


def longest(text):
    return max(map(len, text.split("n")))


def plural(number, noun):
    return f"{number} {noun}{'s' * (number != 1)}"


class Truth:
    """Of one side, or with `player`, of that player's part in it."""

    def __init__(self, steps, name, player=None, record=0):
        self.steps, self.name, self.player, self.record = steps, name, player, record
        self.state, self.states = steps[-1].after, [steps[0].before, *(step.after for step in steps)]
        self.teams = {team.name: team for team in getattr(self.state, "teams", ())}
        self.is_rival = name in self.teams and self.teams[name].rival
        self.cards = [step for step in steps if step.find(e.CardSettled)]
        self.rounds = [step for step in steps if self._gifts(step)]
        self.robots = [step for step in steps if step.find(e.RivalPlayed)]
        self.turns = [
            step for step in steps if any(step in kind for kind in (self.cards, self.rounds, self.robots))
        ]
        self.last = self.turns[-1]
        self.mine = [step for step in self.cards if any(self._is_us(step, i) for i in step.before.contenders)]
        self.won = [step for step in self.mine if self._is_us(step, step.find(e.CardSettled).winner)]
        self.results = self.of(self.mine)
        just_played = self.mine[-1:] == [self.last]
        self.scored, self.missed = (just_played and self.results[-1] == mark for mark in "yn")
        self.margin, self.was = margin(self.state, name), margin(self.last.before, name)
        self.gained = places(self.state)[name] > places(self.last.before).get(name, 0)
        self.holders = [who for who in map(leader, self.states) if who]
        self.changes = sum(a != b for a, b in pairwise(self.holders))
        self.worst = -min(margin(state, name) for state in self.states if name in state.standings)

    def _is_us(self, step, index):
        team = None if index is None else step.before.teams[index]
        return bool(team) and (
            self.player in [p.name for p in team.players] if self.player else team.name == self.name
        )

    @staticmethod
    def _gifts(step):
        """Each thing with its givers, favourite first."""
        if isinstance(step.action, Reveal):
            return [("", (name,)) for name in reversed(step.action.givers)]
        return [(g.card.question, g.givers) for g in reversed(step.events) if isinstance(g, e.GiftRevealed)]

    def of(self, steps):
        return "".join("y" if step in self.won else "n" for step in steps)

    def called(self, name):
        team = self.teams.get(name)
        return name if not team else team.players[0].name if len(team.players) == 1 else team_title(team)

    def count(self, event, steps=None, **fields):
        found = (step.find(event) for step in (self.won if steps is None else steps))
        return sum(bool(x) and all(getattr(x, key) == fields[key] for key in fields) for x in found)

    def now(self, event, **fields):
        return self.count(event, [self.last], **fields) == 1

    def rank(self, state):
        """How many sides are behind this one or level with it."""
        table = places(state)
        return sum(place <= table[self.name] for place in table.values()) - 1

    def near_win(self):
        state = self.state
        needs = state.board.finale_cards - 1
        near = (i for i in range(len(state.teams)) if state.in_central(i) and state.teams[i].active)
        return [state.teams[i].name for i in near if state.game == "classic" or len(state.held[i]) == needs]

    # Cards

    card = property(lambda self: self.last.find(e.CardSettled).card)
    took = property(lambda self: max(1, ceil(self.last.thought)))
    left = property(lambda self: ceil(getattr(self.last.before, "seconds", 60) - self.last.thought))
    club = property(lambda self: getattr(self.last.before, "club", False))
    took_lead = property(lambda self: self.margin > 0 >= self.was and len(set(self.holders)) > 1)
    has_rival = property(lambda self: any(team.rival for team in self.teams.values()))
    chances = property(
        lambda self: [
            s for s in self.mine if s.before.in_central(s.before.turn) and self._is_us(s, s.before.turn)
        ]
    )
    decks = property(lambda self: [step.find(e.CardSettled).card.activity.deck for step in self.won])

    @property
    def on_deck(self):
        deck = self.card.activity.deck
        return self.of(s for s in self.mine if s.find(e.CardSettled).card.activity.deck is deck)

    @property
    def performer(self):
        ours = [p.name for p in self.teams[self.name].players]
        return self.player or next((p.name for p in performers(self.last) if p.name in ours), None)

    @property
    def shows(self):
        return self.of(step for step in self.mine if self.performer in [p.name for p in performers(step)])

    @property
    def room(self):
        return "".join("n" if step.find(e.CardSettled).winner is None else "y" for step in self.cards)

    @property
    def robot_turns(self):
        turns = (step.find(e.RivalPlayed) for step in self.robots)
        marks = "".join("y" if t.successes == t.tries else "-" if t.successes else "n" for t in turns)
        return marks if self.is_rival and self.robots[-1:] == [self.last] else ""

    def runs(self, steps):
        return {name: longest(Truth(steps, name).results) for name in self.state.standings}

    # Whoonu

    gifts = property(lambda self: self._gifts(self.last))
    whoozit = property(lambda self: self.last.before.whoozit)
    own = property(
        lambda self: next((self._gifts(s) for s in self.rounds[::-1] if s.before.whoozit == self.name), None)
    )

    def gave(self, place):
        """For each round that they gave in, whether they had the gift in this place."""
        rounds = [g for g in map(self._gifts, self.rounds) if any(self.name in givers for _, givers in g)]
        return "".join("y" if self.name in gifts[place][1] else "n" for gifts in rounds)

    def has(self, place):
        return self.name in self.gifts[place][1]

    def got_back(self, place):
        return bool(self.own) and self.whoozit in self.own[place][1]

    def favourites(self):
        return [
            (s.before.whoozit, self._gifts(s)[0][0]) for s in self.rounds if self.name in self._gifts(s)[0][1]
        ]


def performers(step):
    return getattr(step.before, "performers", ())
