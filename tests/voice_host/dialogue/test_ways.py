"""All play, Together, Quick Whoonu and the whole box: who gets which, and how each is played."""

import random
from itertools import pairwise

import pytest

from engine import Level
from harness.table import Table, builtin_cards, card, factoid
from voice_host.dialogue.opening import Venue
from voice_host.events import PhonesChanged
from voice_host.storage.games import dump_game, load_game

FOUR = ("Ann", "Bob", "Max", "Lily")
CHILDREN = {"Max": Level.KIDS, "Lily": Level.KIDS}
FACTS = [
    factoid(f"Who is number {n}?", name) for n, name in enumerate(("Jupiter", "Saturn", "Venus", "Mars"))
]
NEW = [("quiz", "all_play", None), ("quiz", "together", None), ("whoonu", "quick", None)]
NEW += [("classic", "", "both"), ("turbo", "", "both")]


def seated(game, cards=None, players=FOUR, **options):
    table = Table(game, cards, teams=(), players=players, **options)
    if table.waiting_for == "topic":
        table.say("anything")
    return table


def way(table):
    return table.last("plan")["way"]


def with_phones(table):
    table.send(PhonesChanged(frozenset(table.host.match.names)))
    return table


class TestChoosing:
    @pytest.mark.parametrize(
        ("game", "company", "expected"),
        [
            ("quiz", {}, "turns"),
            ("quiz", {"driver": "Ann"}, "all_play"),
            ("quiz", {"levels": CHILDREN}, "all_play"),
            ("quiz", {"players": ("Ann",), "driver": "Ann"}, "turns"),
            ("quiz", {"driver": "Ann", "way": "turns"}, "turns"),
            ("whoonu", {}, "full"),
            ("whoonu", {"players": FOUR[:2]}, "quick"),
            ("whoonu", {"players": (*FOUR, "Eve", "Flo", "Gus", "Hal")}, "quick"),
            ("whoonu", {"driver": "Ann"}, "quick"),
            ("whoonu", {"levels": CHILDREN}, "quick"),
            ("whoonu", {"levels": CHILDREN, "box": "cards"}, None),
        ],
    )
    def test_the_way_suits_the_company(self, game, company, expected):
        table = seated(game, **company)
        assert way(table) == expected
        assert table.host.hosting.way_of(table.state) == (expected or "full")

    def test_a_quiz_goes_from_turns_to_all_play_and_back_with_its_scores(self):
        table = seated("quiz")
        table.say("hey host, all play")
        assert table.waiting_for == "answer"
        table.follow_example()
        assert (table.waiting_for, table.state.standings["Ann"]) == ("guess", 2)
        table.say("hey host, take turns")
        table.say("hey host, pass")
        assert (table.waiting_for, table.state.standings["Ann"]) == ("answer", 2)

    def test_a_game_under_way_keeps_its_own_when_the_company_changes(self):
        table = seated("whoonu")
        table.say("hey host, Max plays kids cards")
        assert (way(table), table.host.match.aside) == ("full", {})

    @pytest.mark.parametrize(
        ("game", "said", "expected"),
        [
            (None, "quick whoonu", "quick"),
            (None, "all play", "all_play"),
            ("quiz", "all of us against you", "together"),
            ("quiz", "one team", "together"),
        ],
    )
    def test_a_sentence_chooses_it_in_the_set_up(self, game, said, expected):
        table = Table(game, teams=())
        if game:
            table.say("Ann, Bob, Cy and Di")
        table.say(said)
        table.play_until(lambda: table.host.match.game)
        assert (way(table), len(table.state.players)) == (expected, 4)

    @pytest.mark.parametrize(
        ("game", "chosen", "told"),
        [
            ("quiz", "all_play", "may call out"),
            ("quiz", "together", "my robots"),
            ("whoonu", "quick", "three things"),
        ],
    )
    def test_each_has_its_own_rules(self, game, chosen, told):
        table = seated(game, way=chosen)
        table.say("hey host, explain the rules")
        assert told in table.host_said()

    def test_together_can_be_left_for_turns_with_everyone_alone(self):
        table = seated("quiz", way="together")
        table.say("hey host, take turns")
        table.play_until(lambda: table.waiting_for == "answer")
        assert list(table.state.standings) == list(FOUR)

    def test_the_lobby_shows_it_and_changes_it(self):
        table = Table("quiz", teams=(), room=Venue(join_url="http://127.0.0.1:8000", join_code="1234"))
        table.say("Ann, Bob, Cy and Di")
        with_phones(table).tap("together against the host", "Ann")
        table.tap("start the game", "Ann")
        assert list(table.state.standings) == ["Fox", "The Robots"]


