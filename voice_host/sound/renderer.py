"""Renders sentences: first those about to be said, then those that may be."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from audio.clip import Clip
from voice_host.sound.voicing import InterruptedRenderError, Voicing

CACHE_BYTES = 32_000_000  # about six minutes of speech

_MOST_WISHES = 60
_GIVE_WAY_SECONDS = 1.5  # bounded, because some tables never stop talking


class Renderer:
    def __init__(self, voicing: Voicing, recognising: Callable[[], bool]) -> None:
        self._voicing, self._recognising = voicing, recognising
        self._changed = threading.Condition()
        self._cache: dict[str, Clip | None] = {}  # the latest used is last. None where no voice worked
        self._needed: Sequence[str] = ()
        self._wishes: Sequence[str] = ()
        self._rendering: tuple[str, float] | None = None  # a sentence and its rate
        self._closed = False
        self.rate = 1.0
        self.thread = threading.Thread(target=self._run, name="renderer", daemon=True)
        self.thread.start()

    def set_rate(self, rate: float) -> None:
        with self._changed:
            if rate != self.rate:
                self.rate, self._cache = rate, {}
                self._reconsider()

    def need(self, sentences: Sequence[str]) -> None:
        """The next few sentences to be said, in order."""
        with self._changed:
            self._needed = sentences
            self._cache = {kept: clip for kept, clip in self._cache.items() if clip or kept in sentences}
            self._reconsider()

    def wish(self, sentences: Sequence[str]) -> None:
        with self._changed:
            self._wishes = list(dict.fromkeys(sentences))[:_MOST_WISHES]
            self._reconsider()

    def take(self, sentence: str, hushed: threading.Event) -> Clip | None:
        """Wait for a needed sentence. None if hushed, or if no voice works."""
        with self._changed:
            while not hushed.is_set():
                if sentence in self._cache:
                    clip = self._cache[sentence] = self._cache.pop(sentence)
                    return clip
                self._changed.wait(0.05)
        return None

    def forget(self) -> None:
        with self._changed:
            self._wishes, self._cache = (), {}
            self._reconsider()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._voicing.close()

    def _reconsider(self) -> None:
        urgent = self._missing(self._needed)
        if urgent and self._rendering not in (None, urgent):
            self._voicing.interrupt()
        self._changed.notify_all()

    def _missing(self, sentences: Sequence[str]) -> tuple[str, float] | None:
        return next(((sentence, self.rate) for sentence in sentences if sentence not in self._cache), None)

    def _choose(self) -> tuple[str, float] | None:
        give_way_until = None
        while not self._closed:
            if urgent := self._missing(self._needed):
                return urgent
            if wished := self._missing(self._wishes):
                give_way_until = give_way_until or time.monotonic() + _GIVE_WAY_SECONDS
                if not self._recognising() or time.monotonic() > give_way_until:
                    return wished
            self._changed.wait(0.05 if wished else None)
        return None

    def _run(self) -> None:
        self._voicing.start()
        while True:
            with self._changed:
                self._rendering = None
                self._rendering = key = self._choose()
            if key is None:
                return
            with suppress(InterruptedRenderError):
                self._store(self._voicing.render(*key), *key)

    def _store(self, clip: Clip | None, sentence: str, rate: float) -> None:
        with self._changed:
            if rate == self.rate:
                self._cache[sentence] = clip
            spare = [old for old in self._cache if old not in self._needed and old not in self._wishes]
            while spare and sum(kept.samples.nbytes for kept in self._cache.values() if kept) > CACHE_BYTES:
                del self._cache[spare.pop(0)]
            self._changed.notify_all()
