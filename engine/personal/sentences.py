"""Texts as one array of token numbers, and the sentences in it."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from ..sorting import Indexes, changes, ranks, running_index
from ..text import markers
from ..text.encoder import Encoder, Ids

_APART = np.array([markers.UNKNOWN], np.int32)  # stands before each text: no context crosses it


class Sentences:
    """A sentence has a word at least, and reaches to the start of the next.

    `numbers` index `tokens`, and `keys`, which are those in lower case. The markers come first.
    """

    def __init__(self, encoder: Encoder, texts: Sequence[str]) -> None:
        encoded = [encoder.encode("\n\n" + text) for text in texts]
        numbers = np.concatenate([part for one in encoded for part in (_APART, one)])
        is_used = np.arange(len(encoder.tokens)) < markers.FIRST_WORD
        is_used[numbers] = True  # the encoder also has the tokens of earlier texts
        self.numbers: Ids = running_index(is_used).take(numbers)
        self.tokens = list(compress(encoder.tokens, is_used.tolist()))
        self.keys = list(map(str.lower, self.tokens))
        # Where the PARAGRAPH stands that opens each text.
        self.openings: Indexes = np.cumsum([1] + [len(one) + 1 for one in encoded[:-1]])

        is_boundary = self.numbers <= markers.SENTENCE
        is_boundary[self.openings - 1] = True
        edges = np.flatnonzero(np.diff(is_boundary, prepend=True, append=True))
        self._starts, self._ends = edges[::2], edges[1::2]  # of the runs between boundaries
        is_start = np.zeros(len(numbers), bool)
        is_start[self._starts] = True
        self._run_at = running_index(is_start)  # by position
        runs_of_words = self._run_at[self.numbers >= markers.FIRST_WORD]
        self._with_words = runs_of_words[changes([runs_of_words])]

    def by_text(self) -> list[list[str]]:
        """Each sentence in lower case, with spaces between its tokens."""
        keys = np.array(self.keys, object).take(self.numbers).tolist()
        starts, ends = self._starts[self._with_words], self._ends[self._with_words]
        spelt = [" ".join(keys[a:b]) for a, b in zip(starts.tolist(), ends.tolist(), strict=True)]
        firsts = starts.searchsorted(self.openings).tolist()
        return [spelt[a:b] for a, b in zip(firsts, [*firsts[1:], None], strict=True)]

    def positions(self, chosen: Sequence[bool]) -> Indexes:
        """Of the tokens of some sentences, with the marks and breaks that end them."""
        is_chosen = np.zeros(len(self._starts) + 1, bool)  # the last is for what precedes them all
        is_chosen[self._with_words] = chosen
        by_position = is_chosen.take(self._run_at)
        by_position[self.openings] = False
        return np.flatnonzero(by_position)

    def first_uses(self, words: Indexes) -> Indexes:
        """Those where a sentence has its word for the first time, in any letter case."""
        distinct: dict[str, int] = {}
        key_numbers = np.array([distinct.setdefault(key, len(distinct)) for key in self.keys])
        _, firsts = ranks([self._run_at.take(words), key_numbers.take(self.numbers.take(words))])
        return words.take(firsts)
