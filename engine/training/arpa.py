"""Writes a model's n-grams in the ARPA format, which other language model tools read.

ARPA lists each n-gram's prefix and suffix too, even if pruning has dropped them from the model.
Those get the probability that backing off gives.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..files import replacing
from ..model.file import Arrays
from ..model.model import Model
from ..model.packing import CODE_BITS, CODE_MASK, VALUES
from ..progress import Progress
from ..sorting import Column, ranks
from ..text.encoder import Ids
from ..text.markers import SENTENCE

_NEVER = -99.0  # ARPA's logarithm of zero
_LINES_AT_ONCE = 50_000


class _Entries(NamedTuple):
    """N-grams of one order as the model stores them: with probabilities, or back-off weights."""

    words: Ids  # (order, n-grams), the oldest word first
    values: Column


class _Section(NamedTuple):
    """The n-grams of one order that the file lists, sorted."""

    words: Column  # (order, n-grams)
    probabilities: Column
    backoffs: Column  # 1 for an n-gram that is no context


def write_arpa(model: Model, path: Path, progress: Progress) -> None:
    sections = _sections(model.file.arrays, model.ngrams.order)
    names = np.array(list(model.vocabulary), object)
    sizes = [len(section.backoffs) for section in sections]
    with replacing(path, model.file.path.stat().st_mode & 0o666) as file:
        # The model's one boundary marker is two unigrams here: <s> is context, </s> is predicted.
        counts = "".join(f"ngram {n}={size + (n == 1)}\n" for n, size in enumerate(sizes, 1))
        file.write(f"\\data\\\n{counts}".encode())
        for n, section in enumerate(sections, 1):
            file.write(f"\n\\{n}-grams:\n".encode())
            if n == 1:
                file.write(f"{_NEVER}\t<s>\t{_logarithms(section.backoffs)[0]:.5f}\n".encode())
            for start in range(0, sizes[n - 1], _LINES_AT_ONCE):
                progress.update("Writing ARPA", sum(sizes[: n - 1]) + start, sum(sizes))
                part = _Section(*(array[..., start : start + _LINES_AT_ONCE] for array in section))
                file.write(_lines(part, names).encode())
        file.write(b"\n\\end\\\n")


def _lines(section: _Section, names: NDArray[np.object_]) -> str:
    spelt, is_boundary = names.take(section.words), section.words == SENTENCE
    spelt[is_boundary] = "<s>"
    spelt[-1, is_boundary[-1]] = "</s>"
    ngrams = map(" ".join, zip(*spelt.tolist(), strict=True))
    scores = _logarithms(section.probabilities)
    weights = _logarithms(np.where(is_boundary[-1], 1, section.backoffs))
    return "".join(
        f"{score:.5f}\t{ngram}\t{weight:.5f}\n" if weight else f"{score:.5f}\t{ngram}\n"
        for score, ngram, weight in zip(scores, ngrams, weights, strict=True)
    )


def _logarithms(values: Column) -> list[float]:
    logarithms: Column = np.log10(values, out=np.full(len(values), _NEVER), where=values > 0)
    return list(logarithms.tolist())


def _sections(arrays: Arrays, order: int) -> list[_Section]:
    """From unigrams up."""
    sections: list[_Section] = []
    parts: list[list[Column]] = []  # by order: the prefix and suffix of each n-gram of the next
    longer = np.zeros((order + 1, 0), np.int32)
    for stored, contexts in reversed(list(_entries(arrays, order))):
        listed = [stored.words, contexts.words, longer[:-1], longer[1:]]
        words = np.hstack(listed)
        numbers, examples = ranks(list(words))
        ends = np.cumsum([some.shape[1] for some in listed])
        of_stored, of_contexts, *of_parts = np.split(numbers, ends[:-1])
        longer = words.take(examples, axis=1)
        section = _Section(longer, np.full(len(examples), np.nan), np.ones(len(examples)))
        section.probabilities[of_stored] = stored.values
        section.backoffs[of_contexts] = contexts.values
        sections.insert(0, section)
        parts.insert(0, of_parts)
    for shorter, section, (prefixes, suffixes) in zip(sections, sections[1:], parts, strict=False):
        backed_off = shorter.backoffs.take(prefixes) * shorter.probabilities.take(suffixes)
        np.copyto(section.probabilities, backed_off, where=np.isnan(section.probabilities))
    return sections


def _entries(arrays: Arrays, order: int) -> Iterator[tuple[_Entries, _Entries]]:
    """For each length from 1: the stored n-grams, and the contexts. `model.ngrams` has the trie."""
    unigrams = VALUES.take(arrays["unigrams"][SENTENCE:])
    stored = _Entries(np.arange(len(unigrams), dtype=np.int32)[None] + SENTENCE, unigrams)
    words = np.zeros((0, 1), np.int32)  # of the contexts; at first the trie's root
    for n in range(2, order + 1):
        oldest, weights = _unpacked(arrays[f"contexts.{n}"])
        words = np.vstack([oldest, words.repeat(np.diff(arrays[f"children.{n}"]), axis=1)])
        yield stored, _Entries(words, weights)
        newest, probabilities = _unpacked(arrays[f"successors.{n}"])
        before = words.repeat(np.diff(arrays[f"firsts.{n}"]), axis=1)
        stored = _Entries(np.vstack([before, newest]), probabilities)
    yield stored, _Entries(np.zeros((order, 0), np.int32), np.zeros(0))


def _unpacked(entries: NDArray[np.uint32]) -> tuple[Ids, Column]:
    return (entries >> CODE_BITS).astype(np.int32), VALUES.take(entries & CODE_MASK)
