"""A tap or a yes settles only the question that it was made for, and only from a seat that may answer."""

import pytest

from harness.phrasebook import paraphraser
from harness.table import Table, card, factoid, with_a_choice_of_decks
from voice_host.events import PhonesChanged, Tapped, Typed, Watched
from voice_host.meaning import Option, Wish

NAMES = ("Ann", "Bob", "Cy", "Di")
CHOICE = card("selectaquest", "Which is a fish?", "eel", choices=("whale", "eel", "otter", "squid"))
CLUB = card("cameo", answer="dentist", hint="a job", club=True)
QUESTIONS = [factoid(f"Question {n}?", topic=("space", "sport")[n % 2]) for n in range(12)]
LATE = "The game moved on before that could count."


def seated(*cards, game="classic", **options):
    table = Table(game, cards or None, rules={"secrets": "phones"}, **options)
    table.send(PhonesChanged(frozenset(NAMES)))
    return table


def quiz(**options):
    table = seated(*QUESTIONS, game="quiz", **options)
    table.say("anything")
    return table


def envelope():
    table = seated(game="whoonu")
    for name in NAMES[1:]:
        table.tap(by=name, items=[0, 1])
    return table


def knock(table, name):
    table.send(Tapped(Option(name, Wish("join", who=name))))


def buttons(table, seat):
    return [option.label for option in table.panel(seat).buttons]


