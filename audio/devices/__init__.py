"""Microphones and speakers, through PortAudio.

Each port is meant to live in a worker process: PortAudio prints, hangs and aborts when a device goes away,
and can look for new devices only with all its streams closed.
"""

from audio.devices.earbud import EarbudPort
from audio.devices.listing import Device, Direction, find_device, list_devices
from audio.devices.ports import HEARING_RATE, InputPort, OutputPort

__all__ = [
    "HEARING_RATE",
    "Device",
    "Direction",
    "EarbudPort",
    "InputPort",
    "OutputPort",
    "find_device",
    "list_devices",
]
