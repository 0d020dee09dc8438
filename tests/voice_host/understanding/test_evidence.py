"""What is made of a recogniser's scores. They are given here, so that each rule is met head on."""

from dataclasses import dataclass, replace

import pytest

from audio.recognizers import Spot
from audio.recognizers.protocol import Found
from grammars.judging import AnswerKey
from harness.phrasebook import paraphraser
from voice_host.meaning import Talk
from voice_host.understanding.expectation import (
    Expectation,
    WantsAnswer,
    WantsGuess,
    WantsSetUp,
)
from voice_host.understanding.searching import hidden_commit, hidden_guess
from voice_host.understanding.shape import Shape
from voice_host.understanding.thresholds import Thresholds
from voice_host.understanding.transcript import phrase_of
from voice_host.understanding.understand import understand

LIMITS = Thresholds()
SIX = Expectation(WantsAnswer(AnswerKey("six")))


@dataclass
class Scores:
    transcript: str
    instead: dict  # phrase: (the word it could replace, its evidence)
    lead: float = -4
    heard_as: float = 0.5

    @property
    def words(self):
        return tuple(self.transcript.split())

    def confidence(self, start=0, end=None):
        return self.heard_as

    def find(self, phrase):
        return Found(9, 2.0)

    def spot(self, phrases, starts, *, at_least, most=3):
        matches = [
            Spot(index, place, place + 1, evidence, self.lead)
            for index, forms in enumerate(phrases)
            for form, (word, evidence) in self.instead.items()
            for place in starts
            if form in forms and self.words[place] == word and evidence >= at_least
        ]
        return sorted(matches, key=lambda match: -match.evidence)


def is_sure(result):
    return not result.doubts


def settled(transcript, expectation, earlier=None, **instead):
    return understand(Scores(transcript, instead), expectation, earlier or {}, LIMITS)


@pytest.mark.parametrize(
    ("evidence", "text", "verdict"),
    [
        (LIMITS.accept, "six.", "right"),
        (LIMITS.doubt, "sticks.", "unsure"),
        (LIMITS.doubt - 0.1, "sticks.", "wrong"),
    ],
)
def test_evidence_makes_an_answer_right_unsure_or_wrong(evidence, text, verdict):
    result = settled("final answer sticks.", SIX, six=("sticks.", evidence))
    assert (result.text, result.meaning.verdict) == (f"final answer {text}", verdict)


@pytest.mark.parametrize(
    "transcript",
    [
        "maybe sticks",
        "is it sticks final answer nine",
        "final answer not sticks",
        "final answer sticks no nine",
    ],
)
def test_only_the_answer_that_stands_is_mended(transcript):
    result = settled(transcript, SIX, six=("sticks", 9))
    assert (result.text, is_sure(result)) == (transcript, True)


def test_another_number_or_a_listed_wrong_answer_is_hard_to_overrule():
    scores = Scores("final answer sixty", {"six": ("sixty", 9)}, lead=-1)
    assert not is_sure(understand(scores, SIX))
    picky = Expectation(WantsAnswer(AnswerKey("crocodile", reject=("alligator",))))
    scores = Scores("final answer alligator", {"crocodile": ("alligator", 9)}, lead=-1)
    assert not is_sure(understand(scores, picky))


def test_two_doubtful_tries_add_up():
    again, almost = Expectation(WantsAnswer(SIX.key, committed=True, second_try=True)), LIMITS.accept - 0.2
    first = settled("final answer sticks", SIX, six=("sticks", almost))
    assert not is_sure(first)
    assert settled("seeks", again, first.doubts, six=("seeks", almost)).text == "six"
    assert settled("nine", again, first.doubts).text == "nine"


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_the_right_choice_gets_no_favour(answer):
    expectation = Expectation(WantsAnswer(AnswerKey(answer, choices=("yes", "no")), committed=True))
    strong, weak = (("dough", LIMITS.guess + more) for more in (0.5, -1.5))
    assert settled("dough", expectation, no=strong, yes=weak).text == "no"
    assert not is_sure(settled("dough", expectation, no=strong, yes=strong))


def test_scores_make_no_command_without_the_wake_phrase_but_a_pause_in_a_car():
    assert settled("pores", Expectation(), pause=("pores", 9)).text == "pores"
    assert settled("pores", Expectation(car=True), pause=("pores", 9)).text == "pause"
    assert settled("ship", Expectation(), skip=("ship", 9)).text == "ship"
    assert settled("hey host ship", Expectation(), skip=("ship", 2)).text == "hey host skip"


def test_talk_after_an_answer_is_dropped_but_second_thoughts_are_kept():
    assert settled("Final answer, nine. So we went home.", SIX).text == "Final answer, nine."
    assert settled("final answer, nine. six", SIX).meaning.verdict == "wrong"
    assert settled("Final answer, nine. No, I mean six.", SIX).text.endswith("six.")


