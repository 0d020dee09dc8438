import pytest

from harness.table import Table, card
from voice_host.dialogue.effects import Show
from voice_host.events import Typed

BALLOON = card("spellbound", answer="balloon", sentence="My balloon has escaped.")


def test_letters_are_joined_across_pauses_and_read_back():
    table = Table.playing(BALLOON)
    table.say("b as in boy, a")
    table.wait(2)
    table.say("double l")
    table.say("oscar oscar november")
    table.wait(2)
    assert "B, A, L, L, O, O, N" in table.host_said()
    assert table.verdicts() == []
    table.say("yes")
    assert table.verdicts() == [("right", "Red")]


def test_a_letter_too_many_is_not_cut_off():
    table = Table.playing(card("spellbound", answer="potato"))
    for letters in ("p o t", "a t o", "e"):
        table.say(letters)
    table.wait(2)
    table.say("yes")
    assert table.verdicts() == [("wrong", "Red")]


def test_a_short_misspelling_is_read_back_after_a_silence():
    table = Table.playing(BALLOON)
    table.say("b a l o o n")
    table.wait(7)
    table.say("yes")
    assert table.verdicts() == [("wrong", "Red")]
    assert "B, A, L, L, O, O, N" in table.host_said()


def test_misheard_letters_cost_nothing():
    table = Table.playing(BALLOON)
    table.wait(55)
    table.say("d a l l o o n")
    table.say("no")
    assert table.clock.seconds_left == 20
    table.say("b a l l o o n")
    table.say("yes")
    assert table.verdicts() == [("right", "Red")]


def test_start_over():
    table = Table.playing(BALLOON)
    for line in ("b e", "start over", "b a l l o o n", "yes"):
        table.say(line)
    assert table.verdicts() == [("right", "Red")]


def test_saying_the_word_is_not_spelling_it_and_the_host_will_not_spell_it():
    table = Table.playing(BALLOON)
    table.say("final answer balloon")
    assert "letters" in table.host_said()
    table.say("spell that")
    assert "B, A" not in table.host_said()
    assert table.verdicts() == []


def test_captions_do_not_spell_the_word():
    table = Table.playing(BALLOON)
    assert "My balloon has escaped" in table.host_said()
    assert not any("balloon" in show.text.lower() for show in table.emitted(Show))


def test_gnilleps_runs_backwards_with_a_letter_from_each_teammate():
    table = Table.playing(card("team_gnilleps", answer="frog"), game="turbo")
    for letter in "gorf":
        table.say(letter)
        table.wait(0.5 if letter == "f" else 7)
    table.wait(2)
    table.say("yes")
    assert table.verdicts() == [("right", "Red")]


def test_after_two_wrong_read_backs_the_host_asks_for_a_word_for_each_letter():
    table = Table.playing(BALLOON)
    for _ in range(2):
        table.say("v a l l o o n")
        table.follow_example()
    assert "B as in boy" in table.host_said()
    assert table.listen["examples"][0].startswith("bravo, alpha")
    table.play_until(table.verdicts)
    assert table.verdicts() == [("right", "Red")]


CALENDAR = card("spellbound", answer="calendar")


def assert_read_back_and_right(spelling_card, lines, letters):
    table = Table.playing(spelling_card)
    for line in lines:
        table.type(line)
    assert letters in table.host_said()
    table.say("yes")
    assert table.verdicts() == [("right", "Red")]


@pytest.mark.parametrize(
    "lines",
    [
        ("C A L E N D E R", "no I said A R"),
        ("C A L E N D E R", "no", "I said A R"),
        ("C A L E N D A L", "change the last letter to R"),
        ("C A L E N D E R", "A not E"),
        ("C A L E N D E R", "delete the last two letters", "A R"),
        ("C A L E N D E", "no I said A R"),
        ("C A L E M", "scratch that last one", "N D A R"),
        ("C A L E M", "hey host, scratch that last one", "N D A R"),
        ("C A L E N D E R, sorry, the second E is an A",),
    ],
)
def test_a_correction_mends_the_letters_and_they_are_read_back(lines):
    assert_read_back_and_right(CALENDAR, lines, "C, A, L, E, N, D, A, R")


def test_a_letter_taken_back_gets_the_letters_so_far():
    table = Table.playing(CALENDAR)
    table.say("C A L I")
    table.say("scratch that last one")
    assert (table.host_said(), table.waiting_for) == ("So far, C, A, L.", "spelling")


@pytest.mark.parametrize(
    "lines",
    [
        ("b a l", "are you sure", "l o o n"),
        ("b a l x", "no not x", "l o o n"),
        ("b a l x", "sorry, l o o n"),
        ("b a l", "b a l l o o n"),
    ],
)
def test_a_stumble_adds_and_loses_no_letter(lines):
    assert_read_back_and_right(BALLOON, lines, "B, A, L, L, O, O, N")


def test_letters_from_an_answer_box_are_final_during_a_read_back_too():
    table = Table.playing(BALLOON)
    table.say("d a l l o o n")
    assert table.waiting_for == "spelling_confirm"
    table.send(Typed("balloon", boxed=True))
    assert table.verdicts() == [("right", "Red")]