@pytest.mark.parametrize(
    "needs", [{}, {"by_ear": ("Bob",)}, {"by_eye": ("Bob",)}, {"driver": "Bob"}], ids=str
)
@pytest.mark.parametrize(("game", "chosen", "box"), NEW)
def test_typed_first_examples_reach_a_result_through_many_kills(game, chosen, box, needs):
    cards = random.Random(0).sample(builtin_cards(), 400)
    table = seated(game, cards, way=chosen, box=box, room=Venue(), **needs)
    title = table.host.hosting.title
    for _ in range(60):
        for _ in range(8):
            if not table.state.over:
                table.type(table.listen["examples"][0])
        if table.state.over:
            break
        saved = table.host.match.game
        table = Table(
            None, cards, teams=(), room=Venue(), saved=load_game(dump_game(saved), 3, saved.state.box.cards)
        )
        assert (table.state, table.host.hosting.title) == (saved.state, title)
        assert (way(table), table.last("plan")["box"]) == (chosen or None, box)
    assert table.last("game_over")["winners"]


class TestAllPlay:
    @pytest.mark.parametrize(
        "children", [(), ("Max",), ("Max", "Lily"), ("Ann", "Max"), ("Bob", "Max", "Lily")]
    )
    @pytest.mark.parametrize("driver", [None, "Ann", "Bob"])
    def test_nobody_waits_two_questions_and_the_driver_never_races(self, driver, children):
        luck, levels = random.Random(0), {name: Level.KIDS for name in children if name != driver}
        table, chances = seated("quiz", way="all_play", driver=driver, levels=levels), {}
        while table.waiting_for not in ("tie_break", "play_again"):
            if table.waiting_for not in ("answer", "guess"):
                table.follow_example()
                continue
            names = set(table.host.hosting.plan(table.state, table.host.match.rules).names)
            chances.setdefault(table.state.card.id, names)
            assert driver not in names or (names == {driver} and table.clock is None)
            table.follow_example() if luck.random() < 0.7 else table.say("hey host, pass")
        assert len(chances) == 20
        assert all(first | second == set(FOUR) for first, second in pairwise(chances.values()))
        if levels and not driver:
            assert set(levels) in chances.values()

    def test_a_wrong_call_is_free_and_the_host_asks_who_was_right(self):
        table = seated("quiz", FACTS, way="all_play")
        table.say("Pluto")
        assert (table.verdicts(), table.host_said()) == ([], "No.")
        table.say(table.state.card.answer)
        assert "Who got it" in table.host_said()
        table.say("that was Lily")
        assert table.state.standings == {"Ann": 0, "Bob": 0, "Max": 0, "Lily": 2}

    def test_a_caller_who_cannot_be_named_does_not_hold_the_game_up(self):
        table = seated("quiz", FACTS, way="all_play")
        for said in (table.state.card.answer, "hey host, the wheelbarrow", "hey host, the wheelbarrow"):
            table.say(said)
        assert table.verdicts() == [("right", "Ann")]

    def test_a_phone_says_whose_it_was(self):
        table = with_phones(seated("quiz", FACTS, way="all_play"))
        answer = table.state.card.answer
        table.tap("buzz", "Max")
        table.tap(by="Max", words=[answer])
        assert table.verdicts() == [("right", "Max")]
        assert answer in table.host_said()

    def test_someone_who_plays_by_ear_hears_no(self):
        table = seated("quiz", FACTS, way="all_play", by_ear=("Bob",))
        table.say("is it Pluto")
        assert table.host_said() == "No."

    def test_a_hint_halves_the_points_and_the_clock_ends_a_question_that_stumps_everyone(self):
        table = seated("quiz", FACTS, way="all_play")
        table.say("hey host, give us a hint")
        table.play_until(table.verdicts)
        assert table.state.standings["Ann"] == 1
        answer = table.state.card.answer
        table.wait(61)
        assert f"It was {answer}" in table.host_said()

    def test_the_credit_can_be_moved(self):
        table = seated("quiz", FACTS, way="all_play")
        table.play_until(table.verdicts)
        table.say("hey host, we were right")
        table.say("Bob")
        assert (table.state.standings["Ann"], table.state.standings["Bob"]) == (0, 2)

    def test_choices_stay_in_turn(self):
        table = seated(
            "quiz", [card("polygraph", "Bats are blind.", "false", choices=("true", "false"))], way="all_play"
        )
        assert (table.waiting_for, table.listen["who"]) == ("answer", "Ann")

    def test_a_driver_says_skip_me_and_comes_back_to_their_points(self):
        table = seated("quiz", driver="Bob")
        table.play_until(lambda: table.listen["who"] == "Bob" and table.waiting_for == "answer")
        table.follow_example()
        table.say("hey host, skip me")
        assert "Bob" not in table.state.standings
        table.play_until(lambda: len(table.verdicts()) == 6)
        assert [who for _, who in table.verdicts()].count("Bob") == 1
        table.say("hey host, count me back in")
        table.play_until(lambda: table.listen["who"] == "Bob")
        assert (table.state.standings["Bob"], table.state.contenders, table.clock) == (1, (1,), None)