@pytest.mark.parametrize(
    ("answer", "said", "is_won"),
    [
        ("1969", "nineteen. sixty nine. so we went home", True),
        ("365", "three hundred. and sixty five", True),
        ("South Africa", "south. Africa", True),
        ("1969", "nineteen. seventy", False),
        ("Leonardo da Vinci", "Leonardo da Vinci. so we went home", True),
    ],
)
def test_a_breath_in_the_middle_of_an_answer_does_not_end_it(answer, said, is_won):
    meaning = settled(f"final answer, {said}", Expectation(WantsAnswer(AnswerKey(answer)))).meaning
    assert (meaning.verdict == "right") == is_won


def test_each_voice_among_shouts_is_a_guess_of_its_own():
    assert settled("stop. yes. on", Expectation(WantsGuess(AnswerKey("yes")))).text == "yes"


@pytest.mark.parametrize(("confidence", "is_talk"), [(0.4, True), (0.9, False)])
@pytest.mark.parametrize("said", ["lock in", "lock in nine"])
def test_commit_words_that_sound_like_talk_must_be_heard_clearly(said, confidence, is_talk):
    assert isinstance(understand(Scores(said, {}, heard_as=confidence), SIX).meaning, Talk) == is_talk


@pytest.mark.parametrize(("amid_talk", "is_talk"), [(False, False), (True, True)])
def test_a_choice_named_amid_talk_must_be_heard_clearly(amid_talk, is_talk):
    rodent = Expectation(WantsAnswer(AnswerKey("beaver", choices=("walrus", "beaver", "raccoon"))))
    meaning = understand(Scores("the second", {}), rodent, amid_talk=amid_talk).meaning
    assert isinstance(meaning, Talk) == is_talk


@pytest.mark.parametrize(("amid_talk", "text"), [(False, "yes"), (True, "guess")])
def test_a_reply_is_not_made_out_of_a_scrap_of_talk(amid_talk, text):
    scores = Scores("guess", {"yes": ("guess", LIMITS.reply)})
    assert understand(scores, Expectation(replies=("yes",)), amid_talk=amid_talk).text == text


@pytest.mark.parametrize(
    ("lead", "verdict"), [(LIMITS.accept - LIMITS.near_miss + 0.1, "right"), (-3, "unsure"), (-6, "wrong")]
)
@pytest.mark.parametrize(("said", "answer"), [("fifty", "fifteen"), ("sixth", "fifth")])
def test_another_number_is_overruled_only_where_the_two_fit_alike(said, answer, lead, verdict):
    scores = Scores(f"final answer {said}", {answer: (said, 9)}, lead=lead)
    understood = understand(scores, Expectation(WantsAnswer(AnswerKey(answer))), {}, LIMITS)
    assert understood.meaning.verdict == verdict


def test_a_long_word_heard_distinctly_is_not_the_answer_that_sounds_like_it():
    slovakia = Expectation(WantsAnswer(AnswerKey("Slovakia")))
    first = settled("final answer Slovenia", slovakia, Slovakia=("Slovenia", 5))
    again = Expectation(replace(slovakia.wanted, second_try=True))
    second = settled("final answer Slovenia", again, first.doubts, Slovakia=("Slovenia", 5))
    assert [(one.text, is_sure(one)) for one in (first, second)] == [
        ("final answer Slovenia", False),
        ("final answer Slovenia", True),
    ]


def test_a_listed_wrong_answer_that_fits_better_holds_the_answer_back():
    cave = Expectation(WantsAnswer(AnswerKey("stalactite", reject=("stalagmite",))))
    fits = {"stalactite": ("stanikmite", 4), "stalagmite": ("stanikmite", 6)}
    assert not is_sure(settled("final answer stanikmite", cave, **fits))


def test_a_length_heard_beside_a_misheard_game_does_not_hide_the_game():
    which_game = Expectation(WantsSetUp("game", (("turbo", "Turbo"),)), replies=("game",))
    heard = Scores("quick turbine", {})
    heard.spot = lambda phrases, *_, **__: [
        Spot(index, 0, 2, 3, -1) for index, forms in enumerate(phrases) if forms == ("quick turbo",)
    ]
    assert understand(heard, which_game).text == "quick turbo"


@pytest.mark.parametrize(
    ("confidence", "verdict"), [(LIMITS.garbled, "wrong"), (LIMITS.garbled / 2, "unsure")]
)
def test_an_answer_that_was_heard_poorly_is_not_called_wrong(confidence, verdict):
    assert understand(Scores("final answer nine", {}, heard_as=confidence), SIX).meaning.verdict == verdict


