"""Quizzes written out line by line: `Q:` and `A:`, Aiken, OpenTriviaQA, a Markdown list or an IRC bot's."""

import re
from collections.abc import Iterator

from voice_host.decks.faults import quoted
from voice_host.decks.layouts.typed_in import read_typed_in, with_choices
from voice_host.decks.records import BadValue, Draft, Value, marked_choices, open_question

_Q = r"(?i:Q|Question) ?\d{0,4}[:.]"
_A = r"(?i:A|Answer) ?\d{0,4} ?:"
_AIKEN_KEY = "(?i:ANSWER) ?:"
_CHOICE = r"[A-Za-z][.)]\s"
_ITEM = r"(?:[-*+]|\d{1,4}[.)]) ++"
Q_AND_A_SIGN = re.compile(rf"(?m)^{_Q}(?:.*+\n){{1,9}}?{_A}")
AIKEN_SIGN = re.compile(rf"(?m)^[ \t]*+{_CHOICE}.*+\n\s*+{_AIKEN_KEY}")
TRIVIA_QA_SIGN = re.compile(r"(?m)^[ \t]*+#Q .*+\n(?:.*+\n){0,20}?[ \t]*+\^ ")
# Aiken marks no question. One comes after each key, or after the last choice where the key is missing.
_BEFORE_AIKEN_QUESTION = re.compile(
    rf"(?m)(?:\A|^[ \t]*+(?:{_AIKEN_KEY}.*+|[B-Hb-h][.)] .*+(?!\s*+(?:{_CHOICE}|{_AIKEN_KEY}))))\s*+(?=\S)"
)
_ANSWERED = re.compile(rf"(?m)^{_ITEM}[^\t\n?]++\?\**+(?: ++[^\s,;|]|\s*?\n[ \t]++{_ITEM})")
_LEAD_IN = re.compile(rf"^ *+(?:- |: ?)?(?:{_A})?")
_BOLD = re.compile(r"\*\*|__(?=[^\W_])|(?<=[^\W_])__")
# A table of sums or of code has these marks too, but inside its questions.
_IRC_LINES = {
    "`": re.compile(r"[^`\t]+`[^\t?]+\??"),
    "*": re.compile(r"[^*\t]+ [^*\t]*(?:[^\d\s*] ?|\d{3})\*[^\t?]+"),
}


def read_q_and_a(text: str, draft: Draft) -> None:
    run_on = BadValue("must stand on one line, with the next question after it")
    for place, question, answer, below in _keyed(text, _Q, _A, draft):
        draft.add(place, {"question": question, "answer": run_on if below else answer})
    read_typed_in(draft.records, draft)


def read_aiken(text: str, draft: Draft) -> None:
    for place, question, key, _ in _keyed(
        _BEFORE_AIKEN_QUESTION.sub(r"\g<0>#Q", text), "#Q", _AIKEN_KEY, draft
    ):
        unfit = BadValue(f"{quoted(key)} is not the letter of a choice") if key else ""
        draft.add(place, with_choices(question, key) or {"question": question, "answer": unfit})


def read_trivia_qa(text: str, draft: Draft) -> None:
    for place, question, answer, below in _keyed(text, "#Q", r"\^", draft):
        choices: Value = [line[1:] for line in below]
        if not all(re.match(r"[A-Z](?!\S)", line) for line in below):
            choices = BadValue("must each stand on one line, after a capital letter")
        draft.add(place, {"question": question, "answer": answer, "choices": choices})


def is_an_outline(start: str) -> bool:
    return 2 * len(_ANSWERED.findall(start)) > len(re.findall(f"(?m)^{_ITEM}", start))


def read_outline(text: str, draft: Draft) -> None:
    """An item has its answer after the question mark, or choices below it with the right one in bold."""
    for place, (first, *rest) in _blocks(re.sub(rf"(?m)^[ \t]++{_ITEM}", ">", text), _ITEM, draft):
        question, mark, answer = _BOLD.sub("", first).rpartition("?")
        if not rest:
            draft.add(place, open_question(question + mark, [_LEAD_IN.sub("", answer)]))
        elif all(line.startswith(">") for line in rest):
            choices = [(_BOLD.sub("", line[1:]), bool(_BOLD.search(line))) for line in rest]
            draft.add(place, marked_choices(question + mark + answer, choices))
        else:
            draft.add(place, {"card": BadValue("has a line below it that is not an indented choice")})
    if any("choices" not in record.values for record in draft.records):
        draft.warn("", "what follows each question mark is read as the answer")


def irc_separator(start: str) -> str | None:
    """The backtick or asterisk that parts most lines into a question and its answers."""
    lines = [line[:300] for _, line in _lines(start) if not line.startswith("#")]
    fits = {mark: sum(bool(form.fullmatch(line)) for line in lines) for mark, form in _IRC_LINES.items()}
    return next((mark for mark in fits if fits[mark] > len(lines) / 2), None)


def read_irc(text: str, mark: str, draft: Draft) -> None:
    for place, line in _lines(text):
        question, *answers = line.split(mark)
        if answers or not line.startswith("#"):
            draft.add(place, open_question(question, answers))


def _keyed(text: str, opening: str, key: str, draft: Draft) -> Iterator[tuple[str, str, str, list[str]]]:
    """Each card's place, its lines above the one that `key` marks, the rest of that one, and those below."""
    for place, lines in _blocks(text, opening, draft):
        at = next((at for at, line in enumerate(lines) if at and re.match(key, line)), len(lines))
        answer = re.sub(f"^{key}", "", "".join(lines[at : at + 1]))
        yield place, "\n".join(lines[:at]), answer.strip(), lines[at + 1 :]


def _blocks(text: str, opening: str, draft: Draft) -> list[tuple[str, list[str]]]:
    """The place and the lines of each card, less the mark that opens it."""
    cards: list[tuple[str, list[str]]] = []
    for place, line in _lines(text):
        if mark := re.match(opening, line):
            cards.append((place, [line[mark.end() :]]))
        elif not cards or re.match("#+ ", line):
            draft.warn(place, "this line is a heading or stands above the first question, so it is not read")
        else:
            cards[-1][1].append(line)
    return cards


def _lines(text: str) -> Iterator[tuple[str, str]]:
    return ((f"line {at}", line.strip()) for at, line in enumerate(text.split("\n"), 1) if line.strip())
