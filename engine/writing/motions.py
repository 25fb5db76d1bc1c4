"""From one position in a text to another: by character, word and line."""

from ..text import lazy

# What a reader takes for one character: a letter with its marks, a joined emoji, CR LF.
CHARACTER = lazy.regex(r"\X")
_LONGEST_CHARACTER = 64

# One word or run of marks, with the blanks before it. A line end is a stop of its own.
_WORD = r"\w+(?:['’]\w+)*|[^\w\s]+"
_WORD_AHEAD = lazy.regex(rf"\r?\n|[^\S\r\n]*(?:{_WORD})|[^\S\r\n]+|\r")
_WORD_BEHIND = lazy.regex(rf"(?r)\r?\n|(?:{_WORD})[^\S\r\n]*|[^\S\r\n]+|\r")


def left(text: str, position: int) -> int:
    characters = CHARACTER.findall(text[max(0, position - _LONGEST_CHARACTER) : position])
    return position - len(characters[-1]) if characters else 0


def right(text: str, position: int) -> int:
    character = CHARACTER.match(text, position)
    return character.end() if character else position


def word_left(text: str, position: int) -> int:
    word = _WORD_BEHIND.match(text, 0, position)
    return left(text, right(text, word.start())) if word else 0


def word_right(text: str, position: int) -> int:
    word = _WORD_AHEAD.match(text, position)
    return right(text, left(text, word.end())) if word else position


def line_start(text: str, position: int) -> int:
    return text.rfind("\n", 0, position) + 1


def line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    if end < 0:
        return len(text)
    return end - 1 if text.endswith("\r", position, end) else end


def rest_of_line(text: str, position: int) -> int:
    """The line's end or, from there, the next line's start."""
    return max(line_end(text, position), right(text, position))


def text_start(text: str, position: int) -> int:
    return 0


def text_end(text: str, position: int) -> int:
    return len(text)


def start_of_line_number(text: str, number: int) -> int:
    """Where a line starts, counting from 1; the last line if there are fewer."""
    start = 0
    for _ in range(min(number - 1, text.count("\n"))):
        start = text.index("\n", start) + 1
    return start
