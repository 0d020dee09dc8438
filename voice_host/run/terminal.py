"""What is printed: captions, secrets, and a status block at the foot of a real terminal."""

import math
import os
import shutil
import sys
from contextlib import suppress
from typing import TextIO

from wcwidth import wcswidth

from voice_host.dialogue.effects import Show
from voice_host.scene import Scene
from voice_host.text import printable

_LABELS = {"host": "Host: ", "players": "Heard: ", "secret": "Secret: "}
_COLOURS = {"host": "1;36", "players": "32", "secret": "1;35"}
_WIPE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Terminal:
    def __init__(self, stream: TextIO | None = None) -> None:
        self._stream = stream or sys.stdout
        self._is_terminal = self._stream.isatty() and os.environ.get("TERM") != "dumb"
        self._colour = self._is_terminal and not os.environ.get("NO_COLOR")
        self.plain = True  # until the loop knows what the players want
        self._status: list[str] = []
        self._typed = ""
        self._standings = ""
        if self._is_terminal and sys.platform == "win32":
            os.system("")  # switches the console to escape sequences

    @property
    def _redraws(self) -> bool:
        return self._is_terminal and not self.plain

    def show(self, show: Show) -> None:
        label = _LABELS[show.kind]
        if self._colour and not self.plain:
            label = f"\x1b[{_COLOURS[show.kind]}m{label}\x1b[0m"
        self._line(label + printable(show.text))

    def note(self, text: str) -> None:
        self._line(printable(text))

    def wipe(self) -> None:
        if self._is_terminal:
            self._status, self._typed = [], ""
            self._write(_WIPE_SCREEN_AND_SCROLLBACK)

    def refresh(self, scene: Scene, typed: str, *, listening: bool) -> None:
        standings = "   ".join(f"{name} {at}" for name, at in scene.standings.items())
        if not self._redraws:
            if standings != self._standings:
                self._standings = standings
                if standings:
                    self.note(f"Standings: {standings}")
            self._echo(typed)
            return
        parts = ["paused" if scene.paused else "listening" if listening else "not listening"]
        if scene.clock:
            parts.append(
                f"{math.ceil(scene.clock.seconds_left)} s{'' if scene.clock.running else ', stopped'}"
            )
        width = shutil.get_terminal_size().columns - 1
        status = [
            _fit(f"[{' | '.join(parts)}]   {standings}", width),
            "> " + _fit(typed[::-1], width - 2)[::-1],
        ]
        if status != self._status:
            self._erase_status()
            self._status = status
            self._write("\n".join(status))

    def close(self) -> None:
        self._erase_status()
        self._echo("")

    def _echo(self, typed: str) -> None:
        """Without a status block, typing is echoed as a terminal would do it."""
        if typed != self._typed:
            kept = next(n for n in range(len(typed), -1, -1) if self._typed.startswith(typed[:n]))
            self._write("\b \b" * (len(self._typed) - kept) + printable(typed[kept:]))
            self._typed = typed

    def _line(self, text: str) -> None:
        self._erase_status()
        self._echo("")
        self._write(text + "\n")

    def _erase_status(self) -> None:
        if self._status:
            self._write("\r" + "\x1b[A" * (len(self._status) - 1) + "\x1b[J")
            self._status = []

    def _write(self, text: str) -> None:
        # The game goes on by voice when the terminal has gone.
        with suppress(OSError, ValueError):
            encoding = self._stream.encoding or "utf-8"
            self._stream.write(text.encode(encoding, "replace").decode(encoding))
            self._stream.flush()


def _fit(text: str, width: int) -> str:
    text = printable(text)[: max(0, width)]
    while text and wcswidth(text) > width:
        text = text[:-1]
    return text
