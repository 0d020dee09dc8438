"""Commands that change how the host speaks and keeps secrets."""

from collections.abc import Callable
from typing import cast

from grammars.english import words
from voice_host.dialogue.asking import Flow
from voice_host.dialogue.host import Handler, Host
from voice_host.dialogue.questions import agreed
from voice_host.dialogue.screen_reader import use_screen_reader
from voice_host.meaning import Command
from voice_host.preferences import FASTEST, LOUDEST, QUIETEST, SLOWEST, Secrets, Verbosity

_RATE_STEP = 1.15
_VOLUME_STEP = 0.2
_VERBOSITIES: tuple[Verbosity, ...] = ("brief", "normal", "chatty")


def _adjusting(setting: str, step: Callable[[float], float], least: float, most: float) -> Handler:
    def change(host: Host, command: Command) -> None:
        old = getattr(host.memory.settings, setting)
        new = round(min(most, max(least, step(old))), 2)
        host.memory.remember(**{setting: new})
        host.voice.say("style.limit" if new == old else f"style.{setting}")

    return change


def _verbosity(step: int) -> Handler:
    def change(host: Host, command: Command) -> None:
        index = min(len(_VERBOSITIES) - 1, max(0, _VERBOSITIES.index(host.memory.settings.verbosity) + step))
        host.memory.remember(verbosity=_VERBOSITIES[index])
        host.voice.say(f"style.{_VERBOSITIES[index]}")

    return change


def _secrets(host: Host, command: Command) -> Flow[None]:
    mode, venue = cast(Secrets, command.slots["mode"]), host.devices.venue
    if (mode == "phones" and not venue.join_url) or (mode == "earbud" and not venue.has_earbud):
        host.voice.say(f"secrets.needs_{mode}")
    elif not host.match.playing or (yield from agreed(host.voice, command, "confirm.secrets", mode=mode)):
        host.match.set_rules(secrets=mode)
        host.replan()
        host.voice.say(f"secrets.{mode}")


def _screen_reader(host: Host, command: Command) -> Flow[None]:
    # Always confirmed unless woken: a host that fell silent by mistake would be baffling.
    if (yield from agreed(host.voice, command, "confirm.screen_reader")):
        use_screen_reader(host, wanted=True)


def _plain(host: Host, command: Command) -> None:
    host.memory.remember(plain=not host.memory.settings.plain)
    host.voice.say("style.plain" if host.memory.settings.plain else "style.fancy")


def _wake_phrase(host: Host, command: Command) -> Flow[None]:
    phrase = " ".join(words(command.slots["phrase"])[:4])
    if phrase and (yield from agreed(host.voice, command, "confirm.wake", phrase=phrase)):
        host.memory.remember(wake=phrase)
        host.voice.say("style.wake")


COMMANDS: dict[str, Handler] = {
    "slower": _adjusting("rate", lambda rate: rate / _RATE_STEP, SLOWEST, FASTEST),
    "faster": _adjusting("rate", lambda rate: rate * _RATE_STEP, SLOWEST, FASTEST),
    "louder": _adjusting("volume", lambda volume: volume + _VOLUME_STEP, QUIETEST, LOUDEST),
    "quieter": _adjusting("volume", lambda volume: volume - _VOLUME_STEP, QUIETEST, LOUDEST),
    "brief": _verbosity(-1),
    "chatty": _verbosity(1),
    "secrets": _secrets,
    "screen_reader": _screen_reader,
    "screen_reader_off": lambda host, _: use_screen_reader(host, wanted=False),
    "plain": _plain,
    "wake_phrase": _wake_phrase,
}
