"""What voices have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from audio.clip import Clip, join, silence
from audio.voices.text import respell, sentences, spells
from audio.worker import Worker

SENTENCE_GAP = 0.22  # seconds, at the normal rate
_SPELLING_PACE = 0.75


class Synthesiser(ABC):
    def render(self, text: str, rate: float = 1.0) -> Clip:
        """Levelled, with no silence at either end. Empty if the text holds nothing to say."""
        paced = [(respell(one), rate * _SPELLING_PACE if spells(one) else rate) for one in sentences(text)]
        clips = [self._render_sentence(sentence, pace).trimmed().levelled() for sentence, pace in paced]
        return join(clips, SENTENCE_GAP / rate) if clips else silence(0, 22_050)

    @abstractmethod
    def _render_sentence(self, sentence: str, rate: float) -> Clip: ...


class IsolatedVoice:
    """The voice `factory(*args)` in a worker process. Raises WorkerError if it fails, crashes or hangs."""

    def __init__(
        self, factory: Callable[..., Synthesiser], *args: object, niceness: int = 0, patience: float = 15.0
    ) -> None:
        self.worker = Worker(factory, *args, niceness=niceness)
        self._patience = patience

    def wait_ready(self) -> None:
        self.worker.wait_ready(timeout=6 * self._patience)

    def render(self, text: str, rate: float = 1.0) -> Clip:
        self.wait_ready()
        clip: Clip = self.worker.call("render", text, rate, timeout=self._patience * (1 + len(text) / 100))
        return clip

    def close(self) -> None:
        self.worker.close()
