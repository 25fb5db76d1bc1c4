"""Adds to the counts of words, and has it decided anew how each is offered."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence

from ..spellings import WrittenForm
from .queries import select_each
from .schema import new_ids

# A damaged row is passed over.
_STORED = """SELECT key, form, first, count, uses, offered, token, spellings.id
    FROM tokens JOIN spellings ON token = tokens.id
    WHERE typeof(count + uses + first) = 'integer' AND language = ? AND key IN"""


def add_words(
    connection: sqlite3.Connection,
    language: str,
    written: Sequence[WrittenForm],
    settle: Callable[[str, list[WrittenForm]], None],
    now: int,
) -> list[WrittenForm]:
    """Returns the stored spelling for each one that was `written`, with its ids.

    `settle` is given a word's key and all its spellings, and sets what they are offered as.
    """
    keys = [spelling.form.lower() for spelling in written]
    words: defaultdict[str, list[WrittenForm]] = defaultdict(list)
    for key, *row in select_each(connection, _STORED, sorted(set(keys)), language):
        words[key].append(WrittenForm(*row))
    stored = [_add(words[key], new) for key, new in zip(keys, written, strict=True)]

    new_words = sorted(key for key, spellings in words.items() if not spellings[0].token)
    new_spellings = [spelling for spelling in stored if not spelling.id]
    tokens = dict(zip(new_words, new_ids(connection, len(new_words)), strict=True))
    connection.executemany(
        "INSERT INTO tokens VALUES (?, ?, ?)", ((id_, language, key) for key, id_ in tokens.items())
    )
    for key, spellings in words.items():
        for spelling in spellings:
            spelling.token = spellings[0].token or tokens[key]
        settle(key, spellings)
    connection.executemany(
        f"UPDATE spellings SET count = ?, uses = ?, offered = ?, seen = {now:d} WHERE id = ?",
        ((s.count, s.uses, s.offered, s.id) for word in words.values() for s in word if s.id),
    )
    for spelling, id_ in zip(new_spellings, new_ids(connection, len(new_spellings)), strict=True):
        spelling.id = id_
    connection.executemany(
        f"INSERT INTO spellings VALUES (?, ?, ?, ?, ?, ?, {now:d}, ?)",
        ((s.id, s.token, s.form, s.first, s.count, s.uses, s.offered) for s in new_spellings),
    )
    return stored


def _add(spellings: list[WrittenForm], new: WrittenForm) -> WrittenForm:
    for old in spellings:
        if old.form == new.form and old.first == new.first:
            old.count += new.count
            old.uses += new.uses
            return old
    spellings.append(new)
    return new