class TestTheRightQuestion:
    @pytest.mark.parametrize("command", ["last round", "save and quit"])
    def test_the_whoozits_yes_to_a_check_locks_no_ranking(self, command):
        table = envelope()
        table.tap(command, "Ann")
        assert (table.panel("Ann").kind, table.panel("Ann").title) == ("plain", table.host_said())
        table.tap("yes", "Ann")
        assert table.state.dealt
        assert table.state.last_round or table.host.session.closing

    def test_nor_does_a_yes_to_a_latecomer(self):
        table = envelope()
        knock(table, "Ed")
        table.tap("yes", "Ann")
        assert table.state.dealt
        assert (table.panel("Ann").kind, "Ed" in table.host_said()) == ("ranking", True)

    def test_a_second_tap_on_a_deck_commits_no_choice(self):
        table = seated(*with_a_choice_of_decks(CHOICE))
        first, second = (table.aim("Data Head", name) for name in ("Ann", "Bob"))
        table.send(first)
        table.send(second)
        assert (table.verdicts(), table.panel("Bob").notice) == ([], LATE)

    def test_a_second_tap_on_ready_wins_no_printed_card(self):
        table = seated(box="cards")
        table.tap("Data Head", "Ann")
        tap = table.aim("ready", "Ann")
        table.send(tap)
        table.send(tap)
        assert (table.verdicts(), table.waiting_for) == ([], "result")

    def test_nothing_sent_during_a_verdict_settles_the_next_card(self):
        table = seated(box="cards", game="turbo", seed=2)
        table.play_until(lambda: table.waiting_for == "result")
        first, second = (table.aim("got it", name) for name in ("Ann", "Bob"))
        table.holding = True
        table.send(first)
        table.send(second)
        table.type("missed it", by="Cy")
        table.finish_speaking()
        table.wait(2)
        assert table.verdicts() == [("right", "Red")]

    def test_a_late_pass_is_checked_even_after_the_wake_phrase(self):
        table = quiz()
        shown = table.panel("Ann").question
        table.say("final answer Jupiter")
        table.send(Typed("hey host, pass", "Bob", question=shown))
        assert (len(table.verdicts()), table.waiting_for) == (1, "confirm")

    def test_an_answer_on_its_way_during_a_check_counts_after_it(self):
        table = seated(factoid())
        answer = table.aim(by="Ann", words=["Jupiter"])
        table.tap("last round", "Cy")
        table.send(answer)
        assert table.verdicts() == []
        table.tap("no", "Cy")
        table.wait(0.5)
        assert table.verdicts() == [("right", "Red")]

    def test_two_latecomers_are_both_answered_whatever_cuts_in(self):
        table = seated(factoid())
        knock(table, "Ed")
        knock(table, "Flo")
        table.say("score")
        for name in ("Ed", "Flo"):
            assert name in table.panel("Cy").title
            table.tap("no", "Cy")
            assert name in table.host_said()
        assert table.panel("Ann").kind == "answer"

    def test_a_question_that_a_command_asked_outlives_another_command(self):
        table = quiz()
        table.say("hey host, change the topic")
        table.say("hey host, score")
        assert table.waiting_for == "topic"
        table.say("sport")
        assert "Sport for Team Red" in table.host_said()

    def test_no_buttons_show_during_a_verdict(self):
        table = seated(*with_a_choice_of_decks(factoid()))
        table.tap("Data Head", "Ann")
        table.holding = True
        table.tap(by="Ann", words=["Jupiter"])
        assert table.scene.verdict
        assert [(table.panel(name).kind, buttons(table, name)) for name in NAMES] == [("plain", [])] * 4

    @pytest.mark.parametrize("command", ["undo", "that was wrong"])
    def test_a_cancelled_move_is_never_shown(self, command):
        table = seated(*QUESTIONS)
        table.send(Watched(now=True))
        table.send(PhonesChanged(frozenset(NAMES)))
        start, table.holding = table.scene.standings, True
        table.tap(by="Ann", words=["Jupiter"])
        next_card = table.state.card.question
        table.say(f"hey host, {command}", over_host=True)
        assert table.scene.standings == start
        assert not table.scene.card or table.scene.card.text != next_card

    def test_undoing_an_overrule_brings_the_miss_back(self):
        table = Table.playing(*QUESTIONS)
        table.say("final answer Mars")
        missed = table.state
        table.say("hey host, we were right")
        table.say("hey host, undo")
        assert (table.state.pawns, table.state.turn, table.state.card) == (missed.pawns, 1, missed.card)
        assert table.host.match.game.last_verdict.deed == "miss"

    def test_a_reversed_verdict_is_traced_in_the_standings(self):
        table = quiz()
        table.say("final answer Jupiter")
        table.say("hey host, that was wrong")
        assert set(table.last("standings")["standings"].values()) == {0}

    def test_undo_takes_back_the_last_giver_of_a_list_that_is_half_given(self):
        table = seated(game="whoonu", box="cards")
        table.follow_example()
        scored = table.state.standings
        for name in ("Ann", "Cy"):
            table.tap(name, "Bob")
        table.tap("undo", "Bob")
        assert table.state.standings == scored
        assert sorted(table.listen["examples"][0].split(", ")) == ["Ann", "Cy", "Cy", "Di", "Di"]


