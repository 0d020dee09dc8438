"""The settings, the groups and the history of cards. A change is made to the file as it is now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_host.groups import Group, updated
from voice_host.preferences import Settings
from voice_host.storage.documents import Store

_MOST_GROUPS, _MOST_SEEN = 100, 100_000


@dataclass(frozen=True)
class History:
    seen: tuple[str, ...] = ()  # card ids, oldest first
    retired: tuple[str, ...] = ()


@dataclass(frozen=True)
class Groups:
    groups: tuple[Group, ...]  # latest last


SETTINGS = Store("settings.json", Settings())
HISTORY = Store("history.json", History())
GROUPS = Store("groups.json", Groups(()))


def change_settings(before: Settings, after: Settings) -> None:
    changes = {name: value for name, value in vars(after).items() if value != getattr(before, name)}
    SETTINGS.change(lambda now: replace(now, **changes))


def change_group(before: Group, after: Group) -> None:
    def change(file: Groups) -> Groups:
        now = next((group for group in file.groups if group.players == after.players), Group(after.players))
        return Groups(updated(file.groups, now.changed_like(before, after), ())[-_MOST_GROUPS:])

    GROUPS.change(change)


def add_to_history(seen: Sequence[str], retired: Sequence[str], restored: Sequence[str] = ()) -> None:
    def change(old: History) -> History:
        fresh = set(seen)
        return History(
            seen=(*(card for card in old.seen if card not in fresh), *seen)[-_MOST_SEEN:],
            retired=tuple(card for card in dict.fromkeys((*old.retired, *retired)) if card not in restored),
        )

    HISTORY.change(change)
