"""What is asked of the sound. Typed play reads this too, so it imports no library."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class SoundOptions:
    recognizer: str = "auto"
    vosk_model: Path | None = None
    voice: str = "auto"
    input: str | None = None
    output: str | None = None
    earbud: str | None = None
    lead_in: bool = False
    waits: bool = False  # for a named device that is not there yet
