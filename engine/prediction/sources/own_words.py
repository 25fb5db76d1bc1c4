"""How a writer's words differ from those of the model's texts. `habits` applies it."""

from math import exp

import numpy as np

from ...model.packing import Scores
from ...model.symbols import Symbols
from ...personal.store.learnt import Learnt
from ...text.encoder import Ids
from ...text.markers import FIRST_WORD, UNKNOWN
from ..chances import Chances

# A word that was used n times, and has frequency f in the model, gains (1 + n / (200 f)) ** 0.54.
_WORDS, _POWER = 200, 0.54
_NEW_WORDS = 3.7  # those that the model lacks get so many times its chance of an unknown word
_FEW = 10  # added to their count, so that the first few don't get all of that
_ALLOWED = 30  # the most uses that allowed words count for together, however long their list
_GATE, _GATE_BY_LIKENESS = -1.6, 2.65  # the log odds that the writer's words apply
_RECENT = 100  # tokens by which likeness is judged
_UNKNOWN_FREQUENCY = 1e-7


class OwnWords:
    """Its tables go by id, and their last entry stands for all words that got an id later."""

    def __init__(self, learnt: Learnt, symbols: Symbols) -> None:
        self.learnt = learnt
        words = symbols.exactly(learnt.words[FIRST_WORD:])
        self.ids: Ids = np.array([*range(FIRST_WORD), *words], np.int32)  # by the store's number
        common, known = symbols.model.common, symbols.known
        counts = np.bincount(self.ids, learnt.counts, len(symbols) + 1).astype(np.float32)
        frequencies = np.full(len(counts), _UNKNOWN_FREQUENCY, np.float32)
        frequencies[:known] = symbols.model.vocabulary.frequencies

        self._likeness = np.log1p(counts) - np.log1p(counts.sum() * frequencies)
        self._likeness[:FIRST_WORD] = self._likeness[known:][counts[known:] == 0] = 0
        self._gains: Scores = np.power(
            1 + counts / (_WORDS * frequencies), _POWER, dtype=np.float32
        )
        self._gains[known:] = 1
        self._gain_by_place = common.summed((self._gains * frequencies)[:known])
        self._gain_by_place /= np.maximum(common.frequencies, _UNKNOWN_FREQUENCY)

        unused = self.ids[FIRST_WORD:][learnt.counts[FIRST_WORD:] == 0]  # but allowed
        counts[:known] = 0
        counts[unused] = min(1, _ALLOWED / max(1, len(unused)))
        shares = counts / (counts.sum() + _FEW)
        ids = np.flatnonzero(shares).astype(np.int32)
        its_shares = shares.take(ids)
        self._new_share = float(its_shares.sum())
        self._new_words = Chances(
            common,
            np.bincount(common.places(ids), its_shares, common.size).astype(np.float32),
            lambda asked: shares.take(asked, mode="clip"),
            lambda least: ids[(its_shares > least) & (ids >= known)].tolist(),
        )

    def likeness(self, history: Ids) -> float:
        """The mean logarithm of how much commoner the last words are with this writer."""
        recent = self._likeness.take(history[-_RECENT:], mode="clip")
        return float(recent.sum()) / len(recent)

    def favoured(self, chances: Chances, likeness: float) -> list[tuple[float, Chances]]:
        """The weighted parts of a forecast in which the writer's words have gained."""
        gate = 1 / (1 + exp(-_GATE - _GATE_BY_LIKENESS * likeness))
        new = chances.by_place.item(UNKNOWN) * _NEW_WORDS
        scale = gate / (float(chances.by_place @ self._gain_by_place) + new * self._new_share)
        gained = chances.times(
            self._gain_by_place * scale + (1 - gate),
            lambda words: self._gains.take(words, mode="clip") * scale + (1 - gate),
        )
        return [(1, gained), (scale * new, self._new_words)]
