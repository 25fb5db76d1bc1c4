"""Reads the word lists of spelling checkers, and plain ones with a word on each line."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

from ..progress import Progress
from .blocks import read_blocks
from .sources import text_source, unpacked

_ASPELL = re.compile(rb"personal_ws-\S+ \S+ \d+ (\S+)")
_VIM = re.compile(rb"^/encoding=(\S+)", re.MULTILINE)
_HUNSPELL = re.compile(rb"^SET\s+(?:microsoft-)?(\S+)", re.MULTILINE)  # in the affix file
# Headers, Hunspell's count and comments; and words marked as wrong: Hunspell's *word, Vim's word/!
_NO_ENTRY = re.compile(r"personal_ws-|[/#*\t]|\d+\s*$|[^/]*/[=?\d]*!")


def read_word_list(path: Path, encoding: str | None, progress: Progress) -> list[str]:
    """The entries without their flags, so "walk" for "walk/SDG". Some may be no single word."""
    source = text_source(path, encoding or _declared_encoding(path))
    lines = (line for block in read_blocks([source], progress) for line in block.text.split("\n"))
    entries = (re.split(r"/|\t| \w\w:", line)[0] for line in lines if not _NO_ENTRY.match(line))
    return list(dict.fromkeys(filter(None, map(str.strip, entries))))


def _declared_encoding(path: Path) -> str | None:
    with unpacked(path) as (file, _):
        start = file.read(1000)
    found = _ASPELL.match(start) or _VIM.search(start)
    if path.suffix == ".dic" and (affixes := path.with_suffix(".aff")).is_file():
        found = _HUNSPELL.search(affixes.read_bytes())
    with suppress(LookupError, ValueError):
        return codecs.lookup(found[1].decode()).name if found else None
    return None
