"""Every model the host knows, with the SHA-256 of each file as published."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

HUB = "https://huggingface.co"
_ADAPTERS = Path(__file__).with_name("adapters")


class ModelError(Exception):
    """A model is missing, damaged or cannot be fetched. The message is one plain sentence."""


class SourceError(ModelError):
    """The user named a model, file or folder that is not what it should be."""


@dataclass(frozen=True)
class Model:
    name: str
    family: Literal["whisper", "piper", "vosk", "encoder"]
    purpose: str
    url: str  # of the folder that holds the files; on the hub a commit, since a branch's files may change
    download_size: int
    files: dict[str, str]

    @property
    def adapter(self) -> Path | None:
        """Our changes to the published weights, which are merged in as the model is installed."""
        return _ADAPTERS / f"{self.name}.safetensors" if self.family == "whisper" else None


_PIPER = f"{HUB}/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en"
_EVERY_WHISPER = {
    "preprocessor_config.json": "9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666",
    "tokenizer.json": "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0",
}
_MODELS = (
    Model(
        "whisper-base",
        "whisper",
        "the recogniser for laptops",
        f"{HUB}/openai/whisper-base.en/resolve/911407f4214e0e1d82085af863093ec0b66f9cd6",
        292_996_025,
        {
            **_EVERY_WHISPER,
            "config.json": "160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76",
            "generation_config.json": "c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f",
            "model.safetensors": "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5",
        },
    ),
    Model(
        "whisper-tiny",
        "whisper",
        "a quicker, less accurate recogniser",
        f"{HUB}/openai/whisper-tiny.en/resolve/87c7102498dcde7456f24cfd30239ca606ed9063",
        153_654_363,
        {
            **_EVERY_WHISPER,
            "config.json": "b5366317df280f79e6cc366f259f379674f81a8721d458acf2e00680ccb10b1d",
            "generation_config.json": "38744c19d5cede6ff4dab5079c6d6ddc02ca726960bbef208fb602ad5a030eab",
            "model.safetensors": "db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad",
        },
    ),
    Model(
        "vosk-small",
        "vosk",
        "the recogniser for small boards",
        "https://alphacephei.com/vosk/models",
        41_205_931,
        {
            # Its makers publish no checksum. This is the one that several packagers record.
            "vosk-model-small-en-us-0.15.zip": (
                "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
            ),
        },
    ),
    Model(
        "minilm",
        "encoder",
        "understands people in their own words",
        f"{HUB}/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9",
        23_684_031,
        {
            "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
            "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        },
    ),
    Model(
        "piper",
        "piper",
        "the host's natural voice",
        f"{_PIPER}/en_US/ljspeech/medium",
        63_536_351,
        {
            "en_US-ljspeech-medium.onnx.json": (
                "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"
            ),
            "en_US-ljspeech-medium.onnx": "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        },
    ),
    Model(
        "piper-john",
        "piper",
        "a synthetic player, for the demo and tests",
        f"{_PIPER}/en_US/john/medium",
        63_536_344,
        {
            "en_US-john-medium.onnx.json": "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
            "en_US-john-medium.onnx": "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        },
    ),
    Model(
        "piper-cori",
        "piper",
        "another synthetic player",
        f"{_PIPER}/en_GB/cori/high",
        114_224_315,
        {
            "en_GB-cori-high.onnx.json": "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec",
            "en_GB-cori-high.onnx": "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903",
        },
    ),
)

CATALOGUE = {model.name: model for model in _MODELS}
