import pytest

from engine import Player, Team
from harness.table import Table, card, factoid, with_a_choice_of_decks
from voice_host.events import Heard, SpeechBegan
from voice_host.meaning import Answer

PLANETS = card("selectaquest", "Which is largest?", "Jupiter", choices=("Mars", "Venus", "Jupiter", "Saturn"))
POLYGRAPH = card(
    "polygraph", "Bats are blind.", "false", choices=("true", "false"), sentence="They see well."
)
ODD_COUPLE = card(
    "odd_couple",
    "Which two aren't fruit?",
    "tulip and rose",
    choices=("apple", "tulip", "pear", "rose", "plum"),
)


def test_conferring_is_not_an_answer():
    table = Table.playing(factoid())
    table.say("is it saturn, or maybe jupiter")
    assert table.host_said() == ""
    assert table.trace[-1]["event"] == "listen"
    table.say("final answer jupiter")
    assert table.verdicts() == [("right", "Red")]


@pytest.mark.parametrize(("names", "confers"), [(["Ann"], False), (["Ann", "Di"], True)])
def test_only_a_team_of_several_is_told_to_talk_it_over(names, confers):
    teams = (Team("Red", tuple(map(Player, names))), Team("Blue", (Player("Bob"), Player("Cy"))))
    table = Table(cards=[factoid()], teams=teams)
    table.play_until(lambda: table.waiting_for == "answer", limit=20)
    (advice,) = [line["text"] for line in table.all("say") if "say final answer" in line["text"]]
    assert ("Talk it over" in advice) == confers


def test_the_commit_words_may_be_followed_by_a_pause():
    table = Table.playing(factoid())
    table.say("our answer is")
    table.wait(3)
    table.say("jupiter")
    assert table.verdicts() == [("right", "Red")]


def test_commit_words_that_lead_nowhere_lapse():
    table = Table.playing(factoid())
    table.say("final answer")
    table.wait(10)
    table.say("saturn")
    assert table.verdicts() == []
    assert table.clock.running


def test_a_wrong_verdict_says_what_was_heard_and_the_answer():
    table = Table.playing(factoid())
    table.say("final answer saturn")
    assert table.verdicts() == [("wrong", "Red")]
    assert "saturn" in table.host_said().lower()
    assert "It was Jupiter" in table.host_said()


def test_direct_answers_need_no_commit_words():
    table = Table.playing(factoid(), rules={"direct_answers": True})
    table.say("jupiter")
    assert table.verdicts() == [("right", "Red")]


def test_a_direct_answer_beats_a_command_of_the_same_sound():
    table = Table.playing(factoid("What does a cat walk on?", "paws"), rules={"direct_answers": True})
    table.say("pause")
    assert table.verdicts() == [("right", "Red")]


def test_a_choice_said_alone_gets_the_same_question_right_or_wrong():
    table = Table.playing(PLANETS)
    table.say("venus")
    assert table.host_said() == "B. Final answer?"
    table.say("c")
    assert table.host_said() == "C. Final answer?"
    assert "right" not in table.cues()


@pytest.mark.parametrize(("reply", "verdicts"), [("yes", ["right"]), ("final answer", ["right"]), ("no", [])])
def test_the_offered_choice_is_committed_or_dropped(reply, verdicts):
    table = Table.playing(PLANETS)
    table.say("jupiter")
    table.say(reply)
    assert [verdict for verdict, _ in table.verdicts()] == verdicts


def test_yes_confirms_false_on_a_polygraph():
    table = Table.playing(POLYGRAPH)
    table.say("false")
    table.say("yes")
    assert table.verdicts() == [("right", "Red")]
    assert "They see well." in table.host_said()


def test_a_direct_no_answers_a_polygraph():
    table = Table.playing(POLYGRAPH, rules={"direct_answers": True})
    table.say("no")
    assert table.verdicts() == [("right", "Red")]


@pytest.mark.parametrize(
    "lines", [["final answer rose and tulip"], ["rose", "b", "yes"], ["final answer B and D"]]
)
def test_an_odd_couple_is_picked_in_either_order(lines):
    table = Table.playing(ODD_COUPLE, game="turbo")
    for line in lines:
        table.say(line)
    assert table.verdicts() == [("right", "Red")]


