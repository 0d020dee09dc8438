"""One plan, changed at any time."""

import random

import pytest

from engine import Level, Player, Team
from grammars.acts import VALUES, Act, Do, Ref, Who
from harness.table import BLUE, RED, Table, card
from tests.voice_host.dialogue.steering import (
    FACTS,
    FOUR,
    act,
    knock,
    new_evening,
    phones,
    plan,
    quiz,
    resumed,
    steer,
)
from voice_host.dialogue.effects import NoteGroup, Remember, Save
from voice_host.groups import Group


class TestTheTrace:
    def test_it_is_written_before_the_first_question_with_null_for_the_unknown(self):
        assert new_evening().trace[0] == {
            **dict.fromkeys(("game", "box", "way", "driver", "minutes", "questions")),
            "event": "plan",
            "players": [],
            "teams": {},
            "levels": {},
            "by_ear": [],
            "by_eye": [],
            "timer": 60,
        }

    def test_flags_are_in_it(self):
        table = Table("turbo", by_ear=("Ann",), by_eye=("Cy",), levels={"Blue": Level.HARD}, minutes=30)
        assert {key: value for key, value in table.trace[0].items() if value} == {
            "event": "plan",
            "game": "turbo",
            "players": [*FOUR],
            "teams": {"Red": ["Ann", "Bob"], "Blue": ["Cy", "Di"]},
            "levels": {"Cy": "hard", "Di": "hard"},
            "by_ear": ["Ann"],
            "by_eye": ["Cy"],
            "timer": 60,
            "minutes": 30,
        }

    def test_it_is_written_again_only_on_a_change(self):
        table = quiz(minutes=20, rules={"timer": 0})
        table.wait(180)
        table.say("score")
        assert len(table.all("plan")) == 1
        steer(table, act(Do.TIMER, number=100))
        assert (plan(table)["minutes"], plan(table)["timer"], plan(table)["teams"]) == (17, 100, {})


