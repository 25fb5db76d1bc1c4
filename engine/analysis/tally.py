"""How many words, sentences and lines of each language a text has."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from ..corpus.parallel import threaded
from ..text.encoder import Ids
from ..text.markers import FIRST_WORD, SENTENCE
from .languages import LineJudge


class Tally:
    def __init__(self, words: int) -> None:
        self.counts = np.zeros(words, np.int64)  # by id
        self.sentences = 0
        self.lines: Counter[str] = Counter()

    def read(self, blocks: Iterable[Ids], judge: LineJudge) -> None:
        measured = threaded(lambda ids: (ids, _sentences(ids), judge.count(ids)), blocks)
        for ids, sentences, lines in measured:
            np.add.at(self.counts, ids, 1)
            self.sentences += sentences
            self.lines += lines

    def add(self, other: "Tally") -> None:
        self.counts += other.counts
        self.sentences += other.sentences
        self.lines += other.lines


def _sentences(ids: Ids) -> int:
    """Those that have a word."""
    is_word = ids >= FIRST_WORD
    is_word = np.append(is_word[is_word | (ids <= SENTENCE)], False)
    return int(np.count_nonzero(is_word[:-1] > is_word[1:]))
