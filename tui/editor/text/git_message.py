"""The parts of a file that git hands to an editor: the message, comments, and perhaps a diff."""

import re

USUAL_MARK = "#"
_SCISSORS = " ------------------------ >8 ------------------------"
# Git's comments always hold the mark alone on a line, next to a line of words with that mark.
_MARK = re.compile(r"^([^\w\s>*+-]{1,3})(?:\r?\n\1 \w| \w.*\n\1\r?$)", re.MULTILINE)


def comment_mark(text: str) -> str:
    """What begins git's comments here, which `core.commentChar` decides."""
    if (start := diff_start(text)) < len(text):
        return text[start : text.index(_SCISSORS, start)] or USUAL_MARK
    return str([USUAL_MARK, *_MARK.findall(text)][-1])


def diff_start(text: str) -> int:
    """Where the scissors line begins, below which `git commit --verbose` shows its diff."""
    scissors = text.find(_SCISSORS)
    return len(text) if scissors < 0 else text.rfind("\n", 0, scissors) + 1


def own_words(text: str, mark: str) -> str:
    return _lines(text, mark, comments=False)


def comments_and_diff(text: str, mark: str) -> str:
    return _lines(text, mark, comments=True) + text[diff_start(text) :]


def with_usual_mark(text: str, mark: str) -> str:
    """The message without the diff, its comments marked as the engine knows them. Nothing moves."""
    message = "\n" + text[: diff_start(text)]
    return message.replace("\n" + mark, "\n" + USUAL_MARK.ljust(len(mark)))[1:]


def _lines(text: str, mark: str, comments: bool) -> str:
    lines = text[: diff_start(text)].splitlines(keepends=True)
    return "".join(line for line in lines if line.startswith(mark) == comments)
