"""The context network, an LSTM, run on byte weights. `training.lstm` is where it learns.

It reads and predicts units: a common word is its own, and rarer words share that of their shape.
"""

from functools import cached_property
from typing import NamedTuple

import numkong
import numpy as np
from numpy.typing import NDArray

from .file import Arrays, ModelFile
from .packing import Scores

Units = NDArray[np.uint16]
_SIGN = np.int8(-128)
_LARGEST = 127 * 256  # that two signed bytes hold, with room for rounding


class State(NamedTuple):
    hidden: Scores
    cell: Scores


class _Matrix:
    """Bytes with a scale for each row.

    Vectors are rounded to bytes too, which NumKong multiplies seven times as fast as NumPy does
    floats.
    """

    def __init__(self, arrays: Arrays, name: str) -> None:
        self._packed = numkong.dots_pack(arrays[f"network.{name}"], dtype="int8")
        self._scales: Scores = arrays[f"network.{name}.scales"].ravel()

    def times(self, rows: NDArray[np.int8]) -> Scores:
        """(vectors, rows of the matrix), from (vectors, columns)."""
        product = np.asarray(numkong.dots_packed(rows, self._packed)).astype(np.float32)
        product *= self._scales
        return product

    def times_floats(self, vector: Scores, largest: float) -> Scores:
        """The vector is rounded to two bytes a number: one alone errs by some 3 %."""
        scale = largest / _LARGEST
        numbers = (vector / scale + 0x8080).astype("<u2")  # each byte is 128 more than a digit
        digits = np.bitwise_xor(numbers.view(np.int8).reshape(-1, 2).T, _SIGN, order="C")
        low, high = np.asarray(numkong.dots_packed(digits, self._packed)).astype(np.float32)
        product: Scores = high * (256 * scale)
        product += low * scale
        product *= self._scales
        return product


class _Weights(NamedTuple):
    embedding: _Matrix  # (units, width)
    input: _Matrix  # (4 * hidden, width): the input, forget, cell and output gates
    recurrence: _Matrix  # (4 * hidden, hidden)
    projection: _Matrix  # (width, hidden)


class Network:
    def __init__(self, file: ModelFile) -> None:
        self._file = file
        self.units: Units = file.arrays["network.units"]
        self._gate_bias: Scores = file.arrays["network.gate_bias"]
        self._bias: Scores = file.arrays["network.bias"]
        self.size = len(self._bias)  # in units
        self.blank = State(*np.zeros((2, len(self._gate_bias) // 4), np.float32))

    @staticmethod
    def is_in(arrays: Arrays) -> bool:
        return "network.units" in arrays

    @cached_property
    def _weights(self) -> _Weights:
        weights = _Weights(*(_Matrix(self._file.arrays, name) for name in _Weights._fields))
        self._file.release()  # the packed copies take the place of these pages
        return weights

    def advance(self, state: State, units: Units) -> State:
        weights, (hidden, cell), arrays = self._weights, state, self._file.arrays
        inputs = weights.input.times(arrays["network.embedding"].take(units, 0))
        inputs *= arrays["network.embedding.scales"].take(units, 0)
        inputs += self._gate_bias
        for gates in inputs:
            gates += weights.recurrence.times_floats(hidden, 1)
            gates = gates.reshape(4, -1)
            opened = 0.5 + 0.5 * np.tanh(0.5 * gates)  # the sigmoid, in a form that can't overflow
            cell = opened[1] * cell + opened[0] * np.tanh(gates[2])
            hidden = opened[3] * np.tanh(cell)
        return State(hidden, cell)

    def unit_probabilities(self, state: State) -> Scores:
        weights = self._weights
        vector = weights.projection.times_floats(state.hidden, 1)
        scores = weights.embedding.times_floats(vector, float(np.abs(vector).max()) or 1)
        scores += self._bias
        scores -= scores.max()
        np.exp(scores, out=scores)
        scores /= scores.sum()
        return scores
