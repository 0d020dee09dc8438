"""Fetching a file. The hub's own client cannot carry on with one that an earlier run began."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from audio.models.catalogue import HUB, ModelError, SourceError

Progress = Callable[[int, int], None]  # bytes so far, bytes in all

_WAITS = (1, 3, 8)  # seconds before each further try, for as long as none gets further than the last


def download(url: str, target: Path, progress: Progress, limit: int) -> None:
    """Adds the rest of the file to whatever `target` holds. No token is sent."""
    import httpx2

    address = url.replace(f"{HUB}/", os.environ.get("HF_ENDPOINT", HUB).rstrip("/") + "/", 1)
    patience = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", 30))
    try:
        client = httpx2.Client(
            headers={"Accept-Encoding": "identity"}, timeout=patience, follow_redirects=True
        )
    except ValueError as error:
        raise ModelError("The system's proxy must be an http://, https:// or socks5:// address.") from error
    target.parent.mkdir(parents=True, exist_ok=True)
    with client, target.open("ab") as file:
        furthest = failures = 0
        while True:
            try:
                rest = {"Range": f"bytes={file.tell()}-"} if file.tell() else {}
                with client.stream("GET", urlsplit(address).geturl(), headers=rest) as response:
                    if response.status_code == httpx2.codes.RANGE_NOT_SATISFIABLE:
                        return
                    if response.raise_for_status().status_code != httpx2.codes.PARTIAL_CONTENT:
                        file.truncate(file.seek(0))
                    total = file.tell() + int(response.headers.get("Content-Length", limit))
                    for chunk in response.iter_bytes():
                        file.write(chunk)
                        if file.tell() > limit:  # and so it fails the caller's check
                            return
                        progress(file.tell(), total)
                return
            except (ValueError, httpx2.InvalidURL, httpx2.UnsupportedProtocol) as error:
                raise SourceError(f"{url} is not a web address that can be fetched.") from error
            except httpx2.HTTPError as error:
                refusal = getattr(error, "response", None)
                is_final = refusal is not None and refusal.is_client_error and refusal.status_code != 429
                failures, furthest = 0 if file.tell() > furthest else failures, max(furthest, file.tell())
                if is_final or failures == len(_WAITS):
                    why = error if refusal is None else f"{refusal.status_code} {refusal.reason_phrase}"
                    raise ModelError(f"{url} could not be fetched ({why}); run it again later.") from error
                time.sleep(_WAITS[failures])
                failures += 1
