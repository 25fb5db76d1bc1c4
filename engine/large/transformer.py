"""Runs a prepared model on one core, reading only the tokens that differ from the last time."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..model.packing import Scores
from .shelf import GRAPH

# onnxruntime reports to its makers over the network, unless it is told not to before its import.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime  # type: ignore[import-untyped]

_BATCH = 64  # tokens read at once: more take more memory, and are no quicker
_FATAL = 4  # the level of logging at which errors are raised without being printed too


class Transformer:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = _FATAL
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, ["CPUExecutionProvider"], enable_fallback=False
        )
        self._binding = self._session.io_binding()
        self._binding.bind_output("logits")
        self._read: list[int] = []  # the tokens whose keys and values are in the buffers
        self._buffers = []
        for past in self._session.get_inputs():
            if past.name.startswith("past."):
                # Read and written in place, so that going back is only setting a length.
                self._buffers.append(np.zeros(past.shape, np.float32))
                buffer = onnxruntime.OrtValue.ortvalue_from_numpy(self._buffers[-1])
                self._binding.bind_ortvalue_input(past.name, buffer)
                self._binding.bind_ortvalue_output(past.name.replace("past", "present"), buffer)
        self.capacity: int = self._buffers[0].shape[2]
        self.tokens: int = self._session.get_outputs()[0].shape[-1]  # how many it knows

    def logits(self, tokens: Sequence[int]) -> Scores:
        """Of the token after `tokens`, of which there must be from 1 to `capacity`."""
        same = (old == new for old, new in zip(self._read, tokens[:-1], strict=False))
        for start in range([*same, False].index(False), len(tokens), _BATCH):
            # A lone token is rounded differently, so results would depend on earlier calls.
            del self._read[max(0, min(start, len(tokens) - 2)) :]
            self._step(tokens[len(self._read) : start + _BATCH])
        logits: Scores = self._binding.get_outputs()[0].numpy().ravel().copy()
        return logits

    def _step(self, tokens: Sequence[int]) -> None:
        end = len(self._read) + len(tokens)
        inputs = {
            "tokens": np.array([tokens], np.int64),
            "positions": np.arange(len(self._read), end, dtype=np.int64)[None],
            "last": np.array([end - 1], np.int32),
            "length": np.array(end, np.int32),
        }
        for name, array in inputs.items():
            self._binding.bind_cpu_input(name, array)
        self._session.run_with_iobinding(self._binding)
        self._read += tokens
