"""`voice-host demo`: record synthetic players playing a game."""

from contextlib import ExitStack, closing
from pathlib import Path

import click
import soundfile

from voice_host.cli.options import speech_options, trace_option
from voice_host.demo.cast import Cast
from voice_host.demo.game import remarks
from voice_host.demo.room import Room
from voice_host.dialogue.effects import Effect, Show, Trace
from voice_host.errors import BadInputError
from voice_host.events import Event, Fault
from voice_host.games import GAMES
from voice_host.listening.listener import open_listener
from voice_host.run.terminal import Terminal
from voice_host.run.trace import TraceFile
from voice_host.sound.system import require_hearing
from voice_host.sound.voicing import Voicing

_RATE = 24_000


@click.command()
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False), required=False)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default="game.wav", show_default=True)
@click.option("--seed", type=int, default=1, show_default=True, help="Another seed gives another game.")
@click.option("--whole", is_flag=True, help="Play a whole quick game, and not one round of it.")
@click.option("--minutes", type=click.FloatRange(min=0), help="Stop early, after about so much play.")
@speech_options
@trace_option
def demo(
    game: str | None,
    out: Path,
    seed: int,
    whole: bool,
    minutes: float | None,
    recognizer: str,
    vosk_model: Path | None,
    voice: str,
    trace: Path | None,
) -> None:
    """Record four synthetic players, whom the host really has to hear. It needs no sound device."""
    require_hearing()
    terminal = Terminal()
    with ExitStack() as parts:
        log = parts.enter_context(closing(TraceFile(trace))) if trace else None
        try:
            file = parts.enter_context(out.open("wb"))
        except OSError as error:
            raise BadInputError(f"The recording cannot be written to {out}: {error.strerror}.") from error
        kind = "FLAC" if out.suffix.lower() == ".flac" else "WAV"
        recording = parts.enter_context(soundfile.SoundFile(file, "w", _RATE, 1, "PCM_16", format=kind))

        def witness(effect: Effect) -> None:
            if isinstance(effect, Show):
                terminal.show(effect)
            elif isinstance(effect, Trace) and log:
                log.write(effect, room.now)

        def note_fault(event: Event) -> None:
            if isinstance(event, Fault):
                terminal.note(event.message)

        voicing, listener = Voicing(voice, note_fault), open_listener(recognizer, vosk_model)
        room = Room(voicing, listener, rate=_RATE, record=lambda sound: recording.write(sound.clip(-1, 1)))
        parts.callback(room.close)
        cast, is_long = parts.enter_context(closing(Cast())), whole or minutes is not None
        for _ in remarks(room, cast, game or next(iter(GAMES)), seed, witness, whole=is_long):
            if minutes is not None and room.now > minutes * 60:
                room.wait_for_the_floor()
                break
    terminal.note(f"Recorded {room.now / 60:.1f} minutes in {out}.")
