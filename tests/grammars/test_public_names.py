"""The names that docs/judging.md shows, imported as a user's program imports them."""

import grammars


def test_each_does_what_the_manual_says():
    assert (
        grammars.judge(grammars.Kind.OPEN, grammars.AnswerKey("Oslo"), "oslo").verdict
        is grammars.Verdict.RIGHT
    )
    assert grammars.answer_aloud("Mercury (planet)") == "Mercury"
    assert "Cusco" in grammars.written_forms("Lima / Cusco")
    assert "apollo eleven" in grammars.spoken_forms("Apollo 11")
    assert (grammars.split_commit("final answer, Oslo"), grammars.split_commit("let's say Oslo")) == (
        "Oslo",
        None,
    )
    assert (grammars.split_leaning("let's say Oslo"), grammars.split_leaning("is it Oslo?")) == ("Oslo", None)
