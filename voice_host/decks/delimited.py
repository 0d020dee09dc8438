"""CSV and TSV, with whatever separator the spreadsheet's country uses."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice

from voice_host.decks.columns import HEADER_WITHIN, find_header
from voice_host.decks.faults import TOO_LONG, UnreadableError
from voice_host.decks.records import BROKEN, BadValue, Draft, Row
from voice_host.decks.table import read_table

_SEPARATORS = ",;\t|"
_ONE_COLUMN = "\x1f"  # a separator that no text holds
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_SAMPLE = 100_000
_WIDEST_SPREADSHEET = 16_384
_MOST_OPEN_QUOTES = 100  # each may have the reader run to the end of the file
_OPEN_QUOTE = "has a quotation mark that opens a cell and is not closed; close it or remove it"
_OPENS_WITH_A_QUOTATION = re.compile(r' *"[^"]+" *[^" \n]')  # "Jaws" is about what?


def read_delimited(text: str, draft: Draft) -> None:
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() - 1 :]
    hinted = hint[1] if hint and hint[1] not in '" ' else ""
    separator = choose_separator(text, hinted, most=0.95 if draft.options.wants_a_list else 0.5)
    draft.decimal_commas = separator == ";"
    read_table(split_rows(text, separator), draft, delimited=True)


def has_header(text: str) -> bool:
    sample = text.lstrip("\n")[:_SAMPLE]
    return any(find_header(_top(sample, separator))[1] > 1 for separator in _SEPARATORS)


def choose_separator(text: str, hinted: str = "", *, most: float = 0.5) -> str:
    """The header decides: the cards themselves are full of commas. With none, it is what `most` rows hold."""
    sample = text.lstrip("\n")[:_SAMPLE]
    tops = {separator: _top(sample, separator) for separator in hinted + _SEPARATORS}
    named = {separator: find_header(rows)[1] for separator, rows in tops.items()}
    best = max(named, key=lambda separator: named[separator])
    whole = _top(sample, _ONE_COLUMN)
    if named[best] > 1:
        return best
    if named[best] == 1:
        index, alone = find_header(whole)
        return _ONE_COLUMN if alone and not set(str(whole[index][1][0])) & set(_SEPARATORS) else best
    # No header: a list of things may have a comma here and there, a table has one in most rows.
    lines = [line for line in re.sub(r'"[^"\t]*"', "x", sample).split("\n") if line.strip()][:200]
    for separator in hinted + "\t;|,":
        if sum(separator in line for line in lines) > len(lines) * (0.5 if separator == "\t" else most):
            return separator
    return _ONE_COLUMN


def _top(sample: str, separator: str) -> list[Row]:
    rows: list[Row] = []
    with suppress(UnreadableError):
        rows.extend(islice(split_rows(sample, separator), HEADER_WITHIN))
    return rows


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """Filled rows, numbered as a spreadsheet shows them."""
    source = io.StringIO(text + "\n")
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    open_quotes = 0
    for number in count(1):
        start, place = source.tell(), f"row {number}"
        try:
            row: list[str] | BadValue | None = next(reader, None)
        except csv.Error:  # A stray mark must not swallow the rows below it.
            source.seek(start)
            row = _as_typed(source.readline(), separator)
        if row is None:
            return
        if isinstance(row, BadValue):
            if (open_quotes := open_quotes + 1) > _MOST_OPEN_QUOTES:
                raise UnreadableError(f"like many before it, the row {row.cause}", place)
            yield number, {BROKEN: row}
        elif len(row) > _WIDEST_SPREADSHEET:
            raise UnreadableError(f"the row has more than {_WIDEST_SPREADSHEET:,} cells", place)
        elif any(map(str.strip, row)):
            yield number, {at: cell for at, cell in enumerate(row) if cell.strip()}


def _as_typed(line: str, separator: str) -> list[str] | BadValue:
    """One line that is not strictly CSV. A cell may open with a quotation, and go on after it."""
    try:
        row, typed = (
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)),
            line.split(separator),
        )
    except csv.Error:
        return BadValue(f"has a cell that {TOO_LONG}")
    if row[-1].endswith("\n"):
        return BadValue(_OPEN_QUOTE)
    if len(typed) != len(row):
        return row
    return [raw if _OPENS_WITH_A_QUOTATION.match(raw) else cell for raw, cell in zip(typed, row, strict=True)]
