"""Clean speech, noise and rooms: recorded ones from the training folder, and synthetic voices."""

import csv
import hashlib
import json
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from tokenizers import Tokenizer

from audio.clip import Clip, Samples
from audio.models import verify
from audio.recognizers import RATE
from audio.voices import PiperVoice
from audio.voices.text import respell
from training.hearing.cutting import cuts, halves, word_times
from training.hearing.script import Line, Script
from voice_host import folders

# Piper's cori and flite's rms are left out, for the tests and benchmarks.
_VOICES = {"piper": 15, "piper-john": 15, "awb": 21, "slt": 21, "kal16": 16, "espeak": 12}
# The recordings hold no spelling, but these words sound like letters.
_LETTERS = {
    "be": "B",
    "see": "C",
    "sea": "C",
    "i": "I",
    "eye": "I",
    "oh": "O",
    "are": "R",
    "you": "U",
    "why": "Y",
}
_ACCENTS = ("en-us", "en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-029")
_THROATS = ("m1", "m2", "m3", "m7", "f1", "f2", "f3", "f4", "klatt", "klatt2")


@dataclass(frozen=True, eq=False)
class Speech:
    samples: Samples
    text: str
    speaker: str


@dataclass(frozen=True)
class Corpus:
    speech: dict[str, list[Speech]]  # by source if recorded, and by kind of line if synthetic
    noises: dict[str, Samples]
    rooms: list[Samples]


def load_corpus(folder: Path, lines: int, tokenizer: Tokenizer, kept: Path) -> Corpus:
    """`kept` holds the synthetic speech and the alignments from one run to the next."""
    corpus = Corpus(defaultdict(list), {}, [])
    kept.mkdir(parents=True, exist_ok=True)
    script = Script(tokenizer)
    for number in range(lines):
        pick = Random(number)
        [voice] = pick.choices(list(_VOICES), list(_VOICES.values()))
        line = script.line(pick)
        corpus.speech[line.kind].append(Speech(_synthesised(line, voice, number, kept), line.text, voice))

    read = cache(lambda path: Clip.read(folder / path).samples)
    with (folder / "manifest.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            samples = read(row["path"])[int(row["start"]) : int(row["end"])]
            if row["kind"] == "speech":
                text = " ".join(_cased(word, tokenizer) for word in row["text"].split())
                corpus.speech[row["source"]].append(Speech(samples, text, row["speaker"]))
            elif row["kind"] == "noise":
                corpus.noises[Path(row["path"]).stem] = samples
            else:
                corpus.rooms.append(samples)
    _add_cuts(corpus, kept / "word-times.json")
    return corpus


def _add_cuts(corpus: Corpus, kept: Path) -> None:
    sentences = [*corpus.speech["librispeech"], *corpus.speech["speechocean762"]]
    replies = {one.text for one in corpus.speech["reply"] + corpus.speech["number"] if " " not in one.text}
    if not kept.exists():
        kept.write_text(json.dumps([word_times(one.samples, one.text) for one in sentences]))
    for sentence, times in zip(sentences, json.loads(kept.read_text()), strict=True):
        parts = halves(sentence.samples, sentence.text, times)
        for kind, part in zip(("start of talk", "end of talk"), parts, strict=False):
            corpus.speech[kind].append(Speech(*part, sentence.speaker))
        for samples, text in cuts(sentence.samples, sentence.text, times, replies | set(_LETTERS)):
            if text.lower() in replies:
                corpus.speech["recorded reply"].append(Speech(samples, text, sentence.speaker))
            kind = "recorded pair" if " " in text else "recorded word"
            if letter := _LETTERS.get(text.lower()):
                corpus.speech["recorded letter"].append(Speech(samples, letter, sentence.speaker))
            else:
                corpus.speech[kind].append(Speech(samples, text, sentence.speaker))


def _cased(word: str, tokenizer: Tokenizer) -> str:
    """The transcripts are in lower case. A name is a word that takes fewer tokens with a capital."""
    if word.split("'")[0] == "i":
        return word.capitalize()
    ways = (word, word.capitalize())
    return min(ways, key=lambda way: len(tokenizer.encode(f" {way}", add_special_tokens=False)))


def _synthesised(line: Line, voice: str, number: int, kept: Path) -> Samples:
    path = kept / f"{number}-{voice}-{hashlib.sha256(line.said.encode()).hexdigest()[:8]}.wav"
    if not path.exists():
        _say(line.said, voice, Random(path.name), kept / "partial.wav").resampled(RATE).write(path)
    return Clip.read(path).samples


def _say(text: str, voice: str, pick: Random, scratch: Path) -> Clip:
    if voice.startswith("piper"):
        return _piper(voice).render(text, pick.uniform(0.72, 1.0))
    if voice == "espeak":
        style = ["-v", f"{pick.choice(_ACCENTS)}+{pick.choice(_THROATS)}", "-s", str(pick.randint(125, 180))]
        command = ["espeak-ng", *style, "-p", str(pick.randint(25, 75)), "-w", str(scratch), respell(text)]
    else:
        pitch = pick.uniform(150, 240) if voice == "slt" else pick.uniform(85, 160)
        settings = {
            "duration_stretch": pick.uniform(0.85, 1.35),
            "int_f0_target_mean": pitch,
            "int_f0_target_stddev": pitch * pick.uniform(0.08, 0.25),
        }
        style = [part for name, value in settings.items() for part in ("--setf", f"{name}={value:.2f}")]
        command = ["flite", "-voice", voice, *style, "-t", f"{respell(text)} ", "-o", str(scratch)]
    subprocess.run(command, check=True, capture_output=True)
    return Clip.read(scratch).trimmed().levelled()


@cache
def _piper(name: str) -> PiperVoice:
    return PiperVoice(verify(folders.models(), name))
