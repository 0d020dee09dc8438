"""Tunes the encoder on the wordings and the clauses, and writes grammars/learned/tuned.onnx."""

import argparse
import random
import time
from itertools import groupby
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

import grammars.learned
from audio.models import fetch
from grammars.learned.encoder import NETWORK, TUNED, encode, load_tokenizer
from training.paraphrases.examples import Example, Examples
from training.paraphrases.markup import ROLES
from training.paraphrases.network import Network, Published
from training.paraphrases.prose import read_prose
from training.paraphrases.steering import Composer
from voice_host import folders

_COMPOSED, _SHARE_OF_WORDINGS = 6000, 0.3  # In each pass.
_PIECES_A_BATCH, _LONGEST = 560, 80
_SMOOTHING = {"clauses": 0.03, "labels": 0.03, "begins": 0.0, "roles": 0.0}
_WEIGHTS = {"clauses": 4.0, "labels": 0.5, "begins": 2.0, "roles": 2.5}  # Of a clause, or of a word.
_UNTAUGHT = -100
_WARMING = 0.01

_Batch = tuple[list[Example], list[Tensor]]  # With their pieces, and each head's targets.


def main() -> None:
    tuned = Path(grammars.learned.__file__).with_name(TUNED)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="the folder that training.hearing learns from")
    parser.add_argument("--passes", type=int, default=20)
    parser.add_argument("--rate", type=float, default=2e-3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="an earlier tuning to go on from")
    parser.add_argument("--out", type=Path, default=tuned)
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    chance, examples = random.Random(arguments.seed), Examples(arguments.seed, read_prose(arguments.speech))
    folder = fetch(folders.models(), "minilm")
    tokenizer = load_tokenizer(folder)

    sample = examples.composed(5 * _COMPOSED) + examples.worded(1) + examples.said()
    names = {
        "labels": sorted({word.label for example in sample for word in example.words}),
        "begins": ["no", "yes"],
        "roles": list(ROLES),
    }
    network = Network(Published(folder / NETWORK), names)
    if arguments.start:
        network.load(arguments.start)
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    for number in range(arguments.passes):
        drawn = examples.composed(_COMPOSED) + examples.worded(_SHARE_OF_WORDINGS) + examples.said()
        batches, totals = _in_batches(drawn, names, tokenizer, chance), torch.zeros(len(_WEIGHTS))
        for step, batch in enumerate(batches):
            done = (number + step / len(batches)) / arguments.passes
            optimiser.param_groups[0]["lr"] = arguments.rate * min(done / _WARMING, 1 - done)
            totals += _learn(network, optimiser, batch, examples.composer) / len(batches)
        network.save(arguments.out)
        means = ", ".join(f"{head} {total:.3f}" for head, total in zip(_WEIGHTS, totals, strict=True))
        print(f"pass {number + 1}: {means}; {time.process_time():.0f} s of CPU", flush=True)


def _in_batches(
    examples: list[Example], names: dict[str, list[str]], tokenizer: Tokenizer, chance: random.Random
) -> list[_Batch]:
    rows = []
    for example in examples:
        ids, firsts = encode(tokenizer, example.cue, [word.text for word in example.words])
        if not example.words or len(ids) > _LONGEST:
            continue
        labels, begins, roles = ([_UNTAUGHT] * len(ids) for _ in range(3))
        for place, word in zip(firsts, example.words, strict=True):
            if example.has_labels:
                labels[place], begins[place] = names["labels"].index(word.label), int(word.begins)
            if example.has_roles:
                roles[place] = ROLES.index(word.role)
        rows.append((ids, labels, begins, roles, example))
    rows.sort(key=lambda row: (len(row[0]), chance.random()))
    batches: list[_Batch] = []
    for length, group in groupby(rows, key=lambda row: len(row[0])):
        alike = list(group)
        count = 1 + len(alike) * length // _PIECES_A_BATCH
        for first in range(count):
            *columns, sources = zip(*alike[first::count], strict=True)
            batches.append((list(sources), [torch.tensor(column) for column in columns]))
    chance.shuffle(batches)
    return batches


def _learn(network: Network, optimiser: torch.optim.Optimizer, batch: _Batch, composer: Composer) -> Tensor:
    """One step. Returns each head's loss."""
    examples, (ids, *targets) = batch
    losses, mistakes = [], torch.zeros(len(ids))
    with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
        outputs = network(ids)
    heads = [(scores.float(), target.flatten()) for scores, target in zip(outputs, targets, strict=True)]
    for head, (scores, target) in zip(_WEIGHTS, [_by_clause(*heads[0], heads[1][1]), *heads], strict=True):
        each = functional.cross_entropy(scores, target, reduction="none", label_smoothing=_SMOOTHING[head])
        losses.append(each.sum() * _WEIGHTS[head] / _PIECES_A_BATCH)
        if head != "clauses":
            mistakes += (
                functional.cross_entropy(scores.detach(), target, reduction="none").view(len(ids), -1).sum(1)
            )
    optimiser.zero_grad()
    torch.stack(losses).sum().backward()
    torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
    optimiser.step()
    for example, mistake in zip(examples, mistakes.tolist(), strict=True):
        composer.note(example.clauses, mistake)
    return torch.stack(losses).detach()


def _by_clause(scores: Tensor, labels: Tensor, begins: Tensor) -> tuple[Tensor, Tensor]:
    """Each clause's scores, which are the mean of its words', and its label."""
    taught = labels != _UNTAUGHT
    scores, labels, begins = scores[taught], labels[taught], begins[taught]
    owners = begins.cumsum(0) - 1
    totals = torch.zeros(int(begins.sum()), scores.shape[1]).index_add(0, owners, scores)
    return totals / owners.bincount()[:, None], labels[begins == 1]


main()
