"""What a process and its workers hold and use."""

from collections import Counter

import psutil


def family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def megabytes(processes: list[psutil.Process]) -> float:
    """What they would hold with nothing else running: their own pages, and each mapped file once."""
    own, files = 0, Counter()
    for process in processes:
        maps = process.memory_maps()
        own += sum(each.anonymous + each.swap for each in maps)
        files |= Counter({each.path: each.rss - each.anonymous for each in maps})
    return (own + files.total()) / 1e6


def processor_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)
