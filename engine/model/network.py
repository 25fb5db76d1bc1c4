"""The context network, an LSTM, run with NumPy. `training.lstm` is where it learns.

It reads and predicts units: a common word is its own, and rarer words share that of their shape.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..text import markers
from .file import Arrays, ModelFile
from .packing import Scores
from .vocabulary import Vocabulary

Units = NDArray[np.uint16]


class State(NamedTuple):
    hidden: Scores
    cell: Scores


class _Weights(NamedTuple):
    embedding: Scores  # (units, width)
    input: Scores  # (4 * hidden, width): the input, forget, cell and output gates
    recurrence: Scores  # (4 * hidden, hidden)
    projection: Scores  # (width, hidden)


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
        """As floats, since NumPy multiplies only those quickly."""
        matrices = []
        for name in _Weights._fields:
            matrices.append(self._file.arrays[f"network.{name}"].astype(np.float32))
            matrices[-1] *= self._file.arrays[f"network.{name}.scales"]
        self._file.release()
        return _Weights(*matrices)

    @cached_property
    def _shares(self) -> Scores:
        """Each word's part of its unit."""
        frequencies = self._vocabulary.frequencies.copy()
        frequencies[: markers.FIRST_WORD] = markers.SHARE_OF_UNKNOWN
        totals = np.bincount(self.units, frequencies).astype(np.float32)
        frequencies /= totals.take(self.units)
        return frequencies

    def advance(self, state: State, units: Units) -> State:
        weights, (hidden, cell) = self._weights, state
        for gates in weights.embedding[units] @ weights.input.T + self._gate_bias:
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
