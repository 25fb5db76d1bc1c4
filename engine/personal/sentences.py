"""Texts as one array of token numbers, and the sentences in it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..text import markers
from ..text.encoder import Encoder, Ids

Positions = NDArray[np.intp]
_APART = np.array([markers.UNKNOWN], np.int32)  # stands before each text: no context crosses it


class Sentences:
    """A sentence has a word at least, and reaches to the start of the next."""

    def __init__(self, encoder: Encoder, texts: Sequence[str]) -> None:
        encoded = [encoder.encode("\n\n" + text) for text in texts]
        self.numbers: Ids = np.concatenate([part for one in encoded for part in (_APART, one)])
        self.keys = np.array([token.lower() for token in encoder.tokens], object)  # by number
        # Where the PARAGRAPH stands that opens each text.
        self.openings: Positions = np.cumsum([1] + [len(one) + 1 for one in encoded[:-1]])

        is_boundary = self.numbers <= markers.SENTENCE
        is_boundary[self.openings - 1] = True
        edges = np.flatnonzero(np.diff(is_boundary, prepend=True, append=True))
        self._starts, self._ends = edges[::2], edges[1::2]  # of the runs between boundaries
        self._run_at = np.bincount(self._starts, minlength=len(self.numbers)).cumsum() - 1
        self._with_words = np.unique(self._run_at[self.numbers >= markers.FIRST_WORD])

    def by_text(self) -> list[list[str]]:
        """Each sentence in lower case, with spaces between its tokens."""
        keys = self.keys.take(self.numbers).tolist()
        starts, ends = self._starts[self._with_words], self._ends[self._with_words]
        spelt = [" ".join(keys[a:b]) for a, b in zip(starts.tolist(), ends.tolist(), strict=True)]
        firsts = starts.searchsorted(self.openings).tolist()
        return [spelt[a:b] for a, b in zip(firsts, [*firsts[1:], None], strict=True)]

    def positions(self, chosen: Sequence[bool]) -> Positions:
        """Of the tokens of some sentences, with the marks and breaks that end them."""
        is_chosen = np.zeros(len(self._starts) + 1, bool)  # the last is for what precedes them all
        is_chosen[self._with_words] = chosen
        by_position = is_chosen.take(self._run_at)
        by_position[self.openings] = False
        return np.flatnonzero(by_position)

    def first_uses(self, words: Positions) -> Positions:
        """Those where a sentence has its word for the first time, in any letter case."""
        distinct: dict[str, int] = {}
        by_number = np.array(
            [distinct.setdefault(key, len(distinct)) for key in self.keys.tolist()]
        )
        pairs = self._run_at.take(words) * len(distinct) + by_number.take(self.numbers.take(words))
        return words.take(np.unique(pairs, return_index=True)[1])
