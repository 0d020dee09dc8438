"""Seeded random games, and what must hold after every action of them."""

import random
from dataclasses import dataclass, replace

from engine import (
    Activity,
    Deck,
    Length,
    Level,
    Player,
    apply,
    legal_actions,
    new_classic,
    new_quiz,
    new_real_board,
    new_turbo,
    new_whoonu,
)
from engine.actions import (
    Fail,
    LastRound,
    SetAllPlay,
    SetPlayers,
    SetTeams,
    SetTopic,
    SetVariant,
    Succeed,
    Variant,
)
from engine.cranium.state import Phase
from engine.events import GameOver, GiftRevealed, Scored
from engine.people import alone
from engine.quiz import ROUNDS
from tests.engine.table import NAMES, cards, clubs, ids, teams, things

MOST_ACTIONS = 3000
GIFTS = [variant for variant in Variant if variant is not Variant.QUICK]
MIXED = [
    *(card for activity in Activity if activity.deck for card in cards(activity, level=Level.KIDS)),
    *clubs(1, "cameo"),
    *clubs(1, "cloodle", clues=()),
]


@dataclass(frozen=True)
class Setup:
    game: str
    size: int  # teams, or Whoonu players
    length: Length
    variant: Variant | str | None = None  # or a way to play Quiz

    def __str__(self):
        return "-".join(str(part) for part in (self.game, self.size, self.length, self.variant) if part)

    def start(self, seed):
        options = {"seed": seed, "length": self.length, "first": seed % self.size}
        if self.game == "whoonu":
            players = [Player(name) for name in NAMES[: self.size]]
            return new_whoonu(players, things(26), variant=self.variant, **options)
        if self.game == "quiz":
            sides = teams(2) if self.size == 2 else [Player(name) for name in NAMES[: self.size]]
            return new_quiz(
                sides, MIXED, all_play=self.variant == "all_play", rival=self.variant == "rival", **options
            )
        if self.game == "real_board":
            edition = "turbo" if self.length is Length.QUICK else "classic"
            return new_real_board(teams(self.size), MIXED, edition=edition, **options)
        return {"classic": new_classic, "turbo": new_turbo}[self.game](teams(self.size), MIXED, **options)


SETUPS = [
    *(
        Setup(game, size, length)
        for game in ("classic", "turbo", "real_board")
        for size in range(1, 5)
        for length in Length
    ),
    *(Setup("whoonu", size, length, v) for size in range(3, 7) for length in Length for v in GIFTS),
    *(Setup("whoonu", size, Length.QUICK, Variant.QUICK) for size in (2, 3, 8)),
    *(Setup("quiz", size, Length.QUICK, way) for size in (1, 2, 4) for way in ("all_play", "rival")),
    *(Setup("quiz", size, length) for size in (1, 2, 3, 8) for length in Length),
]


def play(state, seed, *, restless=False):
    """Yields (state, action, next state, events). A restless table changes people and may stop early."""
    luck = random.Random(seed)
    for _ in range(MOST_ACTIONS):
        if state.over:
            return
        action = _upheaval(state, luck) if restless and luck.random() < 0.05 else _move(state, luck)
        following, events = apply(state, action)
        yield state, action, following, events
        state = following
    raise AssertionError(f"the game with seed {seed} does not end")


def _move(state, luck):
    if getattr(state, "card", None) and (draw := luck.random()) < 0.9:
        return Succeed(luck.choice(state.contenders)) if draw < 0.7 else Fail()
    moves = legal_actions(state)
    return luck.choice(moves if state.last_round else moves[:-1])


def _upheaval(state, luck):
    def someone(name):
        return Player(name, luck.choice([None, *Level]), luck.random() < 0.2, luck.random() < 0.1)

    if not state.last_round and luck.random() < 0.1:
        return LastRound()
    if state.game == "whoonu":
        table = tuple(map(someone, luck.sample(NAMES, luck.randint(3, 6))))
        return luck.choice(
            [SetPlayers(table), SetVariant(luck.choice([state.variant] if state.quick else GIFTS))]
        )
    if state.game == "quiz" and not state.card and luck.random() < 0.3:
        return SetAllPlay(not state.all_play)
    if state.game == "quiz" and luck.random() < 0.3:
        return SetTopic(luck.choice(["", *Deck]), luck.choice([None, *state.in_order]))
    if state.game == "quiz" and state.solo:
        return SetTeams(tuple(alone(someone(name)) for name in luck.sample(NAMES, luck.randint(1, 8))))
    human = [index for index, team in enumerate(state.teams) if not team.rival]
    homes = {name: luck.choice(human) for name in luck.sample(NAMES, luck.randint(1, 8))}
    sides = [
        replace(team, players=tuple(someone(name) for name in homes if homes[name] == index))
        for index, team in enumerate(state.teams)
    ]
    sides = [side for side in sides if not (side.rival and state.game == "quiz")]
    return SetTeams(tuple(sides), host_performs=luck.random() < 0.2)


