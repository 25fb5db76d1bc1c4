"""The terminal side of foretype: the editor, the commands and their reports."""
