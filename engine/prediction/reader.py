"""Keeps the context network's state in step with the text."""

from ..model.network import Network, State
from ..model.packing import Scores
from ..text.encoder import Ids

WINDOW = 40  # tokens read after a jump or an edit; more would not fit in a frame of 16 ms
_LONGEST_STEP = 12
_REMEMBERED = 32  # states, so that going back a few words costs no more than going on


class Reader:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._states: dict[bytes, State] = {}  # by the window of tokens that led to each

    def probabilities(self, history: Ids) -> Scores:
        """Of each word coming next. `history` has no ids beyond the vocabulary."""
        units = self._network.units.take(history[-WINDOW - _LONGEST_STEP :])
        state, unread = self._network.blank, units[-WINDOW:]
        for end in range(len(units), max(0, len(units) - _LONGEST_STEP), -1):
            if known := self._states.get(units[:end][-WINDOW:].tobytes()):
                state, unread = known, units[end:]
                break
        state = self._states[units[-WINDOW:].tobytes()] = self._network.advance(state, unread)
        if len(self._states) > _REMEMBERED:
            del self._states[next(iter(self._states))]
        return self._network.probabilities(state)
