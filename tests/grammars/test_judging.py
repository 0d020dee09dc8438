import json
from itertools import chain
from pathlib import Path
from statistics import fmean

import pytest

from grammars.english import answer_aloud, spoken_forms, written_forms
from grammars.judging import AnswerKey, Kind, Verdict, answer_forms, judge, pick_choices
from harness.meanings import called_wrong
from harness.shared import shared_path

PLANETS = ("Mars", "Venus", "Jupiter", "Saturn")
# The stored cases that the judge gets wrong, by answer and words, with the verdict that it gives.
KNOWN_MISSES = {
    ("Simone Biles", "biles"): Verdict.UNSURE,
    ("cat", "caterpillar"): Verdict.UNSURE,
    ("Neil Armstrong", "lance armstrong"): Verdict.UNSURE,
    ("Nicolaus Copernicus", "nicholas copernicus"): Verdict.UNSURE,
    ("Hot Dog", "dog"): Verdict.UNSURE,
    ("Jack Hammer", "hammer"): Verdict.UNSURE,
    ("Stirling Moss", "moss"): Verdict.UNSURE,
    ("Washington, D.C.", "DC"): Verdict.UNSURE,
    ("Karl Marx", "groucho marx"): Verdict.UNSURE,
    ("5!", "five"): Verdict.UNSURE,
    ("Black Widow", "widow"): Verdict.UNSURE,
    ("Hillary Rodham Clinton", "hillary clinton"): Verdict.UNSURE,
    ("Guernica (Picasso)", "picasso"): Verdict.UNSURE,
    ("AC/DC", "d c"): Verdict.UNSURE,
    ("Ringo Starr (drums)", "drums"): Verdict.UNSURE,
    ("Rocky Road", "road"): Verdict.UNSURE,
    ("Jack Rabbit", "rabbit's foot"): Verdict.UNSURE,
    ("Julia Roberts", "julian roberts"): Verdict.UNSURE,
    ("Kansas City, Missouri", "kansas"): Verdict.UNSURE,
    ("Martin Luther King", "martin luther"): Verdict.UNSURE,
    ("George H. W. Bush", "george w bush"): Verdict.UNSURE,
    ("Ginger Ale", "ginger"): Verdict.UNSURE,
    ("Trick or Treat", "treat"): Verdict.UNSURE,
    ("Hot Dog", "a dog"): Verdict.UNSURE,
    ("Austin, Texas", "texas"): Verdict.UNSURE,
    ("James Earl Jones", "tommy lee jones"): Verdict.UNSURE,
    ("2π", "pi"): Verdict.UNSURE,
    ("oxygen", "plants give off oxygen"): Verdict.UNSURE,
}


def read_cases(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def verdict_on(case):
    lists = {name: tuple(case.get(name, ())) for name in ("accept", "reject", "choices")}
    return judge(Kind(case["kind"]), AnswerKey(case["answer"], **lists), case["said"]).verdict


def misjudged(cases):
    assert cases
    verdicts = ((case, verdict_on(case)) for case in cases)
    return {(case["answer"], case["said"]): one for case, one in verdicts if one not in case["expect"]}


@pytest.mark.parametrize("name", ["cases", "kinds"])
def test_every_shared_case_gets_an_expected_verdict(name):
    assert misjudged(read_cases(shared_path(f"judging/{name}.jsonl"))) == {}


def test_faults_that_users_of_other_tools_reported():
    cases = [case for case in read_cases(shared_path("reports/judge.jsonl")) if case["kind"] != "command"]
    assert misjudged(cases) == {("tired, sleepy", "sleepy"): Verdict.UNSURE}


# Model-written, with no `accept` lists: answers as other people's decks print them.
PRINTED = read_cases(Path(__file__).with_name("printed_cases.jsonl"))


def test_stored_cases_are_missed_only_where_that_is_known():
    others = (read_cases(Path(__file__).with_name(f"{name}.jsonl")) for name in ("cases", "mixed_cases"))
    assert misjudged([*PRINTED, *chain(*others)]) == KNOWN_MISSES


@pytest.mark.parametrize(("name", "most"), [("everyday", 0.08), ("report", 0.22)])
def test_what_is_close_in_meaning_is_seldom_wrong_and_another_of_the_kind_nearly_always_is(name, most):
    close, apart = called_wrong(name)
    assert fmean(close) < most
    assert fmean(apart) > 0.97


@pytest.mark.parametrize(
    ("answer", "guessed", "described"),
    [
        ("Albert Einstein", False, "right: Albert Einstein | einstein"),
        ("Albert Einstein", True, "right: Albert Einstein"),
        ("Lima, Peru (not Cusco)", False, "right: Lima, Peru | Lima; not right: Cusco"),
        ("Great Expectations (Dickens)", False, "right: Great Expectations; unsure: Dickens"),
    ],
)
def test_an_author_is_shown_the_forms(answer, guessed, described):
    assert answer_forms(AnswerKey(answer)).describe(guessed=guessed) == described


def test_an_answer_is_right_as_printed_as_read_aloud_and_as_the_recogniser_is_told_it():
    for answer in {case["answer"] for case in PRINTED}:
        for said in (answer, answer_aloud(answer), *written_forms(answer)[:2], spoken_forms(answer)[0]):
            assert judge(Kind.OPEN, AnswerKey(answer), said).verdict is Verdict.RIGHT, (answer, said)


@pytest.mark.parametrize(
    ("answer", "said", "verdict"),
    [
        ("seal (animal)", "otter, a seal", Verdict.RIGHT),
        ("seal (animal)", "some animal", Verdict.IGNORED),
        ("sofa / couch", "bed, couch", Verdict.RIGHT),
        ("Isaac Newton", "newton", Verdict.IGNORED),
        ("Boat House", "house boat", Verdict.IGNORED),
    ],
)
def test_a_guess_needs_one_whole_answer(answer, said, verdict):
    assert judge(Kind.GUESS, AnswerKey(answer), said).verdict is verdict


@pytest.mark.parametrize(
    ("kind", "key", "said", "heard"),
    [
        (Kind.OPEN, AnswerKey("Jupiter"), "Final answer, um, I think it's Saturn.", "saturn"),
        (Kind.OPEN, AnswerKey("giraffe"), "giraffe, no wait, a polar bear", "polar bear"),
        (Kind.OPEN, AnswerKey("Paris"), "the capital is New York", "new york"),
        (Kind.CHOICE, AnswerKey("Mars", choices=PLANETS), "b", "Venus"),
        (Kind.SPELL, AnswerKey("ball"), "b a double l", "B A L L"),
        (Kind.GUESS, AnswerKey("rocket"), "tower pencil rocket candle", "rocket"),
    ],
)
def test_heard_is_the_bare_answer(kind, key, said, heard):
    assert judge(kind, key, said).heard == heard


@pytest.mark.parametrize("said", ["B.", "um, Venus", "the second one", "option b", "it's venus"])
def test_a_choice_said_alone(said):
    assert pick_choices(PLANETS, said, alone=True) == (1,)


@pytest.mark.parametrize(
    "said",
    ["maybe venus", "is it venus", "venus is very hot", "not venus", "venus or mars", "let me see", "oh"],
)
def test_conferring_is_not_a_choice_said_alone(said):
    assert pick_choices(PLANETS, said, alone=True) == ()
