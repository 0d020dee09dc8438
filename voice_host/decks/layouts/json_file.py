"""A JSON list of questions, such as a reply from Open Trivia DB. Its keys are read as a table's columns."""

import base64
import json
import re
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote_plus

from voice_host.decks.columns import read_header, role_of
from voice_host.decks.faults import MAX_CARDS, TOO_MANY, UnreadableError, quoted
from voice_host.decks.records import BROKEN, BadValue, Draft, Value
from voice_host.decks.table import read_rows

SIGN = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_BASE64_KINDS = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")  # "multiple" and "boolean"


def read_json(text: str, draft: Draft) -> None:
    if text.count("{") + text.count("[") > 8 * MAX_CARDS:
        raise UnreadableError(TOO_MANY)
    unused: dict[str, None] = {}
    try:
        items = list(_questions(json.loads(text, parse_float=str, parse_int=str), unused))
    except (ValueError, RecursionError) as error:
        place = f"line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise UnreadableError("this is not valid JSON; save it again, whole", place) from None
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    if not keys:
        raise UnreadableError("it is JSON with no list of questions in it; save the deck as CSV")
    for key in unused:
        draft.warn("", f"the key {quoted(key)}, outside the questions, is not used")
    at = {key: index for index, key in enumerate(keys)}
    columns, decode = read_header(dict(enumerate(keys)), draft, ""), _decoder(items)

    def cells(item: object) -> dict[int, Value]:
        if not isinstance(item, dict):
            return {BROKEN: BadValue("is not an object with a question and an answer")}
        return {at[key]: _value(value, decode) for key, value in item.items() if value not in (None, "", [])}

    rows = ((number, row) for number, item in enumerate(items, 1) if (row := cells(item)))
    read_rows(rows, columns, draft, prefix="card ", delimited=False)


def _questions(document: Any, unused: dict[str, None]) -> Iterator[Any]:
    """However deep they lie in replies or rounds, whose other keys are added to `unused`."""
    for item in document if isinstance(document, list) else [document]:
        values = item if isinstance(item, dict) else {}
        held = {key: value for key, value in values.items() if _holds_objects(value)}
        is_a_card = any(role_of(key[:200]) == "question" for key in values if key not in held)
        if held and not is_a_card and (any(held.values()) or "answer" not in values):
            unused |= {key: None for key in values if key not in held}
            for value in held.values():
                yield from _questions(value, unused)
        else:
            yield item


def _holds_objects(value: object) -> bool:
    return isinstance(value, list) and (not value or any(isinstance(item, dict) for item in value))


def _decoder(items: list[Any]) -> Callable[[str], str]:
    """Open Trivia DB encodes its text as it was asked to, and does not say how."""
    asked = [item for item in items if isinstance(item, dict) and "incorrect_answers" in item]
    if asked and all(item.get("type") in _BASE64_KINDS for item in asked):
        return lambda text: base64.b64decode(text).decode()
    if asked and all(re.fullmatch(r"[\w.~-]*[%+][\w.~%+-]*", str(item.get("question"))) for item in asked):
        return unquote_plus
    return str


def _value(value: object, decode: Callable[[str], str]) -> Value:
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str | bool) for item in items):
        return BadValue("is not text")
    try:
        texts = [decode(item) if isinstance(item, str) else str(item).lower() for item in items]
    except ValueError:
        return BadValue("is not in the same encoding as the rest")
    return texts if isinstance(value, list) else texts[0]
