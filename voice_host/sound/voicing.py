"""Chooses the voice, and mends or replaces it when it fails."""

import importlib.util
import logging
import time
from collections.abc import Callable, Iterable
from typing import Any

from audio.clip import Clip, join
from audio.models import ModelError, installed, verify
from audio.voices import SENTENCE_GAP, IsolatedVoice, PiperVoice, SystemVoice
from voice_host import folders
from voice_host.events import Event, Fault, Recovered
from voice_host.sound import messages

PATIENCE = 10.0  # seconds that a short sentence may take before the voice counts as hung

_NICENESS = 2  # recognition comes first
_RETRY_SECONDS = 15.0


class InterruptedRenderError(Exception):
    pass


class Voicing:
    """`start` and `render` belong to one thread. The rest may be called from any."""

    def __init__(self, choice: str, report: Callable[[Event], None]) -> None:
        self._report = report
        self._closed = self._interrupted = self._faulty = self._has_spoken = False
        self._retry_at = 0.0
        self._manner: dict[str, Any] = {"niceness": _NICENESS, "patience": PATIENCE}
        self._has_piper, models = importlib.util.find_spec("piper") is not None, folders.models()
        is_fetched = self._has_piper and (models / "piper").exists()
        self._wants_piper = choice == "piper" or (choice == "auto" and is_fetched)
        model = installed(models, "piper") if self._wants_piper and is_fetched else None
        self._voice = (
            IsolatedVoice(PiperVoice, model, **self._manner) if model else SystemVoice(**self._manner)
        )

    def start(self) -> None:
        """Check the model while it loads, since a damaged one may load and then babble."""
        try:
            if self._wants_piper and not self._has_piper:
                self._fall_back(messages.NO_PIPER)
            elif self._wants_piper:
                verify(folders.models(), "piper")
        except ModelError as error:
            self._fall_back(str(error))

    def render(self, sentence: str, rate: float) -> Clip | None:
        """None if no voice works."""
        if time.monotonic() < self._retry_at:
            return None
        failures = 0
        while not self._closed:
            self._interrupted = False
            try:
                clip = self._voice.render(sentence, rate)
            except Exception:
                if self._interrupted and self._voice.worker.alive:
                    raise InterruptedRenderError from None
                logging.getLogger(__name__).exception("The voice failed")
                failures += 1
                if not self._mend(failures):
                    break
            else:
                self._retry_at, self._has_spoken = 0.0, True
                if self._faulty:
                    self._faulty = False
                    self._report(Recovered("voice"))
                return clip
        return None

    def render_all(self, sentences: Iterable[str], rate: float) -> Clip | None:
        """As one sound. None if no voice works."""
        clips = [self.render(sentence, rate) for sentence in sentences]
        return join([clip for clip in clips if clip], SENTENCE_GAP) if all(clips) else None

    def interrupt(self) -> None:
        self._interrupted = True
        self._voice.worker.interrupt()

    def close(self) -> None:
        self._closed = True
        self._voice.close()

    def _mend(self, failures: int) -> bool:
        """Whether the sentence is worth another try."""
        if failures == 1:
            if self._has_spoken and not self._faulty:
                self._fault(messages.VOICE_RESTARTING)
            self._voice.worker.restart()
        elif not isinstance(self._voice, SystemVoice):
            self._fall_back(messages.PIPER_FAILED)
        else:
            if not self._retry_at:
                self._fault(messages.NO_VOICE)
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            return False
        return True

    def _fall_back(self, reason: str) -> None:
        self._fault(messages.using_system_voice(reason))
        if not self._closed and not isinstance(self._voice, SystemVoice):
            self._voice.close()
            self._voice = SystemVoice(**self._manner)

    def _fault(self, message: str) -> None:
        self._faulty = True
        if not self._closed:
            self._report(Fault("voice", message))