def check_step(before, after, events):
    box = after.box
    assert box.cards is before.box.cards
    assert len(set(box.drawn)) == len(box.drawn)
    assert (events[-1:] == (GameOver(after.winners),)) == after.over
    {"whoonu": _check_whoonu, "quiz": _check_quiz}.get(after.game, _check_cranium)(before, after, events)


def check_end(state):
    assert set(state.winners) <= set(state.standings)
    assert {*state.box.drawn, *state.box.recycled, *state.box.retired} <= set(ids(state.box.cards))
    assert legal_actions(state) == ()
    if state.game == "whoonu":
        assert {state.standings[name] for name in state.winners} == {max(state.standings.values())}
        assert state.last_round or all(seat.was_whoozit for seat in state.seats)
    elif state.game == "quiz":
        assert {state.standings[name] for name in state.winners} == {max(state.standings.values())}
        assert state.last_round or state.round >= ROUNDS[state.length]
    elif not state.last_round:
        assert state.winners == (state.teams[state.turn].name,)
        assert state.in_central(state.turn)
        assert state.game == "real_board" or state.progress(state.turn)[0] == state.board.finale_cards


def _check_cranium(before, after, events):
    in_play = ids(after.in_play)
    assert len(set(in_play)) == len(in_play)
    assert all(card_id in after.box.drawn for card_id in in_play)
    if not after.over:
        assert bool(in_play) == (after.phase is Phase.CARD)
        assert (after.deciding is not None) == (after.phase is Phase.DECIDE)
        assert after.teams[after.turn].active or after.phase is Phase.DECIDE
    assert not (after.club and after.after_club)
    if after.game == "real_board":
        return
    moved = [team for team in range(len(after.teams)) if _piece(before, team) != _piece(after, team)]
    assert len(moved) <= 1
    for team in moved:
        (old_cards, old_planets, _), (new_cards, new_planets, _) = before.progress(team), after.progress(team)
        assert after.progress(team) >= before.progress(team)
        assert after.position(team) >= before.position(team)
        assert new_cards - old_cards in (0, 1)
        assert new_planets - old_planets in (0, 1)
        (_check_pawn if after.game == "classic" else _check_turbo_piece)(after, team)


def _piece(state, team):
    return state.pawns[team] if state.game == "classic" else (state.spaces[team], state.held[team])


def _check_pawn(state, team):
    pawn = state.pawns[team]
    assert 0 <= pawn.space <= state.path_length(pawn)
    assert (pawn.planet == state.board.planets) == bool(pawn.circle or pawn.central)
    assert len(set(pawn.held)) == len(pawn.held)
    assert pawn.circle not in pawn.held
    assert pawn.central == (len(pawn.held) == state.board.finale_cards)


def _check_turbo_piece(state, team):
    held = state.held[team]
    assert 0 <= state.spaces[team] <= state.board.spaces + 1
    assert len(set(held)) == len(held) <= state.board.finale_cards
    assert state.in_central(team) or not held


def _check_whoonu(before, after, events):
    open_menu = not after.variant_in_play.has_hands
    out = [card for seat in after.seats for card in (*seat.hand, *(() if open_menu else seat.gift))]
    out += after.envelope if open_menu else ()
    assert len(set(out)) == len(out)
    assert set(after.envelope) <= set(out)
    assert set(ids(out)) <= set(after.box.drawn)
    if after.dealt:
        assert len(out) == (3 if after.quick else 6 if open_menu else 4 * len(after.seats))
    reveal = [event for event in events if isinstance(event, GiftRevealed)]
    assert _tokens(after) - _tokens(before) == sum(gift.points * len(gift.givers) for gift in reveal)
    if reveal:
        assert [gift.points for gift in reveal] == (
            [0, 0, 1] if after.quick else [*range(1, len(reveal) + 1)]
        )
        assert len(reveal) == len(before.envelope or reveal)
        givers = sorted(name for gift in reveal for name in gift.givers)
        assert givers == sorted(
            [s.name for s in before.seats if s.name != before.whoozit] * before.gifts_each
        )


def _check_quiz(before, after, events):
    assert after.parts_agree()
    assert all("quiz" in card.activity.games for card in after.in_play)
    assert after.card or not (after.hinted or after.passed_to is not None)
    assert after.over or after.waiting or len(after.leaders) > 1
    scored = [event for event in events if isinstance(event, Scored)]
    assert sum(after.scores) - sum(before.scores) == sum(event.points for event in scored)
    won = [event for event in scored if not before.teams[event.team].rival]
    assert sum(event.points for event in won) <= 2
    assert all(event.team in before.contenders for event in won)
    assert not (after.waiting and after.teams[after.turn].rival)
    assert len(after.contenders) == 1 or not any(after.teams[side].has_driver for side in after.contenders)


def _tokens(state):
    return sum(seat.score for seat in (*state.seats, *state.away))
