"""Runs the encoder over a corpus, in several processes if it is large."""

import multiprocessing
import os
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain
from multiprocessing.connection import wait
from typing import NamedTuple

import numpy as np

from ..errors import ForetypeError
from ..text import markers
from ..text.encoder import Encoder, Ids
from ..text.language import Language
from ..unix import block_interrupts
from .blocks import Block
from .parallel import cores, in_order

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
        translations: dict[int, Ids] = {}
        for source, worker, new_tokens, numbers in self._encode_apart(iter(blocks)):
            new = np.array([known.setdefault(token, len(known)) for token in new_tokens], np.int32)
            translations[worker] = np.append(translations.get(worker, new[:0]), new)
            yield source, translations[worker].take(numbers)

    def _encode_apart(self, blocks: Iterator[Block]) -> Iterator[_Encoded]:
        first, size = [], 0
        for block in blocks:
            first.append(block)
            if (size := size + len(block.text)) > _WORTH_PROCESSES:
                break
        if size <= _WORTH_PROCESSES or cores() == 1:
            yield from map(_Worker(self._language).encode, chain(first, blocks))
            return
        spawn = multiprocessing.get_context("spawn")  # forking is unsafe beside threads
        pool = ProcessPoolExecutor(cores(), spawn, _start_worker, (self._language,))
        try:
            with ThreadPoolExecutor(1) as starter:
                starter.submit(_launch, pool).result()
            yield from in_order(pool, _encode_in_worker, chain(first, blocks), 3 * cores())
        except BrokenProcessPool:
            raise ForetypeError("a reading process was killed; is memory short?") from None
        finally:
            pool.shutdown(cancel_futures=True)


class _Worker:
    def __init__(self, language: Language) -> None:
        self._encoder = Encoder(language)
        self._reported = 0

    def encode(self, block: Block) -> _Encoded:
        numbers = self._encoder.encode(block.text, block.wrap)
        new_tokens = self._encoder.tokens[self._reported :]
        self._reported += len(new_tokens)
        return _Encoded(block.source, os.getpid(), new_tokens, numbers)


_worker: _Worker


def _launch(pool: ProcessPoolExecutor) -> None:
    """Ctrl-C is for the parent to handle. It can't interrupt this thread, nor what this starts."""
    block_interrupts()
    for _ in range(cores()):
        pool.submit(int)


def _start_worker(language: Language) -> None:
    global _worker
    _worker = _Worker(language)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)


def _encode_in_worker(block: Block) -> _Encoded:
    return _worker.encode(block)
