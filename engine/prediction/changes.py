"""What has changed in a text since it was last seen, in whole chunks."""

from collections.abc import Iterable, Iterator

from ..text.comparing import shared_length
from ..text.tokens import LONGEST_CHUNK
from .window import last_chunk, next_space

_LANDMARK = 500  # characters by which a place in the old text is found in the new
_FURTHEST = 500_000  # that it may have moved


def changed_chunks(
    old_before: str, old_after: str, before: str, after: str
) -> Iterable[tuple[str, str]]:
    """Runs of chunks as they were, and as they are. Each text is given in two, cut at a cursor."""
    if after == old_after and before.startswith(old_before):  # typing on
        start = _chunk_start(old_before, len(old_before))
        return [(old_before[start:], before[start:])]
    return _differences(f"{old_before} {old_after}", f"{before} {after}")


def _differences(old: str, new: str, depth: int = 4) -> Iterator[tuple[str, str]]:
    start = _chunk_start(old, shared_length(old, new, from_end=False))
    shared = min(shared_length(old, new, from_end=True), len(old) - start, len(new) - start)
    shared = len(old) - next_space(old, len(old) - shared)
    old_end, new_end = len(old) - shared, len(new) - shared
    # After a jump the texts differ at both cursors, and what lies between need not be read.
    cut = old.find(" ", start + _LANDMARK, old_end - _LANDMARK)
    near = max(start, cut - _LANDMARK // 2), min(new_end, cut + _FURTHEST)
    found = new.find(old[cut : cut + _LANDMARK], *near) if cut >= 0 else -1
    if found < 0 or not depth:
        yield old[start:old_end], new[start:new_end]
    else:
        yield old[start:cut], new[start:found]
        yield from _differences(old[cut:old_end], new[found:new_end], depth - 1)


def _chunk_start(text: str, end: int) -> int:
    return end - len(last_chunk(text[max(0, end - 2 * LONGEST_CHUNK) : end]))
