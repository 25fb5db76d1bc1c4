"""Text as an array of numbers. Training, typing and evaluation all come through here."""

from array import array
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from . import markers
from .language import Language
from .lines import LINE_CHUNK, PARAGRAPH_CHUNK, USUAL_WRAP, mark_breaks
from .tokens import chunk_tokens, part_full_stops

type Ids = NDArray[np.int32]
_SLICE = 16_000  # characters whose chunks fit in the processor's cache
_MOST_CHUNKS = 1_500_000  # remembered at a time: about 250 MB


class Encoder(dict[str, bytes]):
    """Numbers tokens as it first meets them, and remembers each chunk's numbers, packed."""

    def __init__(
        self, language: Language, tokens_of: Callable[[str, Language], list[str]] = chunk_tokens
    ) -> None:
        self.language, self._tokens_of = language, tokens_of
        self.tokens = list(markers.NAMES)
        self._numbers = {token: number for number, token in enumerate(self.tokens)}

    def encode(self, text: str, wrap: int | None = USUAL_WRAP) -> Ids:
        """Indexes into `tokens`. Text that starts a document should start with a blank line."""
        return self._look_up(mark_breaks(part_full_stops(text, self.language), self.language, wrap))

    def _look_up(self, text: str) -> Ids:
        """The numbers of a text whose line breaks have become chunks."""
        packed, start = [], 0
        while start < len(text):
            end = text.find(" ", start + _SLICE) + 1 or len(text)
            packed.append(b"".join(map(self.__getitem__, text[start:end].split())))
            start = end
        return np.frombuffer(b"".join(packed), np.int32)

    def __missing__(self, chunk: str) -> bytes:
        if len(self) >= _MOST_CHUNKS:
            self.clear()
        if chunk in (PARAGRAPH_CHUNK, LINE_CHUNK):
            numbers = [markers.LINE if chunk == LINE_CHUNK else markers.PARAGRAPH]
        else:
            numbers = [self._number(token) for token in self._tokens_of(chunk, self.language)]
        packed = self[chunk] = array("i", numbers).tobytes()
        return packed

    def _number(self, token: str) -> int:
        number = self._numbers.setdefault(token, len(self.tokens))
        if number == len(self.tokens):
            self.tokens.append(token)
        return number


def places(numbers: Ids) -> Ids:
    """Each token's row in a table with two rows a number: mid-sentence, then first in one."""
    rows = numbers * 2
    rows[1:] += numbers[:-1] <= markers.SENTENCE
    return rows


def tokenise(text: str, language: Language) -> list[str]:
    """The tokens of a document, for a caller that wants them spelt out."""
    encoder = Encoder(language)
    return [encoder.tokens[number] for number in encoder.encode("\n\n" + text).tolist()]
