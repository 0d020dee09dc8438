"""A reply and requests in one breath, and what a check makes of a request that is said again."""

import pytest

from engine import Deck
from grammars.acts import Act, Do, Who
from grammars.judging import Verdict
from harness.phrasebook import paraphraser
from harness.table import Table, card, factoid
from tests.voice_host.dialogue.steering import FOUR, plan, quiz
from voice_host.events import Tapped
from voice_host.meaning import Acts, Answer, Command, Option, Reply

PLANETS = [factoid(f"Which is planet {n}?", "Jupiter") for n in range(20)]


def send(table, meaning):
    table._mark = len(table.trace)
    table.send(Tapped(Option("words", meaning), None))


def test_each_request_follows_the_verdict_in_turn():
    table = quiz(cards=PLANETS)
    send(table, Answer(Verdict.RIGHT, "Jupiter", True, then=Command("score", then=Command("pause"))))
    assert (table.verdicts(), table.scene.paused) == ([("right", "Ann")], True)
    assert "Ann, 2" in table.host_said()


@pytest.mark.parametrize("again", [Command("skip"), Reply("yes", then=Command("skip"))])
def test_a_request_that_is_repeated_at_its_check_is_done_once(again):
    table = quiz(cards=PLANETS)
    table.say("skip")
    send(table, again)
    assert (len(table.all("card")), table.waiting_for) == (2, "answer")


def test_a_doubtful_repeat_is_no_yes():
    table = quiz(cards=PLANETS)
    table.say("skip")
    send(table, Command("skip", doubtful=True))
    assert (len(table.all("card")), table.waiting_for) == (1, "confirm")


def test_a_question_is_put_again_after_a_request_that_it_cannot_serve():
    table = Table("quiz", teams=(), players=FOUR)
    table.say("give us a clue")
    assert table.waiting_for == "topic"
    assert table.host_said().startswith("There's no card")
    assert "topic" in table.host_said()


@pytest.mark.parametrize("answer", ["Jupiter", "Saturn"])
def test_a_side_of_one_has_a_bare_answer_read_back(answer):
    table = quiz(cards=PLANETS)
    table.say(answer)
    assert table.host_said().lower() == f"{answer}. Final answer?".lower()


def test_yes_final_answer_is_no_answer_to_an_open_card():
    table = Table.playing(factoid())
    for line in ("Jupiter", "yes, final answer"):
        table.type(line)
    assert table.host_said().lower() == "jupiter. final answer?"


def test_the_credit_never_goes_to_another_than_the_one_named():
    table = quiz(cards=PLANETS, driver="Ann", rules={"car": True, "secrets": "none"})
    table.play_until(lambda: table.waiting_for == "guess")
    before = table.state.standings
    for line in ("Jupiter", "Ann"):
        table.say(line)
    assert table.state.standings == before
    assert "wasn't open to Ann" in table.host_said()


def test_a_caller_who_is_named_with_the_answer_is_not_asked_for():
    ways = (
        "{}! That was Cy.",
        "It's {}, says Cy",
        "{}, and that's Cy, by the way",
        "Cy here, is it {}?",
        "{}! Cy said it first",
    )
    scored = 0
    for way in ways:
        table = quiz(cards=PLANETS, way="all_play", paraphraser=paraphraser())
        table.type(way.format("Jupiter"))
        scored += table.state.standings["Cy"] == 2
        assert plan(table)["players"] == ["Ann", "Bob", "Cy"]
    assert scored >= len(ways) - 1


@pytest.mark.parametrize("answer", ["Jupiter", "Saturn"])
def test_an_answer_that_a_team_names_twice_is_read_back(answer):
    table = Table.playing(factoid())
    table.say(answer)
    assert table.host_said() == ""
    table.say(answer)
    assert table.host_said().lower() == f"{answer}. Final answer?".lower()


def test_a_request_outlasts_the_check_on_its_answer():
    table = quiz(cards=PLANETS)
    send(table, Answer(Verdict.RIGHT, "Jupiter", leaning=True, then=Command("pause")))
    table.say("yes")
    assert (table.verdicts(), table.scene.paused) == ([("right", "Ann")], True)


