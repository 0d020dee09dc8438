"""Trains the adapters that ship in audio/models/adapters, on one core, in about three hours."""

from pathlib import Path

import click
import platformdirs
import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from audio.models import CATALOGUE
from training.hearing.corpus import load_corpus
from training.hearing.mixing import Mixer
from training.hearing.network import AdaptedWhisper
from training.hearing.train import train

_SYNTHETIC_LINES = 6000
_RECIPES = {"whisper-base": (5900, 4e-4), "whisper-tiny": (1150, 6e-4)}  # steps and learning rate
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("speech", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--model", "names", type=click.Choice(list(_RECIPES)), multiple=True, help="Only these.")
@click.option("--steps", type=click.IntRange(1), help="In place of the recipe's.")
@click.option("--lines", type=click.IntRange(300), default=_SYNTHETIC_LINES, help="Of synthetic speech.")
@click.option("--resume", is_flag=True, help="Start from the adapter that is there.")
@click.option("--seed", default=0)
@click.option("--cache", type=_FOLDER, default=platformdirs.user_cache_path("voice-host-training"))
def main(
    speech: Path, names: tuple[str, ...], steps: int | None, lines: int, resume: bool, seed: int, cache: Path
) -> None:
    if not (speech / "manifest.tsv").is_file():
        raise click.UsageError(f"{speech} has no manifest.tsv; the model card describes the training folder.")
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    sources = {name: _published(name, cache) for name in names or _RECIPES}
    tokenizer = Tokenizer.from_file(str(next(iter(sources.values())) / "tokenizer.json"))
    corpus = load_corpus(speech, lines, tokenizer, cache / "speech")
    for name, source in sources.items():
        torch.manual_seed(seed)
        network, adapter = AdaptedWhisper(source), CATALOGUE[name].adapter
        assert adapter is not None
        if resume:
            network.load(adapter)
        usual_steps, rate = _RECIPES[name]
        batches = Mixer(corpus, seed).batches()
        train(network, source, batches, steps or usual_steps, rate, adapter, click.echo)
        click.echo(f"Wrote {adapter}. To use it, run: voice-host models get {name}")


def _published(name: str, cache: Path) -> Path:
    repository, _, commit = CATALOGUE[name].url.removeprefix("https://huggingface.co/").partition("/resolve/")
    for file in CATALOGUE[name].files:
        hf_hub_download(repository, file, revision=commit, local_dir=cache / name)
    return cache / name


if __name__ == "__main__":
    main()
