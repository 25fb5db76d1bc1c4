"""How much two texts share at their start or their end."""


def shared_length(one: str, other: str, from_end: bool) -> int:
    """By halving, so that the comparing is done in C."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = min(low + 65536, (low + high + 1) // 2)
        part = slice(-middle, -low or None) if from_end else slice(low, middle)
        low, high = (middle, high) if one[part] == other[part] else (low, middle - 1)
    return low
