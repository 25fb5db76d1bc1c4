"""How many columns a text fills in a terminal or a fixed-width font."""

TAB_STOP = 8


def columns(text: str) -> int:
    """Of a line's start, or of a text without tabs."""
    text = text.expandtabs(TAB_STOP)
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # slow to import

    width: int = wcswidth(text)
    return width if width >= 0 else len(text)  # which has a control character
