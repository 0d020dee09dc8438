"""`voice-host check`: the spoken sound check."""

from contextlib import closing
from typing import Any

import click

from voice_host.cli.options import speech_options
from voice_host.errors import HostError
from voice_host.sound.check import SoundCheck
from voice_host.sound.options import SoundOptions
from voice_host.text import printable


@click.command()
@click.option("--input", metavar="NAME", help="Try only this microphone.")
@click.option("--output", metavar="NAME", help="Try only this loudspeaker.")
@click.option("--earbud", metavar="NAME", help="Also try this second output, for secrets.")
@speech_options
def check(**flags: Any) -> None:
    """Test devices, models and hearing, aloud, and remember the devices that work."""
    with closing(SoundCheck(SoundOptions(**flags), lambda line: click.echo(printable(line)))) as sound_check:
        problems = sound_check.run()
    if problems:
        raise HostError(f"The sound check failed. {problems[0]}")
