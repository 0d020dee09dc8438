"""Each rule of Quiz."""

import pytest

from engine import Activity, Card, Deck, Length, Level, Player, Refusal, Team, apply, new_quiz, view
from engine.actions import (
    BreakTie,
    Draw,
    Fail,
    Hint,
    LastRound,
    Miss,
    SetAllPlay,
    SetTeams,
    SetTopic,
    Skip,
    Succeed,
)
from engine.people import alone
from tests.engine.table import cards, refusal

ANN, BOB, CY = map(Player, ("Ann", "Bob", "Cy"))


def questions(count=40, **fields):
    return [Card(f"{fields}-{n}", Activity.FACTOID, f"q{n}", f"a{n}", **fields) for n in range(count)]


def quiz(*sides, box=None, length=Length.QUICK, **options):
    return new_quiz(sides or (ANN, BOB), box or questions(), length=length, **options)


def after(state, *actions):
    for action in actions:
        state, _ = apply(state, action)
    return state


def right(state, times=1):
    for _ in range(times):
        state = after(state, Draw(), Succeed(state.turn))
    return state


@pytest.mark.parametrize(("length", "each"), [(Length.QUICK, 5), (Length.FULL, 10)])
def test_a_lone_player_gets_five_or_ten_questions_worth_two(length, each):
    state = right(quiz(ANN, length=length), each - 1)
    assert not state.over
    state = right(state)
    assert (state.winners, state.standings) == (("Ann",), {"Ann": 2 * each})


def test_one_to_eight_may_play_with_cards_that_need_no_performer():
    assert refusal(new_quiz, [], questions()) == Refusal.TOO_FEW_PLAYERS
    assert refusal(new_quiz, [Player(f"P{n}") for n in range(9)], questions()) == Refusal.TOO_MANY_PLAYERS
    unfit = [card for name in ("cameo", "mindmeld", "team_gnilleps") for card in cards(Activity(name))]
    assert refusal(new_quiz, [ANN], unfit) == Refusal.TOO_FEW_CARDS


def test_a_hint_halves_the_points_and_only_then_is_shown():
    state = after(quiz(box=questions(hint="a planet")), Draw())
    assert view(state).card.hint == ""
    state = after(state, Hint())
    assert view(state).card.hint == "a planet"
    assert right(after(state, Succeed(0))).standings == {"Ann": 1, "Bob": 2}


@pytest.mark.parametrize("miss", [Miss.WRONG, Miss.PASS, Miss.TIME])
def test_a_missed_open_question_goes_once_to_the_next_player_who_keeps_their_turn(miss):
    drawn = after(quiz(ANN, BOB, CY), Draw())
    passed = after(drawn, Fail(miss))
    assert (passed.card, passed.turn) == (drawn.card, 1)
    assert refusal(apply, passed, Skip()) == Refusal.ALREADY_SKIPPED
    won, lost = after(passed, Succeed(1)), after(passed, Fail())
    assert won.standings == {"Ann": 0, "Bob": 1, "Cy": 0}
    assert (won.card, won.turn) == (lost.card, lost.turn) == (None, 1)


def test_choices_fouls_and_a_lone_players_misses_are_not_passed_on():
    assert not after(quiz(box=cards(Activity.SELECTAQUEST)), Draw(), Fail()).card
    assert not after(quiz(), Draw(), Fail(Miss.FOUL)).card
    assert not after(quiz(ANN), Draw(), Fail()).card


def test_each_player_gets_their_own_level_and_teammates_take_turns_to_set_it():
    kid, adult = Player("Kit", Level.KIDS), Player("Mum", Level.HARD)
    box = [card for level in Level for card in questions(level=level)]
    for sides in ((kid, adult), (Team("Us", (kid, adult)),)):
        state, levels = quiz(*sides, box=box), []
        for _ in range(4):
            levels.append(after(state, Draw()).card.level)
            state = right(state)
        assert levels == [Level.KIDS, Level.HARD] * 2


def test_a_topic_or_deck_is_each_sides_own_and_gives_way_when_it_runs_out():
    box = [*questions(), *questions(2, topic="Space"), *cards(Activity.SPELLBOUND)]
    state, drawn = after(quiz(box=box), SetTopic("space"), SetTopic(Deck.WORD_WORM, 1)), []
    for _ in range(6):
        drawn.append(after(state, Draw()).card)
        state = right(state)
    assert [card.topic for card in drawn[::2]] == ["Space", "Space", ""]
    assert drawn[1].activity is Activity.SPELLBOUND


def test_a_tie_is_shared_or_goes_to_sudden_death_among_the_leaders():
    tied = after(right(quiz(ANN, BOB, CY), 14), Draw(), Fail(Miss.FOUL))
    assert not tied.over
    assert after(tied, BreakTie(play_on=False)).winners == ("Ann", "Bob")
    still_tied = right(after(tied, BreakTie()), 2)
    assert (still_tied.over, still_tied.waiting) == (False, ())
    assert right(after(still_tied, BreakTie(), Draw(), Fail())).winners == ("Bob",)


def test_a_last_round_ends_after_equal_turns():
    state = after(quiz(ANN, BOB, CY, first=1), Draw(), Hint(), Succeed(1), LastRound(), Draw(), Hint())
    state = after(state, Succeed(2))
    assert (state.over, state.turn) == (False, 0)
    assert right(state).winners == ("Ann",)


def test_a_newcomer_plays_last_and_whoever_comes_back_keeps_their_points():
    state = after(right(quiz()), Draw(), SetTeams((alone(BOB), alone(CY))))
    assert (state.standings, state.waiting, bool(state.card)) == ({"Bob": 0, "Cy": 0}, (1, 2), True)
    state = after(state, SetTeams((alone(ANN), alone(CY))))
    assert (state.standings, state.turn, state.card) == ({"Ann": 2, "Cy": 0}, 2, None)


@pytest.mark.parametrize(
    ("first", "turns"),
    [(0, "Ann Bob Ann Cy Ann Bob"), (1, "Bob Ann Cy Ann Bob Ann"), (2, "Cy Ann Bob Ann Cy Ann")],
)
def test_whoever_starts_has_the_first_question_and_a_driver_has_every_other(first, turns):
    state = quiz(Player("Ann", driver=True), BOB, CY, first=first, all_play=True)
    assert [view(right(state, times)).on_turn for times in range(6)] == turns.split()


DI, DRIVING_DI = Player("Di"), Player("Di", driver=True)


@pytest.mark.parametrize(
    ("all_play", "played", "change", "turns"),
    [
        (True, 0, [SetAllPlay(False)], "Ann Bob Cy Di"),
        (True, 1, [SetAllPlay(False)], "Bob Cy Di"),
        (False, 0, [SetAllPlay(True)], "Ann Di Bob Di"),
        (True, 0, [SetTeams(tuple(map(alone, (ANN, BOB, CY))))], "Ann Bob Cy"),
        (True, 1, [Draw(), SetTeams(tuple(map(alone, (ANN, BOB, CY))))], "Bob Cy"),
        (True, 0, [Draw(), SetTeams(tuple(map(alone, (ANN, BOB, CY, DI))))], "Ann Bob Cy Di"),
    ],
)
def test_the_rest_of_a_round_is_shared_out_again_as_a_drivers_share_changes(all_play, played, change, turns):
    state = after(right(quiz(ANN, BOB, CY, DRIVING_DI, all_play=all_play), played), *change)
    assert (state.round, [state.teams[side].name for side in state.waiting]) == (1, turns.split())