class TestOneSentenceMendsIt:
    @pytest.mark.parametrize(
        ("acts", "teams"),
        [
            ([act(Do.SWAP, "Ann", "Cy")], {"Red": ["Cy", "Bob"], "Blue": ["Ann", "Di"]}),
            ([act(Do.MOVE, "Bob")], {"Red": ["Ann"], "Blue": ["Cy", "Di", "Bob"]}),
            ([act(Do.MOVE, "Bob", to="Cy")], {"Red": ["Ann"], "Blue": ["Cy", "Di", "Bob"]}),
            ([act(Do.APART, "Ann", "Bob")], {"Red": ["Ann", "Di"], "Blue": ["Cy", "Bob"]}),
            ([act(Do.JOIN, "Eve", team="Red")], {"Red": ["Ann", "Bob", "Eve"], "Blue": ["Cy", "Di"]}),
            ([act(Do.REPLACE, "Ann", to="Eve")], {"Red": ["Bob", "Eve"], "Blue": ["Cy", "Di"]}),
            ([act(Do.RENAME, to="Dee")], {"Red": ["Ann", "Bob"], "Blue": ["Cy", "Dee"]}),
            ([act(Do.TEAM_NAME, "Blue", team="Dragons")], {"Red": ["Ann", "Bob"], "Dragons": ["Cy", "Di"]}),
            ([act(Do.TEAM, "Cy", "Di", team="Owls")], {"Red": ["Ann", "Bob"], "Owls": ["Cy", "Di"]}),
            (
                [act(Do.TEAM, "Ann", "Di"), act(Do.TEAM, "Bob", "Cy")],
                {"Red": ["Ann", "Di"], "Blue": ["Bob", "Cy"]},
            ),
        ],
    )
    @pytest.mark.parametrize("game", ["classic", "quiz"])
    def test_in_the_game_under_way(self, game, acts, teams):
        table = Table(game)
        table.play_until(lambda: len(table.verdicts()) == 2)
        before = [*table.state.standings.values()]
        steer(table, *acts)
        assert (plan(table)["teams"], [*table.state.standings.values()]) == (teams, before)
        assert table.host_said()
        table.play_until(lambda: len(table.verdicts()) == 4)
        assert {team.name: [p.name for p in team.players] for team in table.state.teams} == teams

    def test_words_that_may_be_talk_are_checked_in_one_question(self):
        table = steer(quiz(), act(Do.JOIN, "Eve"), act(Do.AGE, "Eve", number=8), woken=False)
        assert table.host_said() == "Add Eve to the game? Give Eve children's cards?"
        table.say("no")
        assert plan(table)["players"] == [*FOUR[:3]]

    def test_she_is_whoever_was_last_mentioned(self):
        table = steer(steer(quiz(), act(Do.JOIN, "Eve")), act(Do.AGE, Ref.THEM, number=8))
        assert plan(table)["levels"] == {"Eve": "kids"}

    def test_that_one_is_the_game_just_described(self):
        table = new_evening("what is whoonu", "yes")
        assert (plan(table)["game"], table.waiting_for) == ("whoonu", "players")

    def test_whatever_is_said_in_the_set_up_gets_a_word(self):
        table = steer(new_evening(), act(Do.PLAYERS, *FOUR))
        assert table.host_said().startswith("Noted.")
        assert (
            steer(table, act(Do.RECOMMEND, value="game"))
            .host_said()
            .endswith("Shall we play Classic Cranium, or another?")
        )
        assert "have it already" in steer(table, act(Do.JOIN, "Ann")).host_said()

    def test_putting_two_together_in_the_hosts_own_teams_leaves_nobody_alone(self):
        table = steer(new_evening(game="classic", length="quick"), act(Do.PLAYERS, *FOUR))
        steer(table, act(Do.MOVE, "Ann", to="Cy"))
        assert plan(table)["teams"] == {"Fox": ["Bob", "Di"], "Panda": ["Cy", "Ann"]}

    def test_start_again_forgets_the_set_up_or_restarts_the_game(self):
        table = new_evening("quick classic", "Ann, Bob, Cy and Di", "start again")
        assert (plan(table)["game"], plan(table)["players"], table.waiting_for) == (None, [], "game")
        table = quiz()
        table.follow_example()
        table.say("hey host, start again")
        assert table.state.standings == dict.fromkeys(FOUR[:3], 0)

    def test_teams_need_no_named_members(self):
        table = steer(
            new_evening(game="quiz", length="quick"), *(act(Do.TEAM, team=t) for t in ("Lions", "Owls"))
        )
        assert (plan(table)["teams"], plan(table)["players"]) == ({"Lions": [], "Owls": []}, [])
        table.finish_game()
        assert set(table.state.standings) == {"Lions", "Owls"}

    def test_someone_left_out_of_the_count_is_asked_for(self):
        table = steer(new_evening(game="whoonu"), act(Do.COUNT, number=4), act(Do.PLAYERS, *FOUR[:3]))
        assert "Who else?" in table.host_said()
        table.type("Di")
        assert (plan(table)["players"], table.waiting_for) == ([*FOUR], "teams")

    @pytest.mark.parametrize(
        "impossible",
        [
            act(Do.WAY, value="all_play"),
            act(Do.MINUTES, number=9999),
            act(Do.QUESTIONS, number=9),
            act(Do.CANNOT),
            act(Do.JOIN, "A" * 61),
        ],
    )
    def test_what_it_cannot_do_it_owns_up_to(self, impossible):
        table = steer(Table("classic"), impossible)
        assert table.host_said().startswith("I can't")
        assert ", but I can " in table.host_said()
        assert (len(table.all("plan")), table.waiting_for) == (1, "deck")

    def test_the_number_of_teams_that_there_are_starts_no_new_game(self):
        table = Table()
        before = table.state
        assert steer(table, act(Do.TEAMS, number=2)).state == before

    def test_one_part_of_the_box_is_added_to_the_other(self):
        table = steer(new_evening(game="classic"), act(Do.BOX, value="cards"))
        assert plan(steer(table, act(Do.BOX, value="board")))["box"] == "both"
        assert plan(steer(table, act(Do.BOX, value="none"), act(Do.BOX, value="board")))["box"] == "board"


