"""Looks up many values with few statements."""

import sqlite3
from collections.abc import Iterator, Sequence
from typing import Any

_AT_ONCE = 900  # older versions of SQLite take at most 999 parameters


def select_each(
    connection: sqlite3.Connection, query: str, values: Sequence[object], *others: object
) -> Iterator[Any]:
    """The rows of a query that ends in IN. `others` are its parameters before that."""
    for start in range(0, len(values), _AT_ONCE):
        some = values[start : start + _AT_ONCE]
        yield from connection.execute(f"{query} ({','.join('?' * len(some))})", (*others, *some))
