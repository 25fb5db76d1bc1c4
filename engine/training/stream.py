"""The corpus as numbered tokens, and how often each token occurs."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ..corpus.blocks import Block
from ..corpus.numbering import Numbering
from ..corpus.sources import CorpusFile
from ..text.encoder import Ids, places
from ..text.language import Language
from .spool import Spool, Spooled


class Stream:
    """The tokens wait in the spool, block by block.

    A token has two places (see `encoder.places`): in mid-sentence, and at a sentence's start.
    `counts` and `masses`, which are weighted counts, go by place. The other arrays go by token.
    """

    def __init__(
        self,
        sources: Sequence[CorpusFile],
        blocks: Iterable[Block],
        language: Language,
        spool: Spool,
    ) -> None:
        self.name = f"{sources[0].path}{' and the others' if sources[1:] else ''}"
        self._spool = spool
        numbering = Numbering(language)
        self._read(((sources[index], numbers) for index, numbers in numbering.encode(blocks)), 0)
        self.tokens = numbering.tokens()
        self._grow(len(self.tokens))

    def rewrite(self, change: Callable[[CorpusFile, Ids], Ids]) -> None:
        """Replace each block's numbers, and count again."""
        blocks = ((source, self._spool.get(spooled) >> 1) for source, spooled in self._blocks)
        self._read(((source, change(source, ids)) for source, ids in blocks), len(self.tokens))

    def _read(self, blocks: Iterable[tuple[CorpusFile, Ids]], size: int) -> None:
        self._blocks: list[tuple[CorpusFile, Spooled]] = []
        self.counts, self.masses = np.zeros(0, np.int64), np.zeros(0)
        self.witnesses = np.zeros(0, np.uint8)  # how many families of sources have each token
        self.formal = np.zeros(0, np.uint8)  # and how many of those are not informal
        self._last_family = np.zeros(0, np.int32)  # the last that was counted as its witness
        families: dict[str, int] = {}
        for source, numbers in blocks:
            self._grow(max(size, int(numbers.max(initial=0)) + 1))
            self._tally(source, families.setdefault(source.family, len(families) + 1), numbers)

    @property
    def occurrences(self) -> NDArray[np.int64]:
        """Of each token."""
        return (self.counts[0::2] + self.counts[1::2])[: len(self.tokens)]

    @property
    def total_mass(self) -> float:
        return float(np.sort(self.masses[self.masses > 0]).sum())  # the same in any numbering

    def _grow(self, size: int) -> None:
        if size > len(self.witnesses):
            self.counts = np.pad(self.counts, (0, 2 * size))
            self.masses = np.pad(self.masses, (0, 2 * size))
            self.witnesses = np.pad(self.witnesses, (0, size))
            self.formal = np.pad(self.formal, (0, size))
            self._last_family = np.pad(self._last_family, (0, size))

    def _tally(self, source: CorpusFile, family: int, numbers: Ids) -> None:
        rows = places(numbers)
        self._blocks.append((source, self._spool.put(rows)))
        np.add.at(self.counts, rows, source.repeat)
        np.add.at(self.masses, rows, float(source.weight * source.repeat))
        fresh = numbers[self._last_family.take(numbers) < family]
        self.witnesses[fresh] = np.minimum(self.witnesses[fresh], 254) + 1
        self._last_family[fresh] = family
        self.formal[fresh] = np.minimum(self.formal[fresh], 254) + (not source.informal)

    def translated(self, table: Ids) -> Iterator[tuple[CorpusFile, Ids]]:
        """Each block with its places looked up in `table`, as often as its source counts."""
        for source, spooled in self._blocks:
            ids = table.take(self._spool.get(spooled))
            yield from [(source, ids)] * source.repeat
