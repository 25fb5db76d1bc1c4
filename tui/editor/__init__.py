"""The editor. A key travels from `keyboard` through `keymap` and `actions` to the `editor`.

That hands the edit to `engine.writing`, and takes its offer. `screen` then only reads.

launch.py       sets all of it up, on a terminal.py; application.py runs it
session.py      what of the text is saved, and what is kept for recovery
operations/     what the actions do: to suggestions, lines, slips and the clipboard
text/           rows and columns, and searching
storage/        files and recovery
dialogs/        questions, prompts and the help page
screen/         what all of that looks like
"""
