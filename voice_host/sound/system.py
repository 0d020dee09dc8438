"""The sound on real devices: the workers that hold them, and the threads that wait for them."""

import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing

from audio.devices import InputPort
from audio.machine import require_speech_support
from audio.models import ModelError
from audio.worker import WorkerError
from voice_host.errors import HostError
from voice_host.events import Event, Fault
from voice_host.listening.supervisor import Supervisor
from voice_host.outputs import Device
from voice_host.sound import messages
from voice_host.sound.core import SoundCore
from voice_host.sound.link import Link, full_names
from voice_host.sound.options import SoundOptions
from voice_host.sound.player import Step
from voice_host.sound.speaker import Speaker
from voice_host.sound.voicing import Voicing

_OUTPUTS: tuple[Device, ...] = ("speaker", "earbud")


def require_hearing() -> None:
    try:
        require_speech_support()
    except ModelError as error:
        raise HostError(str(error)) from error


class SoundSystem(SoundCore):
    """Raises BadInputError if a name matches no device, and HostError if this machine cannot hear."""

    def __init__(self, options: SoundOptions, report: Callable[[Event], None]) -> None:
        require_hearing()
        self._report = report
        with ExitStack() as parts:
            voicing = Voicing(options.voice, report)  # first, because the greeting waits for it
            parts.callback(voicing.close)
            names = full_names(
                input=options.input, output=options.output, earbud=options.earbud, waits=options.waits
            )
            self._speakers = {
                part: parts.enter_context(closing(Speaker(part, names[part], report, options.lead_in)))
                for part in _OUTPUTS[: 1 + bool(options.earbud)]
            }
            self.input = parts.enter_context(
                closing(Link("microphone", names["microphone"], report, InputPort))
            )
            recognition = Supervisor(options.recognizer, options.vosk_model)
            super().__init__(voicing, recognition, self._speakers["speaker"].played, report, time.monotonic)
            parts.callback(super().close)
            self._speakers["speaker"].echo_delay = lambda: self.microphone.echo.delay
            self._parts = parts.pop_all()
        self._threads = [
            threading.Thread(target=work, name=name, daemon=True)
            for name, work in (("listening", self._listen), ("player", self._play))
        ]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self._parts.close()
        # A thread that is still inside a C++ library when Python exits aborts the process.
        for thread in (*self._threads, self.renderer.thread):
            thread.join(timeout=5)

    def _listen(self) -> None:
        while self.input.wait_until_back():
            with self.microphone.guard():
                time.sleep(self.microphone.doze)
                try:
                    self.microphone.take(*self.input.call("read"))
                except WorkerError:
                    self.microphone.lose()

    def _play(self) -> None:
        while job := self.player.next_job():
            with self.player.guard():
                for step in self.player.steps(job):
                    step.failed = not self._sound(step)
            self.player.finish(job)

    def _sound(self, step: Step) -> bool:
        """False if the device is away."""
        if (speaker := self._speakers.get(step.device)) and speaker.sound(step):
            return True
        if step.device == "earbud":  # said again for every line, so that none is taken as delivered
            lost = messages.device_problem("earbud", None, "lost") if speaker else messages.NO_EARBUD_CHOSEN
            self._report((speaker and speaker.fault) or Fault("earbud", lost))
        return False
