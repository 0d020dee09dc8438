"""A processor quota for a process and its workers, made of signals, since a cgroup needs privileges."""

import os
import signal
import threading
import time
from contextlib import contextmanager, suppress

import psutil

from harness import memory

_LOOK_SECONDS = 0.01
_PERIOD = 0.1  # as Linux's own: no more than this can be saved up


@contextmanager
def held_to(share: float, pid: int):
    """Gives the processor's seconds so far, by process."""
    used: dict[int, float] = {}
    over = threading.Event()

    def tell_all(number):
        for member in used:
            with suppress(OSError):
                os.kill(member, number)

    def hold():
        credit, before, listed_at = 0.0, time.monotonic(), 0.0
        while not over.wait(_LOOK_SECONDS):
            if (now := time.monotonic()) > listed_at + 0.5:
                listed_at = now
                with suppress(psutil.Error):
                    members = [member.pid for member in memory.family(pid)]
            credit, before = min(share * _PERIOD, credit + share * (now - before)), now
            for member in members:
                with suppress(OSError):
                    seconds = time.clock_gettime(~member << 3 | 2)  # as clock_getcpuclockid makes it
                    credit, used[member] = credit - seconds + used.get(member, 0), seconds
            tell_all(signal.SIGSTOP if credit < 0 else signal.SIGCONT)

    thread = threading.Thread(target=hold)
    thread.start()
    try:
        yield used
    finally:
        over.set()
        thread.join()
        tell_all(signal.SIGCONT)
