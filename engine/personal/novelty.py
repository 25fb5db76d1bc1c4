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
    # Version 1 knew no origins. Its sentence is taken to be the first that is imported again.
    inherited, claimed = _among(connection, "inherited", contents), []
    verdicts: list[bool] = []
    noted: list[int] = []
    for (text, _), hashes, its_marks in zip(texts, contents, marks, strict=True):
        if text.typed is not None:
            is_new = [True] * len(hashes)
        else:
            is_new = _unmet(text, hashes, its_marks, counted)
            for at in [n for n, h in enumerate(hashes) if h in inherited] if inherited else ():
                if is_new[at]:
                    is_new[at] = False
                    claimed.append(hashes[at])
            inherited.difference_update(hashes)
        kept = its_marks if text.file else [] if text.typed is not None else its_marks[-1:]
        counted.update(kept)
        noted += kept
        verdicts += is_new
    connection.executemany("DELETE FROM inherited WHERE hash = ?", zip(claimed))
    connection.executemany(f"REPLACE INTO counted VALUES (?, {now:d})", zip(sorted(set(noted))))
    return verdicts


def _marks(text: Submission, hashes: list[int], origin: int) -> list[int]:
    """What stands for each sentence: in a file, itself; elsewhere, all of the text up to it."""
    if text.file:
        return [origin ^ hash_ for hash_ in hashes]
    chained = accumulate(hashes, lambda so_far, h: (so_far * _PRIME + h) % 2**63, initial=origin)
    return list(chained)[1:]


def _unmet(text: Submission, hashes: list[int], marks: list[int], counted: set[int]) -> list[bool]:
    """A text with no file is known whole, or as the start of one that has grown from it."""
    met = [at for at, mark in enumerate(marks) if mark in counted]
    if met and not text.file:
        met = list(range(met[-1] + 1))
    seen = {hashes[at] for at in met}
    is_new = []
    for hash_ in hashes:
        is_new.append(hash_ not in seen)
        seen.add(hash_)
    return is_new


def _among(connection: sqlite3.Connection, table: str, hashes: list[list[int]]) -> set[int]:
    if not connection.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone():
        return set()
    query = f"SELECT hash FROM {table} WHERE hash IN"
    return {found for (found,) in select_each(connection, query, sorted(chain(*hashes)))}
