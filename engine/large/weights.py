"""Reads a model's published weights, and rounds its matrices to 8 bits."""

from pathlib import Path
from typing import Any, NamedTuple

import ml_dtypes  # noqa: F401 (teaches NumPy bfloat16, in which most weights come)
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from ..model.packing import Scores

# Safetensors files hold only numbers. PyTorch's own format can run code, and is never read.
WEIGHTS = "model*.safetensors"
BLOCK = 64  # numbers of a row that share a scale
_ZERO = 128  # the code of 0, which onnxruntime assumes
_ROWS = 2048  # rounded at a time, to bound memory


class Rounded(NamedTuple):
    """A matrix whose rows are padded to whole blocks."""

    codes: NDArray[np.uint8]  # rows, blocks, BLOCK
    scales: Scores  # rows, blocks
    columns: int


class Weights:
    def __init__(self, folder: Path) -> None:
        files: list[Any] = [safe_open(path, "numpy") for path in sorted(folder.glob(WEIGHTS))]
        self._homes = {name: file for file in files for name in file.keys()}  # noqa: SIM118

    def __contains__(self, name: str) -> bool:
        return name in self._homes

    def exact(self, name: str) -> Scores:
        return np.asarray(self._homes[name].get_tensor(name), np.float32)

    def rounded(self, name: str) -> Rounded:
        matrix = self._homes[name].get_tensor(name)
        rows, columns = matrix.shape
        codes = np.empty((rows, -(-columns // BLOCK), BLOCK), np.uint8)
        scales = np.empty(codes.shape[:2], np.float32)
        for start in range(0, rows, _ROWS):
            part = slice(start, start + _ROWS)
            padded = np.pad(matrix[part].astype(np.float32), ((0, 0), (0, -columns % BLOCK)))
            if not np.isfinite(padded).all():
                raise ValueError(f"{name} holds what is not a number")
            blocks = padded.reshape(len(padded), -1, BLOCK)
            scales[part] = np.abs(blocks).max(axis=2, initial=1e-20) / (_ZERO - 1)
            codes[part] = np.rint(blocks / scales[part, :, None]) + _ZERO
        return Rounded(codes, scales, columns)
