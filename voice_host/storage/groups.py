"""Going: see remembered.py."""

from voice_host.groups import Group
from voice_host.storage.remembered import GROUPS, change_group

__all__ = ["change_group", "load_groups"]


def load_groups(notices: list[str] | None = None) -> tuple[Group, ...]:
    return GROUPS.load(notices).groups
