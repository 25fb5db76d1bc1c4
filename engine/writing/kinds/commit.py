"""A file that git hands to an editor: the message, comments, and perhaps a diff."""

import re

from .plain import Plain, Surroundings

USUAL_MARK = "#"
_SCISSORS = " ------------------------ >8 ------------------------"
# Git's comments always hold the mark alone on a line, next to a line of words with that mark.
_MARK = re.compile(r"^([^\w\s>*+-]{1,3})(?:\r?\n\1 \w| \w.*\n\1\r?$)", re.MULTILINE)


class Commit(Plain):
    NAMES = r"""\w+_EDITMSG | (MERGE|SQUASH)_MSG | EDIT_DESCRIPTION | hg-editor-.+\.txt"""
    SUFFIXES = "jjdescription"
    LANGUAGE_IDS = "gitcommit git-commit hgcommit jjdescription jj-description jj"
    IS_MESSAGE = True

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.mark = _comment_mark(text)

    def surroundings(self, text: str, cursor: int) -> Surroundings | None:
        """The message without the diff, its comments marked as the predictor knows them."""
        message = "\n" + text[: diff_start(text)]
        message = message.replace("\n" + self.mark, "\n" + USUAL_MARK.ljust(len(self.mark)))[1:]
        return super().surroundings(message, cursor) if cursor <= len(message) else None

    def own_words(self, text: str) -> str:
        return self._lines(text, comments=False)

    def comments_and_diff(self, text: str) -> str:
        return self._lines(text, comments=True) + text[diff_start(text) :]

    def _lines(self, text: str, comments: bool) -> str:
        lines = text[: diff_start(text)].splitlines(keepends=True)
        return "".join(line for line in lines if line.startswith(self.mark) == comments)


def diff_start(text: str) -> int:
    """Where the scissors line begins, below which `git commit --verbose` shows its diff."""
    scissors = text.find(_SCISSORS)
    return len(text) if scissors < 0 else text.rfind("\n", 0, scissors) + 1


def _comment_mark(text: str) -> str:
    """What begins git's comments here, which `core.commentChar` decides."""
    if (start := diff_start(text)) < len(text):
        return text[start : text.index(_SCISSORS, start)] or USUAL_MARK
    return str([USUAL_MARK, *_MARK.findall(text)][-1])
