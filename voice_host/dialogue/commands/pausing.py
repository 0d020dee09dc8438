"""Stopping for a while, and for the night."""

from voice_host.dialogue.asking import Ask, Flow, Pace, Signal
from voice_host.dialogue.host import Handler, Host
from voice_host.dialogue.questions import agreed
from voice_host.dialogue.session import Reason, Session
from voice_host.meaning import Command
from voice_host.wording.lines import Value
from voice_host.wording.phrases import counted

_LINES = {"asked": "pause", "silence": "pause.silence"}
_SECONDS = {"minute": 60, "hour": 3600}
WHILE_PAUSED = Ask("resume", None, ("resume",), pace=Pace.BUSY)


def pause(host: Host, reason: Reason) -> Flow[None]:
    if host.secrets.in_the_open:
        # Nobody will keep their ears covered, or the screen turned, through a pause.
        host.start_over()
    if reason in _LINES or not host.session.paused:
        host.voice.say(_LINES.get(reason, "pause.fault"))
    host.session.pauses.add(reason)
    yield from ()


def while_paused(session: Session) -> Flow[None]:
    """It lapses when the question below it is answered."""
    while (yield WHILE_PAUSED) is not Signal.LULL:
        pass
    session.pauses.clear()


def carry_on(host: Host) -> None:
    host.session.pauses.clear()
    host.voice.say("resumed")
    if not (host.session.outdated or host.voice.floor.has_shelved_lines):
        host.session.ask_again()


def say_goodbye(host: Host, before: str = "", /, **values: Value) -> None:
    host.secrets.abandon()
    if before:
        host.voice.say(before, **values)
    saved = "goodbye.unsaved" if "disk" in host.devices.faults else "goodbye.saved"
    host.voice.say(saved if host.match.playing or host.match.aside else "goodbye")
    host.session.closing = True


def doze(host: Host, *, quietly: bool = False) -> Flow[None]:
    if quietly:
        host.voice.cue("hush")
        host.session.closing = True
    else:
        say_goodbye(host, "sleep")
    yield from ()


def _stop_listening(host: Host, command: Command) -> Flow[None]:
    """Where there is no key or page to wake it, the host names a time itself."""
    venue, unit = host.devices.venue, command.slots.get("unit", "hour")
    if not (yield from agreed(host.voice, command, "confirm.stop_listening")):
        return
    if not venue.stays_on:
        say_goodbye(host)
    elif "unit" not in command.slots and (venue.has_keys or venue.join_url):
        host.session.deaf_for = float("inf")
        say_goodbye(host, "deaf.until_a_key" if venue.has_keys else "deaf.until_a_phone")
    else:
        number = command.slots.get("number", "")
        count = int(number) if number.isdecimal() else 1
        host.session.deaf_for = count * _SECONDS[unit]
        say_goodbye(host, "deaf.for", time=counted(count, unit))


def _quit(host: Host, command: Command) -> Flow[None]:
    playing = host.match.playing
    over = host.match.game is not None and not playing
    if over or (yield from agreed(host.voice, command, "confirm.quit" if playing else "confirm.stop")):
        say_goodbye(host)


COMMANDS: dict[str, Handler] = {
    "pause": lambda host, _: pause(host, "asked"),
    # Whoever can ask has a way to play on, whatever is still broken.
    "resume": lambda host, _: carry_on(host) if host.session.paused else None,
    "quit": _quit,
    "stop_listening": _stop_listening,
}
