"""Going: see storage/remembered.py."""

from collections.abc import Collection

from voice_host.preferences import Settings
from voice_host.storage.remembered import SETTINGS, change_settings

__all__ = ["change_settings", "forget_names", "load_settings", "save_settings", "without_names"]
load_settings, save_settings, without_names = SETTINGS.load, SETTINGS.save, Settings.without


def forget_names(players: Collection[str]) -> None:
    SETTINGS.change(lambda settings: settings.without(players))
