"""Installed as a user would, outside the checkout. These tests fetch packages."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from harness.running import TEAMS, run
from harness.speakers import speak
from harness.voice_game import VoiceGame
from scripts.supported import OLDEST_GLIBC, OLDEST_MACOS, PYTHONS

ROOT = Path(__file__).resolve().parents[1]
UV = Path(sys.executable).with_name("uv")
OLDEST_PYTHON, *_, NEWEST_PYTHON = (f"{major}.{minor}" for major, minor in PYTHONS)
LINUX = "manylinux_{}_{}".format(*OLDEST_GLIBC)
PLATFORMS = [f"x86_64-{LINUX}", f"aarch64-{LINUX}", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
# These few are pure Python, and are published only as source.
WHEELS_ONLY = ("--only-binary", ":all:", "--no-binary", "gruut-lang-en", "--no-binary", "srt")


def call(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


@pytest.fixture(autouse=True)
def _only_what_is_installed(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The checkout as it stands, committed or not."""
    copy = tmp_path_factory.mktemp("repository")
    listing = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT, text=True)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ("git", "-C", copy, "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    call(*git, "init", "-q")
    call(*git, "add", "-A")
    call(*git, "commit", "-qm", "Test", "--no-verify", "--no-gpg-sign")
    return copy


def readme_install():
    """The words of the README's own line."""
    return shlex.split(re.search(r"pip install [^`\n]+", (ROOT / "README.md").read_text())[0])


@pytest.fixture(scope="module")
def venv(repository, tmp_path_factory):
    """The newest versions that pyproject.toml allows, with no lock. uv stands in for pip, which is slower."""
    venv = tmp_path_factory.mktemp("venv")
    call(UV, "venv", "-q", "--python", sys.executable, venv)
    call(UV, *readme_install(), "-q", "--no-config", "--refresh", "--python", venv, cwd=repository)
    return venv


def test_an_install_without_the_lock_has_its_data_and_judges_a_recording(repository, venv, home, tmp_path):
    [installed] = venv.glob("lib/*/site-packages")
    for package in ("audio", "engine", "grammars", "voice_host"):
        files = [path for path in (repository / package).rglob("*") if path.is_file()]
        assert [path for path in files if not (installed / path.relative_to(repository)).exists()] == []
    host = {"command": venv / "bin/voice-host", "cwd": tmp_path}
    assert "factoid" in run("decks", "list", **host).stdout.lower()
    speak("Final answer, Jupiter.").write(tmp_path / "said.wav")
    cases = [{"kind": "open", "answer": answer, "audio": "said.wav"} for answer in ("Jupiter", "Saturn")]
    judged = run("judge", typed="\n".join(map(json.dumps, cases)), **host).stdout.splitlines()
    assert [json.loads(line).get("verdict", line) for line in judged] == ["right", "wrong"]


@pytest.fixture
def clone(repository, tmp_path, monkeypatch):
    """A fresh clone, on a machine that has no models yet."""
    call("git", "clone", "-q", repository, tmp_path / "clone")
    for voice in ("john", "cori"):
        speak(f"{time.time()}", voice)  # loads the players' voices, while their models can still be found
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    return tmp_path / "clone"


@pytest.mark.full
@pytest.mark.timeout(2400)
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_by_pip_plays_a_whole_quiz_by_voice(clone, card, home, tmp_path, source):
    call(sys.executable, "-m", "venv", tmp_path / "venv")
    pip, url = tmp_path / "venv/bin/pip", f"git+file://localhost{clone}"  # an older pip wants a host
    if source == "wheel":
        call(pip, "wheel", "-q", "--no-deps", "-w", tmp_path, clone)
        url = next(tmp_path.glob("*.whl")).as_uri()
    call(pip, "install", "-q", f"voice-host[piper] @ {url}", cwd=tmp_path)
    shutil.rmtree(clone)
    command = tmp_path / "venv/bin/voice-host"
    for model in ("whisper-base", "piper", "minilm"):
        call(command, "models", "get", model)
    quiz = ("play", "quiz", "--players", "Maria, David", "--length", "quick", "--seed", 1)
    with VoiceGame(card, home, *quiz, command=command) as game:
        game.play()
    assert_played_well(game)


@pytest.mark.full
@pytest.mark.timeout(3000)
def test_scripts_play_in_a_fresh_clone_plays_a_whole_classic_game_by_voice(clone, card, home):
    classic = ("play", "classic", *TEAMS, "--length", "quick", "--seed", 1)
    with VoiceGame(card, home, *classic, command=clone / "scripts/play") as game:
        assert game.wait_until(lambda: game.all("listen"), timeout=1200)
        game.play()
    assert_played_well(game)


def assert_played_well(game):
    assert game.last("game_over")["winners"]
    assert sum(verdict["verdict"] == "right" for verdict in game.all("verdict")) >= 5
    assert "system voice" not in game.printed


def test_every_dependency_stops_short_of_an_unknown_interface():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = map(Requirement, [*project["dependencies"], *project["optional-dependencies"]["piper"]])
    unbounded = [
        each.name for each in wanted if not {"<", "=="} & {limit.operator for limit in each.specifier}
    ]
    assert unbounded == ["pywin32"]


def test_a_mac_without_the_lock_gets_no_pyobjc(monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", f"{OLDEST_MACOS[0]}.0")
    resolve = [UV, "pip", "compile", "-q", "--no-config", "--extra=piper", "--python-platform=macos"]
    resolved = subprocess.check_output([*resolve, "pyproject.toml"], cwd=ROOT, text=True)
    assert ("piper-tts==" in resolved, "pyobjc" in resolved) == (True, False)


@pytest.mark.parametrize("python", [pytest.param(OLDEST_PYTHON, marks=pytest.mark.full), NEWEST_PYTHON])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_lock_has_wheels_for_all_that_set_up_lets_through(platform, python, tmp_path, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", f"{OLDEST_MACOS[0]}.0")
    call(
        *(UV, "pip", "install", "-q", "--dry-run", "--target", tmp_path, "-r", "requirements/play.txt"),
        *("--python-platform", platform, "--python-version", python, *WHEELS_ONLY),
        cwd=ROOT,
    )


@pytest.mark.parametrize("lock", sorted(ROOT.glob("requirements/*.txt")), ids=lambda lock: lock.name)
def test_no_lock_has_the_marker_that_crashes_pip_24_and_25(lock):
    assert "platform_release" not in lock.read_text()
