import platform
import time
from contextlib import closing

import psutil
import pytest

from audio.worker import Worker


class Hoarder:
    def work(self):
        blocks = [b"x" * (50_000 + n) for n in range(1000)]
        self.kept = blocks[::50] + blocks[-1:]  # so that the heap cannot simply shrink


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc keeps freed memory like this")
def test_an_idle_worker_gives_back_what_its_work_freed():
    with closing(Worker(Hoarder)) as worker:
        worker.wait_ready()
        process, deadline = psutil.Process(worker.pid), time.monotonic() + 30
        before = process.memory_info().rss
        worker.call("work")
        while process.memory_info().rss > before + 20e6:
            assert time.monotonic() < deadline
            time.sleep(0.1)
