"""The training loop."""

import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load
from tokenizers import Tokenizer
from torch.nn import functional

from audio.recognizers.whisper_input import END, prompt, spectrogram
from training.hearing.mixing import Example
from training.hearing.network import AdaptedWhisper

_WARM_UP_STEPS = 30
_COOLING_SHARE = 0.5  # of the steps, at the end, over which the rate falls to nothing
_REPORT_EVERY = 25
# The training voices are few. The later weights, averaged and turned down so far, hear strangers better.
_STRENGTH = 0.8


def train(
    network: AdaptedWhisper,
    source: Path,
    batches: Iterator[list[Example]],
    steps: int,
    rate: float,
    adapter: Path,
    report: Callable[[str], None],
) -> None:
    """`adapter` is written at each report, so a run that is stopped can be resumed."""
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    preprocessor = json.loads((source / "preprocessor_config.json").read_text(encoding="utf-8"))
    filters = np.array(preprocessor["mel_filters"], np.float32)
    factors, changes = (
        [array for name, array in network.adapter.items() if name.endswith(".change") == wanted]
        for wanted in (False, True)
    )
    optimiser = torch.optim.AdamW(
        [{"params": factors}, {"params": changes, "lr": rate / 3}], rate, (0.9, 0.98), fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP_STEPS, 1, (1 - step / steps) / _COOLING_SHARE)
    )
    losses, seen, later = [], 0, []
    for step, batch in zip(range(1, steps + 1), batches, strict=False):
        bands = torch.from_numpy(np.stack([spectrogram(example.samples, filters) for example in batch]))
        tokens, weights = _targets(batch, tokenizer)
        wanted = weights[:, 1:] > 0
        logits = network.logits(bands, tokens[:, :-1], wanted)
        each = functional.cross_entropy(logits, tokens[:, 1:][wanted], reduction="none")
        loss = each @ weights[:, 1:][wanted] / weights.sum()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.adapter.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.item())
        seen += len(batch)
        if step % _REPORT_EVERY == 0 or step == steps:
            network.save(adapter)
            if step > steps * (1 - _COOLING_SHARE):
                later.append(load(adapter.read_bytes()))
            recent = np.mean(losses[-_REPORT_EVERY:])
            report(f"step {step}: {seen} examples, loss {recent:.3f}, {time.process_time():.0f} s")
    for name, array in network.adapter.items():
        mean = torch.stack([weights[name].float() for weights in later]).mean(dim=0)
        array.data = mean if name.endswith(".down") else mean * _STRENGTH
    network.save(adapter)


def _targets(batch: list[Example], tokenizer: Tokenizer) -> tuple[torch.Tensor, torch.Tensor]:
    """Each example's tokens and their weights. A short answer's count for more than a long sentence's."""
    tokens, weights = [], []
    for example in batch:
        start = prompt(spelling=example.spelling)
        text = [*tokenizer.encode(f" {example.text}".rstrip(), add_special_tokens=False).ids, END]
        tokens.append(torch.tensor([*start, *text]))
        weights.append(torch.tensor([0.0] * len(start) + [len(text) ** -0.5] * len(text)))
    length = max(map(len, tokens))
    length += -(length - 1) % 3  # each new shape has to be compiled for
    return (
        torch.stack([functional.pad(row, (0, length - len(row)), value=END) for row in tokens]),
        torch.stack([functional.pad(row, (0, length - len(row))) for row in weights]),
    )