class TestTogether:
    def test_anyones_answer_counts_and_the_rival_plays_after_each(self):
        table = with_phones(seated("quiz", FACTS, way="together"))
        table.tap(by="Lily", words=[table.state.card.answer])
        assert table.state.standings["Fox"] == 2
        assert "The Robots" in table.host_said()

    def test_the_questions_asked_for_are_all_the_companys_and_the_rival_can_win(self):
        table = seated("quiz", way="together", questions=7)
        while not table.state.over:
            table.say("no" if table.waiting_for == "confirm" else "hey host, pass")
        assert (len(table.verdicts()), table.state.winners) == (7, ("The Robots",))


class TestQuickWhoonu:
    def test_a_round(self):
        table = seated("whoonu", way="quick", players=FOUR[:3])
        things = [thing.question for thing in table.state.envelope]
        assert len(things) == 3
        for said in ("ready", things[0], things[2], things[2]):
            table.say(said)
        assert "why" in table.host_said()
        table.say(f"well it's much better than {things[0]}, and my gran always loved it")
        assert table.host_said() == ""
        table.wait(30)
        assert table.state.standings == {"Ann": 0, "Bob": 0, "Max": 1}
        assert {say["to"] for say in table.all("say")} == {"all"}

    def test_the_next_whoozit_is_named_when_the_role_goes_round_again(self):
        table = seated("whoonu", way="quick", players=FOUR[:2])
        table.play_until(lambda: table.state.whoozit == "Bob")
        table.say("who is next")
        assert "The next Whoozit is Ann" in table.host_said()

    def test_only_the_whoozits_phone_says_ready_or_names_the_favourite(self):
        table = with_phones(seated("whoonu", way="quick", players=FOUR[:2]))
        assert not table.panel("Bob").buttons
        table.tap("ready", "Ann")
        table.tap(by="Bob", items=[1])
        assert not table.panel("Bob").items
        table.tap(by="Ann", items=[1])
        table.tap("ready", "Bob")
        assert table.state.standings == {"Ann": 0, "Bob": 1}

    @pytest.mark.parametrize(("players", "rounds"), [(2, 6), (3, 6), (4, 8), (7, 7)])
    def test_everyone_is_the_whoozit_equally_often(self, players, rounds):
        table = seated("whoonu", way="quick", players=(*FOUR, "Eve", "Flo", "Gus")[:players])
        table.finish_game()
        names = table.host.match.names
        assert [turn["who"] for turn in table.all("turn")] == [*names] * (rounds // players)


class TestARealBoxByTaps:
    def test_a_table_takes_over_the_die_taps_its_colour_and_hands_it_back(self):
        table = with_phones(Table("classic", box="cards"))
        table.tap("use our own die", "Ann")
        table.play_until(lambda: table.waiting_for == "roll")
        assert [button.label for button in table.panel("Ann").buttons] == [
            "blue",
            "red",
            "yellow",
            "green",
            "purple",
            "roll for us",
        ]
        table.tap("purple", "Ann")
        assert table.state.pawns[0].planet == 1
        table.tap("roll for us", "Cy")
        assert not table.host.match.rules.real_die

    def test_a_sentence_takes_over_the_die(self):
        table = Table("classic", box="cards")
        table.say("we want to roll the die ourselves")
        assert table.host.match.rules.real_die

    @pytest.mark.parametrize("box", ["board", "both"])
    @pytest.mark.parametrize(
        ("game", "button", "told"), [("classic", "roll for us", "next"), ("turbo", "spin for us", "light")]
    )
    def test_a_real_board_can_be_rolled_or_spun_for(self, game, box, button, told):
        table = with_phones(Table(game, box=box))
        table.tap(button, "Ann")
        assert told in table.host_said()

    def test_the_givers_entered_so_far_are_shown(self):
        table = with_phones(Table("whoonu", box="cards"))
        table.tap("Cy", "Ann")
        table.wait(1)
        table.tap("Bob", "Ann")
        assert "Cy, Bob. 4 to go" in table.panel("Di").title

    def test_with_the_whole_box_no_card_is_read_and_a_final_card_wins(self):
        table = Table("classic", box="both")
        for said in ("red", "go", "missed it", "final card, green", "go", "got it"):
            table.say(said)
        assert {drawn["activity"] for drawn in table.all("card")} == {"printed"}
        assert table.state.winners == ("Blue",)
