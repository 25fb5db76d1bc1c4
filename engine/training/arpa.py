"""Writes a model's n-grams in the ARPA format, which other language model tools read."""

import math
from collections.abc import Iterator
from pathlib import Path

from ..files import replacing
from ..model.model import Model
from ..model.ngrams import Ngrams
from ..model.packing import CODE_BITS
from ..progress import Progress
from ..text.markers import SENTENCE

Ngram = tuple[int, ...]
_NEVER = -99.0  # ARPA's logarithm of zero


def write_arpa(model: Model, path: Path, progress: Progress) -> None:
    ngrams, names = model.ngrams, list(model.vocabulary)
    orders = _closed(ngrams, len(names))
    total, done = sum(map(len, orders)), 0

    def line(ngram: Ngram) -> str:
        """The one boundary marker is <s> where it is context, and </s> where it is predicted."""
        *context, word = ngram
        spelt = ["<s>" if token == SENTENCE else names[token] for token in context]
        spelt.append("</s>" if word == SENTENCE else names[word])
        score = _log(ngrams.score(ngrams.matches(context), word))
        weight = backoff(ngram) if word != SENTENCE and len(ngram) < ngrams.order else 0
        return f"{score:.5f}\t{' '.join(spelt)}" + (f"\t{weight:.5f}\n" if weight else "\n")

    def backoff(context: Ngram) -> float:
        matches = ngrams.matches(context)
        return _log(matches[-1].backoff) if len(matches) == len(context) else 0

    with replacing(path, model.file.path.stat().st_mode & 0o666) as file:
        sizes = "".join(f"ngram {n}={len(o) + (n == 1)}\n" for n, o in enumerate(orders, 1))
        file.write(f"\\data\\\n{sizes}".encode())
        for n, order in enumerate(orders, 1):
            file.write(f"\n\\{n}-grams:\n".encode())
            if n == 1:
                file.write(f"{_NEVER}\t<s>\t{backoff((SENTENCE,)):.5f}\n".encode())
            for ngram in sorted(order):
                file.write(line(ngram).encode())
                if (done := done + 1) % 10_000 == 0:
                    progress.update("Writing ARPA", done, total)
        file.write(b"\n\\end\\\n")


def _closed(ngrams: Ngrams, words: int) -> list[set[Ngram]]:
    """The stored n-grams by order, and the contexts that pruning dropped but ARPA must list."""
    orders: list[set[Ngram]] = [{(word,) for word in range(SENTENCE, words)}]
    orders += map(set, _stored(ngrams))
    for n in reversed(range(2, len(orders))):
        orders[n - 1].update(part for ngram in orders[n] for part in (ngram[:-1], ngram[1:]))
    return orders


def _stored(ngrams: Ngrams) -> Iterator[list[Ngram]]:
    contexts: list[Ngram] = [()]
    for level in ngrams.levels:
        contexts = _extended(contexts, level.children, level.contexts, in_front=True)
        yield _extended(contexts, level.firsts, level.successors, in_front=False)


def _extended(
    contexts: list[Ngram], starts: memoryview, entries: memoryview, in_front: bool
) -> list[Ngram]:
    return [
        (entry >> CODE_BITS, *context) if in_front else (*context, entry >> CODE_BITS)
        for at, context in enumerate(contexts)
        for entry in entries[starts[at] : starts[at + 1]]
    ]


def _log(value: float) -> float:
    return math.log10(value) if value > 0 else _NEVER
