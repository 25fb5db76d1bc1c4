"""Users' text must reach the terminal as text, never as commands."""

import sys
from contextlib import suppress

_PICTURES = (
    {code: 0x2400 + code for code in range(0x20)}
    | {0x7F: 0x2421}
    | dict.fromkeys([*range(0x80, 0xA0), *range(0xD800, 0xE000)], 0xFFFD)
)


def printable(text: str) -> str:
    """`text` on one line, with a visible stand-in for each control character or stray byte."""
    return text.translate(_PICTURES)


def tell(message: str) -> None:
    """One line on standard error."""
    with suppress(OSError):  # the terminal may be gone
        print(f"foretype: {printable(message)}", file=sys.stderr)
