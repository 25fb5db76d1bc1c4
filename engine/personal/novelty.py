"""Which sentences were written anew, and so count. The store knows the others by salted hashes.

Each sentence has a mark, a hash that the store keeps once the sentence has counted.

- In a file, the mark stands for the sentence and the file's path. So editing the file, or moving
  sentences about in it, makes none of them count again.
- In a mail or another text without a file, it stands for all of the text up to that sentence.
  Only the last is kept, and it recognises the same text, or one that has grown from it.

What was typed always counts. A store of version 1 had hashes of sentences alone. Each of those, now
`inherited`, stops its sentence from counting once, and is then dropped.
"""

import sqlite3
from collections.abc import Sequence
from itertools import accumulate, chain

from .store.choices import Choices
from .store.queries import select_each
from .submission import Submission

_PRIME = 0x100000001B3  # chains hashes, as in FNV


def written_anew(
    connection: sqlite3.Connection, texts: Sequence[tuple[Submission, list[str]]], now: int
) -> list[bool]:
    """Whether each sentence of each text counts. They come in lower case. Stores the new marks."""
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
    if text.file:
        return [origin ^ hash_ for hash_ in hashes]
    chained = accumulate(hashes, lambda so_far, h: (so_far * _PRIME + h) % 2**63, initial=origin)
    return list(chained)[1:]


def _met(text: Submission, hashes: list[int], marks: list[int], counted: set[int]) -> set[int]:
    """The hashes of the sentences that have counted for this text before."""
    found = [at for at, mark in enumerate(marks) if mark in counted]
    return set(hashes[: found[-1] + 1]) if found and not text.file else {hashes[n] for n in found}


def _unmet(hashes: list[int], met: set[int], unclaimed: set[int]) -> list[bool]:
    """Whether each sentence is new. Adds them all to `met`, and takes them from `unclaimed`."""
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
