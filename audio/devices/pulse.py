"""PulseAudio and PipeWire, which show PortAudio one device and hide the real ones behind it."""

import contextlib
import os
import sys
from typing import Any

_PART = "voice_host.part"


def endpoints(direction: str) -> tuple[dict[str, str], str | None]:
    """The description of each output, or each input, by the server's name for it; and the default's name."""
    if server := connect():
        from pulsectl import PulseDisconnected, PulseError

        with server, contextlib.suppress(PulseError, PulseDisconnected):
            output, info = direction == "output", server.server_info()
            found = server.sink_list() if output else server.source_list()
            named = {each.name: each.description for each in found if not each.name.endswith(".monitor")}
            return named, info.default_sink_name if output else info.default_source_name
    return {}, None


def choose(direction: str, route: str) -> None:
    """Send the next stream that this process opens to `route`."""
    os.environ["PULSE_SINK" if direction == "output" else "PULSE_SOURCE"] = route


def mark(part: str) -> None:
    """Label this worker's streams, so that any worker of the same host can find them on the server."""
    os.environ[f"PULSE_PROP_{_PART}"] = f"{os.getppid()} {part}"


def sinks_playing(server: Any, part: str) -> set[int]:
    streams = server.sink_input_list()
    return {stream.sink for stream in streams if stream.proplist.get(_PART) == f"{os.getppid()} {part}"}


def is_running() -> bool:
    sockets = (f"{os.environ.get('XDG_RUNTIME_DIR')}/{name}" for name in ("pulse/native", "pipewire-0"))
    return sys.platform == "linux" and ("PULSE_SERVER" in os.environ or any(map(os.path.exists, sockets)))


def connect() -> Any:
    """None if there is no server, or no way to reach it."""
    if sys.platform != "linux":
        return None
    try:
        import pulsectl
    except OSError:  # libpulse is not installed
        return None
    server = pulsectl.Pulse("voice-host", connect=False)
    try:
        server.connect()  # given a timeout, it waits all of it; the worker has its own
    except pulsectl.PulseError:
        server.close()
        return None
    return server
