"""Which devices there are now."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from audio.devices import pulse

Direction = Literal["input", "output"]

# ALSA lists these filters as if they were devices.
_FILTERS = {"lavrate", "samplerate", "speexrate", "speex", "upmix", "vdownmix", "dmix", "dsnoop", "null"}
_ALIASES = ("default", "sysdefault", "pulse", "pipewire")  # ALSA's names for whatever is the default
_HANDS_FREE_RATE = 24_000  # the most that a Bluetooth microphone offers
_MME_NAME_LENGTH = 31
_MME_MAPPERS = (" - Input", " - Output")  # how PortAudio ends the names of Windows' aliases for the default


@dataclass(frozen=True)
class Device:
    name: str
    index: int  # good only in the process that listed it, until it lists again
    rate: int
    channels: int
    default: bool = False
    route: str | None = None  # the sound server's name for where it leads now, if it leads through one
    latency: float = 0.0  # the seconds of buffer with which PortAudio expects it to play unbroken

    @property
    def alias(self) -> bool:
        return self.name in _ALIASES

    @property
    def wireless(self) -> bool:
        """Linux tells by the route, Windows by the name, and macOS only by a microphone's low rate."""
        if self.route:
            return self.route.startswith("bluez")
        return "Hands-Free" in self.name or self.name.startswith("Headset (") or self.rate <= _HANDS_FREE_RATE


def list_devices(direction: Direction) -> list[Device]:
    """The default comes first. Ends any stream that this process has open. OSError without PortAudio."""
    sounddevice = _restart_portaudio()
    preferred = sounddevice.default.hostapi
    default = sounddevice.default.device[direction]
    found: dict[str, Device] = {}
    infos = [info for info in sounddevice.query_devices() if info[f"max_{direction}_channels"]]
    interfaces = [interface["name"] for interface in sounddevice.query_hostapis()]
    if "MME" in interfaces:
        infos = _once_each(infos, interfaces)
    for info in sorted(infos, key=lambda info: info["hostapi"] != preferred):
        name, index, channels = _stable(info["name"]), info["index"], info[f"max_{direction}_channels"]
        if name not in _FILTERS:
            rate, latency = round(info["default_samplerate"]), info[f"default_high_{direction}_latency"]
            found.setdefault(name, Device(name, index, rate, channels, index == default, latency=latency))
    if server := found.get("pulse"):
        if "default" not in found:  # without its own ALSA plugin, PipeWire holds the card that it would name
            found = {name: replace(device, default=device is server) for name, device in found.items()}
        routes, usual = pulse.endpoints(direction)
        found |= {name: replace(device, route=usual) for name, device in found.items() if device.alias}
        for route, name in routes.items():
            found.setdefault(name, replace(server, name=name, default=False, route=route))
    return sorted(found.values(), key=lambda device: (not device.default, device.alias or not device.route))


def find_device(devices: Sequence[Device], name: str | None) -> Device | None:
    """The device with this name or, failing that, part of a name. None asks for the default."""
    if name is None:
        return next(iter(devices), None)
    wanted = _stable(name).casefold()
    exact = [device for device in devices if device.name.casefold() == wanted]
    partial = [device for device in devices if wanted and wanted in device.name.casefold()]
    return next(iter(exact or partial), None)


def _once_each(infos: list[Any], interfaces: list[str]) -> list[Any]:
    """Windows lists a device under each of its sound interfaces. MME opens them all, but cuts their names."""
    mme = [info for info in infos if interfaces[info["hostapi"]] == "MME"]
    direct = [info for info in infos if interfaces[info["hostapi"]] == "Windows DirectSound"]
    kept = []
    for info in mme:
        name = info["name"]
        whole = [
            other for other in direct if len(name) >= _MME_NAME_LENGTH and other["name"].startswith(name)
        ]
        if len(whole) > 1:  # alike as far as the cut, so only DirectSound can tell them apart
            kept += [info, *whole]
        elif not name.endswith(_MME_MAPPERS):
            kept.append({**info, "name": whole[0]["name"]} if whole else info)
    return kept


def _stable(name: str) -> str:
    """Without ALSA's card number, which changes when a device is plugged in again."""
    return name.partition(" (hw:")[0].strip()


def _restart_portaudio() -> Any:
    loaded = "sounddevice" in sys.modules
    import sounddevice

    if loaded:  # PortAudio reads the device list only when it starts
        if sounddevice._initialized:
            sounddevice._terminate()
        sounddevice._initialize()
    return sounddevice
