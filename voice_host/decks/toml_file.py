"""TOML decks: `[[cards]]` tables."""

import datetime
import re
from typing import Any

import rtoml  # several times as fast as tomllib, and every game starts by reading the built-in cards

from voice_host.decks.cleaning import keyword
from voice_host.decks.faults import MAX_CARDS, TOO_MANY, UnreadableError, quoted, too_new
from voice_host.decks.records import FIELDS, BadValue, Draft, Value, field_named

VERSION = 1
CARD_HEADING = re.compile(r"^[ \t]*+\[\[[ \t]*+cards?[ \t]*+]]", re.MULTILINE | re.IGNORECASE)
_MAX_MARKS = 10 * MAX_CARDS  # the parser needs hundreds of bytes for each value, however short
_MAX_UNKNOWN_KEYS = 200
_ABOUT_THE_DECK = ("version", "title", "name", "description", "author")


def read_toml(text: str, draft: Draft) -> None:
    draft.may_hold_html = False
    headings = [
        at for at, line in enumerate(text.split("\n"), 1) if "[[" in line and CARD_HEADING.match(line)
    ]
    if len(headings) > MAX_CARDS:
        raise UnreadableError(TOO_MANY)
    if sum(map(text.count, ",=[{")) > _MAX_MARKS:
        raise UnreadableError(f"it holds more values than the limit of {MAX_CARDS:,} cards could need")
    tables = _tables(_parse(text), draft)
    is_placed = len(headings) == len(tables) and len({one.strip() for one in CARD_HEADING.findall(text)}) == 1
    answers = any(
        field_named(key) == "answer" for table in tables if isinstance(table, dict) for key in table
    )
    warned: set[str] = set()
    for index, table in enumerate(tables):
        place = f"card {index + 1}" + (f" (line {headings[index]})" if is_placed else "")
        if not isinstance(table, dict):
            draft.add(place, {"card": BadValue("is not a table of keys and values")}, among_answers=False)
            continue
        values: dict[str, Value] = {}
        for key, value in table.items():
            name = key if key in FIELDS else field_named(key)
            if name in values:
                draft.fault(place, f'"{name}" is given twice', of_card=True)
            elif name:
                values[name] = value if isinstance(value, str) else _value(value)
            elif key not in warned:
                if len(warned) == _MAX_UNKNOWN_KEYS:
                    raise UnreadableError(f"it has more than {_MAX_UNKNOWN_KEYS} unknown keys", place)
                warned.add(key)
                draft.unknown_name(place, "key", key, table)
        draft.add(place, values, among_answers=answers)


def _parse(text: str) -> dict[str, Any]:
    try:
        return rtoml.loads(text.replace("\xa0", " "))
    except ValueError as error:
        cause, _, where = str(error)[-300:].partition(" at line ")
        place = f"line {where.partition(' ')[0]}" if where else ""
        advice = "; use straight quotation marks" if re.search("= *[\u201c\u2018]", text) else ""
        raise UnreadableError(f"this is not valid TOML ({cause}){advice}", place) from None


def _tables(document: dict[str, Any], draft: Draft) -> list[object]:
    version = str(document.get("version", VERSION)).strip().removesuffix(".0")
    if not re.fullmatch("[1-9][0-9]{0,8}", version):
        raise UnreadableError(f"the version {quoted(version)} is unknown; write version = {VERSION}")
    if int(version) > VERSION:
        raise too_new(int(version), VERSION)
    tables: list[object] = []
    for key, value in document.items():
        if keyword(key) in ("cards", "card"):
            tables += value if isinstance(value, list) else [value]
        elif isinstance(value, list) or (keyword(key) in FIELDS and keyword(key) != "id"):
            draft.fault("", f"{quoted(key)} stands outside the cards; each card begins with [[cards]]")
        elif key not in _ABOUT_THE_DECK:
            draft.warn("", f"the key {quoted(key)} is not used")
    return tables


def _value(value: object) -> Value:
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str | int | float) for item in items):
        kind = "a date or time" if isinstance(value, datetime.date | datetime.time) else "not text"
        return BadValue(f"is {kind}; write it in quotation marks")
    texts = [str(item).lower() if isinstance(item, bool) else str(item) for item in items]
    return texts or ""
