"""Takes people's names out of the settings, groups, finished saves, seats and damaged copies."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from voice_host import folders
from voice_host.groups import updated
from voice_host.storage.remembered import GROUPS, SETTINGS, Groups
from voice_host.storage.saves import saved_slots
from voice_host.storage.seats import SEATS_FILE

_LEFT_OVER = (SEATS_FILE, "*.damaged-*", ".*.partial")
_ESCAPES = re.compile(r'(?:\\u[0-9a-fA-F]{4}|\\["\\])+')


def forget(players: Collection[str]) -> bool:
    """Names are casefolded. Returns whether an unfinished game still has them. Raises `OSError`."""
    SETTINGS.change(lambda settings: settings.without(players))
    GROUPS.change(lambda file: Groups(updated(file.groups, None, players)))
    names, home, kept = "|".join(map(re.escape, players)), folders.home(), []
    for slot in saved_slots():
        if _holds(slot.states()[0], f'"name":"({names})"'):
            if slot.is_waiting() and (game := slot.read(tuple, [])) and game.state.over:
                slot.discard()
            else:
                kept.append(slot.folder / SEATS_FILE)
    for path in (
        path for name in _LEFT_OVER for glob in (name, f"saves/*/{name}") for path in home.glob(glob)
    ):
        if path not in kept and _holds(path, rf"(?<!\w)({names})(?!\w)"):
            path.unlink(missing_ok=True)
    return bool(kept)


def _holds(path: Path, pattern: str) -> bool:
    """It reads the file as text, because a damaged one is no longer JSON."""
    with suppress(FileNotFoundError):  # another host has just replaced it
        text = _ESCAPES.sub(lambda run: json.loads(f'"{run[0]}"'), path.read_text("utf-8", "replace"))
        return bool(re.search(pattern, text.casefold()))
    return False
