"""Runs the encoder over a corpus, in several processes if it is large."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..batching import batches
from ..text import markers
from ..text.encoder import Ids
from ..text.language import Language
from .blocks import Block
from .bulk_encoder import BulkEncoder
from .parallel import cores
from .processes import in_processes

_WORTH_PROCESSES = 8_000_000  # characters; starting one takes as long as encoding these


class _Encoded(NamedTuple):
    source: int
    worker: int
    new_tokens: list[str]  # those that the worker has numbered since its last block
    numbers: Ids  # in the worker's own numbering


class Numbering:
    """Gives each distinct token of a corpus a number, in order of first appearance."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._numbers = {token: number for number, token in enumerate(markers.NAMES)}

    def __len__(self) -> int:
        return len(self._numbers)

    def tokens(self) -> list[str]:
        return list(self._numbers)

    def encode(self, blocks: Iterable[Block]) -> Iterator[tuple[int, Ids]]:
        """Each block's source and numbers, in order."""
        known = self._numbers
        translations: dict[int, Ids] = {}  # by worker: from its numbers to ours
        for source, worker, new_tokens, numbers in self._encode_apart(iter(blocks)):
            new = np.array([known.setdefault(token, len(known)) for token in new_tokens], np.int32)
            translations[worker] = np.append(translations.get(worker, new[:0]), new)
            yield source, translations[worker].take(numbers)

    def _encode_apart(self, blocks: Iterator[Block]) -> Iterator[_Encoded]:
        """By workers that each number the tokens in their own way."""
        first: list[Block] = next(batches(blocks, _length, _WORTH_PROCESSES), [])
        is_large = sum(map(_length, first)) >= _WORTH_PROCESSES
        each = in_processes if is_large and cores() > 1 else map
        return each(_Worker(self._language).encode, chain(first, blocks))


def _length(block: Block) -> int:
    return len(block.text)


class _Worker:
    def __init__(self, language: Language) -> None:
        self._encoder = BulkEncoder(language)
        self._reported = 0

    def encode(self, block: Block) -> _Encoded:
        numbers = self._encoder.encode(block.text, block.wrap)
        new_tokens = self._encoder.tokens[self._reported :]
        self._reported += len(new_tokens)
        return _Encoded(block.source, os.getpid(), new_tokens, numbers)
