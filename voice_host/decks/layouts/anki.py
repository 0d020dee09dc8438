"""Anki's notes in plain text, which begin with `#key:value` lines."""

import re

from voice_host.decks.cleaning import without_html
from voice_host.decks.delimited import choose_separator, split_rows
from voice_host.decks.faults import UnreadableError, quoted
from voice_host.decks.layouts.jeopardy import warn_if_backwards
from voice_host.decks.records import BROKEN, Draft, Value, field_named, unplayable

SIGN = re.compile(r"\s*+#(?:separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?):", re.IGNORECASE)
_SETTING = re.compile(r"\s*+#([a-z ]+):(.*)\n?", re.IGNORECASE)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_NEW_PARAGRAPH = re.compile(r"(?:<br ?/?>\s*+){2}|<hr[^<>]*+>", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d++::([^{}]*+)}}")


def read_anki(text: str, draft: Draft) -> None:
    settings, end = {}, 0
    while setting := _SETTING.match(text, end):
        settings[setting[1].lower()], end = setting[2].strip() or setting[2][:1], setting.end()
    text = "\n" * text.count("\n", 0, end) + text[end:]
    named = settings.get("separator", "")
    separator = _SEPARATORS.get(named.lower(), named) or choose_separator(text)
    if len(separator) != 1 or separator == '"':
        raise UnreadableError(f"Anki's separator {quoted(named)} is unknown; export the notes again")
    draft.may_hold_html = settings.get("html", "").lower() != "false"
    declared = {kind: settings.get(f"{kind} column", "") for kind in ("tags", "deck", "notetype", "guid")}
    special = {kind: int(at) - 1 for kind, at in declared.items() if at.isdecimal() and len(at) < 4}
    titles = [field_named(title) for title in settings.get("columns", "").split(separator)]
    sides = [at for at in range(len(special) + 2) if at not in special.values()][:2]
    if "question" in titles and "answer" in titles:
        sides = [titles.index("question"), titles.index("answer")]
    for number, cells in split_rows(text, separator):
        if len(cells) == 1 and str(cells.get(0)).startswith("#"):
            continue
        deck = str(cells.get(special.get("deck", -1), settings.get("deck", ""))).rpartition("::")[2]
        front, back = (str(cells.get(at, "")) for at in sides)
        answer, *below = _NEW_PARAGRAPH.split(back, maxsplit=1)
        if draft.may_hold_html and all(without_html(part).strip() for part in (answer, "".join(below))):
            draft.warn(f"row {number}", "only the answer's first paragraph is used")
            back = answer
        if cells.keys() - {BROKEN, *sides, *special.values()}:
            draft.warn(f"row {number}", "only the note's first two fields are used")
        note = {"row": cells[BROKEN]} if BROKEN in cells else _note(front, back)
        draft.add(f"row {number}", {**note, "topic": deck})
    warn_if_backwards(draft.records, draft)


def _note(front: str, back: str) -> dict[str, Value]:
    gaps = _CLOZE.findall(front)
    if len(gaps) > 1:
        return {**unplayable("an Anki cloze with several gaps"), "question": front}
    return {"question": _CLOZE.sub("blank", front), "answer": gaps[0].partition("::")[0] if gaps else back}
