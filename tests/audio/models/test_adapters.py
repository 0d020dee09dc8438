import json
import shutil

import pytest

from audio import models
from voice_host import folders


@pytest.fixture
def released(tmp_path):
    """A Whisper with the first release's manifest, which names no adapter."""
    place = shutil.copytree(folders.models() / "whisper-tiny", tmp_path / "old/whisper-tiny")
    manifest = json.loads((place / "manifest.json").read_text())
    del manifest["adapter"]
    (place / "manifest.json").write_text(json.dumps(manifest | {"version": 1}))
    return place


def test_a_whisper_from_another_version_is_named_and_replaced(released):
    assert models.installed(released.parent, "whisper-tiny") is None
    with pytest.raises(models.ModelError, match=r"another version.*voice-host models get whisper-tiny"):
        models.verify(released.parent, "whisper-tiny")
    models.fetch(released.parent, "whisper-tiny", folders.models() / "whisper-tiny")
    assert models.verify(released.parent, "whisper-tiny") == released


def test_a_copy_from_another_version_is_refused(released, tmp_path):
    with pytest.raises(models.SourceError, match="another version"):
        models.fetch(tmp_path / "new", "whisper-tiny", released)


def test_a_voice_from_the_first_release_still_serves(tmp_path):
    (place := tmp_path / "piper").mkdir()
    manifest = json.loads((folders.models() / "piper/manifest.json").read_text())
    for name in manifest["files"]:
        (place / name).symlink_to(folders.models() / "piper" / name)
    (place / "manifest.json").write_text(
        json.dumps({"version": 1, "name": "piper", "files": manifest["files"]})
    )
    assert models.verify(tmp_path, "piper") == place
