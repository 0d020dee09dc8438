import pytest

from grammars import AnswerKey, Kind, Verdict, judge, split_commit, split_leaning


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("final answer jupiter", "jupiter"),
        ("Final answer: Jupiter.", "Jupiter"),
        ("Final answer? Jupiter.", "Jupiter"),
        ("is it saturn or what, okay our final answer is Jupiter", "Jupiter"),
        ("our answer is the Nile", "the Nile"),
        ("Let's lock in B.", "B"),
        ("lock it in, B", "B"),
        ("Jupiter, final answer", "Jupiter"),
        ("Is it Saturn? No. Jupiter. Final answer.", "Jupiter"),
        ("Jupiter is our final answer", "Jupiter"),
        ("final answer Mars, no, final answer Venus", "Venus"),
        ("final answer Mars, final answer", "Mars"),
        ("what's our final answer? final answer Mars", "Mars"),
        ("final answer no", "no"),
        ("no, final answer yes", "yes"),
        ("it's not true final answer", "it's not true"),
        ("final answer -40", "-40"),
        ("final answer - Mars", "Mars"),
        ("final answer 3.14", "3.14"),
        ("final answer rock and", "rock and"),
        ("final answer as you like it", "as you like it"),
        ("is it saturn no it's not final answer jupiter", "jupiter"),
        ("Finally answer, six.", "six"),
        ("vinyl answer six", "six"),
        ("Final and sir, six", "six"),
        ("final answers six", "six"),
        ("final answer", ""),
        ("come on then, lock it in", ""),
        ("go ahead, final answer", ""),
        ("Okay, final answer, um...", ""),
        ("our final answer is", ""),
        ("Mars or Venus, final answer", ""),
        ("final answer AB-", "AB-"),
        ("We'll go with Oslo.", "Oslo"),
        ("okay so we are going to say C then", "C"),
        ("It's not Bergen, we'll go with Oslo, thanks.", "Oslo"),
        ("Is it Bergen? Hmm. We'll go with... Oslo.", "Oslo"),
        ("we'll go with Bergen, no, we'll go with Oslo", "Oslo"),
        ("were going with the first one", "the first one"),
        ("we'll go with A", "A"),
        ("we shall say no", "no"),
        ("we'll say not true", "not true"),
        ("we'll go with -40", "-40"),
        ("we'll go with Dr. Seuss", "Dr. Seuss"),
        ("mark us down as false", "false"),
        ("we'd like to answer 1066", "1066"),
        ("our final choice is the Nile", "the Nile"),
        ("Oslo, and we're sticking with it", "Oslo"),
        ("Oslo. And that's final!", "Oslo"),
        ("no, and that's final", "no"),
        ("okay Oslo, that's our answer", "Oslo"),
        ("we'll go with, um...", ""),
        ("put us down for", ""),
    ],
)
def test_commits(said, answer):
    assert split_commit(said) == answer
    assert split_leaning(said) is None


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("I'll go with Oslo", "Oslo"),
        ("let's just say Oslo", "Oslo"),
        ("Oslo it is, then.", "Oslo"),
        ("we think it's Oslo", "it's Oslo"),
        ("we're sticking with Oslo", "Oslo"),
        ("we have all agreed on the last one", "the last one"),
        ("We've made up our minds. Oslo.", "Oslo"),
        ("we'll take the third one", "the third one"),
        ("we'll have C please", "C"),
        ("we choose one", "one"),
        ("the answer is forty two", "forty two"),
        ("Oslo is my guess", "Oslo"),
        ("Oslo, we'll go with that", "Oslo"),
        ("hey host, it is a lie", "a lie"),
        ("if it isn't Bergen, we'll go with Oslo", "Oslo"),
        ("we're going with my cousin", "my cousin"),
    ],
)
def test_leanings(said, answer):
    assert split_leaning(said) == answer
    assert split_commit(said) is None


@pytest.mark.parametrize(
    "said",
    [
        "",
        "I think the answer is Jupiter",
        "what's our final answer?",
        "what is our final answer",
        "that's not our final answer",
        "Jupiter isn't our final answer",
        "is that your final answer",
        "is Jupiter our final answer",
        "B. Final answer?",
        "don't say final answer yet",
        "we need a final answer soon",
        "should we lock in Jupiter",
        "don't lock it in",
        "we got locked in the shed",
        "that's a fine answer but wrong",
        "the final round is next",
        "I don't know what our answer is",
        "I don't think our answer is right",
        "is it Oslo?",
        "Oslo",
        "I think it might be Oslo",
        "I think it's Oslo",
        "I want to say Oslo",
        "I'd say Oslo",
        "should we go with Bergen?",
        "shall we say Bergen",
        "we could go with Bergen",
        "we'll go with Bergen?",
        "we'll go with Bergen, yeah",
        "we'll go with Oslo or Bergen",
        "we'll go with Oslo, no wait",
        "we'll go with Oslo unless you know better",
        "we'll go with whatever Ann says",
        "we'll go with that",
        "we won't go with Oslo",
        "we're not going with Oslo",
        "they'll go with Oslo",
        "last time we said Oslo",
        "we'll say nothing",
        "we're going with the flow",
        "we think it's not Oslo",
        "we think this is too hard",
        "we'll take the motorway exit",
        "we'll have to think",
        "we'll have a break",
        "we're going for lunch",
        "I'll have a beer",
        "I wonder how far it is",
        "let's go",
        "the answer is probably Oslo",
    ],
)
def test_talk_about_committing_is_no_commit(said):
    assert split_commit(said) is None
    assert split_leaning(said) is None


CITIES = ("Bergen", "Oslo", "Narvik", "Tromso")


@pytest.mark.parametrize(
    ("key", "said"),
    [
        (AnswerKey("Oslo"), "Oslo, and we're sticking with it"),
        (AnswerKey("Oslo"), "Bergen's too small. Mark us down for Oslo."),
        (AnswerKey("Oslo"), "we have made up our minds, Oslo"),
        (AnswerKey("Final Fantasy"), "okay, Final Fantasy"),
        (AnswerKey("the Cup Final"), "it's the cup final"),
        (AnswerKey("Oslo", choices=CITIES), "we shall plump for the second one"),
        (AnswerKey("Tromso", choices=CITIES), "we pick the last"),
        (AnswerKey("Narvik", choices=CITIES), "the last but one"),
        (AnswerKey("Narvik", choices=CITIES), "the penultimate one"),
        (AnswerKey("Oslo", choices=CITIES[:2]), "the latter"),
        (AnswerKey("Bergen", choices=CITIES[:2]), "the former"),
        (AnswerKey("false", choices=("true", "false")), "that's a lie"),
        (AnswerKey("false", choices=("true", "false")), "you're bluffing"),
        (AnswerKey("false", choices=("true", "false")), "that's made up"),
        (AnswerKey("true", choices=("true", "false")), "we reckon it's genuine"),
        (AnswerKey("true", choices=("true", "false")), "that's no lie"),
    ],
)
def test_an_answer_in_a_teams_own_words_is_right(key, said):
    assert judge(Kind.CHOICE if key.choices else Kind.OPEN, key, said).verdict is Verdict.RIGHT
