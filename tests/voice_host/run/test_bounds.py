"""The real command, given more than it can take at once, and the files that it leaves."""

import re
import resource
import socket
import stat
import subprocess
import sys
import time
from contextlib import ExitStack
from queue import Queue
from urllib.request import ProxyHandler, build_opener

from harness.running import TypedHost, run
from voice_host.run.keyboard import reading_input

QUIZ = ("play", "quiz", "--players", "Greta, Hugo", "--length", "quick")


def test_idle_connections_cost_neither_the_game_nor_a_real_page(home):
    with TypedHost(home, *QUIZ, "--table", "--port", 0) as host, ExitStack() as idle:
        host.next_listen()
        resource.prlimit(host.process.pid, resource.RLIMIT_NOFILE, (256, 256))
        port = int(re.search(r"127\.0\.0\.1:(\d+)", host.printed)[1])
        for _ in range(270):
            idle.enter_context(socket.create_connection(("127.0.0.1", port)))
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/table", timeout=10) as page:
            assert page.status == 200
        host.play_until(lambda: host.all("verdict"))
        assert host.finish() == 0
    assert "can't save" not in host.said()


def test_piped_lines_wait_in_the_pipe_until_they_are_taken(monkeypatch):
    lines, reports = Queue(3), Queue()
    with subprocess.Popen(["yes", "hey host, score"], stdout=subprocess.PIPE) as source:
        monkeypatch.setattr(sys, "stdin", source.stdout)
        with reading_input(reports.put, lines):
            for _ in range(3):
                reports.get(timeout=10)
            time.sleep(0.1)
            assert reports.empty()
            assert lines.get() == "hey host, score"
            assert reports.get(timeout=10) is None
        source.kill()


def test_a_long_script_is_played_to_its_last_line(home):
    printed = run(*QUIZ, "--text", typed="hey host, score\n" * 150 + "hey host, be brief\n")
    assert printed.returncode == 0
    assert '"brief"' in (home / "settings.json").read_text()


def test_a_trace_is_private_even_if_the_file_was_there(home, tmp_path):
    new, old = tmp_path / "new.jsonl", tmp_path / "old.jsonl"
    old.touch(mode=0o644)
    for trace in (new, old):
        run(*QUIZ, "--text", "--trace", trace)
        assert stat.S_IMODE(trace.stat().st_mode) == 0o600


def test_the_host_says_when_a_thread_dies_in_a_game(home):
    broken = (
        "from voice_host import cli; from voice_host.run import keyboard;"
        "keyboard._read_lines = lambda *_: 1 / 0; cli.main()"
    )
    with TypedHost(home, "-c", broken, *QUIZ, command=sys.executable) as host:
        host.wait_to_hear("has stopped working")
    assert str(home / "faults.log") in host.printed
    assert "ZeroDivisionError" in (home / "faults.log").read_text()
