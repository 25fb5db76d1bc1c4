"""What keys are called: in the keymap and the settings, and on the screen."""

import os

from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.keys import Keys

ESCAPE = "\x1b"
_LABELS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", " ": "Space"}
_USUAL_NAMES = {"c-i": "tab", "c-m": "enter", "c-j": "enter", "c-h": "backspace", "c-@": "c-space"}
_MODIFIERS = {"c": "ctrl", "s": "shift"}


def _name(keys: Keys | tuple[Keys, ...]) -> str:
    if isinstance(keys, tuple):
        return "alt-" + _name(keys[1])
    *modifiers, key = _USUAL_NAMES.get(keys.value, keys.value).split("-")
    return "-".join([*(_MODIFIERS.get(modifier, modifier) for modifier in modifiers), key])


NAMES = {sequence: _name(keys) for sequence, keys in ANSI_SEQUENCES.items()} | {
    "\r\n": "enter",
    "\x1b\t": "shift-tab" if os.environ.get("TERM") == "linux" else "alt-tab",
    # prompt_toolkit 3.0.52 has these two the wrong way round.
    "\x1b[1;6A": "ctrl-shift-up",
    "\x1b[1;6B": "ctrl-shift-down",
}


def key_name(sequence: str) -> str | None:
    """Such as `x`, `ctrl-s`, `alt-2` or `shift-left`; None for a sequence that means nothing."""
    if sequence in NAMES or len(sequence) == 1:
        return NAMES.get(sequence, sequence)
    held = key_name(sequence[1:]) if len(sequence) == 2 or sequence[1] == ESCAPE else None
    return held and f"alt-{held}"


def key_label(key: str) -> str:
    """A key's name as people write it, such as `Ctrl-S`."""
    if len(key) == 1:
        return _LABELS.get(key, key)
    return "-".join(_LABELS.get(part, part.capitalize()) for part in key.split("-"))
