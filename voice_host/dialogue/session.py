"""Where the evening stands, as commands see and change it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from voice_host.dialogue.asking import NO_QUESTION, Ask
from voice_host.events import Part
from voice_host.game import Checkpoint, Game

Reason = Literal["asked", "silence"] | Part


@dataclass
class Session:
    pauses: set[Reason] = field(default_factory=set)  # play goes on when there is none
    interrupted: Ask = NO_QUESTION  # the question that the command cut in on
    outdated: bool = False  # the game's exchange must start over from the state, once it has the floor
    closing: bool = False
    deaf_for: float = 0.0  # seconds for which the microphone stays shut after the evening
    overruled: dict[Checkpoint, Game] = field(default_factory=dict)  # the game before each such verdict

    @property
    def paused(self) -> bool:
        return bool(self.pauses)

    def ask_again(self) -> None:
        """Puts the question that was cut in on, and only once."""
        ask, self.interrupted = self.interrupted, replace(self.interrupted, prompt=None, again=None)
        ask.repeat()
