"""Saved games.

Each game has a folder of its own, locked while a host plays it. The folder holds the game's cards, so that
editing a deck cannot harm it, and the last few numbered states, so that a damaged one costs only a step.
It also holds the seats of its phones.
"""

import json
import secrets
import shutil
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from engine import Card
from engine.cards import cards_for
from voice_host import folders
from voice_host.game import Game
from voice_host.storage.documents import (
    DamagedError,
    NewerFormatError,
    cause_of,
    read_document,
    write_document,
)
from voice_host.storage.games import dump_game, load_game
from voice_host.storage.seats import SEATS_FILE, Seating, save_seating

T = TypeVar("T")
VERSION = 3
_STATES_KEPT = 3
_CARDS = TypeAdapter(tuple[Card, ...])


class Slot:
    """One game's folder."""

    def __init__(self, folder: Path | None = None) -> None:
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"
        self.folder = folder or folders.home() / "saves" / name
        self._lock = FileLock(self.folder / "lock", timeout=0, thread_local=False)
        self._seating: Seating | None = None  # as written

    def claim(self) -> bool:
        """False if another host is playing this game."""
        try:
            self._lock.acquire()
        except Timeout:
            return False
        except OSError:
            pass  # A folder that can't be written can still be read, and the first save will say so.
        return True

    def is_waiting(self) -> bool:
        """Whether no host is playing it now."""
        free = self.claim()
        self.release()
        return free

    def release(self) -> None:
        self._lock.release(force=True)

    def discard(self) -> None:
        """Only damaged copies stay. The oldest state goes first, so a crash never winds the game back."""
        for path in sorted(self.folder.glob("*.json")):
            path.unlink(missing_ok=True)
        self._seating = None
        self.release()
        if not any(self.folder.glob("*.damaged-*")):
            shutil.rmtree(self.folder, ignore_errors=True)

    def write_seating(self, seating: Seating) -> None:
        if seating != self._seating:
            save_seating(self.folder, seating)
            self._seating = seating

    def write(self, game: Game) -> None:
        """A finished game is discarded at once, and written afresh if its last verdict is overruled."""
        if game.state.over:
            self.discard()
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            # A host that is looking for a game to resume may hold the lock for a moment.
            self._lock.acquire(timeout=2)
        if not (self.folder / "cards.json").exists():
            cards = _CARDS.dump_python(game.state.box.cards, mode="json", exclude_defaults=True)
            _write_sealed(self.folder / "cards.json", cards)
        states = self.states()
        number = int(states[0].stem) + 1 if states else 1
        _write_sealed(self.folder / f"{number:06}.json", dump_game(game))
        for old in states[_STATES_KEPT - 1 :]:
            old.unlink(missing_ok=True)

    def read(self, todays_cards: Callable[[], tuple[Card, ...]], notices: list[str]) -> Game | None:
        """The newest state that is whole. Whatever is wrong with the save is added to `notices`."""
        try:
            return self._read(todays_cards, notices) if self.states() else None
        except NewerFormatError:
            notices.append(f"{self._title} is from a newer release of voice-host, so upgrade to open it.")
        except OSError as error:
            notices.append(f"{self._title} can't be read: {cause_of(error)}.")
        return None

    @property
    def _title(self) -> str:
        return f"The saved game {self.folder.name}"

    def _read(self, todays_cards: Callable[[], tuple[Card, ...]], notices: list[str]) -> Game | None:
        cards, fate = None, ""
        with suppress(DamagedError, FileNotFoundError):
            cards = _read_sealed(self.folder / "cards.json", lambda data, _: _CARDS.validate_python(data))

        def parse(content: dict[str, Any], version: int) -> Game:
            name = content["state"].get("edition", content["state"]["game"])
            return load_game(content, version, cards or cards_for(name, todays_cards()))

        for path in self.states():
            try:
                game = _read_sealed(path, parse)
            except DamagedError as error:
                fate = error.fate
                continue
            if fate:
                notices.append(f"{self._title} was damaged. I {fate}, and have its last good move.")
            if cards is None:
                remedy = "will use today's decks" if game.state.box.cards else "needs other decks"
                notices.append(f"{self._title} {remedy}, since its own cards were damaged.")
            return game if game.state.box.cards else None
        notices.append(f"{self._title} was too damaged to open. I {fate}.")
        return None

    def states(self) -> list[Path]:
        """Newest first."""
        paths = (path for path in self.folder.glob("*.json") if path.stem.isdecimal())
        return sorted(paths, key=lambda path: int(path.stem), reverse=True)


class SavedGame(NamedTuple):
    slot: Slot
    game: Game


def saved_slots() -> list[Slot]:
    """Most recently played first."""
    played = {}
    for folder in (folders.home() / "saves").glob("*"):
        with suppress(OSError, IndexError):
            slot = Slot(folder)
            played[slot] = slot.states()[0].stat().st_mtime_ns
    return sorted(played, key=played.__getitem__, reverse=True)


def unfinished_games(todays_cards: Callable[[], tuple[Card, ...]], notices: list[str]) -> Iterator[SavedGame]:
    """Those that no other host is playing, most recent first. Each comes claimed."""
    for slot in saved_slots():
        if slot.claim():
            game = slot.read(todays_cards, notices)
            if game and not game.state.over:
                yield SavedGame(slot, game)
                continue
            if game:  # version 2 kept a finished game until the host stopped
                with suppress(OSError):
                    slot.discard()
            slot.release()


def move_shared_seats() -> None:
    """With version 2 the home had one file of seats, which was that of the latest game."""
    with suppress(OSError):
        shared = folders.home() / SEATS_FILE
        if shared.exists() and (slots := saved_slots()):
            shared.replace(slots[0].folder / SEATS_FILE)
        shared.unlink(missing_ok=True)


def _checksum(content: Any) -> int:
    return zlib.crc32(json.dumps(content).encode())


def _write_sealed(path: Path, content: Any) -> None:
    """A flipped digit would still be valid JSON."""
    write_document(path, VERSION, {"checksum": _checksum(content), "content": content})


def _read_sealed(path: Path, parse: Callable[[Any, int], T]) -> T:
    def unseal(data: dict[str, Any]) -> T:
        if _checksum(data["content"]) != data["checksum"]:
            raise ValueError("wrong checksum")
        return parse(data["content"], data["version"])

    return read_document(path, VERSION, unseal)
