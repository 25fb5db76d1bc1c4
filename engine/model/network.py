"""The context network, an LSTM, run with NumPy. `training.lstm` is where it learns.

It reads and predicts units: a common word is its own, and rarer words share that of their shape.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .file import Arrays, ModelFile
from .packing import Scores
from .vocabulary import Vocabulary

Units = NDArray[np.uint16]
_BLOCK = 80_000  # weights


class State(NamedTuple):
    hidden: Scores
    cell: Scores


class _Matrix:
    """Bytes with a scale for each row. NumPy multiplies only floats quickly.

    So they are widened, in blocks that stay in the processor's cache and are too small for BLAS
    to start threads, which stall on a busy machine.
    """

    def __init__(self, arrays: Arrays, name: str, keep_floats: bool) -> None:
        self._rows: NDArray[np.int8] = arrays[f"network.{name}"]
        self._scales: Scores = arrays[f"network.{name}.scales"].ravel()
        size = max(1, _BLOCK // self._rows.shape[1])
        weights = self._rows.astype(np.float32) if keep_floats else self._rows
        self._blocks = np.split(weights, range(size, len(weights), size))

    def __getitem__(self, row: int) -> Scores:
        vector: Scores = self._rows[row] * self._scales[row]
        return vector

    def __matmul__(self, vector: Scores) -> Scores:
        product: Scores = np.concatenate([block.dot(vector) for block in self._blocks])
        product *= self._scales
        return product


class _Weights(NamedTuple):
    embedding: _Matrix  # (units, width)
    input: _Matrix  # (4 * hidden, width): the input, forget, cell and output gates
    recurrence: _Matrix  # (4 * hidden, hidden)
    projection: _Matrix  # (width, hidden)


class Network:
    def __init__(self, file: ModelFile, vocabulary: Vocabulary) -> None:
        self._file, self._vocabulary = file, vocabulary
        self.units: Units = file.arrays["network.units"]
        self._gate_bias: Scores = file.arrays["network.gate_bias"]
        self._bias: Scores = file.arrays["network.bias"]
        self.blank = State(*np.zeros((2, len(self._gate_bias) // 4), np.float32))

    @staticmethod
    def is_in(arrays: Arrays) -> bool:
        return "network.units" in arrays

    @cached_property
    def _weights(self) -> _Weights:
        # A jump reads the others many times over. The embedding is read once for each word, and
        # widening it each time is as quick as fetching four times the bytes from memory.
        arrays = self._file.arrays
        matrices = [_Matrix(arrays, name, name != "embedding") for name in _Weights._fields]
        self._file.release()
        return _Weights(*matrices)

    @cached_property
    def _shares(self) -> Scores:
        """Each word's part of its unit."""
        frequencies = self._vocabulary.frequencies
        totals = np.bincount(self.units, frequencies).astype(np.float32)
        return frequencies / totals.take(self.units)

    def advance(self, state: State, units: Units) -> State:
        weights, (hidden, cell) = self._weights, state
        # All inputs first, so that one matrix at a time has the processor's cache.
        for gates in [weights.input @ weights.embedding[unit] for unit in units.tolist()]:
            gates += self._gate_bias
            gates += weights.recurrence @ hidden
            gates = gates.reshape(4, -1)
            opened = 0.5 + 0.5 * np.tanh(0.5 * gates)  # the sigmoid, in a form that can't overflow
            cell = opened[1] * cell + opened[0] * np.tanh(gates[2])
            hidden = opened[3] * np.tanh(cell)
        return State(hidden, cell)

    def unit_probabilities(self, state: State) -> Scores:
        weights = self._weights
        scores: Scores = weights.embedding @ (weights.projection @ state.hidden)
        scores += self._bias
        scores -= scores.max()
        np.exp(scores, out=scores)
        scores *= 1 / scores.sum()
        return scores

    def probabilities(self, state: State) -> Scores:
        """Of each word of the vocabulary coming next."""
        scores = self.unit_probabilities(state).take(self.units, mode="wrap")
        scores *= self._shares
        return scores
