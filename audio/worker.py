"""An object in a process of its own, so that native code that crashes or hangs cannot take the game along."""

import ctypes
import os
import pickle
import platform
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

__all__ = ["Worker", "WorkerError", "release_memory"]

# Plain subprocess, because multiprocessing would import the parent's main module again in each worker.
_BOOT = "import sys; sys.path[:] = sys.argv[2:]; from audio.worker import _serve; _serve()"
_INTERRUPT = b"interrupt"
_IDLE_SECONDS = 1.0
_PR_SET_PDEATHSIG = 1
# Left in the heap, a long sentence's tensors take 80 MB more. Huge pages make up for mapping each afresh.
_ALLOCATOR = "glibc.malloc.mmap_threshold=2000000:glibc.malloc.trim_threshold=4000000:glibc.malloc.hugetlb=1"

_Messages = queue.SimpleQueue[bytes | None]  # None ends them


class WorkerError(Exception):
    """The object raised an exception, or its process crashed or hung."""


class Worker:
    """Builds `factory(*args)` in a new process, and returns without waiting for it.

    The factory, arguments and results must be picklable. After a crash, a hang or a failed build,
    `alive` is false and every call fails until `restart`. An exception in a method does no such harm.
    On Linux the process ends with the thread that started it.
    """

    def __init__(self, factory: Callable[..., object], *args: object, niceness: int = 0) -> None:
        self._recipe, self._niceness = pickle.dumps((factory, args)), niceness
        self._calling = threading.RLock()
        self._closed = self._built = False
        self._start()

    @property
    def alive(self) -> bool:
        return self._failure is None and self._process.poll() is None

    def wait_ready(self, timeout: float | None = None) -> None:
        """Wait until the object is built."""
        with self._calling:
            if not self._built and self._failure is None:
                self._built, problem = self._reply(timeout)
                if not self._built:
                    self._stop(problem)
            if self._failure is not None:
                raise WorkerError(self._failure)

    def call(self, method: str, *args: object, timeout: float | None = None) -> Any:
        """Calls run one at a time. The first gives the build as long again, unless `wait_ready` ran."""
        with self._calling:
            self.wait_ready(timeout)
            self._requests.put(pickle.dumps((method, args)))
            succeeded, value = self._reply(timeout)
        if not succeeded:
            raise WorkerError(value)
        return value

    def interrupt(self) -> None:
        """Have the object's `interrupt` method run at once, beside any call in progress."""
        self._requests.put(_INTERRUPT)

    def restart(self) -> None:
        self._stop("it was restarted")
        with self._calling:
            self._start()
        if self._closed:
            self.close()

    def close(self) -> None:
        """End the process. A call in progress on another thread fails at once."""
        self._closed = True
        self._stop("it was closed")

    def _start(self) -> None:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS * bool(
                self._niceness
            )
        self._process = process = subprocess.Popen(
            [sys.executable, "-c", _BOOT, str(self._niceness), *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if os.environ.get("VOICE_HOST_DEBUG") else subprocess.DEVNULL,
            env={"GLIBC_TUNABLES": _ALLOCATOR, **os.environ, "ORT_DISABLE_TELEMETRY": "1"},
            process_group=None if sys.platform == "win32" else 0,  # out of reach of Ctrl-C
            creationflags=flags,
        )
        self.pid, self._requests, self._replies = process.pid, _Messages(), _Messages()
        self._built = False
        self._failure: str | None = None
        self._requests.put(self._recipe)
        # Threads do the piping, because a frozen process would block a plain write.
        threading.Thread(target=_send, args=(self._requests, process.stdin), daemon=True).start()
        threading.Thread(target=_receive, args=(process.stdout, self._replies.put), daemon=True).start()

    def _reply(self, timeout: float | None) -> Any:
        try:
            if reply := self._replies.get(timeout=timeout):
                return pickle.loads(reply)
            self._stop("it crashed")
        except queue.Empty:
            self._stop("it stopped responding")
        raise WorkerError(self._failure)

    def _stop(self, reason: str) -> None:
        self._failure = self._failure or reason
        self._requests.put(None)
        self._process.kill()
        self._process.wait()


def release_memory() -> None:
    """glibc keeps what was freed, so a process would stay as large as its longest sentence made it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _send(messages: _Messages, pipe: IO[bytes]) -> None:
    with suppress(OSError), pipe:
        while message := messages.get():
            pickle.dump(message, pipe)
            pipe.flush()


def _receive(pipe: IO[bytes], take: Callable[[bytes | None], None]) -> None:
    with suppress(OSError, EOFError, pickle.UnpicklingError), pipe:
        while True:
            take(pickle.load(pipe))
    take(None)


def _serve() -> None:
    """The worker's side. The object lives on the main thread, as the system's voice demands."""
    niceness = int(sys.argv[1])
    del sys.argv[1:]
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":  # the kernel then kills it, even if native code is holding the GIL
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if niceness and sys.platform != "win32":
        os.nice(niceness)

    # Libraries print to standard output, so the conversation moves off it.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)

    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    target = None

    def take(request: bytes | None) -> None:
        if request is None:
            os._exit(0)
        elif request != _INTERRUPT:
            requests.put(request)
        elif interrupt := getattr(target, "interrupt", None):
            interrupt()

    threading.Thread(target=_receive, args=(incoming, take), daemon=True).start()
    while True:
        try:
            request = requests.get(timeout=_IDLE_SECONDS)
        except queue.Empty:
            release_memory()
            request = requests.get()
        try:
            wanted, args = pickle.loads(request)
            if target is None:
                target, reply = wanted(*args), pickle.dumps((True, None))
            else:
                reply = pickle.dumps((True, getattr(target, wanted)(*args)))
        except Exception as error:
            reply = pickle.dumps((False, str(error) or type(error).__name__))
        pickle.dump(reply, outgoing)
        outgoing.flush()
