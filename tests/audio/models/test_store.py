import hashlib
import json
import os
import random
import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from audio import models
from audio.models import ModelError, SourceError
from audio.models.catalogue import Model
from harness.running import run
from harness.vosk_model import VOSK_ZIP

COMMIT = "c" * 40
FILES = {"voice.onnx.json": b'{"rate": 1}', "voice.onnx": random.Random(0).randbytes(600_000)}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        assert "Authorization" not in self.headers
        server, name = self.server, self.path.rpartition("/")[2]
        server.requests.append((name, self.headers["Range"]))
        if server.refusals:
            return self.send_error(server.refusals.pop())
        if name not in server.files:
            return self.send_error(404)
        start = int(self.headers["Range"][6:-1]) if self.headers["Range"] and server.ranges else 0
        body = server.files[name][start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        if start:
            size = len(server.files[name])
            self.send_header("Content-Range", f"bytes {start}-{size - 1}/{size}")
        self.end_headers()
        return self.wfile.write(body[: max(0, min(server.dies_at - start, server.most_sent))])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    """Publishes, on the loopback address, a small voice as the hub would and the Vosk test model plainly."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files = FILES | {"vosk.zip": VOSK_ZIP.read_bytes()}
        server.requests, server.ranges, server.dies_at = [], True, 10**9
        server.refusals, server.most_sent = [], 10**9
        server.url = f"http://127.0.0.1:{server.server_port}"
        for name, family, files in (("piper", "piper", FILES), ("vosk-small", "vosk", ["vosk.zip"])):
            pinned = {file: hashlib.sha256(server.files[file]).hexdigest() for file in files}
            size = sum(len(server.files[file]) for file in files)
            url = f"https://huggingface.co/some/voices/resolve/{COMMIT}/en" if name == "piper" else server.url
            monkeypatch.setitem(models.CATALOGUE, name, Model(name, family, "", url, size, pinned))
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("HF_TOKEN", "never-sent")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr("time.sleep", lambda seconds: None)  # between retries
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_a_download_reports_progress_and_is_not_repeated(server, tmp_path):
    progress = []
    place = models.fetch(tmp_path, "piper", progress=lambda *step: progress.append(step))
    assert (place / "model.onnx").read_bytes() == FILES["voice.onnx"]
    assert progress == sorted(progress)
    assert progress[-1] == (600_011, 600_011)
    server.requests.clear()
    assert models.fetch(tmp_path, "piper") == models.installed(tmp_path, "piper") == place
    assert server.requests == []


@pytest.mark.parametrize("ranges", [True, False])
def test_a_broken_download_installs_nothing_and_is_carried_on_by_the_next_run(server, tmp_path, ranges):
    server.dies_at, server.ranges = 250_000, ranges
    with pytest.raises(ModelError, match="run it again"):
        models.fetch(tmp_path, "piper")
    assert models.installed(tmp_path, "piper") is None
    assert not (tmp_path / "piper").exists()
    server.dies_at, server.requests = 10**9, []
    assert (models.fetch(tmp_path, "piper") / "model.onnx").read_bytes() == FILES["voice.onnx"]
    assert server.requests == [("voice.onnx", "bytes=250000-")]


@pytest.mark.parametrize(("name", "source"), [("piper", None), ("vosk-small", "{url}/vosk.zip")])
def test_a_download_stopped_by_the_user_is_carried_on(server, tmp_path, name, source):
    def stop(done, total):
        if done > 100_000:
            raise KeyboardInterrupt

    source = source and source.format(url=server.url)
    with pytest.raises(KeyboardInterrupt):
        models.fetch(tmp_path, name, source, stop)
    assert models.fetch(tmp_path, name, source) == models.verify(tmp_path, name)
    assert int(server.requests[-1][1][6:-1]) > 99_000


def test_a_line_may_drop_any_number_of_times_while_the_file_grows(server, tmp_path):
    server.most_sent = 50_000
    assert (models.fetch(tmp_path, "piper") / "model.onnx").read_bytes() == FILES["voice.onnx"]


@pytest.mark.parametrize("content", [bytes(600_000), b"<html>Sign in</html>", bytes(2_000_000)], ids=len)
def test_the_wrong_bytes_are_thrown_away(server, tmp_path, content):
    server.files["voice.onnx"] = content
    with pytest.raises(ModelError, match="checksum"):
        models.fetch(tmp_path, "piper")
    assert models.installed(tmp_path, "piper") is None
    server.files |= FILES
    assert models.fetch(tmp_path, "piper")


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize("name", ["piper", "vosk-small"])
def test_a_busy_server_is_tried_again(server, tmp_path, name, status):
    server.refusals = [status] * 3
    assert models.fetch(tmp_path, name) == models.verify(tmp_path, name)
    assert server.refusals == []


def test_a_server_that_stays_down_is_named(server, tmp_path):
    server.refusals = [503] * 99
    with pytest.raises(ModelError, match="503 Service Unavailable"):
        models.fetch(tmp_path, "piper")


def test_hf_endpoint_names_the_hub(server, tmp_path):
    server.files["en_US-ljspeech-medium.onnx.json"] = b"{}"
    elsewhere = {"HF_ENDPOINT": server.url, "VOICE_HOST_MODELS": str(tmp_path)}
    assert "wrong checksum" in run("models", "get", "piper", env=os.environ | elsewhere).stderr
    assert server.requests == [("en_US-ljspeech-medium.onnx.json", None)]


class SocksHandler(Handler):
    """Agrees to connect anywhere, and then answers as the server itself."""

    def handle(self):
        self.rfile.read(3)
        self.wfile.write(b"\5\0")
        self.rfile.read(10)
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        super().handle()


def test_a_socks_proxy_is_used_or_named(server, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    server.RequestHandlerClass = SocksHandler
    monkeypatch.setenv("all_proxy", server.url.replace("http", "socks4"))
    with pytest.raises(ModelError, match=r"proxy must be .*socks5"):
        models.fetch(tmp_path, "vosk-small")
    monkeypatch.setenv("all_proxy", server.url.replace("http", "socks5"))
    assert models.fetch(tmp_path, "vosk-small") == models.verify(tmp_path, "vosk-small")


def test_every_address_on_the_hub_names_a_commit():
    addresses = [model.url for model in models.CATALOGUE.values() if "huggingface.co" in model.url]
    assert addresses
    assert [url for url in addresses if not re.search("/resolve/[0-9a-f]{40}(/|$)", url)] == []


@pytest.mark.parametrize("address", ["http://", "http://127.0.0.1:port/voice.zip", "http://[/voice.zip"])
def test_a_malformed_address_is_refused(tmp_path, address):
    with pytest.raises(SourceError, match="not a web address"):
        models.fetch(tmp_path, "piper", address)


def test_a_zip_made_by_powershell_is_unpacked(server, tmp_path):
    archive = zipped(tmp_path / "voice.zip", {f"inner\\{name}": content for name, content in FILES.items()})
    assert (models.fetch(tmp_path, "piper", archive) / "model.onnx").read_bytes() == FILES["voice.onnx"]


def test_a_missing_file_is_named(server, tmp_path):
    del server.files["voice.onnx"]
    with pytest.raises(ModelError, match=r"voice\.onnx .*404"):
        models.fetch(tmp_path, "piper")


@pytest.mark.parametrize("damage", [lambda content: content[:-1], lambda content: b"x" + content[1:]])
def test_damage_is_found_and_repaired(server, tmp_path, damage):
    file = models.fetch(tmp_path, "piper") / "model.onnx"
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(ModelError, match=r"damaged.*models get piper"):
        models.verify(tmp_path, "piper")
    models.fetch(tmp_path, "piper")
    assert file.read_bytes() == FILES["voice.onnx"]


def test_two_fetches_at_once_download_once(server, tmp_path):
    threads = [threading.Thread(target=models.fetch, args=(tmp_path, "piper")) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert models.verify(tmp_path, "piper")
    assert len(server.requests) == len(FILES)


def test_a_model_comes_from_a_mirror_a_zip_or_another_machine(server, tmp_path):
    first = models.fetch(tmp_path / "a", "piper", f"{server.url}/mirror/")
    archive = zipped(tmp_path / "voice.zip", {f"inner/{name}": content for name, content in FILES.items()})
    for index, source in enumerate((archive, first, first.parent)):
        place = models.fetch(tmp_path / str(index), "piper", str(source))
        assert (place / "model.onnx").read_bytes() == FILES["voice.onnx"]


def test_other_files_under_the_right_names_are_refused(server, tmp_path):
    with pytest.raises(SourceError, match="not the file published"):
        models.fetch(tmp_path, "piper", zipped(tmp_path / "voice.zip", FILES | {"voice.onnx": b"other"}))


@pytest.mark.parametrize("source", [None, "{url}/vosk.zip", str(VOSK_ZIP)])
def test_vosk_is_unpacked(server, tmp_path, source):
    place = models.fetch(tmp_path, "vosk-small", source and source.format(url=server.url))
    assert (place / "graph/HCLr.fst").stat().st_size
    assert models.verify(tmp_path, "vosk-small") == place


def test_a_vosk_model_with_an_empty_graph_is_refused(tmp_path):
    with zipfile.ZipFile(VOSK_ZIP) as archive:
        files = {name: b"" if "HCLr" in name else archive.read(name) for name in archive.namelist()}
    with pytest.raises(SourceError, match=r"HCLr\.fst"):
        models.fetch(tmp_path, "vosk-small", zipped(tmp_path / "bad.zip", files))


@pytest.mark.parametrize("name", ["../../escaped", "a/../../../escaped", "..\\..\\escaped", "{tmp}/escaped"])
def test_a_zip_cannot_write_outside_its_folder(tmp_path, name):
    archive = zipped(tmp_path / "bad.zip", {name.format(tmp=tmp_path): b"x"})
    with pytest.raises(SourceError, match="outside"):
        models.fetch(tmp_path / "models", "vosk-small", archive)
    assert list(tmp_path.rglob("escaped")) == []


def test_a_file_that_is_no_zip_is_refused(tmp_path):
    (tmp_path / "notes.zip").write_bytes(b"notes")
    with pytest.raises(SourceError, match="not a zip"):
        models.fetch(tmp_path, "vosk-small", tmp_path / "notes.zip")


def test_a_version_1_manifest_is_read_and_a_later_one_is_not(tmp_path):
    digest = "2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881"
    manifest = {"version": 1, "name": "piper", "files": {"model.onnx": {"size": 1, "sha256": digest}}}
    (tmp_path / "piper").mkdir()
    (tmp_path / "piper/model.onnx").write_text("x")
    (tmp_path / "piper/manifest.json").write_text(json.dumps(manifest))
    assert models.verify(tmp_path, "piper")
    (tmp_path / "piper/manifest.json").write_text(json.dumps(manifest | {"version": 3}))
    assert models.installed(tmp_path, "piper") is None
