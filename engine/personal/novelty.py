"""Which sentences were written anew. The store knows the others by salted hashes."""

import sqlite3
from collections.abc import Sequence
from itertools import accumulate, chain

from .store.choices import Choices
from .store.queries import select_each
from .submission import Submission

_PRIME = 0x100000001B3


def written_anew(
    connection: sqlite3.Connection, texts: Sequence[tuple[Submission, list[str]]], now: int
) -> list[bool]:
    """For each sentence of each text, in lower case, whether it counts. Notes that it has."""
    hash_of = Choices(connection).hash
    contents = [list(map(hash_of, sentences)) for _, sentences in texts]
    marks = [
        _marks(text, hashes, hash_of(text.file or text.mail))
        for (text, _), hashes in zip(texts, contents, strict=True)
    ]
    counted = _among(connection, "counted", marks)
    inherited = _among(connection, "inherited", contents)
    unclaimed, verdicts, noted = set(inherited), [], set()
    for (text, _), hashes, its_marks in zip(texts, contents, marks, strict=True):
        # Of a text with no file, the last mark stands for all. What is typed needs none.
        to_note = its_marks if text.file else its_marks[-1:] if text.typed is None else []
        if text.typed is None:
            verdicts += _unmet(hashes, _met(text, hashes, its_marks, counted), unclaimed)
        else:
            verdicts += [True] * len(hashes)
        counted.update(to_note)
        noted.update(to_note)
    connection.executemany("DELETE FROM inherited WHERE hash = ?", zip(inherited - unclaimed))
    connection.executemany(f"REPLACE INTO counted VALUES (?, {now:d})", zip(sorted(noted)))
    return verdicts


def _marks(text: Submission, hashes: list[int], origin: int) -> list[int]:
    """What stands for each sentence: in a file, itself; elsewhere, all of the text up to it."""
    if text.file:
        return [origin ^ hash_ for hash_ in hashes]
    chained = accumulate(hashes, lambda so_far, h: (so_far * _PRIME + h) % 2**63, initial=origin)
    return list(chained)[1:]


def _met(text: Submission, hashes: list[int], marks: list[int], counted: set[int]) -> set[int]:
    """A text with no file is known whole, or as the start of one that has grown from it."""
    found = [at for at, mark in enumerate(marks) if mark in counted]
    return set(hashes[: found[-1] + 1]) if found and not text.file else {hashes[n] for n in found}


def _unmet(hashes: list[int], met: set[int], unclaimed: set[int]) -> list[bool]:
    """Version 1 knew no origins, so the first import of one of its sentences claims its count."""
    is_new = []
    for hash_ in hashes:
        is_new.append(hash_ not in met and hash_ not in unclaimed)
        met.add(hash_)
        unclaimed.discard(hash_)
    return is_new


def _among(connection: sqlite3.Connection, table: str, hashes: list[list[int]]) -> set[int]:
    if not connection.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone():
        return set()
    query = f"SELECT hash FROM {table} WHERE hash IN"
    return {found for (found,) in select_each(connection, query, sorted(chain(*hashes)))}
