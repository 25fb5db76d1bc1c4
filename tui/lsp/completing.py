"""Offers in the protocol's two forms: a list, and ghost text."""

import re

from lsprotocol import types

from foretype.engine.text.tokens import LONGEST_WORD
from foretype.engine.writing.buffer import Change

from .documents import OpenDocument

ACCEPTED = "foretype.accepted"
# Editors ask unprompted after these, so the list opens at a word's start and on its first letter.
TRIGGERS = [" ", *filter(str.isalpha, map(chr, range(256)))]
_LAST_WORD = re.compile(r"[\w'’-]*\Z")


def listed(
    document: OpenDocument, position: types.Position, snippets: bool
) -> types.CompletionList:
    """Marked as incomplete, so that the editor asks again after each letter.

    `snippets` says whether the editor understands those.
    """
    choices = document.mirror.choices(document.lines.index(position))
    items = [_item(document, choice, snippets) for choice in choices]
    for rank, item in enumerate(items):
        item.sort_text = str(rank)
    return types.CompletionList(is_incomplete=True, items=items)


def ghosts(document: OpenDocument, position: types.Position) -> types.InlineCompletionList:
    text, items = document.mirror.buffer.text, []
    for start, end, new in document.mirror.extensions(document.lines.index(position)):
        if text[end : end + 1].strip("\r\n"):  # Neovim draws a replacement over what follows
            start, new = end, new[end - start :]
        place = document.lines.range(start, end)
        items.append(types.InlineCompletionItem(new, range=place, command=_accepted(document)))
    return types.InlineCompletionList(items)


def _item(document: OpenDocument, choice: Change, snippets: bool) -> types.CompletionItem:
    start, end, new = choice
    as_snippet = snippets and "\n" in new  # of plain text, Neovim takes only the first line
    inserted = re.sub(r"[$}\\]", r"\\\g<0>", new) if as_snippet else new
    return types.CompletionItem(
        label=" ".join(new.split()),
        kind=types.CompletionItemKind.Text,
        filter_text=_filter_text(document.mirror.buffer.text, choice),
        insert_text_format=types.InsertTextFormat.Snippet if as_snippet else None,
        text_edit=types.TextEdit(document.lines.range(start, end), inserted),
        command=_accepted(document),
    )


def _filter_text(text: str, choice: Change) -> str:
    """Editors drop and reorder items by how this matches the letters before the cursor."""
    start, end, new = choice
    letters = text[start:end] or _LAST_WORD.findall(text, max(0, end - LONGEST_WORD), end)[0]
    return new if new.startswith(letters) else letters


def _accepted(document: OpenDocument) -> types.Command:
    return types.Command("Accepted", ACCEPTED, arguments=[document.uri])
