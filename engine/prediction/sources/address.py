"""Whether the text calls its reader familiarly or politely, as German does with two pronouns."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...model.model import Model
from ...model.packing import Scores
from ...text import markers
from ..chances import Chances
from ..context import Context
from .source import Source

_OTHER_KIND = 0.1  # what is left of its chances
_REACH = 300  # tokens
_UNCHANGED = np.ones(1, np.float32)


class FormOfAddress(Source):
    name = "address"

    def revise(self, context: Context, chances: Chances) -> Chances:
        history, (by_place, factors) = context.history[-_REACH:], _kinds(context.model)
        kinds = by_place.take(chances.common.places(history))
        # At a sentence's start, the capital that makes a polite word says nothing.
        kinds[1:][(history[:-1] <= markers.SENTENCE) & (kinds[1:] < 0)] = 0
        used = kinds.nonzero()[0]
        if not len(used) or (kinds.item(used[-1]) > 0 and context.starts_sentence):
            return chances
        return chances.times(factors[kinds.item(used[-1])], lambda ids: _UNCHANGED)


@lru_cache(8)
def _kinds(model: Model) -> tuple[NDArray[np.int8], dict[int, Scores]]:
    """By place: 1 for a familiar word and -1 for a polite one; and the factors after each kind."""
    common, language = model.common, model.language
    kinds = np.zeros(common.size, np.int8)
    for kind, words in ((1, language.familiar_words), (-1, language.polite_words)):
        ids = (model.vocabulary.forms(word).get(word) for word in words)
        kinds[[common.place(word) for word in ids if word is not None]] = kind
    kinds[-1] = 0
    return kinds, {k: np.where(kinds == -k, _OTHER_KIND, 1).astype(np.float32) for k in (1, -1)}
