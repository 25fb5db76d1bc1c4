"""How many words, sentences and lines of each language a text has."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from ..corpus.parallel import threaded
from ..text.encoder import Ids
from ..text.markers import FIRST_WORD, SENTENCE
from .languages import LineJudge

_NOTABLE = 0.1  # of a source's lines


class Tally:
    def __init__(self, words: int) -> None:
        self.counts = np.zeros(words, np.int64)  # by id
        self.sentences = 0
        self.lines: Counter[str] = Counter()
        self.languages: set[str] = set()  # those that are notable in any source

    def read(self, blocks: Iterable[Ids], judge: LineJudge) -> None:
        measured = threaded(lambda ids: (ids, _sentences(ids), judge.count(ids)), blocks)
        for ids, sentences, lines in measured:
            np.add.at(self.counts, ids, 1)
            self.sentences += sentences
            self.lines += lines
        least = _NOTABLE * self.lines.total()
        self.languages = {language for language, lines in self.lines.items() if lines > least}

    def add(self, other: Tally) -> None:
        self.counts += other.counts
        self.sentences += other.sentences
        self.lines += other.lines
        self.languages |= other.languages


def _sentences(ids: Ids) -> int:
    """Those that have a word."""
    is_word = ids >= FIRST_WORD
    is_word = np.append(is_word[is_word | (ids <= SENTENCE)], False)
    return int(np.count_nonzero(is_word[:-1] > is_word[1:]))