def test_unsure_stops_the_clock_and_never_offers_the_answer():
    table = Table.playing(factoid())
    table.wait(5)
    table.say("final answer stupider", sure=False)
    first = table.host_said()
    table.wait(15)
    assert (table.clock.seconds_left, table.clock.running) == (55, False)
    table.say("stupider", sure=False)
    assert "spell" in table.host_said()
    assert "upiter" not in first + table.host_said()
    table.say("let me spell it")
    table.say("j u p i t e r")
    table.say("yes")
    assert table.verdicts() == [("right", "Red")]


def test_the_clock_starts_after_the_card_and_warns_once():
    table = Table("classic", with_a_choice_of_decks(factoid()))
    table.holding = True
    table.say("data head")
    table.wait(20)
    table.finish_speaking()
    assert table.clock.seconds_left == 60
    table.wait(59)
    assert table.host_said() == "Ten seconds!"
    table.wait(1.5)
    assert table.verdicts() == [("wrong", "Red")]
    assert "time" in table.cues()


def test_an_answer_counts_from_when_it_began():
    table = Table.playing(factoid())
    table.wait(59.5)
    began = table.now
    table.send(SpeechBegan(began))
    table.wait(3)
    table.say("final answer jupiter", began=began)
    assert table.verdicts() == [("right", "Red")]


def test_with_the_timer_off_a_card_waits_in_silence():
    table = Table.playing(factoid(), rules={"timer": 0})
    table.wait(600)
    assert (table.verdicts(), table.host_said(), table.clock) == ([], "", None)


def test_the_host_does_not_take_its_own_voice_for_an_answer():
    table = Table("classic", with_a_choice_of_decks(PLANETS), rules={"direct_answers": True})
    table.holding = True
    table.say("data head")
    for echo in ("jupiter", "pause", "c"):
        table.say(echo, over_host=True)
    table.finish_speaking()
    table.say("saturn", over_host=True)
    assert (table.verdicts(), table.host.session.paused) == ([], False)


def test_a_late_result_for_an_old_question_is_dropped():
    table = Table.playing(factoid())
    table.send(Heard(0, "final answer saturn", table.now, Answer("wrong", "saturn", marked=True)))
    assert table.verdicts() == []


def test_a_choice_can_be_repeated_and_a_lexicon_word_spelled():
    table = Table.playing(
        card("lexicon", "dawdle", "go slowly", choices=("sing", "go slowly", "paint", "eat"))
    )
    table.say("repeat choice c")
    assert table.host_said() == "C: paint."
    table.say("spell that")
    assert "D, A, W, D, L, E" in table.host_said()


def test_in_a_car_a_number_key_commits_a_choice():
    table = Table.playing(
        card("selectaquest", "Legs?", "8", choices=("4", "8", "2", "1")), rules={"car": True}
    )
    assert list(table.dialogue.keys) == ["enter", "1", "2", "3", "4"]
    table.type("key 2")
    assert table.verdicts() == [("right", "Red")]


@pytest.mark.parametrize(
    "musing", ["hmm", "oh, that is hard", "um, let me think", "I used to know this", "tricky one"]
)
def test_thinking_aloud_is_no_direct_answer(musing):
    table = Table.playing(factoid(), rules={"direct_answers": True})
    table.say(musing)
    assert (table.verdicts(), table.waiting_for) == ([], "answer")


def test_an_answer_that_was_not_settled_before_the_commit_words_is_asked_for():
    table = Table.playing(factoid())
    table.say("jupiter or saturn")
    table.say("final answer")
    table.wait(4)
    assert "what's the answer?" in table.host_said()
    table.say("jupiter")
    assert table.verdicts() == [("right", "Red")]


def test_only_the_last_of_two_decks_stands():
    table = Table("classic", with_a_choice_of_decks(factoid()))
    table.say("let's do data head, no wait, word worm")
    assert table.last("card")["activity"] == "spellbound"


@pytest.mark.parametrize(
    "lines",
    [
        ("tulip and plum", "actually rose instead of plum", "final answer"),
        ("tulip and plum", "no, swap plum for rose", "yes"),
        ("final answer tulip", "tulip", "rose"),
    ],
)
def test_an_odd_couple_can_be_mended_by_halves(lines):
    table = Table.playing(ODD_COUPLE, game="turbo")
    for line in lines:
        table.say(line)
        assert table.host_said()
    assert table.verdicts() == [("right", "Red")]
