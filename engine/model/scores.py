"""Two reductions that each word needs several times. NumPy's own take three times as long."""

from collections.abc import Callable
from typing import cast

import numkong

from .packing import Scores

mass = cast("Callable[[Scores], float]", numkong.sum)


def largest(scores: Scores) -> float:
    return scores.item(scores.argmax())
