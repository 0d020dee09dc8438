"""The activities, and how cards come out of the box."""

import pytest

from engine import Activity, Card, Deck, legal_actions
from engine.actions import Replace, Skip
from engine.chance import Chance
from tests.engine.table import BLUE, OWLS, PLAIN, RED, Classic, Turbo, Whoonu, cards, clubs, ids, things


def named(wanted):
    return " ".join(activity for activity in Activity if wanted(activity))


class TestActivities:
    def test_each_deck_has_its_own(self):
        assert [named(lambda activity, deck=deck: activity.deck is deck) for deck in Deck] == [
            "cloodle sensosketch sculptorades zooma",
            "factoid selectaquest polygraph odd_couple",
            "lexicon zelpuz blankout spellbound gnilleps team_gnilleps mindmeld",
            "cameo humdinger copycat sideshow starstruck",
        ]

    def test_some_belong_to_one_edition(self):
        assert named(lambda a: a.deck and "turbo" not in a.games) == "blankout spellbound gnilleps copycat"
        assert named(lambda a: a.deck and "classic" not in a.games) == (
            "zooma odd_couple team_gnilleps mindmeld sideshow starstruck"
        )

    def test_the_quiz_has_those_that_need_no_performer_or_teammate(self):
        assert named(lambda a: "quiz" in a.games) == (
            "zooma factoid selectaquest polygraph odd_couple lexicon zelpuz blankout spellbound gnilleps "
            "starstruck"
        )

    def test_six_may_be_club_cards(self):
        assert named(lambda a: a.may_be_club) == "cloodle sensosketch cameo humdinger copycat sideshow"

    def test_guessing_cards_are_performed_clued_or_puzzles(self):
        assert named(lambda a: a.is_guessing) == (
            "cloodle sensosketch sculptorades zooma zelpuz blankout "
            "cameo humdinger copycat sideshow starstruck"
        )

    @pytest.mark.parametrize(
        ("activity", "letters"), [("spellbound", "yoyos"), ("gnilleps", "soyoy"), ("team_gnilleps", "soyoy")]
    )
    def test_letters_come_in_the_order_they_must_be_said(self, activity, letters):
        assert cards(activity, answer="Yo-yos")[0].letters == letters

    def test_an_odd_couple_has_two_right_choices_even_if_one_holds_an_and(self):
        choices = ("oak", "ash", "fish and chips", "elm", "pie")
        card = Card("1", Activity.ODD_COUPLE, answer="pie and fish and chips", choices=choices)
        assert card.right_choices == ("pie", "fish and chips")

    @pytest.mark.parametrize(("answer", "right"), [("true", ("true",)), ("maybe", ())])
    def test_other_cards_have_one_right_choice_or_none(self, answer, right):
        assert cards("polygraph", answer=answer, choices=("true", "false"))[0].right_choices == right


class TestDrawing:
    def test_each_game_takes_only_its_own_cards(self):
        box = cards("spellbound") + cards("zooma") + things(2)
        assert ids(Classic(box).box.cards) == ("spellbound-0",)
        assert ids(Turbo(box).box.cards) == ("zooma-0",)
        assert set(Whoonu(box=box).box.cards) == set(things(2))

    def test_a_deck_of_only_the_other_editions_cards_is_still_played(self):
        assert Classic(cards("zooma")).draw().card.activity is Activity.ZOOMA

    def test_a_card_given_twice_goes_in_once(self):
        assert len(Classic(PLAIN + PLAIN).box.cards) == len(PLAIN)

    def test_the_order_in_which_cards_are_given_does_not_matter(self):
        assert Classic(PLAIN).state == Classic(PLAIN[::-1]).state

    def test_an_exhausted_deck_is_reshuffled(self):
        drawn = Classic(cards("factoid", 8)).deal_out(16, RED)
        assert set(drawn[:8]) == set(drawn[8:]) == set(cards("factoid", 8))
        assert drawn[:8] != drawn[8:]

    def test_reshuffling_one_deck_leaves_the_others_alone(self):
        game = Classic()
        before = game.deal_out(2, BLUE)
        game.deal_out(9, RED)
        assert len({*before, *game.deal_out(2, BLUE)}) == 4

    def test_a_card_never_comes_straight_back(self):
        drawn = Classic(cards("factoid", 2)).deal_out(20, RED)
        assert drawn == drawn[:2] * 10

    def test_an_empty_deck_borrows_and_the_card_counts_for_the_deck_asked_for(self):
        game = Classic(cards("factoid", 3)).put_in_circle(OWLS, BLUE).draw()
        assert game.card.activity is Activity.FACTOID
        assert game.win().pawns[OWLS].held == (BLUE,)

    def test_chance_gives_the_numbers_that_saved_games_rely_on(self):
        assert Chance(7).shuffled(range(6)) == (Chance(7, uses=1), (1, 4, 2, 5, 0, 3))


class TestSeen:
    @pytest.mark.parametrize("seed", range(5))
    def test_unseen_cards_come_first_then_the_older_half_then_the_newer(self, seed):
        box = cards("factoid", 12)
        drawn = Classic(box, seen=ids(box[:8]), seed=seed).deal_out(12, RED)
        assert [set(drawn[n : n + 4]) for n in (0, 4, 8)] == [set(box[8:]), set(box[:4]), set(box[4:8])]

    def test_whoonu_deals_unseen_things_first(self):
        box = things(30)
        game = Whoonu(box=box, seen=ids(box[12:])).deal()
        assert {card for seat in game.seats for card in seat.hand} == set(box[:12])

    def test_ids_of_cards_that_are_gone_do_no_harm(self):
        assert Classic(seen=["gone"]).state == Classic().state


class TestRetiring:
    def test_a_retired_card_stays_out_through_reshuffles(self):
        game = Classic().draw(RED)
        unfit = game.card
        assert unfit not in game.do(Replace()).fail().deal_out(12, RED)
        assert game.box.retired == (unfit.id,)

    def test_a_card_replaced_without_retiring_comes_round_again(self):
        game = Classic().draw(RED)
        replaced = game.card
        assert replaced in game.do(Replace(retire=False)).fail().deal_out(8, RED)

    def test_when_every_card_is_retired_play_still_goes_on(self):
        game = Classic(cards("factoid", 2)).draw().do(*[Replace()] * 5)
        assert game.card
        assert sorted(game.box.retired) == ["factoid-0", "factoid-1"]


class TestTinyDecks:
    @pytest.mark.parametrize("edition", [Classic, Turbo])
    @pytest.mark.parametrize("activity", [activity for activity in Activity if activity.deck])
    def test_a_single_card_of_any_kind_lasts_a_whole_game(self, edition, activity):
        game = edition(cards(activity, club=activity.may_be_club), length="quick").draw().do(Skip())
        for _ in range(200):
            game.do(*legal_actions(game.state)[:1])
        assert game.over

    def test_a_rally_borrows_rather_than_repeat_a_card(self):
        game = Turbo(cards("factoid", 2) + cards("lexicon", 2)).place(OWLS, 6).timer(RED).draw()
        assert len(set(game.in_play)) == 3

    def test_a_rally_plays_club_cards_as_ordinary_if_there_are_no_others(self):
        game = Turbo(clubs(3)).place(OWLS, 6).draw()
        assert (len(game.in_play), game.club) == (3, False)
