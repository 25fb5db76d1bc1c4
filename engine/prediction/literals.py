"""Addresses, paths and phone numbers. No model knows them, but the text may hold them already."""

from collections.abc import Iterable, Iterator
from itertools import islice

from ..text import lazy
from ..text.tokens import LONGEST_CHUNK

_SHORTEST = 3  # characters typed; fewer say too little
_MOST_PLACES = 200  # that are looked at in each text
_INNER = r"[\w@/\\.~+:%?&=\#-]"
# Groups of digits belong together if they start as phone numbers do.
_PHONE = r"(?<![\w+]) (?: \+\d | \(?0\d | \(\d{3}\) ) \d* (?: \)? [ /-]? \(? \d+ )*"
_BEGUN = lazy.regex(rf"(?x) {_PHONE} \)? [ /-]? \Z | (?<!{_INNER}) {_INNER}+ (?<![.:?]) \Z")
_WHOLE = lazy.regex(rf"(?x) {_PHONE} (?!\w) | (?<!{_INNER}) {_INNER}* [\w/]")
_PHONE_GAP = 3  # characters from a digit to the next group, as in "0) 1"
_NO_WORD = lazy.re(r"[\d@/\\]|\w\.\w")


def literals(text: str, chunk: str, others: Iterable[str], count: int) -> tuple[int, list[str]]:
    """Where the one that ends `text` starts, and how it went on in `text` or the `others`.

    `chunk` is what follows the last white space.
    """
    may_be_one = _NO_WORD.search(text, max(0, len(text) - len(chunk) - _PHONE_GAP))
    if not may_be_one or not (begun := _BEGUN.search(text[-LONGEST_CHUNK:])):
        return len(text), []
    typed, start = begun[0], len(text) - len(begun[0])
    if not _NO_WORD.search(typed) or (len(typed) < _SHORTEST and "@" not in typed):
        return start, []
    found = (whole for place in (text[:start], *others) for whole in _starting_with(typed, place))
    return start, list(dict.fromkeys(found))[:count]


def _starting_with(typed: str, text: str) -> Iterator[str]:
    """The last first."""
    for at in islice(_places(typed, text), _MOST_PLACES):
        whole = _WHOLE.match(text, at, at + LONGEST_CHUNK)
        if whole and len(typed) < len(whole[0]) < LONGEST_CHUNK:
            yield whole[0]


def _places(part: str, text: str) -> Iterator[int]:
    at = len(text)
    while (at := text.rfind(part, 0, at)) >= 0:
        yield at
