"""Words to meaning. Here are the names that docs/judging.md shows; each folder offers its own."""

from grammars.english import answer_aloud, spoken_forms, written_forms
from grammars.judging import AnswerKey, Judgement, Kind, Verdict, judge
from grammars.utterance import split_commit, split_leaning

__all__ = [
    "AnswerKey",
    "Judgement",
    "Kind",
    "Verdict",
    "answer_aloud",
    "judge",
    "split_commit",
    "split_leaning",
    "spoken_forms",
    "written_forms",
]
