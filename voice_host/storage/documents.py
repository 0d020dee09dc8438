"""Versioned JSON files that are never half-written, and never overwritten once damaged."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock
from pydantic import TypeAdapter

from voice_host.errors import BadInputError
from voice_host.folders import home, write_atomically

T = TypeVar("T")


class DamagedError(Exception):
    """The file could not be understood. `fate` says what became of it, in words that follow "I"."""

    def __init__(self, path: Path, fate: str) -> None:
        super().__init__(f"{path} was damaged.")
        self.fate = fate


class NewerFormatError(BadInputError):
    def __init__(self, path: Path, version: int, known: int) -> None:
        super().__init__(
            f"{path} was written by a newer release of voice-host (format {version}, not {known}), "
            "so upgrade voice-host to open it."
        )


def write_document(path: Path, version: int, content: dict[str, Any]) -> None:
    write_atomically(path, json.dumps({"version": version, **content}, separators=(",", ":")).encode())


def read_document(path: Path, version: int, parse: Callable[[dict[str, Any]], T]) -> T:
    content = path.read_bytes()
    try:
        data = json.loads(content)
        if data["version"] > version:
            raise NewerFormatError(path, data["version"], version)
        return parse(data)
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.rename(aside)
        except OSError:
            raise DamagedError(path, "left it as it is") from error
        raise DamagedError(path, "set it aside") from error


class Store(Generic[T]):
    """A dataclass in a file of version 1, which the host can play without. By default it is in the home."""

    def __init__(self, name: str, default: T, folder: Path | None = None) -> None:
        self._name, self._default, self._folder = name, default, folder
        self._adapter = TypeAdapter(type(default))

    @property
    def _path(self) -> Path:
        return (self._folder or home()) / self._name

    def load(self, notices: list[str] | None = None) -> T:
        """What is wrong with the file is added to `notices`."""
        try:
            return read_document(self._path, 1, self._adapter.validate_python)
        except (FileNotFoundError, NotADirectoryError):
            return self._default
        except DamagedError as error:
            trouble = f"was damaged, so I {error.fate} and am starting afresh"
        except OSError as error:
            trouble = f"can't be read: {cause_of(error)}"
            if notices is None:
                raise  # or a caller that adds to the file would write over what it holds
        if notices is not None:
            notices.append(f"My {self._path.stem} file {trouble}.")
        return self._default

    def save(self, content: T) -> None:
        write_document(self._path, 1, self._adapter.dump_python(content, mode="json"))

    def change(self, how: Callable[[T], T]) -> None:
        """Under a lock, since another host may be changing it too."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self._path.with_suffix(".lock"), timeout=2):
            self.save(how(self.load()))


def cause_of(error: OSError) -> str:
    return (error.strerror or "another host is using my files").lower()
