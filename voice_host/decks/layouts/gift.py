"""Moodle's GIFT format: each question is a paragraph, with its answers in braces."""

import re
from itertools import groupby

from voice_host.decks.records import BadValue, Draft, Value, marked_choices, open_question, unplayable

SIGN = re.compile(r"(?<!\\)\{\s*+(?:[=~]|#\s*+[=\d-]|(?:T|F|TRUE|FALSE)\s*+[#}])")
# An escaped mark is hidden in the private use area while the others are looked for.
_ESCAPED = re.compile(r"\\([~=#{}:\\n])")
_HIDDEN = 0xF0000
_SHOWN = {_HIDDEN + ord(mark): mark for mark in "~=#{}:\\"} | {_HIDDEN + ord("n"): " "}
_QUESTION = re.compile(r"\s*+(?:::.*?::)?+([^{}]*+)\{([^{}]*+)}([^{}]*+)", re.DOTALL)
_ANSWER = re.compile(r"([=~])\s*+(?:%(-?\d+(?:\.\d+)?)%)?([^=~#]*+)[^=~]*+")
_FORMAT = re.compile(r"^\s*\[(?:html|moodle|plain|markdown)]")
_NUMBER = re.compile(r"#\s*+=?(?:%100%)?(-?\d+(?:\.\d+)?)(?::[\d.]+)?\s*+(?:[#=~].*)?", re.DOTALL)


def read_gift(text: str, draft: Draft) -> None:
    topic, hidden = "", _ESCAPED.sub(lambda mark: chr(_HIDDEN + ord(mark[1])), text)
    numbered = (
        (at, line) for at, line in enumerate(map(str.strip, hidden.split("\n")), 1) if line[:2] != "//"
    )
    for is_filled, paragraph in groupby(numbered, key=lambda pair: bool(pair[1])):
        (number, *_), lines = zip(*paragraph, strict=True)
        if lines[0].startswith("$CATEGORY:"):
            topic, lines = lines[0].removeprefix("$CATEGORY:").rpartition("/")[2], lines[1:]
        if is_filled and lines:
            draft.add(f"line {number}", {**_question(" ".join(lines)), "topic": topic})


def _question(paragraph: str) -> dict[str, Value]:
    parts = _QUESTION.fullmatch(paragraph)
    if parts is None:
        return {"card": BadValue("is not one GIFT question with its answers in braces, between empty lines")}
    before, body, after = parts[1], parts[2].partition("####")[0].strip(), parts[3]
    question = _shown(f"{before} blank {after}" if re.search(r"\w", after) else before)
    if (truth := body.partition("#")[0].strip().upper()) in ("T", "F", "TRUE", "FALSE"):
        return {"activity": "polygraph", "question": question, "answer": truth}
    if number := _NUMBER.fullmatch(body):
        return open_question(question, [number[1]])
    answers = [
        (float(weight) if weight else 100 * (mark == "="), _shown(text))
        for mark, weight, text in _ANSWER.findall(body)
    ]
    if not answers or body.startswith("#") or ("->" in body and "~" not in body):
        return unplayable("a GIFT essay, range or matching question")
    if "~" in body:
        best = max(weight for weight, _ in answers)
        return marked_choices(question, [(text, weight == best > 0) for weight, text in answers])
    return open_question(question, [text for weight, text in answers if weight == 100])


def _shown(text: str) -> str:
    return _FORMAT.sub("", text).translate(_SHOWN)
