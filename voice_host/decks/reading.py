"""One deck file, in any format, to its cards."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import chardet

from engine.cards import Card
from voice_host.decks.cleaning import TERMINAL_CODES
from voice_host.decks.delimited import has_header, read_delimited
from voice_host.decks.faults import MAX_BYTES, TOO_BIG, Finding, UnreadableError, quoted, some_of
from voice_host.decks.fields import make_card
from voice_host.decks.layouts import anki, gift, json_file, red_trivia, written_out
from voice_host.decks.records import Draft, Options, swap_sides
from voice_host.decks.toml_file import CARD_HEADING, read_toml

_SAVE_AS = "save the deck as CSV, TSV, XLSX or TOML"
_OTHER_FORMATS = {
    **dict.fromkeys((".ods", ".numbers", ".doc", ".docx", ".odt", ".pdf", ".rtf"), _SAVE_AS),
    **dict.fromkeys((".apkg", ".colpkg"), 'in Anki, export the deck as "Notes in Plain Text"'),
}
_NOT_TEXT = f"it is not a text file, or it is damaged; {_SAVE_AS}"
_MARKUP = re.compile(r"\s*+(?:<!doctype|<html|<\?xml|\{\\rtf|%PDF)", re.IGNORECASE)
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_STRAY_NULS = 3
_SIGNS_WITHIN = 20_000  # characters
_PLAIN_TEXT_FORMATS = (
    (written_out.TRIVIA_QA_SIGN, written_out.read_trivia_qa),
    (written_out.AIKEN_SIGN, written_out.read_aiken),
    (gift.SIGN, gift.read_gift),
    (written_out.Q_AND_A_SIGN, written_out.read_q_and_a),
)


class Entry(NamedTuple):
    card: Card
    file: str
    place: str


@dataclass(frozen=True)
class DeckFile:
    """The sound cards of a file, and what is wrong with the rest."""

    entries: tuple[Entry, ...]
    findings: tuple[Finding, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(entry.card for entry in self.entries)

    @property
    def faults(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if not finding.warning)

    def without_bad_cards(self) -> "DeckFile":
        """Their faults become warnings. Nothing changes if no card would be left."""
        bad = {(fault.file, fault.place) for fault in self.faults if fault.of_card}
        entries = tuple(entry for entry in self.entries if (entry.file, entry.place) not in bad)
        findings = tuple(
            replace(finding, cause=f"left out, since {finding.cause}", warning=True)
            if finding.of_card
            else finding
            for finding in self.findings
            if finding.of_card or not finding.warning or (finding.file, finding.place) not in bad
        )
        return DeckFile(entries, findings) if entries else self


def read_deck(path: Path, options: Options | None = None) -> DeckFile:
    """Check only what a game cannot do without; `quality` has the slower checks."""
    draft = Draft(str(path), options or Options())
    try:
        _read_records(path, draft)
    except UnreadableError as error:
        draft.fault(error.place, error.cause)
        draft.records.clear()
    if draft.options.swap:
        swap_sides(draft.records)
    entries = _entries(draft)
    if count := len(draft.pictures):
        cards = "1 card needs" if count == 1 else f"{count:,} cards need"
        draft.warn("", f"{cards} a picture or a recording, and will be left out: {some_of(draft.pictures)}")
    if not entries and all(finding.warning for finding in draft.findings):
        draft.fault("", "it holds no cards")
    return DeckFile(entries, in_file_order(draft.findings))


def in_file_order(findings: list[Finding]) -> tuple[Finding, ...]:
    def position(finding: Finding) -> tuple[str, str, int]:
        sheet, _, place = finding.place.rpartition('", ')
        number = re.search(r"\d+", place)
        return finding.file, sheet, int(number[0]) if number else 0

    return tuple(sorted(findings, key=position))


def _read_records(path: Path, draft: Draft) -> None:
    content = _content(path)
    suffix = path.suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise UnreadableError(f"{suffix} files cannot be read; {_OTHER_FORMATS[suffix]}")
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableError(f"it is an old Excel file or has a password; {_SAVE_AS}, with no password")
    if content.startswith(b"PK\x03\x04"):
        from voice_host.decks.workbook import read_workbook  # openpyxl is slow to import

        read_workbook(content, draft)
        return
    _read_text(_decode(content, draft), suffix, draft)
    if suffix in (".xlsx", ".xls") and draft.records and not draft.records[0].among_answers:
        draft.findings.clear()  # a table under the wrong name is welcome, but any stray text makes a list
        raise UnreadableError(f"it is not an XLSX workbook, or it is damaged; {_SAVE_AS}")


def _decode(content: bytes, draft: Draft) -> str:
    named = draft.options.encoding
    # HZ and UTF-7 are written in ASCII signs, which GIFT and sums could be taken for.
    guess = chardet.detect(
        content, max_bytes=MAX_BYTES, prefer_superset=True, exclude_encodings=("hz", "utf-7")
    )
    encoding = (
        named or guess["encoding"] or "utf-8"
    )  # none is guessed for "BMX", which begins as a bitmap does
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except (LookupError, ValueError):
        raise UnreadableError(
            f"it cannot be read in the encoding {quoted(named)}" if named else _NOT_TEXT
        ) from None
    if not (named or encoding.lower().startswith("utf") or content.isascii()):
        found = islice(re.finditer(r"\w{0,20}[^\x00-\x7f][^\s,;|\"]{0,20}", text), 50)
        examples = ", ".join(map(quoted, list(dict.fromkeys(word[0] for word in found))[:5]))
        cause = f"it is not Unicode, so its encoding is assumed to be {encoding}, which gives {examples}"
        advice = 'if that is wrong, save it as "CSV UTF-8", or give --encoding, such as mac-roman'
        draft.warn("", f"{cause}; {advice}")
    return text


def _read_text(text: str, suffix: str, draft: Draft) -> None:
    text = _FENCE.sub("", re.sub(r"\r\r?\n|\r", "\n", text).rstrip("\x1a\0"))
    text = TERMINAL_CODES.sub("", text)
    start = text[:_SIGNS_WITHIN]
    if _MARKUP.match(text):
        raise UnreadableError(f"it is a web page or a document, not a table; {_SAVE_AS}")
    if start.count("\0") > _STRAY_NULS:
        raise UnreadableError(_NOT_TEXT)
    if suffix == ".toml" or CARD_HEADING.search(text, endpos=2000):
        read_toml(text, draft)
    elif suffix == ".json" or json_file.SIGN.match(text):
        json_file.read_json(text, draft)
    elif suffix in (".yaml", ".yml") or red_trivia.SIGN.match(start):
        red_trivia.read_red_trivia(text, draft)
    elif anki.SIGN.match(text):
        anki.read_anki(text, draft)
    elif has_header(text):
        read_delimited(text, draft)
    elif reader := next((read for sign, read in _PLAIN_TEXT_FORMATS if sign.search(start)), None):
        reader(text, draft)
    elif not draft.options.wants_a_list and written_out.is_an_outline(start):
        written_out.read_outline(text, draft)
    elif not draft.options.wants_a_list and (mark := written_out.irc_separator(start)):
        written_out.read_irc(text, mark, draft)
    else:
        read_delimited(text, draft)


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise UnreadableError("there is no such file") from None
    except OSError as error:
        cause = (
            "it is a folder, not a deck file" if path.is_dir() else f"it cannot be read ({error.strerror})"
        )
        raise UnreadableError(cause) from None
    if len(content) > MAX_BYTES:
        raise UnreadableError(TOO_BIG)
    return content


def _entries(draft: Draft) -> tuple[Entry, ...]:
    entries: dict[str, Entry] = {}
    for record in draft.records:
        card = make_card(record, draft)
        if card is None:
            continue
        first = entries.get(card.id)
        if first is None:
            entries[card.id] = Entry(card, draft.file, record.place)
        elif record.values.get("id") and card != first.card:
            cause = f"the id {quoted(card.id)} is already used in {first.place}"
            draft.fault(record.place, cause, of_card=True)
        else:
            draft.warn(record.place, f"this is a duplicate of {first.place}, so it is left out")
    return tuple(entries.values())
