"""The editor. A key travels from `keyboard` through `keymap` and `actions` to the `editor`.

That hands the edit to `engine.writing`, and takes its offer. `screen` then only reads.

text/     rows and columns, searching and reflowing
storage/  files and recovery
dialogs/  questions, prompts and the help page
screen/   what all of that looks like
"""