def test_what_sounds_like_the_beginning_of_the_answer_is_waited_for_and_not_called_wrong():
    wall = Expectation(WantsAnswer(AnswerKey("Hadrian's Wall")))
    begun = settled("final answer Adrian", wall, **{"Hadrian's": ("Adrian", 2)})
    assert (begun.meaning.verdict, begun.shape) == ("unsure", Shape.LIST)


@pytest.mark.parametrize(
    ("said", "confidence", "amid_talk", "is_taken"),
    [
        ("repeat", 0.5, False, True),
        ("repeat", 0.3, False, False),
        ("repeat", 0.5, True, False),
        ("repeat", 0.9, True, True),
        ("hey host repeat", 0.2, True, True),
    ],
)
def test_a_request_with_no_wake_phrase_must_be_heard_clearly(said, confidence, amid_talk, is_taken):
    meaning = understand(Scores(said, {}, heard_as=confidence), SIX, amid_talk=amid_talk).meaning
    assert isinstance(meaning, Talk) != is_taken


@pytest.mark.parametrize(("said", "wins"), [("a dog or a horse", True), ("a pantry", False)])
def test_a_guess_is_found_under_other_voices_but_not_inside_another_word(said, wins):
    hearing, ant = Scores(said, {}), Expectation(WantsGuess(AnswerKey("ant")))
    assert bool(hidden_guess(hearing, understand(hearing, ant), ant, LIMITS)) == wins


def test_no_guess_is_looked_for_under_one_plain_voice():
    hearing = Scores("hum, is it a wheelbarrow", {}, heard_as=0.75)
    barbecue = Expectation(WantsGuess(AnswerKey("barbecue")))
    assert hidden_guess(hearing, understand(hearing, barbecue), barbecue, LIMITS) is None


@pytest.mark.parametrize(("said", "at"), [("so we went home", 2.0), ("what's our final answer", None)])
def test_a_commit_is_found_under_other_voices_but_not_in_talk_about_one(said, at):
    hearing = Scores(said, {})
    assert hidden_commit(hearing, understand(hearing, SIX), SIX, LIMITS) == at


def steered(transcript, heard_as, **instead):
    table = replace(SIX, players=("Colin", "Nina"), moment="answer")
    meaning = understand(
        Scores(transcript, instead, heard_as=heard_as), table, paraphraser=paraphraser()
    ).meaning
    return [who.name for act in getattr(meaning, "acts", ()) for who in act.who]


def test_a_misheard_player_is_mended_in_a_request_but_a_newcomer_keeps_their_name():
    assert steered("give Colleen a bonus point", 0.2, Colin=("Colleen", 2)) == ["Colin"]
    assert steered("Colleen has come and wants to join the game", 0.9, Colin=("Colleen", 2)) == ["Colleen"]


def test_one_faint_word_does_not_lose_a_long_request():
    assert steered("Nina has to go home now so we will carry on without her", 0.06) == ["Nina"]


def test_unclear_commit_words_can_win_a_card_but_not_lose_one():
    mend = {"final answer": ("finance", 9)}
    assert settled("finance six", SIX, **mend).meaning.verdict == "right"
    assert isinstance(settled("finance another", SIX, **mend).meaning, Talk)


@pytest.mark.parametrize(("lead", "verdict"), [(-1, "right"), (-17, "unsure")])
@pytest.mark.parametrize("answer", ["four thousand", "1969", "October first, 1969"])
def test_a_long_number_must_fit_the_sound_closely(answer, lead, verdict):
    scores = Scores("promise", {phrase_of(answer)[0]: ("promise", 5)}, lead=lead)
    expected = Expectation(WantsAnswer(AnswerKey(answer), committed=True))
    assert understand(scores, expected).meaning.verdict == verdict


def test_a_mended_wake_phrase_needs_a_request_in_plain_words():
    mend = {"hey host": ("almost", 9), "undo": ("onion", 9)}
    assert settled("hey host onion", SIX, **mend).meaning.name == "undo"
    assert settled("almost undo", SIX, **mend).meaning.name == "undo"
    assert isinstance(settled("almost onion", SIX, **mend).meaning, Talk)


def test_only_a_reply_that_was_asked_for_is_mended():
    assert settled("go", Expectation(replies=("no",)), no=("go", 9)).meaning.name == "no"
    assert isinstance(settled("go", Expectation(also=("no",)), no=("go", 9)).meaning, Talk)


@pytest.mark.parametrize(
    ("words", "amid_talk", "shape"),
    [
        ("repeat", False, Shape.COMPLETE),
        ("repeat", True, Shape.LIST),
        ("hey host repeat", True, Shape.COMPLETE),
    ],
)
def test_a_bare_request_amid_talk_must_be_followed_by_a_silence(words, amid_talk, shape):
    understood = understand(Scores(words, {}, heard_as=0.9), SIX, amid_talk=amid_talk)
    assert (understood.meaning.name, understood.shape) == ("repeat", shape)
