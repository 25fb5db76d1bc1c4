"""A word id and a probability in 32 bits. Entries sort by word id."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

CODE_BITS = 12
CODE_MASK = (1 << CODE_BITS) - 1
MOST_WORDS = 1 << (32 - CODE_BITS)

# Codes are evenly spaced logarithms, good to 0.3 %. Back-off weights can exceed 1.
_STEP, _CODE_OF_ONE = 0.006, 600
type Scores = NDArray[np.float32]
VALUES: Scores = np.exp((_CODE_OF_ONE - np.arange(CODE_MASK + 1)) * _STEP).astype(np.float32)
VALUES[CODE_MASK] = 0


def codes(values: NDArray[Any]) -> NDArray[np.uint16]:
    """The nearest indexes into VALUES. Only zero becomes zero."""
    steps = np.rint(_CODE_OF_ONE - np.log(np.maximum(values, 1e-30)) / _STEP)
    return np.where(values > 0, steps.clip(0, CODE_MASK - 1), CODE_MASK).astype(np.uint16)


def entries(words: NDArray[Any], values: NDArray[Any]) -> NDArray[np.uint32]:
    return words.astype(np.uint32) << np.uint32(CODE_BITS) | codes(values)
