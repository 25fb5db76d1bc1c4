"""From files and a recipe to a model file.

The stages: `stream` numbers the tokens, `tidying` edits them, and `words` chooses the vocabulary.
`network` learns from the stream, if the recipe has one. `shards` deals out the n-grams, and
`estimation` counts, smooths and prunes them.
"""

import errno
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgpack
import numpy as np

from ..corpus.selection import HeldOut, sampled_blocks
from ..corpus.sources import CorpusFile, find_sources
from ..errors import ForetypeError
from ..files import is_there
from ..model import file
from ..model.file import Arrays
from ..model.vocabulary import Vocabulary
from ..progress import Progress
from ..text import markers
from ..text.language import language
from ..text.tokens import RULES_VERSION
from ..unix import is_owner_only
from .courses import Checkpoint
from .estimation import Estimation
from .network import require_torch, train_network
from .recipe import Recipe
from .shards import Shards
from .spool import Spool
from .stream import Stream
from .tidying import tidy
from .words import Words, choose_words

DEFAULT_MEMORY = 4_000_000_000
_SILENT = Progress()
_LAYOUT_BYTES = 4000  # the rest of the header, and the arrays' padding


@dataclass(frozen=True)
class Trained:
    held_out: list[str]  # the documents that the model has not seen


def train(
    paths: Iterable[Path],
    recipe: Recipe,
    output: Path,
    *,
    memory: int = DEFAULT_MEMORY,
    checkpoint: Checkpoint | None = None,
    progress: Progress = _SILENT,
    is_private: Callable[[Path], bool] = is_owner_only,
) -> Trained:
    """Write the model to `output`. `memory` changes how long that takes, never the model.

    If any file `is_private`, only the owner may read the model.
    """
    if recipe.context and (recipe.context.courses or not recipe.context.start):
        require_torch()
    sources = recipe.weigh(find_sources(paths, progress, recipe.encoding))
    _check_output(output, sources)
    private = any(is_private(source.path) for source in sources)
    held_out = HeldOut(sources, recipe.held_out, recipe.seed)
    blocks = held_out.remove_from(sampled_blocks(sources, recipe.sample, recipe.seed, progress))
    facts = language(recipe.language)
    # Spill beside the output: the system's temporary folder is often held in memory.
    with Spool(memory // 5, output.parent) as spool:
        stream = Stream(sources, blocks, facts, spool)
        tidy(stream, recipe, facts)
        words = choose_words(stream, recipe, facts)
        header = _header(recipe, sources, stream)
        arrays = dict(words.arrays)
        if recipe.context:
            arrays |= train_network(stream, words, recipe, checkpoint, progress)
        stream.tokens.clear()  # their spellings take much memory, and only ids are needed now
        unigram_bytes = 2 * len(Vocabulary(arrays))
        taken = sum(array.nbytes for array in arrays.values()) + unigram_bytes
        budget = recipe.size - taken - len(msgpack.packb(header)) - _LAYOUT_BYTES
        if budget < 0:
            raise ForetypeError(
                f"the size must be at least {recipe.size - budget:,} bytes, to hold the "
                f"vocabulary{' and the context network' if recipe.context else ''}"
            )
        shards = _shards(stream, words, sources, recipe.order, spool, progress)
        estimation = Estimation(shards, recipe, spool, memory // 3, progress)
        if recipe.long_tail:
            estimation.smoothing.lean_on(Vocabulary(arrays).frequencies)
        arrays |= estimation.arrays(budget)
    file.write(output, header | {"counts": _counts(arrays, recipe.order)}, arrays, private)
    return Trained([document for _, document in held_out.documents])


def _check_output(output: Path, sources: Sequence[CorpusFile]) -> None:
    """Find out now, not after an hour's work."""
    if output.exists() and any(output.samefile(source.path) for source in sources):
        raise ForetypeError(f"{output}: the model would replace a file that it is trained on")
    if output.exists() and not output.is_file():
        raise ForetypeError(f"{output}: not a regular file")
    if not os.access(output.parent, os.W_OK):
        cause = errno.EACCES if is_there(output.parent) else errno.ENOENT
        raise ForetypeError(f"{output.parent}: {os.strerror(cause)}")


def _shards(
    stream: Stream,
    words: Words,
    sources: Sequence[CorpusFile],
    order: int,
    spool: Spool,
    progress: Progress,
) -> Shards:
    ids = np.maximum(words.ids, markers.SENTENCE)
    frequencies = np.bincount(ids, stream.counts[: len(ids)], len(Vocabulary(words.arrays)))
    shards = Shards(order, frequencies, (source.weight for source in sources), spool)
    blocks = ((source.weight, block) for source, block in stream.translated(words.ids))
    for done in shards.fill(blocks):
        progress.update("Sorting", done, frequencies.sum())
    return shards


def _header(recipe: Recipe, sources: Sequence[CorpusFile], stream: Stream) -> dict[str, Any]:
    return {
        "language": recipe.language,
        "origin": recipe.origin or f"trained on {len(sources)} file{'s' * (len(sources) > 1)}",
        "order": recipe.order,
        "smoothing": recipe.smoothing,
        "normalised": recipe.smoothing != "stupid",
        "cleaning": {"version": RULES_VERSION},
        "words": int(stream.counts[2 * markers.FIRST_WORD :].sum()),
    }


def _counts(arrays: Arrays, order: int) -> list[int]:
    """How many n-grams of each order are stored."""
    return [len(arrays["unigrams"]), *(len(arrays[f"successors.{n}"]) for n in range(2, order + 1))]
