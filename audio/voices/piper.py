"""The natural voice."""

import json
import os
from pathlib import Path

import numpy as np

from audio.clip import Clip
from audio.machine import plain_path
from audio.voices.base import Synthesiser


class PiperVoice(Synthesiser):
    """Runs in the caller's process, on one thread, which leaves a core for recognition."""

    def __init__(self, model_dir: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        import piper
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # The arena would hold on to the memory of the longest sentence so far.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.log_severity_level = 4
        session = onnxruntime.InferenceSession(model_dir / "model.onnx", options, ["CPUExecutionProvider"])
        config = piper.PiperConfig.from_dict(json.loads((model_dir / "model.onnx.json").read_bytes()))
        espeak_data = Path(plain_path(ESPEAK_DATA_DIR))
        self._piper = piper.PiperVoice(session=session, config=config, espeak_data_dir=espeak_data)
        self._run = onnxruntime.RunOptions()

    def render(self, text: str, rate: float = 1.0) -> Clip:
        self._run.terminate = False
        return super().render(text, rate)

    def interrupt(self) -> None:
        """From another thread: make the `render` in progress raise."""
        self._run.terminate = True

    def _render_sentence(self, sentence: str, rate: float) -> Clip:
        config = self._piper.config
        phonemes = [phoneme for part in self._piper.phonemize(sentence) for phoneme in (*part, " ")]
        ids = self._piper.phonemes_to_ids(phonemes[:-1])
        # The model slows down well, but when hurried it drops sounds and gains little.
        length = config.length_scale / min(rate, 1.0)
        # At full strength its random variation slurs words, and turns one letter into another.
        scales = [config.noise_scale / 2, length, config.noise_w_scale / 2.5]
        inputs = {
            "input": np.array([ids], dtype=np.int64),
            "input_lengths": np.array([len(ids)], dtype=np.int64),
            "scales": np.array(scales, dtype=np.float32),
        }
        clip = Clip(self._piper.session.run(None, inputs, self._run)[0].reshape(-1), config.sample_rate)
        return clip.quickened(rate) if rate > 1 else clip
