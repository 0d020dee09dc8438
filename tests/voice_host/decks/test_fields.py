import pytest

from voice_host.decks.faults import MAX_BYTES, MAX_CARDS, MAX_FIELD
from voice_host.decks.numbers import is_spoilt, plain_number

TOP = "activity,question,answer,choices\n"


@pytest.mark.parametrize(
    ("row", "activity", "answer", "choices"),
    [
        (",Who?,Ann,", "factoid", "Ann", ()),
        (",Cats purr.,True,", "polygraph", "true", ("true", "false")),
        ("Polygraph,Cats bark.,no,", "polygraph", "false", ("true", "false")),
        (",Which?,lima,Quito | Lima", "selectaquest", "Lima", ("Quito", "Lima")),
        (",Which?,B,Quito|Lima", "selectaquest", "Lima", ("Quito", "Lima")),
        (",Which?,2.0,4|2|8|1", "selectaquest", "2", ("4", "2", "8", "1")),
        ("Odd Couple,Which?,Up|ox,ox|in|on|up|at", "odd_couple", "ox and up", ("ox", "in", "on", "up", "at")),
        ("TEAM-GNILLEPS,,drum,", "team_gnilleps", "drum", ()),
        ("Select a quest,Which?,b,b|a", "selectaquest", "b", ("b", "a")),
    ],
)
def test_cards_are_normalised(read, row, activity, answer, choices):
    (card,) = read(TOP + row)
    assert (card.activity, card.answer, card.choices) == (activity, answer, choices)


def test_choices_may_have_a_column_each(read):
    (card,) = read("Question,Option B,Option A,Answer\nWhich?,Lima,Quito,B\n")
    assert (card.choices, card.answer) == (("Quito", "Lima"), "Lima")


def test_a_puzzle_without_a_question_gets_one(read):
    assert [card.question for card in read(TOP + "zelpuz,,peach\nblankout,,ice cream")] == [
        "acehp",
        "i_e c_e_m",
    ]


def test_club_is_kept_only_where_the_rules_allow_it(read):
    assert [card.club for card in read("activity,answer,club\ncameo,ski,TRUE\nzooma,ski,x\n")] == [
        True,
        False,
    ]


@pytest.mark.parametrize("typed", ["1969.0", "1969,00", "1 969", "1'969", "1.969,0", "1.969E+03"])
def test_exported_numbers_are_made_plain(typed):
    assert plain_number(typed) == "1969"


@pytest.mark.parametrize("typed", ["007", "3.142", "1,000", "1.000", "2.50", "1914-1918", "2.0 litres"])
def test_other_numbers_are_left_as_typed(typed):
    assert plain_number(typed) == typed
    assert not is_spoilt(typed)


def test_every_fault_is_listed_with_its_row(refusal):
    rows = [
        "activity,question,answer,choices,level,id",
        ",Fine?,yes,,,1",
        "factiod,Who?,Ann,,toddler",
        "",
        ",Who?,,",
        ",Which?,Rome,Quito|Lima",
        "polygraph,Cats purr.,maybe",
        "odd couple,Which?,a and b,a|b|c",
        "spellbound,,R2D2",
        ",How far?,1.49598E+11",
        ",Other?,no,,,1",
    ]
    assert refusal("\n".join(rows)).splitlines() == [
        'deck.csv, row 3: the activity "factiod" is unknown; perhaps "factoid" is meant.',
        'deck.csv, row 3: the level "toddler" is unknown; use kids, family or hard.',
        'deck.csv, row 5: the answer to "Who?" is missing.',
        'deck.csv, row 6: the answer "Rome" is not one of the choices ("Quito", "Lima").',
        'deck.csv, row 7: the answer of a Polygraph is true or false, not "maybe".',
        "deck.csv, row 8: an Odd Couple card needs five choices separated by |, not 3.",
        'deck.csv, row 9: "R2D2" cannot be spelt, as it is not made of letters.',
        "deck.csv, row 10: the answer was turned into 1.49598E+11 by a spreadsheet; format the cell as text.",
        'deck.csv, row 11: the id "1" is already used in row 2.',
        "To play with the other cards, run `voice-host decks add deck.csv --skip-bad`, "
        "and then play without --deck.",
    ]


def test_terminal_codes_do_not_reach_a_card(read):
    (card,) = read("question,answer\n\x1b[31mWho\x1b[0m <b>won?,\x1b]0;title\x07\u202eAnn\x9b2J\n")
    assert (card.question, card.answer) == ("Who <b>won?", "Ann")


def test_a_field_may_reach_the_limit_but_not_pass_it(read, refusal):
    assert len(read(f"question,answer\n{'é' * MAX_FIELD},x")[0].question) == MAX_FIELD
    for length in (MAX_FIELD + 1, 1_000_000):
        message = refusal(f"question,answer\n{'é' * length},x")
        assert "row 2" in message
        assert "limit of 500 characters" in message
        assert len(message) < 300


def test_a_deck_may_reach_the_card_limit_but_not_pass_it(read, refusal, monkeypatch):
    assert "limit of 250,000 cards" in refusal("[[cards]]\n" * (MAX_CARDS + 1), "deck.toml")
    monkeypatch.setattr("voice_host.decks.records.MAX_CARDS", 500)
    things = "".join(f"thing {number}\n" for number in range(500))
    assert len({card.id for card in read(things)}) == 500
    assert "more than the limit" in refusal(things + "one more")


def test_a_file_beyond_the_size_limit_is_refused(refusal):
    assert "limit of 20 MB" in refusal(b"\n" * (MAX_BYTES + 1))
