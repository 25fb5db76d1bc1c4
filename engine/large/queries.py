"""What can be asked of a large model. Queries are values, so answers can be kept by them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from ..progress import Progress

if TYPE_CHECKING:
    from ..model.packing import Scores
    from ..text.encoder import Ids
    from .grouping import Grouping
    from .model import LargeModel

# The model reads from 800 to 2,000 characters. The window's start moves in strides, because
# each move means reading all of it again.
_LEAST, _STRIDE = 800, 1200
_LONGEST_WORD = 40


class Query[Answer]:
    def put_to(self, model: LargeModel) -> Answer:
        raise NotImplementedError


@dataclass(frozen=True)
class NextToken(Query["Scores"]):
    """The probability of each token coming after a text."""

    language: str
    text: str

    def put_to(self, model: LargeModel) -> Scores:
        return model.next_token(self.language, self.text)


@dataclass(frozen=True)
class FirstTokens(Query["Ids"]):
    """Each word's first token: (whether after a space, whether capitalised, word)."""

    words: tuple[str, ...]

    def put_to(self, model: LargeModel) -> Ids:
        return model.first_tokens(self.words)


@dataclass(frozen=True)
class Groupings(Query["list[list[Grouping]]"]):
    """Of the words of one of foretype's own models: [after a space][capitalised]."""

    path: Path
    checksum: int

    def put_to(self, model: LargeModel) -> list[list[Grouping]]:
        return model.groupings(self.path, self.checksum)


class Adviser(Protocol):
    """A large model, as those who consult it see it."""

    @property
    def weights(self) -> Mapping[str, float]:
        """How far it is trusted in each language, from 0 to 1."""

    @property
    def version(self) -> int:
        """Changes when an answer that was missed has come."""

    def ask[Answer](self, query: Query[Answer]) -> Answer | None:
        """None if the answer isn't ready."""


# Measures an adviser's `weights`. It is handed in, for it needs `prediction`, which imports this.
type Calibration = Callable[[Adviser, Progress], dict[str, float]]


def next_token(before: str, language: str) -> NextToken:
    """The query for the word after `before`. A space belongs to the token that follows it."""
    end = len(before) - before.endswith(" ")
    if start := max(0, end - _LEAST) // _STRIDE * _STRIDE:
        start = before.find(" ", start, start + _LONGEST_WORD) + 1 or start
    return NextToken(language, before[start:end].replace("\r\n", "\n"))
