"""Model files: what there is, where it comes from, and whether it is whole."""

from audio.models.catalogue import CATALOGUE, ModelError, SourceError
from audio.models.store import check_vosk_folder, fetch, installed, state, verify

__all__ = [
    "CATALOGUE",
    "ModelError",
    "SourceError",
    "check_vosk_folder",
    "fetch",
    "installed",
    "state",
    "verify",
]
