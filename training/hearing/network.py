"""Whisper with low-rank adapters, for windows of any length. `audio.models.convert` merges what it saves."""

import json
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

_RANK, _DECODER_RANK = 24, 4
# Where the processor has no bfloat16 of its own, emulating it is many times slower.
_TYPE = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class AdaptedWhisper:
    """The published weights stay frozen. A linear layer gains `up @ down`, the rest a `change`."""

    def __init__(self, source: Path) -> None:
        shape = json.loads((source / "config.json").read_text(encoding="utf-8"))
        self._layers, self._heads = shape["encoder_layers"], shape["encoder_attention_heads"]
        published = load_file(source / "model.safetensors")
        self._frozen = {name.removeprefix("model."): array.to(_TYPE) for name, array in published.items()}
        self.adapter: dict[str, Tensor] = {}
        for name, array in self._frozen.items():
            if array.ndim == 1 or name == "encoder.conv1.weight":
                self.adapter[f"{name}.change"] = torch.zeros(array.shape)
            elif "embed" not in name:
                # What the decoder knows of English is in its own layers, so they may change little.
                rank = _RANK if name.startswith("encoder") or "encoder_attn" in name else _DECODER_RANK
                inputs = array[0].numel()
                self.adapter[f"{name}.down"] = torch.randn(rank, inputs) / inputs**0.5
                self.adapter[f"{name}.up"] = torch.zeros(len(array), rank)
        for array in self.adapter.values():
            array.requires_grad_()

    def load(self, path: Path) -> None:
        for name, array in load_file(path).items():
            self.adapter[name].data.copy_(array)

    def save(self, path: Path) -> None:
        save_file({name: array.detach().half() for name, array in self.adapter.items()}, path)

    def logits(self, bands: Tensor, tokens: Tensor, wanted: Tensor) -> Tensor:
        """For what follows each of the `tokens` that is `wanted`."""
        sound = self._encoded(bands.to(_TYPE).transpose(1, 2))
        embeddings = self._frozen["decoder.embed_tokens.weight"]
        state = embeddings[tokens] + self._frozen["decoder.embed_positions.weight"][: tokens.shape[1]]
        for layer in (f"decoder.layers.{index}" for index in range(self._layers)):
            state = state + self._attention(f"{layer}.self_attn", state, causal=True)
            state = state + self._attention(f"{layer}.encoder_attn", state, sound)
            state = state + self._feed_forward(layer, state)
        rows = self._norm("decoder.layer_norm", state[wanted])
        padded = functional.pad(rows, (0, 0, 0, -len(rows) % 16))
        return functional.linear(padded, embeddings)[: len(rows)].float()

    def _encoded(self, state: Tensor) -> Tensor:
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            windows = functional.pad(state, (0, 0, 1, 1)).unfold(1, 3, stride).flatten(2)
            state = functional.gelu(self._linear(name, windows))
        state = state + self._frozen["encoder.embed_positions.weight"][: state.shape[1]]
        for layer in (f"encoder.layers.{index}" for index in range(self._layers)):
            state = state + self._attention(f"{layer}.self_attn", state)
            state = state + self._feed_forward(layer, state)
        return self._norm("encoder.layer_norm", state)

    def _attention(
        self, name: str, state: Tensor, other: Tensor | None = None, causal: bool = False
    ) -> Tensor:
        state = self._norm(f"{name}_layer_norm", state)
        other = state if other is None else other
        query, key, value = (
            self._linear(f"{name}.{part}_proj", source).unflatten(2, (self._heads, -1)).transpose(1, 2)
            for part, source in (("q", state), ("k", other), ("v", other))
        )
        # Written out, since PyTorch's fused attention takes three times as long in bfloat16 on a processor.
        scores = (query * query.shape[-1] ** -0.5) @ key.mT
        if causal:
            scores = scores + torch.full(scores.shape[-2:], -torch.inf, dtype=scores.dtype).triu(1)
        mixed = scores.softmax(-1) @ value
        return self._linear(f"{name}.out_proj", mixed.transpose(1, 2).flatten(2))

    def _feed_forward(self, layer: str, state: Tensor) -> Tensor:
        wide = self._linear(f"{layer}.fc1", self._norm(f"{layer}.final_layer_norm", state))
        return self._linear(f"{layer}.fc2", functional.gelu(wide))

    def _linear(self, name: str, state: Tensor) -> Tensor:
        bias = self._changed(f"{name}.bias") if f"{name}.bias" in self._frozen else None
        rows = state.flatten(0, 1)
        result = functional.linear(rows, self._changed(f"{name}.weight").flatten(1), bias)
        if f"{name}.weight.up" in self.adapter:
            down, up = (self.adapter[f"{name}.weight.{part}"].to(_TYPE) for part in ("down", "up"))
            result.addmm_(functional.linear(rows, down), up.T)
        return result.unflatten(0, state.shape[:2])

    def _norm(self, name: str, state: Tensor) -> Tensor:
        weight, bias = self._changed(f"{name}.weight"), self._changed(f"{name}.bias")
        return functional.layer_norm(state, weight.shape, weight, bias)

    def _changed(self, name: str) -> Tensor:
        change = self.adapter.get(f"{name}.change")
        return self._frozen[name] if change is None else (self._frozen[name] + change).to(_TYPE)
