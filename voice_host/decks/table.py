"""Rows and columns, from any kind of file: find the header and read what lies below it."""

import re
from collections.abc import Iterable
from itertools import chain, islice
from statistics import median_low

from voice_host.decks.cleaning import tidy
from voice_host.decks.columns import HEADER_WITHIN, MAX_COLUMNS, Columns, find_header, read_header
from voice_host.decks.faults import quoted
from voice_host.decks.layouts.answer_keys import resolve_keys
from voice_host.decks.layouts.headerless import implied_columns
from voice_host.decks.layouts.jeopardy import adapt_jeopardy
from voice_host.decks.layouts.typed_in import read_typed_in
from voice_host.decks.records import BROKEN, BadValue, Draft, Row, Value

_MEDIA = re.compile(r"\w[./]\w|^\W*(?:image|code|audio|video|yes|true)\W*$", re.IGNORECASE)
_OVERFULL = "has more cells than {}; put quotation marks round text with a separator in it"


def read_table(rows: Iterable[Row], draft: Draft, *, prefix: str = "row ", delimited: bool = False) -> None:
    rows = iter(rows)
    top = list(islice(rows, HEADER_WITHIN))
    index, named = find_header(top)
    if not named:
        names, cards = implied_columns((row for row in chain(top, rows) if not _is_comment(row[1])), draft)
        read_rows(cards, Columns({}, names), draft, prefix=prefix, delimited=True)
        return
    header_number, header = top[index]
    for number, cells in top[:index]:
        if named == 1 or len(cells) >= len(header):
            draft.warn(f"{prefix}{number}", "this row is above the header, so it is not read as a card")
    columns = read_header(header, draft, f"{prefix}{header_number}")
    if list(columns.single.values()) == ["answer"] and not draft.options.activity:
        cause = 'a lone "answer" column is read as Whoonu things; for charades, give --as cameo'
        draft.warn(f"{prefix}{header_number}", cause)
    _widen_last_column(columns, top[index + 1 :], draft)
    read_rows(chain(top[index + 1 :], rows), columns, draft, prefix=prefix, delimited=delimited)


def _widen_last_column(columns: Columns, top: list[Row], draft: Draft) -> None:
    """One title may stand over all the wrong answers. A stray separator would widen only its own row."""
    last, wrong = max(columns.titles), columns.spread.get("wrong")
    if wrong == [last] and len(top) > 1 and (end := median_low(max(cells) for _, cells in top)) > last:
        wrong += range(last + 1, min(end, last + MAX_COLUMNS) + 1)
        draft.warn("", f"the last {len(wrong)} columns are all read as {quoted(columns.titles[last])}")


def read_rows(rows: Iterable[Row], columns: Columns, draft: Draft, *, prefix: str, delimited: bool) -> None:
    single, start = {**columns.single, BROKEN: "row"}, len(draft.records)
    answers = "answer" in single.values() and len(columns.single) + len(columns.spread) > 1
    known = {*columns.titles, *single, *chain(*columns.spread.values())}
    last, overfull = max(known), BadValue(_OVERFULL.format("the header" if columns.titles else "the others"))
    for number, cells in rows:
        place = f"{prefix}{number}"
        if _repeats_header(cells, columns.titles) or _is_comment(cells):
            continue
        values: dict[str, Value] = {single[at]: cell for at, cell in cells.items() if at in single}
        for name, sources in columns.spread.items():
            values[name] = _gathered([cells.get(at, "") for at in sources])
        if any(_MEDIA.search(cell) for cell in _texts(values.pop("picture", []))):
            draft.pictures.append(place)
            continue
        if _is_typed(cells, columns):
            values["answer"] = "|".join(filter(None, _texts(values.pop("choices"))))
        elif delimited and (max(cells) > last if columns.titles else cells.keys() - known):
            values = {"row": overfull}
        else:
            for at in sorted(cells.keys() - known):
                known.add(at)
                draft.warn(place, f"column {at + 1} has no name in the header, so it is not used")
        if any(any(value) if isinstance(value, list) else value for value in values.values()):
            draft.add(place, values, among_answers=answers)
    records = draft.records[start:]
    if columns.titles:
        adapt_jeopardy(records, columns, draft)
    resolve_keys(records, columns, draft)
    read_typed_in(records, draft)


def _gathered(cells: list[Value]) -> Value:
    """Empty cells keep their places, since a key counts columns."""
    if len(cells) == 1 and not isinstance(cells[0], BadValue):
        return cells[0]
    return next((c for c in cells if isinstance(c, BadValue)), [text for c in cells for text in _texts(c)])


def _texts(value: Value) -> list[str]:
    return [value] if isinstance(value, str) else value if isinstance(value, list) else []


def _is_typed(cells: dict[int, Value], columns: Columns) -> bool:
    """Blooket's mark, past its key, on a question whose choices are all ways to type the answer."""
    at = max(cells)
    if cells[at] != "typing" or "choices" not in columns.spread:
        return False
    return at > max(*columns.single, *columns.spread["choices"])


def _repeats_header(cells: dict[int, Value], titles: dict[int, str]) -> bool:
    """As where two exports were joined."""
    return cells.keys() == titles.keys() and all(
        isinstance(cell, str) and tidy(cell[:200]).lower() == titles[at].lower() for at, cell in cells.items()
    )


def _is_comment(cells: dict[int, Value]) -> bool:
    return len(cells) == 1 and str(cells.get(0)).startswith("# ")
