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
from .scores import largest

type Units = NDArray[np.uint16]
_SIGN = np.int8(-128)
_LARGEST = 127 * 256  # that two signed bytes hold, with room for rounding


class State(NamedTuple):
    """The hidden vector is needed only as its products with two matrices."""

    gates: Scores  # what it adds to the next step's
    output: Scores  # its projection, of the embeddings' width
    cell: Scores


class _Matrix:
    """Bytes with a scale for each row. Several stored matrices may stand one above the other.

    Vectors are rounded to bytes too, which NumKong multiplies seven times as fast as NumPy does
    floats.
    """

    def __init__(self, arrays: Arrays, *names: str) -> None:
        parts = [arrays[f"network.{name}"] for name in names]
        self._packed = numkong.dots_pack(np.vstack(parts) if parts[1:] else parts[0], dtype="int8")
        self._scales: Scores = np.vstack([arrays[f"network.{n}.scales"] for n in names]).ravel()

    def times(self, rows: NDArray[np.int8]) -> Scores:
        """(vectors, rows of the matrix), from (vectors, columns)."""
        product = self._dots(rows)
        product *= self._scales
        return product

    def times_floats(self, vector: Scores, bound: float) -> Scores:
        """The vector is rounded to two bytes a number: one alone errs by some 3 %."""
        scale = bound / _LARGEST
        numbers = (vector / scale + 0x8080).astype("<u2")  # each byte is 128 more than a digit
        digits = np.bitwise_xor(numbers.view(np.int8).reshape(-1, 2).T, _SIGN, order="C")
        products = self._dots(digits)
        product: Scores = products[0]
        numkong.blend(product, products[1], alpha=scale, beta=256 * scale, out=product)
        product *= self._scales
        return product

    def _dots(self, rows: NDArray[np.int8]) -> Scores:
        return np.asarray(numkong.dots_packed(rows, self._packed)).astype(np.float32)


class _Weights(NamedTuple):
    embedding: _Matrix  # (units, width)
    input: _Matrix  # (4 * hidden, width): the input, forget, cell and output gates
    hidden: _Matrix  # (4 * hidden + width, hidden): the recurrence, then the projection


class Network:
    def __init__(self, file: ModelFile) -> None:
        self._file = file
        self.units: Units = file.arrays["network.units"]
        self._gate_bias: Scores = file.arrays["network.gate_bias"]
        self._bias: Scores = file.arrays["network.bias"]
        self.size = len(self._bias)  # in units
        gates, width = len(self._gate_bias), file.arrays["network.embedding"].shape[1]
        self.blank = State(*(np.zeros(size, np.float32) for size in (gates, width, gates // 4)))

    @staticmethod
    def is_in(arrays: Arrays) -> bool:
        return "network.units" in arrays

    @cached_property
    def _weights(self) -> _Weights:
        parts = ["embedding"], ["input"], ["recurrence", "projection"]
        weights = _Weights(*(_Matrix(self._file.arrays, *names) for names in parts))
        self._file.release()  # the packed copies take the place of these pages
        return weights

    def advance(self, state: State, units: Units) -> State:
        weights, (recurrent, output, cell), arrays = self._weights, state, self._file.arrays
        inputs = weights.input.times(arrays["network.embedding"].take(units, 0))
        inputs *= arrays["network.embedding.scales"].take(units, 0)
        inputs += self._gate_bias
        for step in range(len(units)):
            gates = (inputs[step] + recurrent).reshape(4, -1)
            opened = 0.5 + 0.5 * np.tanh(0.5 * gates)  # the sigmoid, in a form that can't overflow
            cell = opened[1] * cell + opened[0] * np.tanh(gates[2])
            products = weights.hidden.times_floats(opened[3] * np.tanh(cell), 1)
            recurrent, output = products[: gates.size], products[gates.size :]
        return State(recurrent, output, cell)

    def unit_odds(self, state: State) -> Scores:
        """In proportion to the probability of each unit coming next. The largest is 1."""
        scores = self._weights.embedding.times_floats(state.output, largest(abs(state.output)) or 1)
        scores += self._bias
        scores -= largest(scores)
        return np.exp(scores, out=scores)
