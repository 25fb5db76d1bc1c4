"""List the unsaved text that editors left behind, or print or delete one.

examples:
  foretype recover                      list what there is
  foretype recover 3f9a1c > letter.txt  print one text
  foretype recover 3f9a1c --delete      delete it
"""

import argparse
import sys

from foretype.engine.errors import ForetypeError

from ..editor.storage.drafts import Draft, orphans
from ..printable import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", nargs="?", metavar="ID", help="the text to print, from the list")
    parser.add_argument("--delete", action="store_true", help="delete that text instead")


def run(arguments: argparse.Namespace) -> None:
    drafts = {draft.name: draft for draft in orphans()}
    if arguments.id is None and not arguments.delete:
        _list(drafts)
    elif arguments.id not in drafts:
        raise ForetypeError(
            f"give the ID of an unsaved text; there are {', '.join(drafts) or 'none'}"
        )
    elif not arguments.delete:
        _print(drafts[arguments.id])
    elif drafts[arguments.id].claim():
        drafts[arguments.id].delete()
    else:
        raise ForetypeError(f"{arguments.id}: an editor has just restored that text")


def _list(drafts: dict[str, Draft]) -> None:
    for name, draft in drafts.items():
        print(printable(f"{name}  {draft.when}  {draft.path or 'untitled'}"))
        print(printable(f"        {draft.first_lines()[0]}"))
    print("\nPrint one with: foretype recover ID" if drafts else "There is no unsaved text.")


def _print(draft: Draft) -> None:
    if sys.stdout.isatty():
        for line in draft.read().splitlines():
            print(printable(line.expandtabs()))
    else:
        sys.stdout.buffer.write(draft.text_file.read_bytes())