@pytest.mark.parametrize(("give", "cards"), [(Table.type, 2), (Table.say, 1)])
def test_a_check_waits_longer_for_someone_who_types(give, cards):
    table = quiz(cards=PLANETS, rules={"timer": 0})
    give(table, "skip")
    table.wait(30)
    give(table, "yes")
    assert len(table.all("card")) == cards


@pytest.mark.parametrize("rest", ["What's the score now?", "And that had better be the end, it's bedtime."])
def test_what_follows_a_final_answer_is_not_the_answer(rest):
    table = Table.playing(factoid(), paraphraser=paraphraser())
    table.type(f"Jupiter, final answer. {rest}")
    assert table.verdicts() == [("right", "Red")]


def test_a_final_card_may_be_announced_beside_its_colour():
    table = Table(box="board", paraphraser=paraphraser())
    table.type("We're in the middle now, so this is our final card. We'll take red.")
    table.say("yes")
    assert table.state.final


def ranked_in_whoonu():
    table = Table("whoonu", teams=(), players=FOUR)
    table.play_until(lambda: table.waiting_for == "ranking_confirm")
    return table


def test_a_reveal_is_told_whole_before_a_request_that_came_with_the_lock():
    table = ranked_in_whoonu()
    send(table, Reply("yes", then=Acts((Act(Do.LEAVE, who=(Who("Bob"),)),), woken=True)))
    told = table.host_said()
    assert told.index("favourite") < told.index("Goodbye, Bob")


def test_asking_who_won_with_the_last_move_gets_the_result_and_no_goodbye():
    table = ranked_in_whoonu()
    table.say("hey host, last round")
    table.play_until(lambda: table.waiting_for == "ranking_confirm")
    send(table, Reply("yes", then=Acts((Act(Do.STOP),))))
    assert "Congratulations" in table.host_said()
    assert table.waiting_for == "play_again"
    assert not table.host.session.closing


def test_a_yes_and_a_reply_to_the_question_below_are_both_taken():
    table = Table(paraphraser=paraphraser())
    table.say("Ed is joining")
    table.type("Yes please. And we'll do an acting one.")
    assert "Welcome, Ed" in table.host_said()
    assert table.state.deck is Deck.STAR_PERFORMER


@pytest.mark.parametrize("said", ["Got it! Next card.", "Ann got it, so that one goes to Ann and Bob."])
def test_a_result_that_is_said_twice_over_counts_once(said):
    table = Table("turbo", box="cards", paraphraser=paraphraser())
    table.play_until(lambda: table.waiting_for == "result")
    table.type(said)
    assert table.verdicts() == [("right", "Red")]
    assert table.waiting_for != "confirm"


def test_a_question_about_the_card_does_not_start_its_clock():
    table = Table("turbo", box="cards", paraphraser=paraphraser())
    table.play_until(lambda: table.waiting_for == "ready")
    table.type("All right. This one's a Humdinger, what do we have to do for that again?")
    assert table.waiting_for == "ready"
    assert "hum" in table.host_said().lower().replace("humdinger", "")


@pytest.mark.parametrize(("asked", "waiting_for"), [(False, "answer"), (True, "resume")])
def test_a_reply_ends_a_pause_only_if_nobody_asked_for_it(asked, waiting_for):
    table = Table("quiz", teams=(), players=FOUR)
    table.say("pause" if asked else "")
    table.wait(120)
    assert table.scene.paused
    table.say("music")
    assert (table.waiting_for, table.scene.paused) == (waiting_for, asked)


def test_a_topic_in_all_play_is_the_whole_tables():
    table = Table("quiz", teams=(), players=FOUR, way="all_play")
    table.play_until(lambda: table.waiting_for == "guess")
    send(table, Command("change_topic", {"phrase": "sport", "who": "Bob"}))
    assert "Sport for everyone" in table.host_said()


def test_a_typed_spelling_that_is_final_is_read_back_at_once():
    table = Table.playing(card("spellbound", answer="sincerely"))
    table.type("S, I, N, C, E, R, L, Y, final answer.")
    assert table.waiting_for == "spelling_confirm"
