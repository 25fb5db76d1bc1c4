"""Facts that hold whatever language a text is in: a German mail may quote in English or French."""

import re
from functools import cache

from .language import FOLDER, language


@cache
def in_any_language(table: str, entry: str) -> tuple[str, ...]:
    """One list of the language files, all together."""
    tables = (language(path.stem).facts.get(table, {}) for path in sorted(FOLDER.glob("*.toml")))
    return tuple(dict.fromkeys(item for found in tables for item in found.get(entry, ())))


def any_of(table: str, *entries: str) -> str:
    """A pattern for the items of those lists, also fit to be part of a verbose one."""
    items = (item for entry in entries for item in in_any_language(table, entry))
    return "|".join(map(re.escape, items)) or "(?!)"
