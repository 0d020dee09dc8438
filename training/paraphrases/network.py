"""The published encoder in PyTorch, frozen, with a low-rank change (LoRA) to learn beside each matrix."""

import json
from pathlib import Path

import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.nn import functional

from grammars.learned.encoder import NETWORK

_LAYERS, _HEADS, _WIDTH = 6, 12, 384
_RANK = 32
_DROPOUT = 0.1
# The last layer blurs each word into its sentence, so the tagger also reads an early one.
_EARLY, _NARROW, _MEMORY = 1, 192, 128
_GAIN = 3.0  # An LSTM's outputs are small beside a layer's.
_GATES = torch.arange(4 * _MEMORY).view(4, -1)[[0, 3, 1, 2]].flatten()


class Published:
    """The tensors of the ONNX file."""

    def __init__(self, path: Path) -> None:
        self.content = path.read_bytes()
        graph = onnx.load_from_string(self.content).graph
        self.arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
        self.matrix_names = {
            node.name.removesuffix("/MatMul_quant").strip("/").replace("/", "."): node.input[1]
            for node in graph.node
            if node.op_type == "MatMulInteger"
        }

    def tensor(self, name: str) -> Tensor:
        if name in self.arrays:
            return torch.tensor(self.arrays[name], dtype=torch.float32)
        steps = self.tensor(f"{name}_quantized") - self.tensor(f"{name}_zero_point")
        return steps * self.tensor(f"{name}_scale")


class Dense(nn.Module):
    def __init__(self, published: Published, name: str) -> None:
        super().__init__()
        self.name = name
        self.weight = published.tensor(published.matrix_names[name].removesuffix("_quantized"))
        self.bias = published.tensor(f"{name}.bias")
        rows, columns = self.weight.shape
        self.down = nn.Parameter(torch.randn(rows, _RANK) / rows**0.5)
        self.up = nn.Parameter(torch.zeros(_RANK, columns))

    def forward(self, x: Tensor) -> Tensor:
        return torch.addmm(torch.addmm(self.bias, x, self.weight), x @ self.down, self.up)


