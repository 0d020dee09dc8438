"""What a listener would take each situation's lines to mean."""

import re

from engine import events as e
from engine.actions import Miss
from tests.voice_host.commentary.truth import places, tail
from tests.voice_host.commentary.values import VALUES, ahead, turns_ahead


def _ends(pattern):
    """The side has just played, and its results end like this."""
    return lambda t: (t.scored or t.missed) and re.search(f"{pattern}$", t.results)


def _is_winner(t):
    return t.name in t.state.winners


CLAIMS = {
    "first_lead": lambda t: t.margin > 0 >= t.was and set(t.holders) == {t.name},
    "took_lead": lambda t: t.took_lead,
    "passed_the_leader": lambda t: (
        t.took_lead
        and all(places(t.last.before)[name] > places(t.last.before)[t.name] for name in ahead(t, t.state))
    ),
    "comeback": lambda t: t.took_lead and t.worst >= 1,
    "last_to_first": lambda t: t.margin > 0 and t.rank(t.last.before) == 0 and len(places(t.state)) > 2,
    "seesaw": lambda t: t.took_lead and t.changes >= 3,
    "drew_level": lambda t: t.margin == 0 > t.was,
    "closing_in": lambda t: (
        t.was < t.margin < 0 and t.margin >= -0.51 and ahead(t, t.state) == ahead(t, t.last.before)
    ),
    "pulling_away": lambda t: t.margin >= 1,
    "long_reign": lambda t: turns_ahead(t) >= 8,
    "off_the_mark": lambda t: places(t.last.before)[t.name] == 0 < min(places(t.state).values()),
    "off_the_bottom": lambda t: t.gained and t.rank(t.last.before) == 0 < t.rank(t.state),
    "fighting_back": lambda t: t.gained and t.margin <= -0.8,
    "close_game": lambda t: 0 < t.margin <= 0.32,
    "first_card": _ends("^nn+y"),
    "two_running": _ends("(^|n)yy"),
    "hat_trick": _ends("(^|n)yyy"),
    "hot_streak": _ends("yyyy"),
    "unstoppable": _ends("y{7}"),
    "record_streak": lambda t: (
        t.scored
        and tail(t.results, "y")
        > max(t.record, *t.runs(t.steps[: t.steps.index(t.last)]).values())
        >= t.record
        > 0
    ),
    "flawless": _ends("^yyyyy"),
    "streak_ends": _ends("yyyn"),
    "first_miss": _ends("^y{4,}n"),
    "two_misses": _ends("(^|y)nn"),
    "drought": _ends("nnn"),
    "drought_ends": _ends("nnny"),
    "bounce_back": _ends("y.*ny"),
    "lightning": lambda t: t.scored and t.took <= 3,
    "quick": lambda t: t.scored and t.took <= 8,
    "last_second": lambda t: t.scored and t.left <= 1,
    "late": lambda t: t.scored and t.left <= 6,
    "beaten_by_the_clock": lambda t: (
        t.missed
        and t.now(e.CardSettled, miss=Miss.TIME)
        and t.count(e.CardSettled, t.mine, miss=Miss.TIME) > 1
    ),
    "passes_again": lambda t: t.missed and t.now(e.CardSettled, miss=Miss.PASS) and VALUES["passes"](t) > 1,
    "honest_foul": lambda t: t.missed and t.now(e.CardSettled, miss=Miss.FOUL),
    "hard_card": lambda t: t.scored and t.card.level == "hard",
    "hard_luck": lambda t: t.missed and t.card.level == "hard",
    "always_guessed": lambda t: t.scored and re.fullmatch("yyy+", t.shows),
    "second_hit": lambda t: t.scored and t.shows == "yy",
    "debut": lambda t: t.scored and t.shows == "y",
    "understood_at_last": lambda t: t.scored and "n" in t.shows,
    "misunderstood": lambda t: t.missed and t.shows,
    "best_deck": lambda t: t.scored and re.fullmatch("yyy+", t.on_deck),
    "worst_deck": lambda t: t.missed and re.fullmatch("nn+", t.on_deck),
    "deck_cracked": lambda t: t.scored and re.fullmatch("nn+y", t.on_deck),
    "all_rounders": lambda t: t.scored and len(set(t.decks)) == 4,
    "club_steal": lambda t: t.scored and t.last.before.teams[t.last.before.turn].name != t.name,
    "club_regulars": lambda t: t.scored and t.club and VALUES["clubs_won"](t) > 1,
    "good_speller": lambda t: t.scored and t.card.activity == "gnilleps",
    "table_on_fire": lambda t: t.room.endswith("y" * 6) and not t.has_rival,
    "table_stumped": lambda t: t.room.endswith("nnnn") and not t.has_rival,
    "ten_cards": lambda t: t.scored and len(t.won) == 10,
    "second_purple": lambda t: t.scored and t.now(e.Rolled, deck=None) and VALUES["purples"](t) == 2,
    "third_purple": lambda t: t.scored and t.now(e.Rolled, deck=None) and VALUES["purples"](t) > 2,
    "fast_again": lambda t: t.scored and t.now(e.TrackTaken, fast=True) and VALUES["fast_tracks"](t) > 1,
    "scenic_route": lambda t: t.scored and t.now(e.TrackTaken, fast=False),
    "match_point": lambda t: t.near_win() == [t.name],
    "double_match_point": lambda t: len(t.near_win()) > 1,
    "chance_missed": lambda t: t.missed and t.chances == [t.last],
    "chances_missed": lambda t: t.missed and t.last in t.chances[1:],
    "full_rally": lambda t: t.scored and t.now(e.RallyEnded, successes=3),
    "empty_rally": lambda t: t.missed and t.now(e.RallyEnded, successes=0),
    "rival_in_front": lambda t: t.is_rival and set(t.holders) == {t.name} and t.margin > 0,
    "rival_overtakes": lambda t: t.is_rival and t.took_lead,
    "rival_overtaken": lambda t: t.has_rival and not t.is_rival and t.took_lead,
    "rival_on_a_run": lambda t: t.robot_turns.endswith("yyy"),
    "rival_in_a_rut": lambda t: t.robot_turns.endswith("nn"),
    "rival_slips": lambda t: t.robot_turns.endswith("n"),
    "rival_purple": lambda t: t.robot_turns and t.now(e.Rolled, deck=None),
    "rival_match_point": lambda t: t.is_rival and t.name in t.near_win(),
    "rival_left_behind": lambda t: t.has_rival and not t.is_rival and t.margin >= 1,
    "knows_everyone": lambda t: t.has(0) and t.gave(0).endswith("yyy"),
    "two_favourites": lambda t: t.has(0) and t.gave(0).endswith("yy"),
    "kindred_spirits": lambda t: t.has(0) and t.got_back(0),
    "ships_in_the_night": lambda t: t.has(-1) and t.got_back(-1),
    "one_way_street": lambda t: t.has(0) and t.got_back(-1) and not t.got_back(0),
    "top_two": lambda t: t.has(0) and t.has(1),
    "hit_and_miss": lambda t: t.has(0) and t.has(-1),
    "redeemed": lambda t: t.has(0) and t.gave(-1)[-2] == "y",
    "a_mystery": lambda t: not any(givers for _, givers in t.gifts[: len(t.gifts) // 2]),
    "nobody_knew": lambda t: not t.gifts[0][1],
    "open_book": lambda t: len(t.gifts[0][1]) > 1,
    "all_agreed": lambda t: not t.gifts[0][1] and sum(bool(givers) for _, givers in t.gifts) == 1,
    "still_surprised": lambda t: t.own and not t.own[0][1] and t.whoozit != t.name,
    "first_favourite": lambda t: t.has(0) and t.gave(0).count("y") == 1,
    # The recap is of the winner.
    "led_all_the_way": lambda t: _is_winner(t) and set(t.holders) == {t.name},
    "overtook": lambda t: _is_winner(t) and t.holders[0] != t.name,
    "many_leads": lambda t: t.changes > 1,
    "came_back": lambda t: _is_winner(t) and t.worst >= 1,
    "by_a_whisker": lambda t: _is_winner(t) and 0 <= t.margin <= 0.32,
    "by_a_mile": lambda t: _is_winner(t) and t.margin > 1,
    "cards_right": _is_winner,
    "longest_streak": _is_winner,
    "sprocket_loses": lambda t: t.has_rival and not t.is_rival and t.state.winners == (t.name,),
    "sprocket_wins": lambda t: t.is_rival and t.state.winners == (t.name,),
    "held_their_nerve": lambda t: _is_winner(t) and set(t.near_win()) - {t.name},
    "kept_knocking": _is_winner,
    "winning_score": _is_winner,
    "what_we_learned": _is_winner,
    # Awards are of one player.
    "safe_hands": lambda t: any(p.driver and p.name == t.player for p in t.state.players),
    "champion": _is_winner,
    "good_sport": lambda t: t.player in [p.name for p in t.state.players],
    "showstopper": lambda t: t.shows.count("y") > 1,
    "spotless": lambda t: set(t.results) == {"y"},
    "mind_reader": lambda t: VALUES["guessed"](t) > 1,
    "hot_hand": lambda t: "yyyy" in t.results,
    "cool_head": lambda t: any(getattr(s.before, "seconds", 60) - s.thought <= 5 for s in t.won),
    "lightning_bolt": lambda t: any(step.thought <= 8 for step in t.won),
    "all_rounder": lambda t: len(set(t.decks)) == 4,
    "specialist": lambda t: VALUES["deck_right"](t) > 2,
    "gatecrasher": lambda t: VALUES["clubs_won"](t),
    "rubber_ball": lambda t: "nny" in t.results,
    "giant_killer": lambda t: any(step.find(e.CardSettled).card.level == "hard" for step in t.won),
    "rising_star": lambda t: "y" in t.shows,
    "trouper": lambda t: t.shows,
    "collector": lambda t: t.won,
    "stayer": lambda t: t.mine,
    "lucky_charm": lambda t: VALUES["purples"](t) > 1,
    "people_person": lambda t: t.gave(0).count("y") > 1,
    "dark_horse": lambda t: t.own and not t.own[0][1],
    "best_friend": lambda t: t.favourites(),
    "personal_shopper": lambda t: t.favourites(),
    "safe_bet": lambda t: set(t.gave(-1)) == {"n"},
    "near_miss": lambda t: "y" in t.gave(1),
    "free_spirit": lambda t: t.gave(-1).count("y") > 1,
    "connoisseur": lambda t: t.own,
    "plain_speaker": lambda t: t.own,
}


def is_true(truth, situation, form, text):
    """Whether the claim holds, and every name and number in the line is the right one."""
    if not CLAIMS[situation](truth):
        return False

    def right_values(slot):
        values = VALUES[slot](truth)
        values = values if isinstance(values, set) else [values]
        return f"(?:{'|'.join(re.escape(str(value).rstrip('.')) for value in values)})"

    parts = re.split(r"\$(\w+)", form.rstrip("."))
    pattern = "".join(right_values(part) if i % 2 else re.escape(part) for i, part in enumerate(parts))
    return bool(re.fullmatch(pattern, text.rstrip("."), re.IGNORECASE))
