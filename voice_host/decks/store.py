"""The decks that players have added: one JSON file each, in the host's own folder."""

import json
import re
import shlex
import unicodedata
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from filelock import FileLock
from pydantic import TypeAdapter

from engine.cards import Card, Play
from voice_host import folders
from voice_host.decks.faults import DeckError, Finding, UnreadableError, quoted, too_new
from voice_host.decks.records import FIELDS
from voice_host.errors import BadInputError, HostError
from voice_host.text import printable

VERSION = 3  # version 1 had no topic, and 2 no say
_DAMAGE = (ValueError, TypeError, LookupError, RecursionError)
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


def card_as_dict(card: Card) -> dict[str, object]:
    return {name: getattr(card, name) for name in FIELDS}


def deck_name(text: str) -> str:
    """A name that is safe as a file name and on a command line, on every system."""
    name = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", text).lower())[:50].strip("-") or "deck"
    return f"{name}-deck" if _WINDOWS_DEVICE.fullmatch(name) else name


def added_decks() -> dict[str, Path]:
    # Names with a leading dot are half-written files, or the litter of a Mac.
    return {path.stem: path for path in sorted(_folder().glob("[!.]*.json"))}


def save_deck(source: Path, cards: Sequence[Card], name: str | None = None) -> str:
    """Keep the cards and return the deck's name. Unless named, a deck replaces only its earlier self."""
    stored = [{key: value for key, value in card_as_dict(card).items() if value} for card in cards]
    origin = str(source.resolve())
    content = json.dumps({"version": VERSION, "source": origin, "cards": stored})
    try:
        _folder().mkdir(parents=True, exist_ok=True)
        with FileLock(_folder() / ".lock"):
            stem = deck_name(source.stem if name is None else name)
            names = chain([stem], (f"{stem}-{number}" for number in count(2)))
            paths = (_folder() / f"{one}.json" for one in names)
            free = next(path for path in paths if name is not None or _may_replace(path, origin, cards))
            folders.write_atomically(free, content.encode())
    except OSError as error:
        raise HostError(f"The deck could not be saved in {_folder()} ({error.strerror}).") from None
    return free.stem


def _may_replace(path: Path, origin: str, cards: Sequence[Card]) -> bool:
    try:
        source, stored = _read(path)
    except UnreadableError:
        return False
    except (FileNotFoundError, *_DAMAGE):
        return True
    return source == origin or stored == tuple(cards)


def remove_deck(name: str) -> str:
    """Remove a deck by its name or that of the file it came from, and return its name."""
    decks = added_decks()
    found = next(filter(decks.get, (name, deck_name(name), deck_name(Path(name).stem))), None)
    if found is None:
        known = f"the added decks are {', '.join(decks)}" if decks else "no deck has been added"
        raise BadInputError(printable(f"There is no deck named {quoted(name)}; {known}."))
    try:
        decks[found].unlink()
    except OSError as error:
        raise HostError(f"{decks[found]} could not be removed ({error.strerror}).") from None
    return found


def read_added(path: Path) -> tuple[Card, ...]:
    try:
        return _read(path)[1]
    except UnreadableError as error:
        cause = f"{error.cause}, or remove the deck"
    except OSError as error:
        cause = f"this added deck cannot be read ({error.strerror}); remove it"
    except _DAMAGE:
        cause = "this added deck is damaged; add it again, or remove it"
    raise DeckError(
        [Finding(str(path), "", f"{cause} with `voice-host decks remove {shlex.quote(path.stem)}`")]
    )


def _folder() -> Path:
    return folders.home() / "decks"


def _read(path: Path) -> tuple[str | None, tuple[Card, ...]]:
    """The file that the deck came from, and its cards."""
    document = json.loads(path.read_bytes())
    if document["version"] > VERSION:
        raise too_new(document["version"], VERSION)
    cards = TypeAdapter(tuple[Card, ...]).validate_python(document["cards"])
    for card in cards:
        play = card.activity.play
        needed = card.question if play in (Play.THING, Play.MINDMELD) else card.answer
        if not needed or (play is Play.CHOICE and not card.right_choices):
            raise ValueError(card.id)
    return document.get("source"), cards
