"""Whether the text calls its reader familiarly or politely, as German does with two pronouns."""

import numpy as np

from ...model.model import Model
from ...text import markers
from ..chances import Chances
from ..context import Context
from .source import Source

_OTHER_KIND = 0.1  # what is left of its chances
_REACH = 300  # tokens


class FormOfAddress(Source):
    name = "address"

    def __init__(self, model: Model) -> None:
        self._common, language = model.common, model.language
        self._kinds = np.zeros(self._common.size, np.int8)  # by place
        for kind, words in ((1, language.familiar_words), (-1, language.polite_words)):
            ids = (model.vocabulary.forms(word).get(word) for word in words)
            self._kinds[[self._common.place(word) for word in ids if word is not None]] = kind
        self._kinds[-1] = 0
        self._factors = {
            kind: np.where(self._kinds == -kind, _OTHER_KIND, 1).astype(np.float32)
            for kind in (1, -1)
        }

    def revise(self, context: Context, chances: Chances) -> Chances:
        history = context.history[-_REACH:]
        kinds = self._kinds.take(self._common.places(history))
        # At a sentence's start, the capital that makes a polite word says nothing.
        kinds[1:][(history[:-1] <= markers.SENTENCE) & (kinds[1:] < 0)] = 0
        used = kinds.nonzero()[0]
        if not len(used) or (kinds.item(used[-1]) > 0 and context.starts_sentence):
            return chances
        return chances.times(
            self._factors[kinds.item(used[-1])], lambda ids: np.ones(1, np.float32)
        )
