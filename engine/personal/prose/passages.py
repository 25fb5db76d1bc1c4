"""Sorts the passages of a text by their language."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise

from .chunks import GAP

# Both start with the line break, which is far quicker to search for than a place between lines.
_PARAGRAPH_END = re.compile(r"\n(?=[ \t]*\n)")
_FINISHED_LINE = re.compile(r"\n(?<=[.?!]\n)")
_LONGEST_PARAGRAPH = 3000  # characters; a longer one is taken for a list of messages
_SHORT = 30  # so few say little by themselves, as a name under a closing does
_HAS_WORD = re.compile(r"[^\W\d_]").search


def by_language(text: str, language_of: Callable[[str], str]) -> dict[str, str]:
    """What is in each language, with a GAP for what is in another."""
    parts: defaultdict[str, list[str]] = defaultdict(list)
    code = previous = ""
    for passage in _passages(text):
        before = code
        if _HAS_WORD(passage):
            # A short passage is judged with the end of the one before, but weighs more than that.
            is_short = len(passage) < _SHORT
            code = language_of(f"{previous[-_SHORT:]} {passage * 3}" if is_short else passage)
            previous = passage
        if before and before != code:
            parts[code].append(f"\n\n{GAP}\n")
        if code:
            parts[code].append(passage)
    return {code: "".join(passages) for code, passages in parts.items()}


def _passages(text: str) -> Iterator[str]:
    for paragraph in _cut_after(_PARAGRAPH_END, text):
        is_long = len(paragraph) > _LONGEST_PARAGRAPH
        yield from _cut_after(_FINISHED_LINE, paragraph) if is_long else [paragraph]


def _cut_after(pattern: re.Pattern[str], text: str) -> list[str]:
    cuts = [0, *(found.end() for found in pattern.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(cuts)]
