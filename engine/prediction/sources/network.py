"""The model's context network: grammar and topic."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...model.model import Model
from ...model.network import State
from ...model.packing import Scores
from ...text.encoder import Ids
from ..context import Context
from .modelled import confidence, given_a_word
from .source import Evidence, Expectation, Source

_WINDOW = 40  # tokens that are read after a jump or an edit, which must not take long
_LONGEST_STEP = 12
_REMEMBERED = 32  # states, so that going back a few words costs no more than going on


class NetworkSource(Source):
    name = "network"

    def __init__(self, model: Model) -> None:
        assert model.network
        self._model, self._network = model, model.network
        # By the window of units that led to each. What was only tried is kept apart.
        self._written: dict[bytes, State] = {}
        self._tried: dict[bytes, State] = {}

    def expect(self, context: Context, evidence: Evidence) -> Expectation:
        units, frequencies = self._network.units, self._model.vocabulary.frequencies
        sharing = _sharing(self._model)
        gains = self._network.unit_odds(self._state(context))  # by unit, for each of its frequency
        gains /= sharing.totals
        by_place = gains.take(sharing.units, mode="wrap")  # quicker than checking the bounds
        by_place *= self._model.common.frequencies
        by_place[-1] = gains.dot(sharing.rare)

        def of_rare(words: Ids) -> Scores:
            return gains.take(units.take(words)) * frequencies.take(words)

        def stand_out(least: float) -> list[int]:
            likely = gains.take(sharing.lone_units) * sharing.lone_frequencies > least
            found: list[int] = sharing.lone_words.compress(likely).tolist()
            return found

        chances, marks = given_a_word(self._model, by_place, of_rare, stand_out)
        return Expectation(chances, {"network_confidence": confidence(chances)}, marks)

    def _state(self, context: Context) -> State:
        history = context.symbols.within_model(context.history[-_WINDOW - _LONGEST_STEP :])
        units = self._network.units.take(history)
        states = self._tried if context.tried else self._written
        state, unread = self._network.blank, units[-_WINDOW:]
        for end in range(len(units), max(0, len(units) - _LONGEST_STEP), -1):
            key = units[:end][-_WINDOW:].tobytes()
            if known := self._written.get(key) or states.get(key):
                state, unread = known, units[end:]
                break
        if len(unread):
            state = states[units[-_WINDOW:].tobytes()] = self._network.advance(state, unread)
        if len(states) > _REMEMBERED:
            del states[next(iter(states))]
        return state


class _Sharing(NamedTuple):
    """The words of one unit share its probability by their frequencies."""

    totals: Scores  # by unit: the frequency of its words; 1 if it has none
    rare: Scores  # by unit: that of its rare words
    units: NDArray[np.intp]  # by place
    # The rare words that have a unit to themselves, and so can be likely.
    lone_words: Ids
    lone_units: NDArray[np.intp]
    lone_frequencies: Scores


@lru_cache(8)
def _sharing(model: Model) -> _Sharing:
    assert model.network
    common, size = model.common, model.network.size
    totals = np.zeros(size, np.float32)
    np.add.at(totals, model.network.units, model.vocabulary.frequencies)
    units = model.network.units.take(common.ids).astype(np.intp)
    rare = (totals - np.bincount(units, common.frequencies[:-1], size)).clip(0).astype(np.float32)
    frequencies = model.vocabulary.frequencies
    lone = np.flatnonzero(totals.take(model.network.units) == frequencies).astype(np.int32)
    lone = lone[common.places(lone) == common.rare_place]
    lone_units = model.network.units.take(lone).astype(np.intp)
    return _Sharing(
        totals + (totals == 0), rare, np.append(units, 0), lone, lone_units, frequencies.take(lone)
    )
