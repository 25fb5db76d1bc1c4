"""How a suggestion is shown, wherever it goes."""

from foretype.engine.writing.offers import Offer

from ..editor import Editor
from ..text.columns import drawn

_SLOT_ACTIONS = ("accept_first", "accept_second", "accept_third", "accept_fourth", "accept_fifth")
_LINE_END = "⏎"


def key_of(editor: Editor, slot: int) -> str:
    """The key that takes a suggestion. That is Tab for the first, while it is highlighted."""
    takes_first = slot == editor.offer.highlight == 0 and editor.keymap.label("accept")
    return takes_first or editor.keymap.label(_SLOT_ACTIONS[slot])


def style_of(offer: Offer, slot: int) -> str:
    return "class:highlighted" if slot == offer.highlight else "class:suggestion"


def on_one_line(text: str) -> str:
    return drawn(text.replace("\n", _LINE_END))
