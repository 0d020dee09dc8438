import ctypes
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from audio.worker import Worker, WorkerError


class Subject:
    def __init__(self, total=0):
        if total < 0:
            raise ValueError("the total is negative")
        self.total = total

    def add(self, number):
        print("noise")
        os.write(2, b"noise")
        self.total += number
        return self.total

    def crash(self):
        os.abort()

    def hang(self):
        ctypes.PyDLL(None).sleep(600)  # holds the GIL, as stuck native code may

    def niceness(self):
        return os.nice(0)


@pytest.fixture
def worker():
    with closing(Worker(Subject, 1)) as worker:
        yield worker


def test_keeps_state_between_calls_and_prints_nothing(capfd, monkeypatch):
    monkeypatch.delenv("VOICE_HOST_DEBUG", raising=False)
    with closing(Worker(Subject, 1, niceness=1)) as worker:
        assert [worker.call("add", 2), worker.call("add", 3)] == [3, 6]
        assert worker.call("niceness") == min(19, os.nice(0) + 1)
    assert capfd.readouterr() == ("", "")


def test_survives_an_exception_and_ctrl_c(worker):
    with pytest.raises(WorkerError, match="unsupported operand"):
        worker.call("add", "two")
    os.kill(worker.pid, signal.SIGINT)
    assert worker.call("add", 1) == 2


def test_a_failed_build_gives_its_reason_every_time():
    with closing(Worker(Subject, -1)) as worker:
        for _ in range(2):
            with pytest.raises(WorkerError, match="the total is negative"):
                worker.call("add", 1)
        assert not worker.alive


@pytest.mark.parametrize(
    ("method", "timeout", "reason"), [("crash", 60, "crashed"), ("hang", 0.2, "responding")]
)
def test_restarts_after_a_crash_or_hang(worker, method, timeout, reason):
    worker.wait_ready()
    with pytest.raises(WorkerError, match=reason):
        worker.call(method, timeout=timeout)
    assert not worker.alive
    worker.restart()
    assert worker.call("add", 1) == 2


def test_a_large_request_to_a_frozen_process_times_out(worker):
    worker.wait_ready()
    os.kill(worker.pid, signal.SIGSTOP)
    with pytest.raises(WorkerError, match="responding"):
        worker.call("add", bytes(5_000_000), timeout=0.2)


def test_closing_ends_a_call_in_progress(worker):
    threading.Timer(0.3, worker.close).start()
    with pytest.raises(WorkerError, match="closed"):
        worker.call("hang")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_hung_worker_dies_with_its_parent():
    script = (
        "from audio.worker import Worker; from tests.audio.test_worker import Subject\n"
        "worker = Worker(Subject); worker.wait_ready(); print(worker.pid, flush=True); worker.call('hang')"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        time.sleep(0.2)
        parent.kill()

    def running():
        try:
            with open(f"/proc/{pid}/stat") as stat:
                return stat.read().split()[2] != "Z"
        except OSError:
            return False

    deadline = time.monotonic() + 20
    while running() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not running()
