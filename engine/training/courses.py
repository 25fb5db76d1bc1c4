"""What the context network learns from, and where a run is saved. Needs no PyTorch."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import ForetypeError
from .stream import Stream

PASSAGE = 256  # tokens that the network reads in one go, from a blank state


class Checkpoint(NamedTuple):
    path: Path
    minutes: float = 90  # after which a run saves and stops; the same command resumes it


def draw_passages(
    stream: Stream, units: NDArray[np.int32], tokens: int, seed: int
) -> NDArray[np.uint16]:
    """(passages, PASSAGE + 1), shuffled. Each comes as often as its source's weight asks."""
    random = np.random.default_rng(seed)
    rate = tokens / sum(source.weight * len(block) for source, block in stream.translated(units))
    drawn, due = [], 0.5
    for source, block in stream.translated(units):
        due += rate * source.weight * len(block) / PASSAGE
        if count := int(due):
            # Evenly spread starts read all of a block once before they read any of it twice.
            starts = ((np.arange(count) + random.random()) * len(block) / count).astype(int)
            positions = starts[:, None] + np.arange(PASSAGE + 1)
            drawn.append(block.take(positions % len(block)).astype(np.uint16))
            due -= count
    if not drawn:
        raise ForetypeError("there is too little text for a context network")
    passages = np.concatenate(drawn)
    random.shuffle(passages)
    return passages