class TestNoQuestionTraps:
    @pytest.mark.parametrize("car", [False, True])
    def test_a_table_that_is_never_understood_still_gets_a_game(self, car):
        table = new_evening(rules={"car": car})
        for _ in range(12):
            if not table.host.match.game:
                table.type("hey host, how would it be if it were")
        asked = [listen["for"] for listen in table.all("listen")]
        assert table.host.match.playing
        assert max(map(asked.count, asked)) == 2

    def test_who_is_driving_is_asked_twice_at_most(self):
        table = new_evening("quick turbo", "Ann and Bob", "yes", rules={"car": True})
        for _ in range(2):
            assert table.waiting_for == "driver"
            table.type("the one at the front")
        assert "as if the driver isn't playing" in table.host_said()


class TestNeeds:
    @pytest.mark.parametrize("in_play", [False, True])
    @pytest.mark.parametrize(
        ("word", "need", "other"), [("deaf", "by_eye", "by_ear"), ("blind", "by_ear", "by_eye")]
    )
    def test_one_is_set_and_cleared_at_any_time(self, word, need, other, in_play):
        table = phones(Table() if in_play else new_evening("quick classic", "Ann, Bob, Cy and Di"))
        table.type(f"hey host, Ann is {word}")
        assert (plan(table)[need], plan(table)[other]) == (["Ann"], [])
        table.type(f"hey host, Ann is not {word}")
        assert plan(table)[need] == []

    def test_it_stays_with_someone_who_leaves_and_comes_back_even_after_a_save(self):
        table = quiz(by_eye=("Bob",))
        table.follow_example()
        table.say("hey host, Bob is leaving")
        table = Table(None, teams=(), saved=table.host.match.game)
        table.say("hey host, Bob joins")
        assert plan(table)["by_eye"] == ["Bob"]

    @pytest.mark.parametrize(
        ("line", "field", "value"),
        [
            ("I'm blind", "by_ear", ["Bob"]),
            ("I'm deaf", "by_eye", ["Bob"]),
            ("I'm leaving", "players", ["Ann", "Cy"]),
            ("Bob is eight", "levels", {"Bob": "kids"}),
        ],
    )
    def test_on_ones_own_phone_i_am_that_seat(self, line, field, value):
        table = phones(quiz())
        table.type(line, by="Bob")
        table.type("yes", by="Bob")
        assert plan(table)[field] == value

    def test_a_rivals_phone_changes_my_level_only_with_my_yes(self):
        table = steer(phones(quiz()), act(Do.LEVEL, "Cy", value="hard"), by="Bob")
        table.type("yes", by="Bob")
        assert plan(table)["levels"] == {}
        table.type("yes", by="Cy")
        assert plan(table)["levels"] == {"Cy": "hard"}

    def test_said_aloud_the_host_asks_who_that_is(self):
        table = quiz()
        table.say("hey host, I'm blind")
        table.say("Cy")
        assert plan(table)["by_ear"] == ["Cy"]

    def test_saying_who_is_not_driving_leaves_the_driver(self):
        table = steer(quiz(), act(Do.DRIVER, "Bob", value="on"), act(Do.DRIVER, "Ann", value="off"))
        assert plan(table)["driver"] == "Bob"

    def test_harder_for_everyone_leaves_a_child_be(self):
        table = quiz(levels={"Cy": Level.KIDS})
        table.say("hey host, harder")
        assert plan(table)["levels"] == {"Ann": "hard", "Bob": "hard", "Cy": "kids"}

    def test_last_times_needs_come_back_with_the_people(self):
        first = Table("classic", teams=(Team("Red", (Player("Ann", by_ear=True), Player("Bob"))), BLUE))
        table = new_evening("Eve, Flo and Ann", settings=first.emitted(Remember)[-1].settings)
        assert (plan(table)["players"], plan(table)["by_ear"]) == (["Eve", "Flo", "Ann"], ["Ann"])

    def test_a_need_goes_to_the_person_named_and_not_to_the_only_one_seated(self):
        table = steer(new_evening(game="quiz"), act(Do.PLAYERS, "Poppy"))
        steer(table, act(Do.BY_EYE, "Grandpa", value="on"))
        assert (plan(table)["players"], plan(table)["by_eye"]) == (["Poppy", "Grandpa"], ["Grandpa"])


