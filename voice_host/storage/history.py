"""Going: see remembered.py."""

from voice_host.storage.remembered import HISTORY, History, add_to_history

__all__ = ["History", "add_to_history", "load_history"]
load_history = HISTORY.load
