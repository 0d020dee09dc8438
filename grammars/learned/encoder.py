"""The tuned encoder: one pass cuts an utterance into clauses, labels each, and gives each word its role."""

import json
import os
from collections.abc import Sequence
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from grammars.learned.clause import Clause, slots_in
from grammars.learned.masking import MaskedWord

if TYPE_CHECKING:
    from tokenizers import Tokenizer

NETWORK, TOKENIZER, TUNED = "model_quantized.onnx", "tokenizer.json", "tuned.onnx"
_MOST_PIECES = 128
_SURENESS = 0.35  # Neighbouring words are not independent evidence.


class Encoder:
    """all-MiniLM-L6-v2, with a low-rank change beside each weight matrix, and the heads.

    tuned.onnx holds the graph and all that was learnt. Its external data is the published file, unchanged.
    """

    def __init__(self, folder: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
        options.add_session_config_entry("session.disable_prepacking", "1")  # A second copy of the weights.
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(folder))
        graph = (files(__package__) / TUNED).read_bytes()
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._names: dict[str, list[str]] = json.loads(self._session.get_modelmeta().description)
        self._tokenizer = load_tokenizer(folder)

    def read(self, cue: str, words: Sequence[MaskedWord]) -> list[Clause]:
        """None, of a speech too long to read whole."""
        pieces, firsts = encode(self._tokenizer, cue, [word.text for word in words])
        if not words or len(firsts) < len(words):
            return []
        ids = np.array([pieces], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        labels, begins, roles = (output[0][firsts] for output in self._session.run(None, inputs))
        clauses = []
        for start, end in pairwise([*_beginnings(labels, begins), len(words)]):
            own, each = words[start:end], [self._chances("roles", scores) for scores in roles[start:end]]
            clauses.append(
                Clause(own, self._chances("labels", labels[start:end].mean(0)), each, slots_in(own, each))
            )
        return clauses

    def _chances(self, head: str, scores: NDArray[np.float32]) -> dict[str, float]:
        weights = np.exp(scores)
        return dict(zip(self._names[head], (weights / weights.sum()).tolist(), strict=True))


def load_tokenizer(folder: Path) -> "Tokenizer":
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_PIECES)
    return tokenizer


def encode(tokenizer: "Tokenizer", cue: str, words: Sequence[str]) -> tuple[list[int], list[int]]:
    """The pieces of the cue and the words, and where each word's first piece is."""
    encoding = tokenizer.encode([cue, *words], is_pretokenized=True)
    owners = encoding.word_ids
    return encoding.ids, [place for place, word in enumerate(owners) if word and word != owners[place - 1]]


def _beginnings(labels: NDArray[np.float32], begins: NDArray[np.float32]) -> list[int]:
    """The first word of each clause, on the likeliest path with one label a clause."""
    best, steps = _SURENESS * labels[0], []
    for scores, (stay, begin) in zip(labels[1:], begins[1:], strict=True):
        is_new = best.max() + begin > best + stay
        steps.append((is_new, int(best.argmax())))
        best = np.where(is_new, best.max() + begin, best + stay) + _SURENESS * scores
    label, found = int(best.argmax()), [0]
    for place, (is_new, before) in reversed(list(enumerate(steps, 1))):
        if is_new[label]:
            found.insert(1, place)
            label = before
    return found
