"""The parts of a file that git hands to an editor: the message, comments, and perhaps a diff."""

COMMENT = "#"
_SCISSORS = " ------------------------ >8 ------------------------"


def diff_start(text: str) -> int:
    """Where the scissors line begins, below which `git commit --verbose` shows its diff."""
    scissors = text.find(_SCISSORS)
    return len(text) if scissors < 0 else text.rfind("\n", 0, scissors) + 1


def own_words(text: str) -> str:
    return _lines(text, comments=False)


def comments_and_diff(text: str) -> str:
    return _lines(text, comments=True) + text[diff_start(text) :]


def _lines(text: str, comments: bool) -> str:
    lines = text[: diff_start(text)].splitlines(keepends=True)
    return "".join(line for line in lines if line.startswith(COMMENT) == comments)
