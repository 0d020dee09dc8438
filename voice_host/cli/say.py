"""`voice-host say`: hear a text as a card's question would be said."""

import sys
from contextlib import closing
from pathlib import Path

import click

from audio.clip import Clip
from audio.voices.text import respell
from voice_host.decks.cleaning import tidy
from voice_host.decks.faults import MAX_FIELD, TOO_LONG
from voice_host.errors import BadInputError, HostError
from voice_host.events import Event, Fault
from voice_host.sound.link import full_names
from voice_host.sound.phrasing import spoken_sentences
from voice_host.sound.player import Step
from voice_host.sound.speaker import Speaker
from voice_host.sound.voicing import Voicing
from voice_host.storage.remembered import SETTINGS
from voice_host.wording.lines import plain


@click.command()
@click.argument("text", required=False)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write a sound file instead.")
@click.option("--print", "only_print", is_flag=True, help="Print the words that the voice is given instead.")
@click.option("--voice", type=click.Choice(["auto", "piper", "system"]), default="auto")
@click.option("--output", metavar="NAME", help="The loudspeaker.")
def say(text: str | None, out: Path | None, only_print: bool, voice: str, output: str | None) -> None:
    """Say TEXT as a card's question would be said. Without TEXT, each line of standard input."""
    if only_print and out:
        raise BadInputError("Give either --print or --out, not both.")
    lines = map(_pieces, sys.stdin if text is None else [text])
    if only_print:
        for pieces in lines:
            click.echo(" ".join(map(respell, pieces)))
        return
    if not (sentences := [piece for pieces in lines for piece in pieces]):
        raise BadInputError("The text holds nothing that can be said.")
    with closing(Voicing(voice, _tell)) as voicing:
        voicing.start()
        if (clip := voicing.render_all(sentences, SETTINGS.load().rate)) is None:
            raise HostError("No voice works; run `voice-host check`.")
    if out is None:
        _play(clip, output)
        return
    try:
        clip.write(out)
    except (OSError, RuntimeError, TypeError):  # soundfile's for a bad folder, and for a bad ending
        raise BadInputError(f"{out} cannot be written; give a .wav or .flac file in a folder.") from None


def _pieces(line: str) -> list[str]:
    if len(question := tidy(line)) > MAX_FIELD:
        raise BadInputError(f"The text {TOO_LONG}.")
    return spoken_sentences(plain(question).ear)


def _play(clip: Clip, output: str | None) -> None:
    settings = SETTINGS.load()
    name = full_names(input=None, output=output, earbud=None)["speaker"] or settings.output
    with closing(Speaker("speaker", name, _tell, lead_in=True)) as speaker:
        if not speaker.sound(Step(clip.scaled(settings.volume**2))):
            raise HostError("Nothing could be played; give --out FILE to keep the sound.")


def _tell(event: Event) -> None:
    if isinstance(event, Fault):
        click.echo(event.message, err=True)