class TestComingAndGoing:
    def test_two_latecomers_are_both_answered(self):
        table = quiz()
        knock(table, "Eve")
        knock(table, "Flo")
        table.say("yes")
        assert "Flo asks to join" in table.host_said()
        table.say("yes")
        assert plan(table)["players"] == ["Ann", "Bob", "Cy", "Eve", "Flo"]

    def test_one_let_in_during_a_card_joins_after_it_with_nothing_thrown_away(self):
        table = Table("turbo", [card("mindmeld", "Things in a kitchen")])
        table.play_until(lambda: table.waiting_for == "words")
        table.say("fork, spoon, kettle")
        asked = table.listen
        knock(table, "Eve")
        table.say("yes")
        assert (table.listen, len(table.state.players)) == (asked, 4)
        table.say("oven, sink, kettle")
        assert (table.verdicts(), len(table.state.players)) == ([("right", "Red")], 5)

    def test_one_let_in_during_a_verdict_does_not_silence_the_move(self):
        table = Table.playing(*FACTS)
        table.holding = True
        table.follow_example()
        knock(table, "Eve")
        table.finish_speaking()
        table.say("yes")
        assert table.last("standings")["standings"]["Red"] > 0
        assert "fast track" in table.host_said() or "planet" in table.host_said()

    def test_lost_turns_are_made_up(self):
        table = quiz("Ann", "Bob")
        table.play_until(lambda: len(table.verdicts()) == 4)
        table.say("hey host, Cy joins")
        table.follow_example()
        assert table.state.standings == {"Ann": 6, "Bob": 4, "Cy": 4}

    def test_making_up_lost_turns_never_takes_points_away(self):
        table = quiz("Ann", "Bob")
        table.play_until(lambda: len(table.verdicts()) == 4)
        table.host.match.speed.sides.remove("Ann")  # as if she had sat down during this round
        table.follow_example()
        assert table.state.standings == {"Ann": 6, "Bob": 4}

    @pytest.mark.parametrize("game", ["classic", "turbo", "quiz"])
    def test_a_latecomer_or_a_level_that_waits_for_the_card_to_end_outlasts_a_quit(self, game):
        table = Table(game, FACTS)
        table.play_until(lambda: table.waiting_for == "answer")
        steer(table, act(Do.JOIN, "Eve"), act(Do.LEVEL, "Ann", value="hard"))
        assert len(table.state.players) == 4
        table = resumed(table)
        assert "Eve" in plan(table)["players"]
        table.play_until(table.verdicts)
        levels = {player.name: player.level for player in table.state.players}
        assert levels == {"Ann": Level.HARD, **dict.fromkeys(("Bob", "Cy", "Di", "Eve"))}
        assert table.host.match.game.due == ()

    def test_after_a_quit_only_a_newcomer_is_put_level_with_last_place(self):
        table = quiz("Ann", "Bob", "Di")
        table.play_until(lambda: len(table.verdicts()) == 4)
        steer(table, act(Do.LEAVE, "Ann"))
        steer(table, act(Do.JOIN, "Ann", "Cy"))
        table = resumed(table)
        table.play_until(table.verdicts)
        assert table.state.standings == {"Ann": 4, "Bob": 4, "Di": 2, "Cy": 2}

    @pytest.mark.parametrize("leaver", ["Ann", "Bob", "Di"])
    @pytest.mark.parametrize("secrets", ["ears", "phones", "none"])
    def test_whoonu_never_waits_for_someone_who_has_left(self, leaver, secrets):
        table = phones(Table("whoonu", rules={"secrets": secrets}))
        table.say(f"hey host, {leaver} is leaving")
        since = len(table.trace)
        table.finish_game()
        assert not [
            e for e in table.trace[since - 1 :] if e["event"] == "listen" and leaver in (e["who"] or "")
        ]

    def test_a_latecomer_counts_towards_the_number_that_was_given(self):
        table = new_evening(game="whoonu")
        steer(table, act(Do.COUNT, number=4), act(Do.PLAYERS, "Ann", "Bob", "Cy"), act(Do.LATE, "Di"))
        assert table.waiting_for == "teams"

    def test_a_stranger_who_is_put_on_a_team_joins_it(self):
        table = steer(Table(), act(Do.MOVE, "Sam", team="Blue"))
        assert "Sam" in plan(table)["teams"]["Blue"]


