"""The sound check: a player who can't see the screen finds working devices by answering aloud."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

import numpy as np

from audio.clip import Clip
from audio.cues import render_cue
from audio.devices import HEARING_RATE, Device, InputPort
from audio.recognizers.choosing import forget_timings, news_of_pace
from audio.voices import sentences
from audio.worker import Worker, WorkerError
from voice_host import folders
from voice_host.events import Event, Fault
from voice_host.listening.listener import open_listener
from voice_host.sound import messages
from voice_host.sound.link import Link, full_names, present_devices
from voice_host.sound.microphone import repeats
from voice_host.sound.options import SoundOptions
from voice_host.sound.player import Step
from voice_host.sound.speaker import Speaker
from voice_host.sound.system import require_hearing
from voice_host.sound.voicing import Voicing
from voice_host.storage.remembered import SETTINGS
from voice_host.understanding.expectation import Expectation, WantsWords

_MOST_DEVICES = 6  # of each kind
_ANSWER_SECONDS = 6.0
_RECOGNISING_SECONDS = 180.0
_DEAD, _FAINT = 1e-4, 0.01  # peak levels
_ANY_WORDS = Expectation(WantsWords(), commands=())

_ASK = "If you can hear me, say a few words after the tone."
_ASK_EARBUD = "This is the earbud. If you hear me there, say a few words after the tone."
_NO_ANSWER = (
    "Nobody answered. If you heard nothing, turn the volume up. If you spoke, come closer to the microphone."
)
_NO_EARBUD_ANSWER = "Nobody answered the earbud. Check that it is connected and turned up."
_OFFLINE = "The models are whole and on this machine, so nothing will need the network on the road."


class SoundCheck:
    def __init__(self, options: SoundOptions, show: Callable[[str], None]) -> None:
        require_hearing()
        self._names = full_names(input=options.input, output=options.output, earbud=options.earbud)
        self._show, self._settings = show, SETTINGS.load()
        self._problems: list[str] = []
        self._speaker: Speaker | None = None
        self._any_signal = False
        self._microphone_faults: list[Fault | None] = []  # of each that was tried
        self._chooses = options.recognizer == "auto" and not options.vosk_model
        if self._chooses:
            forget_timings(folders.models())  # so that they are timed again
        self._listener = Worker(open_listener, options.recognizer, options.vosk_model)
        self._voicing = Voicing(options.voice, self._note_fault)

    def run(self) -> list[str]:
        """Gives what needs fixing, having shown it and, where anything can, said it."""
        self._show("Sound check.")
        self._voicing.start()
        self._recognise(Clip(np.zeros(0, np.float32), HEARING_RATE))  # which shows whether its model loads
        news = [] if self._problems else [_OFFLINE]
        if (devices := present_devices()) is None:
            self._problems.append(messages.NO_PORTAUDIO)
        else:
            loudspeakers = [device for device in devices["output"] if device.name != self._names["earbud"]]
            outputs = _candidates(loudspeakers, self._names["speaker"], self._settings.output)
            inputs = _candidates(devices["input"], self._names["microphone"], self._settings.input)
            if found := self._find_devices(outputs, inputs):
                self._remember(*found)
                if earbud := self._names["earbud"]:
                    self._check_earbud(earbud, found[1])
        if self._chooses and (pace := news_of_pace(folders.models())):
            news.insert(0, pace)
        verdict = (
            "Fix that, then run the check again." if self._problems else "All is well. You are ready to play."
        )
        for line in (*news, *self._problems, verdict):
            self._say(line)
        return self._problems

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
        self._listener.close()
        self._voicing.close()

    def _find_devices(self, outputs: list[Device], inputs: list[Device]) -> tuple[Device, Device] | None:
        """Bluetooth microphones come last: opening one drops a car or a headset to telephone sound."""
        wired, wireless = ([device for device in inputs if device.wireless is kind] for kind in (False, True))
        if found := self._try_devices(outputs, wired) or self._try_devices(outputs, wireless):
            return found
        faults = self._microphone_faults
        if all(faults):
            missing = messages.device_problem("microphone", None, "missing")
            self._problems.append(next((fault.message for fault in faults if fault), missing))
        if not any(map(self._use_speaker, outputs)):
            self._problems.append(
                messages.device_problem("speaker", None, "refused" if outputs else "missing")
            )
        elif not all(faults) and self._listener.alive:
            self._problems.append(_NO_ANSWER + ("" if self._any_signal else f" {messages.dead_microphone()}"))
        return None

    def _try_devices(self, outputs: list[Device], inputs: list[Device]) -> tuple[Device, Device] | None:
        """Ask on each loudspeaker in turn, listening on all these microphones at once."""
        with ExitStack() as opened:
            links = {device: opened.enter_context(closing(_microphone(device))) for device in inputs}
            microphones = {device: link for device, link in links.items() if link.wait_up()}
            self._microphone_faults += [link.fault for link in links.values()]
            # With nothing to hear an answer, all that is left is to say what is wrong.
            for output in outputs:
                if microphones and self._listener.alive and (speaker := self._use_speaker(output)):
                    self._show(f"Trying the loudspeaker called {output.name}.")
                    if answer := self._ask(speaker, _ASK, microphones):
                        self._report_answer(output, *answer)
                        return output, answer[0]
        return None

    def _use_speaker(self, output: Device) -> Speaker | None:
        if self._speaker:
            self._speaker.close()
        self._speaker = Speaker("speaker", output.name, _ignore, lead_in=True)
        return self._speaker if self._speaker.wait_up() else None

    def _report_answer(self, output: Device, microphone: Device, text: str, peak: float) -> None:
        self._say(f"I heard: {text}")
        self._say(f"The {_called('loudspeaker', output)} and the {_called('microphone', microphone)} work.")
        if peak < _FAINT:
            self._say("You sounded faint. Turn the microphone up, or sit closer.")
        elif peak > 0.99:
            self._say("You sounded distorted. Turn the microphone down a little.")

    def _check_earbud(self, name: str, microphone: Device) -> None:
        self._say("Now put the earbud in.")
        with (
            closing(Speaker("earbud", name, _ignore, lead_in=True)) as earbud,
            closing(_microphone(microphone)) as listening,
        ):
            time.sleep(2)
            if not earbud.wait_up() and earbud.fault:
                self._note_fault(earbud.fault)
            elif listening.wait_up() and self._ask(earbud, _ASK_EARBUD, {microphone: listening}):
                self._say("The earbud works.")
            else:
                self._problems.append(_NO_EARBUD_ANSWER)

    def _ask(
        self, speaker: Speaker, question: str, microphones: dict[Device, Link]
    ) -> tuple[Device, str, float] | None:
        """The first microphone that heard an answer, the words, and their peak level."""
        self._say(question, speaker)
        speaker.sound(Step(render_cue("right")))
        since = time.monotonic()
        self._show("Listening.")
        with ThreadPoolExecutor(len(microphones)) as pool:
            recordings = list(pool.map(lambda link: _record(link, since), microphones.values()))
        for microphone, recording in zip(microphones, recordings, strict=True):
            if (peak := float(abs(recording.samples).max(initial=0))) > _DEAD and self._listener.alive:
                self._any_signal = True
                # A slow wireless speaker may still have been asking the question.
                if (text := self._recognise(recording)) and not repeats(text, [question]):
                    return microphone, text, peak
        return None

    def _recognise(self, recording: Clip) -> str:
        try:
            heard = self._listener.call("hear_recording", recording, _ANY_WORDS, timeout=_RECOGNISING_SECONDS)
        except WorkerError as error:
            self._listener.close()
            self._problems.append(f"I can't understand speech: {error}")
            return ""
        return str(heard.text)

    def _remember(self, output: Device, microphone: Device) -> None:
        # A default stays unnamed, so that it goes on following the system's choice.
        chosen = [None if device.default else device.name for device in (microphone, output)]
        try:
            SETTINGS.save(replace(SETTINGS.load(), input=chosen[0], output=chosen[1]))
        except OSError as error:
            self._problems.append(f"I couldn't remember these devices: {error.strerror}.")

    def _note_fault(self, event: Event) -> None:
        if isinstance(event, Fault) and event.message not in self._problems:
            self._problems.append(event.message)

    def _say(self, text: str, speaker: Speaker | None = None) -> None:
        self._show(text)
        speaker = speaker or self._speaker
        if speaker and (clip := self._voicing.render_all(sentences(text), self._settings.rate)):
            speaker.sound(Step(clip.scaled(self._settings.volume**2)))


def _candidates(devices: list[Device], named: str | None, remembered: str | None) -> list[Device]:
    if named is not None:
        return [device for device in devices if device.name == named]
    distinct = [device for device in devices if device.default or not (device.alias and device.route)]
    return sorted(distinct, key=lambda device: device.name != remembered)[:_MOST_DEVICES]


def _microphone(device: Device) -> Link:
    return Link("microphone", device.name, _ignore, InputPort)


def _record(link: Link, since: float) -> Clip:
    chunks = [np.zeros(0, np.float32)]
    with suppress(WorkerError):
        while time.monotonic() < since + _ANSWER_SECONDS:
            samples, at = link.call("read")
            chunks.append(samples[max(0, round((since - at) * HEARING_RATE)) :])
    return Clip(np.concatenate(chunks), HEARING_RATE)


def _called(kind: str, device: Device) -> str:
    return f"default {kind}" if device.name == "default" else f"{kind} called {device.name}"


def _ignore(_: Event) -> None:
    """Trying a device that doesn't work is no fault."""
