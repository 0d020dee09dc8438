"""Single keys from a terminal, or whole lines from a pipe, and the signals to stop."""

import select
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from queue import Queue
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prompt_toolkit.input import Input

_LONGEST_LINE = 8192
_POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Key:
    name: str  # a character, or a name such as "enter"


@dataclass(frozen=True)
class Signalled:
    at_once: bool  # with no spoken goodbye


@dataclass(frozen=True)
class InputEnded:
    pass


Report = Callable[[Key | Signalled | InputEnded | None], None]
_NAMES = {"c-m": "enter", "c-j": "enter", "c-h": "backspace", "c-u": "clear"}


@contextmanager
def catching_signals(report: Report) -> Iterator[None]:
    with ExitStack() as handlers:
        for name in {"SIGINT", "SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
            before = signal.signal(
                signal.Signals[name], lambda got, _: report(Signalled(got != signal.SIGINT))
            )
            handlers.callback(signal.signal, signal.Signals[name], before)
        yield


@contextmanager
def reading_input(report: Report, lines: Queue[str]) -> Iterator[None]:
    """Leaves the terminal as it found it. A piped line goes to `lines`, and is reported as None."""
    if not sys.stdin.isatty():
        threading.Thread(target=_read_lines, args=(report, lines), name="input", daemon=True).start()
        yield
        return
    from prompt_toolkit.input import create_input

    keyboard, stop = create_input(), threading.Event()
    reader = threading.Thread(target=_read_keys, args=(keyboard, report, stop), name="input", daemon=True)
    with keyboard.raw_mode():
        reader.start()
        try:
            yield
        finally:
            stop.set()
            reader.join(1)


def _read_lines(report: Report, lines: Queue[str]) -> None:
    # A file object of its own: Python aborts at exit if a thread is still blocked on `sys.stdin`.
    with suppress(OSError, ValueError), open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
        while line := pipe.readline(_LONGEST_LINE):
            lines.put(line.decode("utf-8-sig", "replace").rstrip("\r\n"))
            report(None)
            while line and not line.endswith(b"\n"):
                line = pipe.readline(_LONGEST_LINE)
    report(InputEnded())


def _read_keys(keyboard: "Input", report: Report, stop: threading.Event) -> None:
    with suppress(OSError, ValueError):
        while not stop.is_set() and not keyboard.closed:
            if sys.platform == "win32":
                time.sleep(_POLL_SECONDS)
            else:
                select.select([keyboard.fileno()], [], [], _POLL_SECONDS)
            # A lone Escape is known to be one only when nothing follows it.
            for press in keyboard.read_keys() or keyboard.flush_keys():
                name = str(getattr(press.key, "value", press.key))
                report(Signalled(at_once=False) if name in ("c-c", "c-d") else Key(_NAMES.get(name, name)))
    if not stop.is_set():
        report(InputEnded())