class Layer(nn.Module):
    def __init__(self, published: Published, name: str) -> None:
        super().__init__()
        self.attend = nn.ModuleList(
            Dense(published, f"{name}.attention.self.{part}") for part in ("query", "key", "value")
        )
        self.mix = Dense(published, f"{name}.attention.output.dense")
        self.widen = Dense(published, f"{name}.intermediate.dense")
        self.narrow = Dense(published, f"{name}.output.dense")
        self.norms = [_norm(published, f"{name}.attention.output"), _norm(published, f"{name}.output")]

    def forward(self, x: Tensor, length: int) -> Tensor:
        query, key, value = (
            dense(x).view(-1, length, _HEADS, _WIDTH // _HEADS).transpose(1, 2) for dense in self.attend
        )
        weights = (query @ key.transpose(2, 3) * (_HEADS / _WIDTH) ** 0.5).softmax(-1)
        attended = (weights @ value).transpose(1, 2).reshape(-1, _WIDTH)
        x = _normed(x + self.mix(attended), self.norms[0])
        return _normed(x + self.narrow(functional.gelu(self.widen(x))), self.norms[1])


class Network(nn.Module):
    def __init__(self, published: Published, names: dict[str, list[str]]) -> None:
        """`names` has the classes of each head, which are given for each word."""
        super().__init__()
        self.published, self.names = published, names
        self.words = published.tensor("embeddings.word_embeddings.weight")
        self.places = published.tensor("embeddings.position_embeddings.weight")
        self.places += published.tensor("embeddings.token_type_embeddings.weight")[0]
        self.norm = _norm(published, "embeddings")
        self.layers = nn.ModuleList(Layer(published, f"encoder.layer.{n}") for n in range(_LAYERS))
        self.narrow = nn.Linear(2 * _WIDTH, _NARROW)
        self.lstm = nn.LSTM(_NARROW, _MEMORY, batch_first=True, bidirectional=True)
        self.heads = nn.ModuleDict(
            {head: nn.Linear(_WIDTH + 2 * _MEMORY, len(classes)) for head, classes in names.items()}
        )

    def forward(self, ids: Tensor) -> list[Tensor]:
        """Each head's scores. The sentences of a batch are all of one length, so nothing is padded."""
        count, length = ids.shape
        x = _normed(self.words[ids] + self.places[:length], self.norm).view(-1, _WIDTH)
        x = functional.dropout(x, _DROPOUT / 2, self.training)
        for number, layer in enumerate(self.layers):
            x = layer(x, length)
            if number == _EARLY:
                early = x
        both = functional.dropout(torch.cat((early, x), 1), _DROPOUT, self.training)
        in_order = self.lstm(self.narrow(both).view(count, length, _NARROW))[0].flatten(0, 1)
        words = functional.dropout(torch.cat((x, in_order * _GAIN), 1), _DROPOUT, self.training)
        return [head(words) for head in self.heads.values()]

    @torch.no_grad()
    def load(self, path: Path) -> None:
        """Goes on from an earlier tuning, whose classes may differ."""
        model = onnx.load(path, load_external_data=False)
        learnt = {
            t.name: torch.tensor(numpy_helper.to_array(t)) for t in model.graph.initializer if t.raw_data
        }
        for dense in self._denses():
            dense.down.copy_(learnt[f"{dense.name}.down"])
            dense.up.copy_(learnt[f"{dense.name}.up"])
        for name, parameter in self.named_parameters():
            if name.startswith(("narrow.", "lstm.")):
                parameter.copy_(learnt[name])
        for name, before in json.loads(model.doc_string).items():
            for row, each in enumerate(self.names[name]):
                if each in before:
                    self.heads[name].weight[row] = learnt[f"{name}.weight"][:, before.index(each)]
                    self.heads[name].bias[row] = learnt[f"{name}.bias"][before.index(each)]

    def save(self, path: Path) -> None:
        """The published graph with what was learnt added. Its large tensors stay in the published file."""
        model = onnx.load_from_string(self.published.content)
        graph, nodes = model.graph, []
        for tensor in graph.initializer:
            if tensor.name.endswith("_quantized"):
                offset = self.published.content.index(tensor.raw_data)
                onnx.external_data_helper.set_external_data(tensor, NETWORK, offset, len(tensor.raw_data))
                tensor.ClearField("raw_data")

        def node(kind: str, *inputs: str, output: str = "", **attributes: object) -> str:
            nodes.append(helper.make_node(kind, inputs, [output or f"tuned{len(nodes)}"], **attributes))
            return nodes[-1].output[0]

        def learnt(name: str, tensor: Tensor) -> str:
            graph.initializer.append(numpy_helper.from_array(tensor.detach().half().numpy(), name))
            return node("Cast", name, to=onnx.TensorProto.FLOAT)

        denses = {f"{dense.name}.bias": dense for dense in self._denses()}
        for published in graph.node:
            nodes.append(published)
            if published.op_type == "MatMulInteger":
                x = published.input[0].removesuffix("_quantized")
            elif dense := denses.get(next(iter(published.input), "")):
                output, published.output[0] = published.output[0], f"{dense.name}.published"
                narrow = node("MatMul", x, learnt(f"{dense.name}.down", dense.down))
                change = node("MatMul", narrow, learnt(f"{dense.name}.up", dense.up))
                node("Add", published.output[0], change, output=output)
        words = graph.output.pop().name
        early = f"/encoder/layer.{_EARLY}/output/LayerNorm/Add_1_output_0"
        own = {
            name: learnt(name, p)
            for name, p in self.named_parameters()
            if name.startswith(("narrow.", "lstm."))
        }
        narrow = node("MatMul", node("Concat", early, words, axis=2), node("Transpose", own["narrow.weight"]))
        steps = node("Transpose", node("Add", narrow, own["narrow.bias"]), perm=[1, 0, 2])

        def gates(*names: str) -> str:
            """Both directions' parameters, with PyTorch's gates put in ONNX's order."""
            order = node("Constant", value=numpy_helper.from_array(_GATES.numpy()))
            ways = (
                node(
                    "Concat", *(node("Gather", own[f"lstm.{name}_l0{way}"], order) for name in names), axis=0
                )
                for way in ("", "_reverse")
            )
            return node("Concat", *(node("Unsqueeze", way, axes=[0]) for way in ways), axis=0)

        weights = gates("weight_ih"), gates("weight_hh"), gates("bias_ih", "bias_hh")
        in_order = node("LSTM", steps, *weights, hidden_size=_MEMORY, direction="bidirectional")
        in_order = node("Unsqueeze", node("Flatten", in_order, axis=1), axes=[0])  # One sentence at a time.
        words = node("Concat", words, node("Mul", in_order, learnt("gain", torch.tensor(_GAIN))), axis=2)
        for name, head in self.heads.items():
            scores = node("MatMul", words, learnt(f"{name}.weight", head.weight.T))
            node("LogSoftmax", node("Add", scores, learnt(f"{name}.bias", head.bias)), output=name, axis=-1)
            graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
        tuned = helper.make_graph(nodes, "tuned", graph.input, graph.output, graph.initializer)
        model.graph.CopyFrom(tuned)
        model.doc_string = json.dumps(self.names)
        path.write_bytes(model.SerializeToString())

    def _denses(self) -> list[Dense]:
        return [module for module in self.modules() if isinstance(module, Dense)]


def _norm(published: Published, name: str) -> tuple[Tensor, Tensor]:
    return published.tensor(f"{name}.LayerNorm.weight"), published.tensor(f"{name}.LayerNorm.bias")


def _normed(x: Tensor, norm: tuple[Tensor, Tensor]) -> Tensor:
    return functional.layer_norm(x, (_WIDTH,), *norm, eps=1e-12)
