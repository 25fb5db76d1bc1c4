"""Seeded choices of text: a sample to train on, and documents held out to measure on."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, groupby

import numpy as np

from ..progress import Progress
from .blocks import Block, read_blocks
from .sources import CorpusFile

_MANY_FILES = 20  # a corpus of so many small files has one document a file
_SMALL_FILE = 100_000


def sampled_blocks(
    sources: Sequence[CorpusFile], sample: float | int | None, seed: int, progress: Progress
) -> Iterator[Block]:
    """All the text, or of each source a share (float) or a number (int) of its lines."""
    blocks = read_blocks(sources, progress)
    if sample is None:
        yield from blocks
        return
    sizes = [0] * len(sources)
    for block in read_blocks(sources, Progress()):
        sizes[block.source] += sum(1 for line in block.text.split("\n") if line.strip())
    random = np.random.default_rng(seed)
    for source, its_blocks in groupby(blocks, lambda block: block.source):
        size = sizes[source]
        wanted = min(size, sample if isinstance(sample, int) else max(1, round(sample * size)))
        chosen = np.zeros(size, bool)
        chosen[random.choice(size, wanted, replace=False)] = True
        choices = iter(chosen)
        for block in its_blocks:
            lines = [line for line in block.text.split("\n") if not line.strip() or next(choices)]
            # Neighbours in a sample were none in the file, so no line runs on into the next.
            yield Block(source, "\n".join(lines), block.wrap if wanted == size else None)


class HeldOut:
    """Takes a share of the documents out of the text. Without blank lines, a line is one.

    The choice is a hash of the content, so copies of a document end up on the same side.
    """

    def __init__(self, sources: Sequence[CorpusFile], share: float, seed: int) -> None:
        self.documents: list[tuple[CorpusFile, str]] = []
        self._sources, self._share, self._seed = sources, share, seed

    def remove_from(self, blocks: Iterable[Block]) -> Iterator[Block]:
        for block in blocks:
            yield self._split(block) if self._share else block

    def _split(self, block: Block) -> Block:
        source, body = self._sources[block.source], block.text.strip()
        gap = "\n\n" if "\n\n" in body else "\n"
        whole = len(self._sources) >= _MANY_FILES and source.size < _SMALL_FILE
        documents = [body] if whole and source.repeat == 1 else body.split(gap)
        held = [self._is_held(document) for document in documents]
        self.documents += [(source, document) for document in compress(documents, held)]
        kept = compress(documents, (not is_held for is_held in held))
        return block._replace(text="\n\n" + gap.join(kept))

    def _is_held(self, document: str) -> bool:
        # CRC-32 is linear, so the seed must go through a multiplication to change the choice.
        draw = (zlib.crc32(document.strip().encode()) ^ self._seed) * 0x9E3779B97F4A7C15 % 2**64
        return draw < self._share * 2**64 and not document.isspace() and document != ""
