"""Tables with no header: a list of things, bare columns as Quizlet exports them, or Blackboard's rows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from voice_host.decks.cleaning import tidy
from voice_host.decks.columns import HEADER_WITHIN
from voice_host.decks.faults import UnreadableError, quoted
from voice_host.decks.records import (
    BROKEN,
    BadValue,
    Draft,
    Row,
    Value,
    marked_choices,
    open_question,
    unplayable,
)

_SAMPLE = 200
_ADD_A_HEADER = 'put column names such as "question" and "answer" above the cards'
_IF_A_HEADER = 'if this row is a header, change it to "question" and "answer"'
_NAME_THE_LIST = 'put "answer" above the column that holds the cards, and other names above the rest'
_LIST_MARK = re.compile(r"\s*+(?:[-*\u2022]|\d{1,4}[.)])\s+")
_BLACKBOARD_KINDS = frozenset({
    "MC", "MA", "TF", "FIB", "NUM", "SR", "ESS", "ORD", "MAT", "FIL", "OP", "FIB_PLUS", "JUMBLED_SENTENCE",
    "QUIZ_BOWL",
})  # fmt: skip


def implied_columns(rows: Iterator[Row], draft: Draft) -> tuple[dict[int, str], Iterable[Row]]:
    """The field in each column, and the rows that are cards. Blackboard's have no columns, and are added."""
    top, wants_a_list = list(islice(rows, _SAMPLE)), draft.options.wants_a_list
    widths = Counter(len(cells) for _, cells in top)
    if sum(len(cells) > 2 and _first(cells).upper() in _BLACKBOARD_KINDS for _, cells in top) * 2 >= len(top):
        for number, cells in chain(top, rows):
            draft.add(f"row {number}", _blackboard(cells))
        return {}, ()
    if set(widths) == {1}:
        return _list(top, rows, draft)
    if widths[2] * 2 >= len(top) and not wants_a_list:
        return _pairs(top, draft), chain(top, rows)
    if len(top) > 2 and not wants_a_list and all(_has_topic_first(cells) for _, cells in top[:HEADER_WITHIN]):
        draft.warn("", "there is no header, so the columns are read as topic, question and answer")
        return dict(enumerate(("topic", "question", "answer"))), chain(top, rows)
    place = next(f"row {number}" for number, cells in top if len(cells) > 1)
    raise UnreadableError(
        f"no header row was found; {_NAME_THE_LIST if wants_a_list else _ADD_A_HEADER}", place
    )


def _has_topic_first(cells: dict[int, Value]) -> bool:
    return list(cells) == [0, 1, 2] and bool(re.fullmatch(r"[^a-z].*\?", str(cells[1]).strip()))


def _first(cells: dict[int, Value]) -> str:
    cell = cells[min(cells)]
    return tidy(cell[:2000]) if isinstance(cell, str) else ""


def _list(top: list[Row], rest: Iterable[Row], draft: Draft) -> tuple[dict[int, str], Iterable[Row]]:
    if len(top) >= 3 and top[0][0] + 1 < top[1][0] == top[2][0] - 1:
        draft.warn(f"row {top.pop(0)[0]}", "this row stands apart, so it is taken for a title")
    activity = draft.options.activity
    if not activity and sum("?" in _first(cells) for _, cells in top) * 6 >= len(top):
        raise UnreadableError(
            "it seems to hold questions, in a layout that is not known; save it as a table under the header "
            '"question,answer", or give --as whoonu if it is a list of things'
        )
    is_marked = sum(bool(_LIST_MARK.match(_first(cells))) for _, cells in top) * 2 > len(top)
    items = _items(chain(top, rest), draft, is_marked=is_marked)
    if (opening := next(items, None)) is None:
        return {}, ()
    number, first = opening
    kind = f"{activity.replace('_', ' ').title()} card" if activity else "Whoonu thing"
    advice = "" if activity else "; for charades, give --as cameo"
    cause = f"there is no header, so {quoted(_first(first))} is read as the first {kind}{advice}"
    draft.warn(f"row {number}", cause)
    return {max(0, *first): "question"}, chain([opening], items)


def _items(rows: Iterable[Row], draft: Draft, *, is_marked: bool) -> Iterator[Row]:
    """A list without its headings, bullets and numbers."""
    for number, cells in rows:
        at = min(cells)
        text = cells[at]
        if isinstance(text, str) and text.rstrip().endswith(":"):
            draft.warn(f"row {number}", "this row ends in a colon, so it is taken for a heading")
        elif isinstance(text, str) and is_marked and (mark := _LIST_MARK.match(text)):
            yield number, {**cells, at: text[mark.end() :]}
        else:
            yield number, cells


def _pairs(top: list[Row], draft: Draft) -> dict[int, str]:
    """Titles are taken off `top`."""
    while len(top[0][1]) == 1 and "?" not in _first(top[0][1]) and BROKEN not in top[0][1]:
        draft.warn(f"row {top.pop(0)[0]}", "this row has one cell, so it is taken for a title")
    pairs = [cells for _, cells in top if len(cells) == 2]
    left, right = sorted(Counter(tuple(sorted(cells)) for cells in pairs).most_common(1)[0][0])
    firsts, place = [_first(cells) for cells in pairs], f"row {top[0][0]}"
    numbers = [int(text) for text in firsts[1:] if text.isdecimal() and len(text) < 7]
    if len(numbers) == len(firsts) - 1 > 1 and all(b == a + 1 for a, b in pairwise(numbers)):
        raise UnreadableError(f"there is no header, and the first column only counts; {_ADD_A_HEADER}", place)
    asked = [sum("?" in str(cells.get(at)) for cells in pairs) for at in (left, right)]
    if asked[1] > max(asked[0], len(pairs) / 2) and not draft.options.swap:
        cause = f"there is no header, and the questions seem to come second; give --swap, or {_ADD_A_HEADER}"
        raise UnreadableError(cause, place)
    if max(asked) > len(pairs) / 2 and all(str(cell).strip().isalpha() for cell in top[0][1].values()):
        draft.warn(f"row {top.pop(0)[0]}", "this row is taken for a header, though its names are not known")
    if not draft.options.swap:
        cause = f"there is no header, so {quoted(_first(top[0][1]))} is read as the first question"
        draft.warn(f"row {top[0][0]}", f"{cause}; to ask the other column, give --swap; {_IF_A_HEADER}")
    return {left: "question", right: "answer"}


def _blackboard(cells: dict[int, Value]) -> dict[str, Value]:
    if spoilt := next((cell for cell in cells.values() if isinstance(cell, BadValue)), None):
        return {"row": spoilt}
    kind, *texts = (str(cell).strip() for cell in cells.values())
    match kind.upper(), texts:
        case "MC" | "MA", [question, *rest] if len(rest) % 2 == 0:
            choices = list(zip(rest[::2], map(str.lower, rest[1::2]), strict=True))
            if all(mark in ("correct", "incorrect") for _, mark in choices):
                return marked_choices(question, [(text, mark == "correct") for text, mark in choices])
        case "TF", [question, truth]:
            return {"activity": "polygraph", "question": question, "answer": truth}
        case "FIB" | "NUM" | "SR", [question, *answers] if answers:
            return open_question(question, answers if kind.upper() == "FIB" else answers[:1])
    return unplayable(f"a Blackboard row of the kind {quoted(kind)} in this form")