class TestGamesPutAside:
    def test_a_rename_keeps_the_points_in_one(self):
        table = quiz("Greta", "Hugo", "Ida", cards=None)
        table.play_until(table.verdicts)
        for line in ("switch to whoonu", "change Greta to Agnes", "go back to the earlier game"):
            table.say(f"hey host, {line}")
        assert table.state.standings == {"Agnes": 2, "Hugo": 0, "Ida": 0}

    def test_a_rename_keeps_remarks_recap_awards_and_records(self):
        def evening(name):
            group = Group(
                tuple(sorted((name.lower(), "hugo"))), 1, {"hugo": 1}, records={"quiz.quick.score": 4}
            )
            table = quiz(name, "Hugo", groups=(group,))
            table.play_until(table.verdicts)
            table.say("hey host, change Greta to Agnes" if name == "Greta" else "hey host, secrets by ears")
            table.finish_game()
            game = table.host.match.game
            beats = [beat._replace(timing=None) for beat in game.beats]
            return beats, game.said, table.scene.awards, table.emitted(NoteGroup)[-1].group.records

        assert evening("Greta") == evening("Agnes")
        assert evening("Greta")[-1]["quiz.quick.score"] == 10

    def test_going_back_seats_todays_people_or_says_why_not(self):
        table = Table("whoonu", teams=(), players=(*FOUR, "Eve", "Flo"))
        for line in ("switch to quiz", "Nadia joins", "go back to the earlier game"):
            table.say(f"hey host, {line}")
        assert "Whoonu has no room for 7" in table.host_said()
        for line in ("Bob is leaving", "go back to the earlier game"):
            table.say(f"hey host, {line}")
        assert [player.name for player in table.state.players] == ["Ann", "Cy", "Di", "Eve", "Flo", "Nadia"]
        assert table.state.game == "whoonu"

    def test_the_real_board_survives_switching_games(self):
        table = Table("classic", box="board")
        for line in ("switch to quiz", "switch to classic", "go back to the earlier game", "switch to turbo"):
            table.say(f"hey host, {line}")
        assert (table.state.game, table.state.edition, plan(table)["box"]) == ("real_board", "turbo", "board")


def any_act(chance):
    do, names = chance.choice(list(Do)), (*FOUR, "Eve", "Red", "Blue", "Owls", "", "ann", "!")

    def someone():
        return chance.choice(
            [Who(chance.choice(names))] * 4 + [Who(ref=chance.choice(list(Ref))), Who(relation="son")]
        )

    who = tuple(someone() for _ in range(chance.choice([0, 1, 1, 2, 4])))
    number, team = (
        chance.choice([None, 0, 1, 2, 7, 45, -3, 10**6]),
        chance.choice(["", "", "Red", "Owls", "Ann"]),
    )
    return Act(do, chance.choice(VALUES.get(do, ("",))), who, chance.choice([None, someone()]), team, number)


@pytest.mark.parametrize("seed", range(40))
def test_whatever_acts_come_the_evening_reaches_a_result_with_the_people_of_the_plan(seed):
    chance = random.Random(seed)
    game, teams = (
        chance.choice([None, "classic", "turbo", "whoonu", "quiz"]),
        chance.choice([(), (RED, BLUE)]),
    )
    table = Table(game, teams=teams)
    for _ in range(25):
        steer(
            table, *(any_act(chance) for _ in range(chance.choice([1, 1, 2, 3]))), woken=chance.random() < 0.7
        )
        if table.host.session.closing:
            return
        if table.waiting_for != "play_again":
            table.follow_example()
        names = [name.casefold() for name in table.host.match.names]
        assert len(set(names)) == len(names)
        assert all(names)
    table.say("resume")
    table.play_until(lambda: table.host.match.game, limit=30)
    if table.host.match.playing:
        table.say("hey host, stop now")
    table.finish_game()
    assert table.emitted(Save)[-1].game.state.over
