"""Stock faster-whisper with a fuzzy match, beside the host, on the sound of the same trials."""

import os
import statistics
import time
from collections import defaultdict
from pathlib import Path

import click
import platformdirs
from rapidfuzz import fuzz

from audio.clip import Clip
from audio.models.convert import convert_whisper
from audio.recognizers import RATE
from grammars.english import words, written_forms
from grammars.judging import AnswerKey
from harness.figures import record, record_option
from harness.hearing import asking
from harness.recordings import HALVES, background
from harness.scenes import LEAD_IN, ROWS, mixed
from harness.trials import CARDS_AN_EVENING
from voice_host.listening.listener import open_listener

_ROWS = ("room-right", "party-right", "teammates-right", "shouts-right")


def stock_whisper(name: str, threads: int):
    """OpenAI's model as published, in int8. The first call fetches it."""
    os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from faster_whisper import WhisperModel
    from huggingface_hub import snapshot_download

    folder = platformdirs.user_cache_path("voice-host-benchmarks") / f"whisper-{name}"
    if not (folder / "mel_filters.npy").exists():  # the last file to be written
        source = snapshot_download(f"openai/whisper-{name}", allow_patterns=["*.json", "model.safetensors"])
        folder.mkdir(parents=True, exist_ok=True)
        convert_whisper(Path(source), None, folder)
    return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)


def has_it(model, clip: Clip, answer: str) -> bool:
    """Anywhere in the transcript, with or without the commit words."""
    segments, _ = model.transcribe(clip.samples, language="en")
    said = words(" ".join(segment.text for segment in segments))
    runs = [" ".join(said[start:end]) for end in range(len(said) + 1) for start in range(end)]
    return any(fuzz.ratio(run, form.lower()) >= 80 for run in runs for form in written_forms(answer))


@click.command(help=__doc__)
@click.option("--model", "names", multiple=True, default=("base.en", "small.en"), show_default=True)
@click.option("--trials", "count", type=click.IntRange(1), default=40, show_default=True)
@click.option("--half", type=click.Choice(HALVES), default="reporting", show_default=True)
@record_option
def main(names: tuple[str, ...], count: int, half: str, records: bool) -> None:
    listener, peers = open_listener("whisper"), {name: stock_whisper(name, 1) for name in names}

    def accepts(name: str, clip: Clip, card: dict[str, str]) -> bool:
        if name in peers:
            return has_it(peers[name], clip, card["answer"])
        case, expectation = asking(
            "guess" if card["activity"] == "cameo" else "open", AnswerKey(card["answer"])
        )
        return case.outcome(listener.hear_recording(clip, expectation))["verdict"] == "right"

    table = [[f"Accepted of {count}; median time", "voice-host", *names]]
    for row in _ROWS:
        make, scene, _ = ROWS[row]
        results = defaultdict(list)
        for n, trial in enumerate(make(half)[:count]):
            noise = background(scene, half, n // CARDS_AN_EVENING)
            sound, ended = mixed(trial, noise, scene, half, f"trial-{n}")
            clip = Clip(sound.samples[round((LEAD_IN - 0.3) * RATE) : round((ended + 0.3) * RATE)], RATE)
            for name in ("voice-host", *peers):
                began = time.process_time()
                results[name].append((accepts(name, clip, trial.card), time.process_time() - began))
        table.append([row.removesuffix("-right").capitalize()])
        for found in results.values():
            hits, seconds = zip(*found, strict=True)
            table[-1].append(f"{sum(hits)}; {1000 * statistics.median(seconds):.0f} ms")
        click.echo(dict(zip(table[0], table[-1], strict=True)))
    if records:
        record("hearing", {"peers": table})


if __name__ == "__main__":
    main()
