import csv
import pickle

import pytest

from grammars.judging import AnswerKey, Kind, Verdict, judge
from grammars.requests import ANYTIME, CHANGES_GAME, Asked, Grammar, Intent
from grammars.requests.catalogue import known_intents
from grammars.utterance import split_commit
from harness.shared import speech_folder

LISTS = (("player", ("Ann", "Siobhan", "Mary Jane", "Will")), ("team", ("Red", "The Owls")))
TABLE = Grammar(ANYTIME, LISTS)


def test_every_intent_has_one_record_and_its_templates():
    assert sorted(Intent) == sorted(known_intents())


@pytest.mark.parametrize("intent", known_intents())
def test_every_example_and_hint_is_understood(intent):
    grammar = Grammar((intent,), LISTS)
    for said in (grammar.example(intent), *grammar.phrases()):
        assert (said, grammar.parse(said).name) == (said, intent)
    assert grammar.parse(f"Hey host, {grammar.example(intent)}.").woken


@pytest.mark.parametrize("intent", ANYTIME)
def test_no_any_time_command_hides_another(intent):
    assert TABLE.parse(TABLE.example(intent)).name == intent


@pytest.mark.parametrize(
    ("said", "name", "slots"),
    [
        ("Um, could you repeat the question, please?", "repeat", {}),
        ("What's the score?", "score", {}),
        ("can we get a different one", "skip", {}),
        ("we need to stop", "quit", {}),
        ("what were they again?", "repeat", {}),
        ("whats the store", "score", {}),
        ("Who's turn is it?", "whose_turn", {}),
        ("Paws.", "pause", {}),
        ("pause pause pause", "pause", {}),
        ("can we pause", "pause", {}),
        ("repeet", "repeat", {}),
        ("time out", "pause", {}),
        ("fowl", "foul", {}),
        ("we were write", "we_were_right", {}),
        ("what was B again?", "repeat_choice", {"choice": "2"}),
        ("repeat number 4", "repeat_choice", {"choice": "4"}),
        ("Zoë joins", "join", {"name": "Zoë"}),
        ("Priya joins team red", "join", {"name": "Priya", "team": "Red"}),
        ("add Tom to the owls", "join", {"name": "Tom", "team": "The Owls"}),
        ("add billy bob please", "join", {"name": "Billy Bob"}),
        ("Shivon is leaving", "leave", {"player": "Siobhan"}),
        ("okay, Anne's driving", "driver", {"player": "Ann"}),
        ("will is driving", "driver", {"player": "Will"}),
        ("nobody's driving", "no_driver", {}),
        ("mary jane can't see", "by_ear", {"player": "Mary Jane"}),
        ("team red plays hard cards", "level", {"who": "Red", "level": "hard"}),
        ("set the timer to one hundred and twenty five seconds", "timer", {"number": "125"}),
        ("secrets on the screen", "secrets", {"mode": "screen"}),
        ("change the wake phrase to okay quiz master", "wake_phrase", {"phrase": "okay quiz master"}),
    ],
)
def test_natural_wordings(said, name, slots):
    assert TABLE.parse(said) == Asked(name, slots, False)


@pytest.mark.parametrize(
    "said",
    [
        *("false", "pours", "cause", "past", "path", "ship", "skipped", "fool", "hello", "kelp", "store"),
        *("lower", "quite", "quiet", "father", "flower", "scored", "under", "repeated", "rulers", "okay"),
        *("pass the salt", "can you help me with this", "I scored a goal", "where are they", "who are we"),
        *("we were night", "we were not right", "don't skip", "do not pause", "he is leaving", "add it up"),
        *(
            "Zed is leaving",
            "add two",
            "add some salt",
            "the host is funny",
            "they host a quiz",
            "last night",
        ),
        *(
            "what's the story",
            "what's the time",
            "hey host pass the salt",
            "he was a host pass",
            "Ann is nice",
        ),
    ],
)
def test_table_talk_is_no_command(said):
    assert TABLE.parse(said) is None


def test_recorded_chatter_is_no_command_commit_or_guess():
    with (speech_folder() / "manifest.tsv").open(encoding="utf-8") as manifest:
        chatter = [
            row["text"] for row in csv.DictReader(manifest, delimiter="\t") if row["kind"] == "chatter"
        ]
    everything = Grammar(known_intents(), LISTS)
    assert chatter
    assert [said for said in chatter if everything.parse(said) or split_commit(said) is not None] == []
    for answer in ("eye", "bee", "witch", "island", "lighthouse", "knot"):
        assert {judge(Kind.GUESS, AnswerKey(answer), said).verdict for said in chatter} == {Verdict.IGNORED}


@pytest.mark.parametrize(
    "said",
    [
        *("Hey, host! Skip.", "hay host skip", "Hey hosts, skip", "A host, skip.", "hey ghost skip"),
        *("heyhost skip", "Hey Hoast, skip this card", "hey post skip", "skip, hey host"),
        "I have no idea what that is hey host skip this card and then we can eat",
    ],
)
def test_the_wake_phrase_however_heard(said):
    assert TABLE.parse(said) == Asked("skip", {}, True)


def test_the_wake_phrase_alone():
    assert TABLE.parse("Hey host.") == Asked("wake", {}, True)


def test_the_wake_phrase_can_be_set():
    grammar = Grammar(ANYTIME, wake="Quiz Master")
    assert grammar.parse("blah blah quizmaster undo") == Asked("undo", {}, True)
    assert grammar.parse("blah blah hey host undo") is None


def test_a_near_miss_never_changes_the_game():
    for intent in CHANGES_GAME:
        slip = TABLE.example(intent)[:-1] + "x"
        found = TABLE.parse(slip)
        assert found is None or found.name not in CHANGES_GAME or intent in ("wake_phrase", "rename"), slip


@pytest.mark.parametrize(
    ("said", "name", "slots"),
    [
        ("Who knew?", "game", {"game": "whoonu"}),
        ("let's play a quick game of turbo", "game", {"game": "turbo", "length": "quick"}),
        ("We'll take yellow.", "deck", {"deck": "word_worm"}),
        ("Date ahead", "deck", {"deck": "data_head"}),
        ("Yes, please.", "yes", {}),
        ("okay", "yes", {}),
        ("no no no", "no", {}),
        ("yeah, no", "no", {}),
        ("okay, we're ready", "ready", {}),
    ],
)
def test_replies(said, name, slots):
    assert Grammar(("yes", "no", "ready", "game", "deck")).parse(said) == Asked(name, slots, False)


def test_earlier_intents_win_a_tie():
    assert Grammar(("again", "repeat")).parse("one more time").name == "again"
    assert Grammar(("repeat", "again")).parse("one more time").name == "repeat"


def test_hints_are_bounded_and_lead_with_main_wordings():
    assert TABLE.phrases()[:3] == ("repeat", "help", "score")
    assert len(Grammar(known_intents(), LISTS).phrases()) <= 400


def test_a_grammar_can_be_sent_to_another_process():
    assert {pickle.loads(pickle.dumps(TABLE))} == {TABLE}


def test_an_unknown_intent_is_named():
    with pytest.raises(ValueError, match="dance"):
        Grammar(("dance",)).parse("dance")


def test_half_the_wake_phrase_is_enough_for_a_pause_and_for_nothing_else():
    assert TABLE.parse("ghost paws") == Asked("pause", {}, woken=True)
    assert TABLE.parse("ghost pass") is None
    assert not TABLE.parse("host, pass").woken
