"""The figures of one part of a corpus."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model.catalogue import installed
from ..model.model import open_model
from ..text.encoder import Ids
from ..text.language import language as facts_of
from ..text.markers import FIRST_WORD
from .coverage import Coverage, measure_coverage
from .groups import Group
from .languages import NEITHER
from .lexicon import Lexicon
from .phrases import Phrase, PhraseCounter
from .tally import Tally


@dataclass(frozen=True)
class Entry:
    words: list[str]
    count: int
    probability: float  # of the last word, given those before it


@dataclass(frozen=True)
class Order:
    order: int
    distinct: int
    commonest: list[Entry]
    without_stop_words: list[Entry]


@dataclass(frozen=True)
class Summary:
    name: str
    files: int
    size: int  # bytes on disk
    lines: int  # that are not blank
    sentences: int
    words: int
    words_per_sentence: float
    ngrams: list[Order]  # from single words up
    coverage: Coverage
    dictionary: str | None
    not_in_dictionary: list[Entry]
    languages: dict[str, float]  # shares of the lines


class Dictionary(NamedTuple):
    """A list of correctly spelt words."""

    name: str
    words: list[str]


class Summariser:
    def __init__(
        self, lexicon: Lexicon, language: str | None, dictionary: Dictionary | None, top: int
    ) -> None:
        self._lexicon, self._language = lexicon, language
        self._dictionary, self._top = dictionary, top
        self._known = cache(self._known_words)

    def summarise(
        self, group: Group, tally: Tally, blocks: Iterable[Ids], report: Callable[[float], None]
    ) -> Summary:
        counts = tally.counts
        ranked = np.flatnonzero(counts[FIRST_WORD:]) + FIRST_WORD
        ranked = ranked[(-counts[ranked]).argsort(kind="stable")]
        words = int(counts[FIRST_WORD:].sum())

        def commonest(candidates: NDArray[np.intp]) -> list[Entry]:
            best = candidates[: self._top].tolist()
            return self._entries([Phrase([word], int(counts[word]), words) for word in best])

        languages = (self._language,) if self._language else tuple(sorted(tally.languages))
        is_stop_word = self._lexicon.among(
            word for code in languages for word in facts_of(code).stop_words
        )
        phrases = PhraseCounter(ranked, counts, is_stop_word, self._top).count(blocks, report)
        dictionary, is_known = self._known(languages)
        return Summary(
            name=group.name,
            files=len(group.sources),
            size=sum(source.size for source in group.sources),
            lines=group.lines,
            sentences=tally.sentences,
            words=words,
            words_per_sentence=words / max(tally.sentences, 1),
            ngrams=[
                Order(1, len(ranked), commonest(ranked), commonest(ranked[~is_stop_word[ranked]])),
                *(
                    Order(n, distinct, self._entries(best), self._entries(plain))
                    for n, (distinct, best, plain) in enumerate(phrases, 2)
                ),
            ],
            coverage=measure_coverage(counts[ranked]),
            dictionary=dictionary,
            not_in_dictionary=commonest(ranked[~is_known[ranked]]),
            languages={
                code: tally.lines[code] / max(tally.lines.total(), 1)
                for code in (*installed(), NEITHER)
            },
        )

    def _known_words(self, languages: tuple[str, ...]) -> tuple[str | None, NDArray[np.bool_]]:
        """The dictionary's name, and whether it has each word. With none, no word is missed."""
        if self._dictionary:
            return self._dictionary.name, self._lexicon.among(self._dictionary.words)
        if codes := [code for code in languages if code in installed()]:
            words = chain.from_iterable(open_model(code).vocabulary for code in codes)
            return f"the vocabulary of {' and '.join(codes)}", self._lexicon.among(words)
        return None, np.ones(len(self._lexicon), bool)

    def _entries(self, phrases: Sequence[Phrase]) -> list[Entry]:
        return [
            Entry([self._lexicon[word] for word in words], count, count / context)
            for words, count, context in phrases
        ]
