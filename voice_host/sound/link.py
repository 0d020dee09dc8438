"""Keeps one device open in a worker process, and says when it goes and comes back."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from audio.devices import Device, Direction, find_device, list_devices, pulse
from audio.worker import Worker, WorkerError
from voice_host.errors import BadInputError
from voice_host.events import Event, Fault, Part, Recovered
from voice_host.sound import messages

_RETRY_SECONDS = 1.0
_SLOW_RETRY_SECONDS = 5.0  # once a device has been away for a minute
_START_TIMEOUT = 30.0
_OPEN_TIMEOUT = 8.0
_CALL_TIMEOUT = 5.0


class Link:
    def __init__(
        self, part: Part, name: str | None, report: Callable[[Event], None], port: Callable[[], object]
    ) -> None:
        self._part, self._name, self._report = part, name, report
        self._worker = Worker(port)
        self._changed = threading.Condition()
        self._opened_at: float | None = None  # None while it is down
        self._closed = False
        self.fault: Fault | None = None
        threading.Thread(target=self._keep_open, name=part, daemon=True).start()

    def wait_up(self) -> bool:
        """Wait out an attempt to open the device. False if it is away, or the link is closed."""
        return self._wait(lambda: self._opened_at or self.fault) and not self.fault

    def wait_until_back(self) -> bool:
        """False if the link is closed first."""
        return self._wait(lambda: self._opened_at)

    def call(self, method: str, *args: object) -> Any:
        """Raises WorkerError if the device is away."""
        if (opened_at := self._opened_at) is None:
            raise WorkerError("it is away")
        try:
            return self._worker.call(method, *args, timeout=_CALL_TIMEOUT)
        except WorkerError:
            with self._changed:
                if opened_at == self._opened_at:
                    self._change(None)
            raise

    def close(self) -> None:
        self._closed = True
        self._change(None)
        self._worker.close()

    def _wait(self, until: Callable[[], object], seconds: float | None = None) -> bool:
        """False if the link is closed."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or until(), seconds)
        return not self._closed

    def _change(self, opened_at: float | None, fault: Fault | None = None) -> None:
        with self._changed:
            self._opened_at, self.fault = opened_at, fault
            self._changed.notify_all()

    def _keep_open(self) -> None:
        failures, ever_up = 0, False
        while not self._closed:
            if (problem := self._open()) is None:
                failures, ever_up = 0, True
                # Most drop-outs mend unnoticed, but a device that fails straight away again is at fault.
                if self._serve() > _RETRY_SECONDS:
                    continue
            if not (self.fault or self._closed):
                problem = problem if problem and (not ever_up or problem == "shared") else "lost"
                fault = Fault(self._part, messages.device_problem(self._part, self._name, problem))
                self._report(fault)  # first, so that it comes before the Finished of a line that was waiting
                self._change(None, fault)
            failures += 1
            self._wait(lambda: False, _RETRY_SECONDS if failures < 60 else _SLOW_RETRY_SECONDS)

    def _open(self) -> str | None:
        try:
            if not self._worker.alive:
                self._worker.restart()
            self._worker.wait_ready(_START_TIMEOUT)
            problem: str | None = self._worker.call("open", self._name, timeout=_OPEN_TIMEOUT)
        except (WorkerError, OSError):
            return "refused"
        return problem

    def _serve(self) -> float:
        """Gives the seconds for which the device stayed."""
        had_fault, opened_at = self.fault, time.monotonic()
        self._change(opened_at)
        if had_fault:
            self._report(Recovered(self._part))
        while self._wait(lambda: not self._opened_at, 0.5) and self._opened_at:
            if self._part != "microphone":  # which is being read all the time anyway
                with suppress(WorkerError):
                    self.call("origin")
        return time.monotonic() - opened_at


def present_devices() -> dict[Direction, list[Device]] | None:
    """The inputs and outputs there are now, or None without a working PortAudio."""
    with closing(Worker(_Lister)) as worker, suppress(WorkerError):
        return dict(worker.call("both", timeout=_START_TIMEOUT))
    return None


def full_names(
    *, input: str | None, output: str | None, earbud: str | None, waits: bool = False
) -> dict[Part, str | None]:
    """Settle each partial name once, so that it can never come to mean another device.

    If it `waits`, an absent one keeps its name, unless no sound server could then vouch for the earbud.
    """
    names: dict[Part, str | None] = {"microphone": input, "speaker": output, "earbud": earbud}
    if earbud is not None and sys.platform == "darwin":
        raise BadInputError(messages.NO_EARBUD_ON_A_MAC)
    if all(name is None for name in names.values()) or (devices := present_devices()) is None:
        return names
    for part, name in names.items():
        if name is not None:
            candidates = devices["input" if part == "microphone" else "output"]
            if device := find_device(candidates, name):
                names[part] = device.name
            elif not waits or (earbud is not None and not pulse.is_running()):
                raise BadInputError(messages.no_such_device(part, name, candidates))
    speaker, private = (find_device(devices["output"], names[part]) for part in ("speaker", "earbud"))
    if earbud is not None and speaker and private and _may_be_one(speaker, private):
        raise BadInputError(messages.EARBUD_IS_SPEAKER)
    return names


def _may_be_one(speaker: Device, earbud: Device) -> bool:
    """An alias may come to mean any device. With no sound server to ask, it may already."""
    unknown = speaker.alias and not speaker.route and not pulse.is_running()
    return earbud.alias or unknown or (speaker.route or speaker.name) == (earbud.route or earbud.name)


class _Lister:
    def both(self) -> dict[Direction, list[Device]]:
        return {"input": list_devices("input"), "output": list_devices("output")}
