"""Plain text, and the interface of all kinds. The others say how they differ from it."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, NamedTuple

from ...prediction.suggestion import Suggestion
from ...text.language import Language
from ..buffer import Change
from ..motions import line_start
from .parts import Outline, Part, Role, matching_parts

FENCE = r"""(?P<code> ^[ \t]*+ (?P<fence>```++) [^`\n]*+$
    (?: \n (?![ \t]*+(?P=fence)) .*+ )*+ (?: \n [ \t]*+ (?P=fence) `*+ )? )"""

# How far from the cursor, in characters, a predictor sees a text. It indexes all that it sees.
_SEEN_WHOLE, _OF_LONGER = 2_000_000, 100_000
_OF_MESSAGE = 30_000
# It reads sentences only so near. Further off it takes just words, so what is not prose stays in;
# but not in a message, where those parts are other people's words.
_NEAR = 6000


class Surroundings(NamedTuple):
    """What a predictor gets to see."""

    offset: int  # added to a position near the end of `before`, gives that in the text
    before: str
    after: str
    hints: str = ""  # supplies names, without being the writer's sentences

    @property
    def cursor(self) -> int:
        """Its position in the text."""
        return self.offset + len(self.before)


class Plain:
    # How a text is known to be of this kind.
    NAMES: ClassVar[str] = ""  # a verbose pattern for whole file names
    SUFFIXES: ClassVar[str] = "txt text"
    LANGUAGE_IDS: ClassVar[str] = "plaintext text txt plain"  # as other editors call it

    # A verbose, multi-line pattern. Each group that is named after a `Role` is a part, and a name
    # may stand twice. A part leaves out its last line end; one that isn't closed runs to `\Z`.
    # The search may begin at the start of any line that no part spans.
    PARTS: ClassVar[str] = FENCE
    REST: ClassVar[Role] = Role.PROSE  # what lies between the parts

    IS_PROSE: ClassVar[bool] = True  # else suggestions start switched off
    IS_MESSAGE: ClassVar[bool] = False  # a program made the file and waits for it; it is wrapped

    comment_mark = "#"  # wrapping never begins a line with it

    def __init__(self, text: str) -> None:
        """`text` is the file as it was opened."""
        self._outline = Outline(self.find_parts)

    # What a kind may change

    def find_parts(self, text: str, start: int, end: int) -> Iterable[Part]:
        """The parts of a range, in order and apart. Override it for what `PARTS` cannot say."""
        return matching_parts(self.PARTS, text, start, end)

    def hints(self, text: str, parts: list[Part]) -> str:
        """What supplies names, given the parts near the cursor that are not the writer's prose."""
        return "\n".join(text[start:end] for start, end, role in parts if role != Role.MARKUP)

    def suggestions(self, text: str, cursor: int, language: Language) -> list[Suggestion]:
        """A message's own. They rank among the predictor's by their probability."""
        return []

    def answered(self, text: str) -> str:
        """The passage that this text replies to, and whose language it starts in."""
        return ""

    def opening(self, text: str) -> Change:
        """Where writing begins, and what is put behind the cursor to make room there."""
        return Change(0, 0, "")

    def finished(self, text: str) -> str:
        """The text to save, less any room that was made in vain."""
        return text

    def is_read(self, role: Role) -> bool:
        """Whether such parts belong to the running text."""
        return role.is_prose

    # What follows from that. Each call costs little, however long the text.

    def parts(self, text: str, start: int, end: int) -> Iterator[Part]:
        """The range, cut into parts with no gap."""
        for part in [*self._outline.touching(text, start, end), Part(end, end, self.REST)]:
            if start < part.start:
                yield Part(start, part.start, self.REST)
            if (first := max(start, part.start)) < (last := min(end, part.end)):
                yield Part(first, last, part.role)
            start = max(start, last)

    def prose(self, text: str, start: int, end: int) -> list[tuple[int, int]]:
        """The spans of the writer's prose within a range."""
        return [(a, b) for a, b, role in self.parts(text, start, end) if role.is_prose]

    def role_at(self, text: str, cursor: int) -> Role:
        """What a letter typed there would be."""
        for start, end, role in reversed(self._outline.touching(text, cursor, cursor)):
            is_before = cursor == start and not role.is_prose and start > line_start(text, start)
            if not is_before and not (role == Role.MARKUP and cursor in (start, end)):
                return role
        return self.REST

    def surroundings(self, text: str, cursor: int) -> Surroundings | None:
        """What a predictor gets to see at the cursor; None if that is not in prose."""
        start, end = first, last = _around(text, cursor, _OF_MESSAGE if self.IS_MESSAGE else _NEAR)
        if not self.IS_MESSAGE:
            is_short = len(text) <= _SEEN_WHOLE
            first, last = (0, len(text)) if is_short else _around(text, cursor, _OF_LONGER)
        if self.REST.is_prose and not self._outline.touching(text, start, end):  # the usual case
            return Surroundings(first, text[first:cursor], text[cursor:last], self.hints(text, []))
        if not self.role_at(text, cursor).is_prose:
            return None
        earlier, later = list(self.parts(text, start, cursor)), list(self.parts(text, cursor, end))
        others = [part for part in earlier + later if not self.is_read(part.role)]
        if not others:
            return Surroundings(first, text[first:cursor], text[cursor:last], self.hints(text, []))
        before = text[first:start] + self._as_read(text, earlier).lstrip("" if start else "\r\n")
        after = self._as_read(text, later) + text[end:last]
        return Surroundings(cursor - len(before), before, after, self.hints(text, others))

    def _as_read(self, text: str, parts: list[Part]) -> str:
        """The running text, in which inline code stays. Other parts leave only white space."""
        pieces = []
        for start, end, role in parts:
            if self.is_read(role):
                pieces.append(text[start:end])
            elif breaks := text.count("\n", start, end):
                pieces.append("\n" * min(breaks, 2))
            elif role == Role.CODE != self.REST:
                pieces.append(text[start:end])
            elif text[start - 1 : start].isalnum() and text[end : end + 1].isalnum():
                pieces.append(" ")
        return "".join(pieces)


def _around(text: str, cursor: int, reach: int) -> tuple[int, int]:
    """At least `reach` characters on each side. The start moves in steps, and not with each key."""
    return max(0, cursor // reach - 1) * reach, min(len(text), cursor + reach)
