"""The suggestions on a line of their own, each always in the same place."""

from ..editor import Editor
from ..text.columns import shortened, width_of
from .canvas import Styled
from .labels import key_of, on_one_line, style_of


def slot_lines(editor: Editor, columns: int, height: int) -> list[Styled]:
    """With a line for the phrase above, if there can be one and there is room."""
    offer, settings = editor.offer, editor.session.settings
    width = columns // settings.suggestions
    slots: Styled = []
    for slot, suggestion in enumerate(offer.suggestions):
        key, word = key_of(editor, slot), on_one_line(suggestion.text.lstrip())
        key = f"{key} " if key and width_of(key + word) < width else ""  # the word matters more
        word = shortened(word, width - 1, keep_end=True)  # where long words differ
        slots += [("class:key", key), (style_of(offer, slot), word)]
        slots.append(("", " " * (width - width_of(key + word))))
    if not settings.phrases or height < 8:
        return [slots]
    if not offer.phrase:
        return [[], slots]
    key = editor.keymap.label("right") or editor.keymap.label("accept_phrase")
    phrase = on_one_line(offer.suggestions[0].text.lstrip() + offer.phrase)
    return [
        [("class:key", f"{key} "), ("class:phrase", shortened(phrase, columns - len(key) - 1))],
        slots,
    ]
