"""The models folder. A model is built beside its place and renamed into it, so it is whole or absent."""

import hashlib
import json
import re
import shutil
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import Any

from audio.models.catalogue import CATALOGUE, Model, ModelError, SourceError
from audio.models.download import Progress, download

_MANIFEST = "manifest.json"
_VERSION = 2  # adds the adapter's checksum
_LARGEST = 8 << 30  # several times the largest Vosk model
_FAULTS = {  # by state: what is wrong, and what getting the model again does
    "not installed": ("not installed", "fetch"),
    "damaged": ("damaged", "repair"),
    "out of date": ("from another version of voice-host", "replace"),
}


def state(place: Path, name: str, *, quick: bool = False) -> str:
    """Either "installed" or one of `_FAULTS`. A quick look checks the files' sizes, and hashes none."""
    model, manifest = _model(name), _manifest(place)
    try:
        is_whole = (
            manifest["version"] in (1, _VERSION)
            and manifest["files"]
            and all(
                (place / file).stat().st_size == facts["size"]
                and (quick or _sum(place / file) == facts["sha256"])
                for file, facts in manifest["files"].items()
            )
        )
    except (OSError, KeyError, TypeError, AttributeError):
        is_whole = False
    if not is_whole:
        return "damaged" if place.exists() else "not installed"
    return "installed" if manifest.get("adapter") == _sum(model.adapter) else "out of date"


def installed(folder: Path, name: str) -> Path | None:
    """The model's folder, if a quick look finds it whole."""
    return folder / name if state(folder / name, name, quick=True) == "installed" else None


def verify(folder: Path, name: str) -> Path:
    """The model's folder, once every byte has been checked. Raises ModelError, with what to do."""
    if found := _FAULTS.get(state(folder / name, name)):
        raise ModelError(
            f"The {name} model is {found[0]}. To {found[1]} it, run: voice-host models get {name}"
        )
    return folder / name


def fetch(
    folder: Path, name: str, source: str | Path | None = None, progress: Progress = lambda done, total: None
) -> Path:
    """Install a model unless it is there and whole. `source` is a URL, a zip file or a folder."""
    from filelock import FileLock

    place, work = folder / name, folder / f".{name}.partial"
    if state(place, name) == "installed":
        return place
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f".{name}.lock"):
            if state(place, name) == "installed":  # another process has just fetched it
                return place
            for scratch in ("built", "unpacked"):
                shutil.rmtree(work / scratch, ignore_errors=True)
            (work / "built").mkdir(parents=True)
            _build(_model(name), _gather(_model(name), source, work, progress), work / "built")
            shutil.rmtree(place, ignore_errors=True)
            (work / "built").rename(place)
            shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        cause = error.strerror or error
        raise ModelError(f"The {name} model could not be put in {folder} ({cause}).") from error
    return place


def check_vosk_folder(folder: Path) -> None:
    """Vosk kills its process over some missing or empty files, so look before loading."""
    graph = ("HCLG.fst",) if (folder / "graph/HCLG.fst").exists() else ("HCLr.fst", "Gr.fst")
    for part in ("am/final.mdl", "conf/mfcc.conf", *(f"graph/{name}" for name in graph)):
        if not (folder / part).is_file() or not (folder / part).stat().st_size:
            raise SourceError(f"{folder} is not a whole Vosk model: {part} is missing or empty.")


def _model(name: str) -> Model:
    if name not in CATALOGUE:
        raise SourceError(f"There is no model called {name}; the models are {', '.join(CATALOGUE)}.")
    return CATALOGUE[name]


def _gather(model: Model, source: str | Path | None, work: Path, progress: Progress) -> Path:
    """A local folder with the model's files somewhere in it."""
    url = str(source or model.url)
    if not url.lower().startswith(("http://", "https://")):
        path = Path(url).expanduser()
        if not (path.is_dir() or path.is_file()):
            raise SourceError(f"{source} is not a file, a folder or a web address.")
        return path if path.is_dir() else _unzipped(path, work)
    if source and (model.family == "vosk" or url.partition("?")[0].endswith(".zip")):
        archive = work / f"{zlib.crc32(url.encode()):x}.zip"  # only the same address may carry on with it
        download(url, archive, progress, _LARGEST)
        try:
            return _unzipped(archive, work)
        finally:
            archive.unlink()
    size, before = model.download_size, 0

    def overall(done: int, _total: int) -> None:
        progress(before + done, size)

    for name, checksum in model.files.items():
        if _sum(path := work / "downloads" / name) != checksum:
            download(f"{url.rstrip('/')}/{name}", path, overall, size - before)
            if _sum(path) != checksum:
                path.unlink()
                raise ModelError(f"{name} arrived with the wrong checksum and was thrown away; try again.")
        before += path.stat().st_size
    return _unzipped(path, work) if model.family == "vosk" else work / "downloads"


def _unzipped(archive: Path, work: Path) -> Path:
    try:
        with zipfile.ZipFile(archive) as zipped:
            if sum(member.file_size for member in zipped.infolist()) > _LARGEST:
                raise SourceError("The zip file unpacks to far more than any model needs.")
            for member in zipped.infolist():
                member.filename = member.filename.replace("\\", "/")  # as Windows PowerShell writes them
                name = PurePosixPath(member.filename)
                if name.is_absolute() or ".." in name.parts or ":" in member.filename:
                    raise SourceError(f"The zip file has an entry outside its own folder: {name}.")
            zipped.extractall(work / "unpacked", zipped.infolist())
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise SourceError(f"The zip file is damaged, or is not a zip file ({error}).") from error
    return work / "unpacked"


def _build(model: Model, source: Path, built: Path) -> None:
    folders = [source, *sorted(source.glob("*/"))]
    if copy := next((folder for folder in folders if _manifest(folder).get("name") == model.name), None):
        if found := _FAULTS.get(state(copy, model.name)):
            raise SourceError(f"The copy of {model.name} in {copy} is {found[0]}.")
        shutil.copytree(copy, built, dirs_exist_ok=True)
        return
    sign = "am/final.mdl" if model.family == "vosk" else [*model.files][-1]
    root = next((folder for folder in folders if (folder / sign).exists()), source)
    if model.family == "vosk":  # Any Vosk model will do here, so there is no checksum to hold it to.
        check_vosk_folder(root)
        shutil.copytree(root, built, dirs_exist_ok=True)
    elif wrong := [name for name, checksum in model.files.items() if _sum(root / name) != checksum]:
        raise SourceError(f"{wrong[0]} is missing, or is not the file published for {model.name}.")
    elif model.adapter:
        from audio.models.convert import convert_whisper

        convert_whisper(root, model.adapter, built)
    else:
        for name in model.files:
            own = re.sub(r".+(?=\.onnx)", "model", name) if model.family == "piper" else Path(name).name
            shutil.copyfile(root / name, built / own)
    files = {
        path.relative_to(built).as_posix(): {"size": path.stat().st_size, "sha256": _sum(path)}
        for path in sorted(built.rglob("*"))
        if path.is_file() and path != built / _MANIFEST
    }
    manifest = {"version": _VERSION, "name": model.name, "adapter": _sum(model.adapter), "files": files}
    (built / _MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")


def _manifest(place: Path) -> dict[str, Any]:
    """Empty if there is none that can be read."""
    try:
        return {**json.loads((place / _MANIFEST).read_bytes())}
    except (OSError, ValueError, TypeError):
        return {}


def _sum(path: Path | None) -> str | None:
    if path is None or not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
