"""How much two texts share at their start or their end."""

_BLOCK = 1 << 16  # characters that are copied and compared at once


def shared_length(one: str, other: str, from_end: bool) -> int:
    """Block by block, and in the block that differs by halving, so that C does the comparing."""
    low, high, step = 0, min(len(one), len(other)), _BLOCK
    while low < high:
        middle = min(low + step, high)
        part = slice(-middle, -low or None) if from_end else slice(low, middle)
        if one[part] == other[part]:
            low = middle
        else:
            high, step = middle - 1, (middle - low + 1) // 2
    return low


def shared_ends(one: str, other: str) -> tuple[int, int]:
    """The lengths of what they share at the start, and of the rest at the end."""
    head = shared_length(one, other, from_end=False)
    return head, shared_length(one[head:], other[head:], from_end=True)
