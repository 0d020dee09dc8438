"""Keeps secrets on the earbud, though a sound server moves streams and switches ports unasked."""

import ctypes
import threading
import time
from collections.abc import Callable
from ctypes import c_int64, c_size_t, c_uint32, c_void_p
from typing import Any

import numpy as np

from audio.devices import pulse
from audio.devices.listing import Device
from audio.devices.ports import OutputPort, Problem

_LOUDSPEAKER_OPENS_WITHIN = 2.0
_CREATING = 1  # a state of libpulse's streams


class EarbudPort(OutputPort):
    """Plays only while it is known to lead to its own device, and that is not the loudspeaker."""

    part = "earbud"
    _place: tuple[str, str] | None = None  # the sink and its port. The first good one is the only one

    def _vet(self, device: Device) -> Problem | None:
        """PortAudio's stream only shows where the name leads: a server may move it, and tells afterwards."""
        if (server := pulse.connect()) is None:
            return "unguarded" if pulse.is_running() else None
        # The loudspeaker counts as being on the default output until its own stream shows otherwise.
        deadline = time.monotonic() + _LOUDSPEAKER_OPENS_WITHIN
        while (doubt := self._doubt(server, device.route)) == "shared" and time.monotonic() < deadline:
            time.sleep(0.1)
        if doubt or not self._place:
            server.close()
            return doubt
        self._stream.close(ignore_errors=True)
        self._stream = pinned = _PinnedStream(
            server, self._place[0], self._rate, self._stream.latency, self._fill
        )
        return pinned.follow(lambda: self._doubt(server, device.route))

    def _doubt(self, server: Any, route: str | None) -> Problem | None:
        ours = pulse.sinks_playing(server, "earbud")
        if len(sinks := [sink for sink in server.sink_list() if sink.index in ours]) != 1:
            return "unguarded"
        [sink] = sinks
        port = sink.port_active.name if sink.port_active else ""
        # A headphone socket shares its sink with the built-in speakers, which take over when it is empty.
        sockets = [each.name for each in sink.port_list if "head" in each.name.lower()]
        if route not in (None, sink.name) or self._place not in (None, (sink.name, port)):
            return "elsewhere"
        if sockets and port not in sockets:
            return "elsewhere"
        loud = pulse.sinks_playing(server, "speaker")
        if sink.index in loud or (not loud and sink.name == server.server_info().default_sink_name):
            return "shared"
        self._place = sink.name, port
        return None


class _PinnedStream:
    """One that the server refuses to move, and ends with its sink. Only libpulse itself can ask for that."""

    def __init__(self, server: Any, sink: str, rate: int, latency: float, fill: Callable[..., None]) -> None:
        from pulsectl import _pulsectl as c

        self.active, self.latency, self._server, self._changed = True, latency, server, False
        library = ctypes.CDLL("libpulse.so.0")
        form = c.PA_SAMPLE_SPEC(c.PA_SAMPLE_FLOAT32NE, rate, 1)
        stream = c.pa.stream_new_with_proplist(server._ctx, "secrets", form, None, None)

        def write(_: object, size: int, __: object) -> None:
            fill(block := np.empty((size // 4, 1), np.float32), len(block))
            library.pa_stream_write(stream, block.ctypes, c_size_t(block.nbytes), None, c_int64(0), 0)

        self._write = ctypes.CFUNCTYPE(None, c_void_p, c_size_t, c_void_p)(write)
        library.pa_stream_set_write_callback(stream, self._write, None)
        buffer = (c_uint32 * 5)(
            -1, 4 * round(latency * rate), -1, -1, -1
        )  # its length, and else the defaults
        flags = c.PA_STREAM_DONT_MOVE | c.PA_STREAM_ADJUST_LATENCY
        server.event_mask_set("sink", "sink_input", "server")
        server.event_callback_set(self._note)
        library.pa_stream_connect_playback(stream, sink.encode(), buffer, flags, None, None)
        while library.pa_stream_get_state(stream) == _CREATING:
            server.event_listen(timeout=0.01)
        c.pa.stream_unref(stream)  # the connection keeps it

    def follow(self, doubt: Callable[[], Problem | None]) -> Problem | None:
        """Play until `doubt` gives one. It is asked now, and at every change on the server."""

        def run() -> None:
            try:
                while self.active:
                    changed, self._changed = self._changed, False
                    if not changed:
                        self._server.event_listen(timeout=0.1)
                    elif doubt():
                        return
            finally:  # also if the server can no longer be asked
                self.active = False
                self._server.close()  # which drops what it has buffered

        problem = doubt()
        self._thread = threading.Thread(target=run, name="earbud", daemon=True)
        self._thread.start()
        return problem

    def close(self, **_: object) -> None:
        self.active = False
        self._thread.join()

    def _note(self, _: object) -> None:
        self._changed = True
        self._server.event_listen_stop()
