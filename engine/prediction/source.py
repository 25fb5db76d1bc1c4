"""What one source of evidence expects."""

from typing import NamedTuple

from ..model.packing import Scores
from ..text.encoder import Ids


class Source(NamedTuple):
    """A distribution over words: `values / total`, for `ids` or else for the ids from 0 on."""

    values: Scores
    total: float
    ids: Ids | None = None
