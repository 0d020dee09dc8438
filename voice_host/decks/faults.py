"""What can be wrong with a deck, and the limits on its size."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from voice_host.errors import BadInputError
from voice_host.text import printable

MAX_BYTES = 20 * 1024 * 1024
MAX_CARDS = 250_000
MAX_FIELD = 500
MAX_RAW_FIELD = 8 * MAX_FIELD  # with its markup and spaces

TOO_BIG = "it is larger than the limit of 20 MB; split it into smaller decks"
TOO_MANY = f"it holds more than the limit of {MAX_CARDS:,} cards; split it into smaller decks"
TOO_LONG = f"is longer than the limit of {MAX_FIELD} characters"

_LISTED_IN_FULL = 20  # findings; any more are summed up by kind
_EXAMPLES, _KINDS, _PLACES = 3, 12, 40
_PARTICULARS = re.compile(r'".*"|\d+')


@dataclass(frozen=True)
class Finding:
    """An error, or with `warning` something that leaves the deck playable."""

    file: str
    place: str  # "row 7", "card 3 (line 20)"; empty for the whole file
    cause: str
    warning: bool = False
    of_card: bool = False  # leaving that one card out would mend it

    def __str__(self) -> str:
        where = f"{self.file}, {self.place}" if self.place else self.file
        return printable(f"{where}: {'warning: ' if self.warning else ''}{self.cause}.")


class DeckError(BadInputError):
    """The faults found, one a line, and then what to do."""

    def __init__(self, faults: Iterable[Finding], *advice: str) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join([*summed_up(self.faults), *advice]))


@dataclass
class UnreadableError(Exception):
    """A fault after which the rest of a file makes no sense."""

    cause: str
    place: str = ""


def summed_up(findings: Sequence[Finding]) -> list[str]:
    """A screenful of lines at most, however many findings there are."""
    if len(findings) <= _LISTED_IN_FULL:
        return list(map(str, findings))
    kinds: dict[tuple[bool, bool, str, str], list[Finding]] = {}
    for finding in findings:
        kind = (finding.warning, not finding.of_card, finding.file, _PARTICULARS.sub("", finding.cause))
        kinds.setdefault(kind, []).append(finding)
    groups = [kinds[kind] for kind in sorted(kinds, key=lambda kind: (kind[0], kind[0] and kind[1]))]
    lines: list[str] = []
    for group in groups[:_KINDS]:
        lines += map(str, group[:_EXAMPLES])
        if rest := group[_EXAMPLES:]:
            lines.append(
                printable(f"  And {len(rest):,} more like that: {some_of([f.place for f in rest])}.")
            )
    if others := sum(map(len, groups[_KINDS:])):
        lines.append(f"And {others:,} more of other kinds.")
    return lines


def some_of(places: Sequence[str]) -> str:
    """As in "row 2, 7, 9", and no more than a few lines of it."""
    first, *rest = places[:_PLACES]
    shared = first.rstrip("0123456789")
    listed = ", ".join([first, *(place.removeprefix(shared) for place in rest)])
    return f"{listed} and others" if len(places) > _PLACES else listed


def too_new(version: int, supported: int) -> UnreadableError:
    return UnreadableError(
        f"it is a version {version} deck, and this voice-host reads up to version {supported}; "
        "update voice-host"
    )


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