class TestTheRightPerson:
    def racing(self):
        table = seated(CLUB)
        for performer in ("Ann", "Cy"):
            assert not table.clock.running
            table.tap("ready", performer)
        assert table.clock.running
        return table

    def test_after_a_buzz_the_other_team_can_neither_win_nor_feed_the_buzzer(self):
        table = self.racing()
        table.tap("buzz", "Bob")
        assert buttons(table, "Cy") == []
        table.type("got it", by="Cy")
        table.type("dentist", by="Di")
        assert (table.verdicts(), table.waiting_for) == ([], "guess")
        assert "dentist" not in [caption.text for caption in table.scene.captions]

    def test_a_club_card_is_passed_only_if_every_team_agrees_and_nobody_is_blamed(self):
        table = self.racing()
        table.tap("pass", "Di")
        assert (buttons(table, "Di"), buttons(table, "Bob")) == (["buzz", "got it"], ["yes", "no"])
        table.holding = True
        table.tap("yes", "Bob")
        assert (table.scene.verdict.title, table.scene.verdict.team) == ("Passed", "")

    @pytest.mark.parametrize(
        "request_", ["hint", "bad card", "skip", "pass", "foul", "Red gets questions about sport"]
    )
    @pytest.mark.parametrize("reply", ["yes", "no"])
    def test_a_rivals_request_about_your_card_needs_your_yes(self, request_, reply):
        table = quiz()
        before = table.state
        table.type(f"hey host, {request_}", by="Cy")
        table.type("yes", by="Cy")
        assert table.state == before
        assert "Cy is asking" in table.panel("Ann").title
        table.tap(reply, "Ann")
        assert (table.state != before) == (reply == "yes")

    @pytest.mark.parametrize("command", ["that was wrong", "undo"])
    def test_and_so_does_one_about_your_points(self, command):
        table = quiz()
        table.tap(by="Ann", words=["Jupiter"])
        table.tap(command, "Cy")
        table.type("yes", by="Cy")
        assert max(table.state.standings.values()) == 2
        table.tap("yes", "Ann")
        assert max(table.state.standings.values()) == 0

    def test_only_the_side_that_asked_picks_its_topic(self):
        table = quiz()
        table.type("change the topic", by="Ann")
        assert "sport" in buttons(table, "Ann")
        assert buttons(table, "Cy") == []

    @pytest.mark.parametrize(
        ("box", "lines"),
        [("cards", ("missed it", "club card", "got it")), ("board", ("green", "final card"))],
    )
    def test_with_a_real_box_a_rival_has_no_say_in_the_turn(self, box, lines):
        table = seated(box=box)
        if box == "cards":
            table.tap("Data Head", "Ann")
        before = table.state
        assert buttons(table, "Cy") == []
        for line in lines:
            table.type(line, by="Cy")
        assert table.state == before

    def test_a_giver_takes_back_their_own_gift_and_no_other(self):
        table = seated(game="whoonu")
        for name in ("Bob", "Cy"):
            table.tap(by=name, items=[0, 1])
        cys = table.state.seat("Cy").gift
        table.tap("undo", "Bob")
        table.tap("yes", "Bob")
        assert [seat.name for seat in table.state.yet_to_give] == ["Bob", "Di"]
        assert table.state.seat("Cy").gift == cys

    def test_no_gift_comes_out_of_an_open_envelope(self):
        table = envelope()
        before = table.state
        table.tap("undo", "Bob")
        assert (table.state, table.waiting_for) == (before, "ranking")
        assert "The envelope is open" in table.host_said()


def test_a_request_in_the_same_breath_as_an_answer_waits_for_the_verdict():
    table = quiz()
    table.say("Final answer, Jupiter. Hey host, what is the score?")
    said = table.host_said()
    assert said.index("Yes!") < said.index("Team Red, 2") < said.index(table.state.card.question)


def test_a_check_that_is_turned_down_is_acknowledged_and_the_question_put_again():
    table = Table("classic", with_a_choice_of_decks(factoid()))
    table.say("last round")
    table.say("no")
    assert table.host_said().startswith("Okay.")
    assert "Data Head" in table.host_said()


def test_so_does_one_that_follows_a_command():
    table = quiz(paraphraser=paraphraser())
    table.say("pause")
    table.say("Okay resume, and what is the score")
    assert not table.scene.paused
    assert "Team Red and Team Blue, 0" in table.host_said()


@pytest.mark.parametrize(("leant", "verdict"), [("Jupiter", "right"), ("Saturn", "wrong")])
def test_yes_final_answer_agrees_to_what_was_read_back(leant, verdict):
    table = Table.playing(factoid())
    table.say(f"let's say {leant}")
    table.say("Yes, final answer.")
    assert table.verdicts() == [(verdict, "Red")]


def test_the_host_says_so_when_it_has_to_guess_who_got_a_card():
    table = Table.playing(CLUB)
    for line in ("ready", "dentist", "Zebedee", "Zebedee"):
        table.say(line)
    assert "I can't tell which. It goes to Team Red" in table.host_said()
