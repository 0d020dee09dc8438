"""Arguments and flags that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def together(*options: Decorator) -> Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


recognizer_option = click.option(
    "--recognizer", type=click.Choice(["auto", "whisper", "whisper-tiny", "vosk"]), default="auto"
)
speech_options = together(
    recognizer_option,
    click.option(
        "--vosk-model", type=click.Path(path_type=Path), metavar="DIR", help="A Vosk model's folder."
    ),
    click.option("--voice", type=click.Choice(["auto", "piper", "system"]), default="auto"),
)
trace_option = click.option(
    "--trace", type=click.Path(path_type=Path), metavar="FILE", help="Log the game, secrets included."
)
equipment_options = together(
    click.option("--text", is_flag=True, help="Type and read. Needs no device and no model."),
    speech_options,
    click.option("--input", metavar="NAME", help="The microphone."),
    click.option("--output", metavar="NAME", help="The loudspeaker."),
    click.option("--earbud", metavar="NAME", help="A second output, for secrets."),
    click.option("--push-to-talk", is_flag=True, help="Listen only on the space bar."),
    click.option("--plain", is_flag=True, help="Print plain lines, and never redraw."),
    click.option("--table", is_flag=True, help="Serve the table screen."),
    click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The table screen's port."),
    click.option("--lan", is_flag=True, help="Open the table screen to the home network."),
    trace_option,
)
