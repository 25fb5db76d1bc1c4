"""A draft that a mail program hands to an editor: headers, the body, quotes and a signature."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ...prediction.suggestion import Suggestion
from ...text import lazy
from ...text.language import Language
from ..buffer import Change, newline_of
from ..motions import line_end, line_start
from .listing import begun, by_rank, completions, listed
from .parts import Part, Role, matching_parts
from .plain import FENCE, Plain, Surroundings
from .recipients import Person, named_in_attribution, named_in_header

# Patches begin with an mbox line, and `git send-email` puts its comments among the fields.
_HEADER = lazy.re(r"(?:From .*\n)?(?:[!-9;-~]+:.*(?:\n[ \t]+\S.*)*+(?:\n|\Z))++")
_AFTER_HEADER = lazy.re(r"\n(?:\r?\n)?")
_IS_MAIL = lazy.re(r"^(?:from|to|subject):", re.IGNORECASE | re.MULTILINE)
_SUBJECT = lazy.re(r"^subject:[ ]?([^\r\n]*)", re.IGNORECASE | re.MULTILINE)
_ATTRIBUTION = lazy.re(r"^([^>\s].*:)[ \t\r]*\n(?:\r?\n)?>", re.MULTILINE)
_QUOTED = lazy.re(r"^>[ ]?+(?!>)(.*)", re.MULTILINE)
_LONGEST_HEADER = _SEARCHED = 100_000
_MOST_HINTS = 30_000
_LONGEST_SALUTATION = 80


class Mail(Plain):
    NAMES = r"""(neo)?mutt-.+-\w+ | (neo)?mutt\w{6} | .+\.eml    # mutt; aerc, alot and others
        | pico\.\d+ | snd\.\d+ | \.letter.* | \.followup | \.article.*    # alpine, elm, news
        | \.gitsendemail\.msg\..+ | reportbug-.+ | sup\.compose.*"""
    SUFFIXES = ""
    LANGUAGE_IDS = "mail email eml message"
    IS_MESSAGE = True

    def __init__(self, text: str) -> None:
        super().__init__(text)
        # Only a line that came with the draft introduces a quote. Later ones are the writer's.
        found = _ATTRIBUTION.search(text, _body_start(text), _SEARCHED)
        self._attribution = found[1] if found else ""
        attribution = re.escape(self._attribution) or "(?!)"
        self._pattern = rf"""
              (?P<quote> ^{attribution} | ^>.*+ (?: \n>.*+ ){{,100}}+ )
            | (?P<signature> ^--[ ]\r?$ (?: \n (?! > | {attribution} ) .*+ )*+ )
            | (?P<comment> ^GIT:.* )
            | {FENCE}"""
        self._room = ""

    def find_parts(self, text: str, start: int, end: int) -> Iterator[Part]:
        header = _header(text)
        subject = _SUBJECT.search(header)
        parts = [Part(0, len(header), Role.HEADER)] if header else []
        if subject:
            first, last = subject.span(1)
            parts = [Part(0, first, Role.HEADER), Part(first, last, Role.TITLE)]
            parts += [Part(last + 1, len(header), Role.HEADER)] * (last < len(header))
        yield from (part for part in parts if start <= part.start <= end)
        yield from matching_parts(self._pattern, text, max(start, len(header)), end)

    def is_read(self, role: Role) -> bool:
        return role == Role.PROSE  # the salutation does not go on from the subject

    def surroundings(self, text: str, cursor: int) -> Surroundings | None:
        if self.role_at(text, cursor) != Role.TITLE:
            return super().surroundings(text, cursor)
        start, end = text.index(":", line_start(text, cursor)) + 1, line_end(text, cursor)
        body = text[_body_start(text) : _SEARCHED]
        return Surroundings(start, text[start:cursor], text[cursor:end], body)

    def hints(self, text: str, parts: list[Part]) -> str:
        """The subject, the people and the quotes, less the names of header fields."""
        others = super().hints(text, [part for part in parts if part.role != Role.HEADER])
        names = (" ".join(name) for name in named_in_header(_header(text), "from|to|cc"))
        return "\n".join([*names, _unquoted(others[:_MOST_HINTS])])

    def suggestions(self, text: str, cursor: int, language: Language) -> list[Suggestion]:
        """In the body's first line: a greeting, and after it the recipient's name."""
        start, typed = _body_start(text), begun(text, cursor)
        line = text[start : cursor - len(typed)] if cursor - start < _LONGEST_SALUTATION else "\0"
        if cursor < start or "\n" in line.lstrip():
            return []
        if not (words := line.replace(",", " ").replace(".", " ").lower().split()):
            return completions(by_rank(listed("greetings", language)), typed, cursor, 0.7)
        titles = {title.lower() for title in listed("titles")}
        others = listed("greetings") + listed("before_names") + listed("before_titles")
        known = {word.lower() for word in others} | titles
        if not known.issuperset(words) or (line.rstrip().endswith(",") and len(words) > 1):
            return []
        if words[-1] in listed("before_titles"):
            return []
        names = [n.last if words[-1] in titles else n.first for n in self._recipients(text)]
        return completions(by_rank(list(filter(None, names))[:2]), typed, cursor, 2.0)

    def answered(self, text: str) -> str:
        return "\n".join(_QUOTED.findall(text, 0, _SEARCHED)[:30])

    def opening(self, text: str) -> Change:
        """A reply may begin with its quote, which then moves down."""
        start = _body_start(text)
        is_taken = start < len(text) and not self.role_at(text, start).is_prose
        self._room = 2 * newline_of(text) if is_taken and text[start] not in "\r\n" else ""
        return Change(start, start, self._room)

    def finished(self, text: str) -> str:
        start = _body_start(text)
        return text[:start] + text[start:].removeprefix(self._room) if self._room else text

    def _recipients(self, text: str) -> list[Person]:
        addressed = named_in_header(_header(text), "to", self.answered(text))
        return addressed or named_in_attribution(self._attribution)


@lru_cache(1)  # it is the same for each key
def _unquoted(lines: str) -> str:
    return re.sub(r"(?m)^[> ]*+(?:[\w-]+: )?", "", lines)


def _header(text: str) -> str:
    """Without its last line end. Mail programs hand it over only if they are told to."""
    found = _HEADER.match(text, 0, _LONGEST_HEADER)
    return found[0].removesuffix("\n") if found and _IS_MAIL.search(found[0]) else ""


def _body_start(text: str) -> int:
    end = len(_header(text))
    gap = end and _AFTER_HEADER.match(text, end)
    return gap.end() if gap else end
