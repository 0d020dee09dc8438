"""`voice-host judge`: what the host would make of an answer, one JSON object a line."""

import json
import sys
import time
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from voice_host import folders
from voice_host.cli.cases import Case
from voice_host.cli.options import recognizer_option
from voice_host.errors import HostError
from voice_host.listening.paraphrasing import installed_paraphraser
from voice_host.understanding.understand import understand

if TYPE_CHECKING:
    from voice_host.listening.listener import Listener

_paraphraser = cache(installed_paraphraser)


@click.command()
@recognizer_option
@click.option("--vosk-model", type=click.Path(exists=True, file_okay=False, path_type=Path), metavar="DIR")
def judge(recognizer: str, vosk_model: Path | None) -> None:
    """Show what the host would make of an answer.

    Reads one JSON object a line, and writes one for each. Only "audio" needs a model.

    \b
    {"kind": "open", "answer": "Mount Everest", "accept": ["Everest"], "said": "it's everest"}
    {"kind": "choice", "answer": "yes", "choices": ["yes", "no"], "audio": "clip.flac"}

    The kinds are open, choice, spell, guess and command.
    """
    for line in sys.stdin.buffer:
        try:
            result = _result(line.removeprefix(b"\xef\xbb\xbf").strip(), recognizer, vosk_model)
        except HostError as error:
            result = {"error": str(error)}
        except Exception as error:  # whatever one line does, the rest go on
            result = {"error": f"This line could not be judged ({type(error).__name__}: {error})."}
        click.echo(json.dumps(result))


def _result(line: bytes, recognizer: str, vosk_model: Path | None) -> dict[str, Any]:
    case = Case.read(line)
    # In play the commit words leave the model no say. A case is committed without them.
    model = None if case.kind in ("open", "choice") else _paraphraser(folders.models())
    expectation = case.expectation
    if case.said is not None:
        began = time.perf_counter()
        result = case.outcome(understand(case.said, expectation, paraphraser=model))
    else:
        recording, listener = case.recording(), _listener(recognizer, vosk_model)
        listener.paraphraser = model
        listener.prepare(expectation)
        began = time.perf_counter()
        result = case.outcome(listener.hear_recording(recording, expectation))
    return {**result, "ms": round((time.perf_counter() - began) * 1000)}


@cache
def _listener(recognizer: str, vosk_model: Path | None) -> "Listener":
    from voice_host.listening.listener import open_listener

    return open_listener(recognizer, vosk_model)
