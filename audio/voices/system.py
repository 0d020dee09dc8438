"""The operating system's voice: `say` on a Mac, and elsewhere eSpeak NG or Windows' own, through pyttsx3."""

import contextlib
import re
import subprocess
import sys
import tempfile
import threading
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path

from audio.clip import Clip
from audio.voices.base import IsolatedVoice, Synthesiser

_WORDS_A_MINUTE = 170
# Plain voices that come with macOS or Windows. Many of the others on a Mac are novelties.
_PLAIN_VOICES = ("Samantha", "Alex", "Daniel", "Karen", "Zira", "David", "Hazel")


class SystemVoice(IsolatedVoice):
    """Always in a worker, because pyttsx3 can hang, prints, and needs a main thread of its own."""

    def __init__(self, *, niceness: int = 0, patience: float = 15.0) -> None:
        voice = _MacVoice if sys.platform == "darwin" else _Pyttsx3Voice
        super().__init__(voice, niceness=niceness, patience=patience)


def _plainest(voices: Sequence[str]) -> str | None:
    plain = (voice for name in _PLAIN_VOICES for voice in voices if name.lower() in voice.lower())
    return next(plain, next(iter(voices), None))


class _SavingVoice(Synthesiser):
    def _render_sentence(self, sentence: str, rate: float) -> Clip:
        with tempfile.TemporaryDirectory(prefix="voice-host-") as folder:
            path = Path(folder, "speech.wav")
            self._save(sentence, round(_WORDS_A_MINUTE * rate), path)
            return Clip.read(path)

    @abstractmethod
    def _save(self, sentence: str, words_a_minute: int, path: Path) -> None: ...


class _MacVoice(_SavingVoice):
    def __init__(self) -> None:
        listing = subprocess.check_output(["say", "-v", "?"], encoding="utf-8")
        voice = _plainest(re.findall(r"^(.+?) +en[_-]\w+ +#", listing, re.MULTILINE))
        self._command = ["say", "--data-format=LEI16@22050", *(["-v", voice] if voice else [])]

    def _save(self, sentence: str, words_a_minute: int, path: Path) -> None:
        command = [*self._command, "-r", str(words_a_minute), "-o", str(path)]
        subprocess.run(command, input=sentence, encoding="utf-8", check=True)


class _Pyttsx3Voice(_SavingVoice):
    def __init__(self) -> None:
        import pyttsx3

        self._engine = engine = pyttsx3.Engine()
        self._voice: str | None = None
        if engine.driver_name != "espeak":
            # One Windows voice that is damaged, or has two languages, spoils the whole list.
            with contextlib.suppress(Exception):
                voices = engine.getProperty("voices")
                english = [voice.id for voice in voices if voice.languages[0].startswith("en")]
                self._voice = None if engine.getProperty("voice") in english else _plainest(english)

    def _save(self, sentence: str, words_a_minute: int, path: Path) -> None:
        import pyttsx3

        # An engine serves once: a used one runs commands too early, and stays silent on Windows.
        # The old one must go first, because its destructor unhooks eSpeak's only callback.
        del self._engine
        self._engine = engine = pyttsx3.Engine()
        finished = threading.Event()
        errors: list[Exception] = []
        engine.connect("finished-utterance", lambda **_: finished.set())
        engine.connect("error", lambda exception, **_: errors.append(exception))
        if engine.driver_name == "espeak":
            with contextlib.suppress(ValueError):
                engine.proxy._driver.setProperty("voice", "gmw/en-US")
        elif self._voice:
            engine.setProperty("voice", self._voice)
        engine.setProperty("rate", words_a_minute)
        engine.save_to_file(sentence, str(path))
        engine.runAndWait()
        if errors:
            raise errors[0]
        if engine.driver_name == "espeak":  # the only driver that returns before it has saved
            finished.wait()
