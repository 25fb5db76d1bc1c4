"""For those to whom each key is an effort: the space after punctuation, and capitals."""

from ..text import lazy, markers
from ..text.language import Language
from .buffer import Buffer
from .origins import Origin
from .spacing import Spacing

_SEEN = 300  # characters before the cursor
# A word or a number, its punctuation, and whatever closes after that; but nothing like an address.
_PUNCTUATED = lazy.regex(r"""(?x) [\p{Ps}\p{Pi}\p{Pf}"'*_]*
        (?P<word>[\w'’*-]+) (?P<closed>[\p{Pe}\p{Pi}\p{Pf}"%]*)
        (?P<mark>[.,;:!?]+) [\p{Pe}\p{Pi}\p{Pf}"']*""")
_OPENING = "\"'“‘„‚«»‹›([*"
_LONE_LETTER = lazy.regex(r"""(?<=^|\s|\s["“'‘(])(\p{Ll})[\s'’,;!?]\Z""")


class Aids:
    def __init__(self, buffer: Buffer) -> None:
        self._buffer = buffer
        # What the last key did besides typing: how far before the cursor, and what stood there.
        self._done: list[tuple[int, str]] = []

    def settle(self) -> None:
        self._done.clear()

    def follow(self, key: str, language: Language, spacing: Spacing) -> None:
        """Add the capital and the space that are due, now that `key` has been typed in prose."""
        buffer = self._buffer
        before = buffer.text[max(0, buffer.cursor - _SEEN) : buffer.cursor]
        if distance := due_capital(before, language):
            self._capitalise(distance, language)
        is_free = buffer.text[buffer.cursor : buffer.cursor + 1] in "\r\n"
        if is_free and not key.isspace() and _wants_space(before.split()[-1], language):
            spacing.add_space()
            self._done.append((1, ""))

    def take_back(self) -> bool:
        """Returns whether the last key had done anything that is left to take back."""
        if not self._done:
            return False
        (distance, old), buffer = self._done.pop(), self._buffer
        position = buffer.cursor - distance
        buffer.amend(position, position + 1, old, Origin(buffer.origins[position]))
        return True

    def _capitalise(self, distance: int, language: Language) -> None:
        buffer = self._buffer
        letter = buffer.text[position := buffer.cursor - distance]
        if len(capital := language.upper(letter)) == 1:
            buffer.amend(position, position + 1, capital, Origin(buffer.origins[position]))
            self._done.append((distance, letter))


def due_capital(typed: str, language: Language) -> int:
    """How far before the end of `typed` a letter should now be a capital; 0 if none should."""
    if typed[-1].islower():
        return int(_starts_sentence(typed[-_SEEN:-1], language))
    lone = _LONE_LETTER.search(typed[-4:])
    return 2 if lone and lone[1].upper() in language.letter_words else 0


def _wants_space(chunk: str, language: Language) -> bool:
    """After punctuation, unless a number or an abbreviation may go on: 3.5, 10:30, e.g."""
    if not (found := _PUNCTUATED.fullmatch(chunk)):
        return False
    word, mark = found["word"], found["mark"]
    if found["closed"] or mark[-1] in ";!?":
        return True
    is_initial = mark == "." and len(word) == 1 and word not in language.letter_words
    return not (word[-1].isdigit() or is_initial)


def _starts_sentence(before: str, language: Language) -> bool:
    from ..text.encoder import tokenise  # needs NumPy, which the start does without

    if before.rstrip(_OPENING)[-1:].strip():
        return False
    *earlier, last = tokenise(before, language)[-2:]
    after_salutation = earlier == [","] and last in markers.NAMES[: markers.LINE + 1]
    return last in markers.BOUNDARIES and not (after_salutation and language.lower_after_salutation)
