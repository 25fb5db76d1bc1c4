"""A file that git, hg or jj hands to an editor: the message, comments, and perhaps a diff."""

import re
from collections.abc import Iterable
from functools import cached_property

from ...prediction.suggestion import Suggestion
from ...text import lazy
from ...text.language import Language
from ..motions import line_start
from .listing import begun, by_rank, completions, listed
from .parts import Part, Role, matching_parts
from .plain import FENCE, Plain
from .staged import Staged

_SCISSORS = "(?: -{24} >8 -{24}| ignore-rest)"  # git's and hg's; jj's
# Git's comments always hold the mark alone on a line, next to a line of words with that mark.
# A bullet, a quote or a word can look so too, and counts only where git names it: "with '-'".
_MARK = lazy.re(
    rf"^(?:(\S{{1,8}}){_SCISSORS}|(HG:|JJ:)|([^\w\s>*+-]{{1,3}})(?:\r?\n\3 \w| \w.*\n\3\r?$)"
    r"|(\S{1,8})(?:\r?\n\4 .*'\4'| .*'\4'.*\n(?:\4 .*\n){,2}\4\r?$))",
    re.MULTILINE,
)
_SCOPE = lazy.re(r"(?:\S+: )?")  # as in "parser: " and "fix(parser): "
_SEARCHED = 200_000
# How likely a name from the change is meant, by the number of letters that it begins with.
_NAME_IS_MEANT = (0.03, 0.15, 0.6, 0.9)


class Commit(Plain):
    NAMES = r"\w+_EDITMSG | (MERGE|SQUASH)_MSG | EDIT_DESCRIPTION | hg-editor-.+\.txt"
    SUFFIXES = "jjdescription"
    LANGUAGE_IDS = "gitcommit git-commit hgcommit jjdescription jj-description jj"
    IS_MESSAGE = True

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.comment_mark = _comment_mark(text[:_SEARCHED])
        self._opened = text[:_SEARCHED]
        mark = re.escape(self.comment_mark)
        self._scissors = re.compile(f"^{mark}{_SCISSORS}", re.MULTILINE)
        self._pattern = rf"""
              (?P<comment> ^{mark}(?-x:{_SCISSORS}) (?s:.*+)
                         | ^{mark}.*+ (?: \n{mark}(?!(?-x:{_SCISSORS})).*+ ){{,100}}+ )
            | (?P<title> (?<= \A (?:{mark}.*\n)* ) [^\r\n]*+ )
            | {FENCE}"""

    def find_parts(self, text: str, start: int, end: int) -> Iterable[Part]:
        return matching_parts(self._pattern, text, start, end)

    def hints(self, text: str, parts: list[Part]) -> str:
        return self._staged.words

    def suggestions(self, text: str, cursor: int, language: Language) -> list[Suggestion]:
        """A verb at the subject's start, a trailer at a line's, and anywhere the staged names."""
        typed = begun(text, cursor)
        line = text[line_start(text, cursor) : cursor - len(typed)]
        found = []
        if self.role_at(text, cursor) == Role.TITLE and _SCOPE.fullmatch(line):
            verbs = listed("verbs", language)
            if typed.islower() or (line and not typed):
                verbs = [verb.lower() for verb in verbs]
            found = completions(by_rank(verbs), typed, cursor, 0.6 if typed else 3.0)
        elif not line:
            found = self._trailers(text, cursor, typed)
        is_plain = typed.isalpha() and (typed.islower() or not line)
        meant = _NAME_IS_MEANT[min(len(typed), 3)] if is_plain or not typed else 2.0
        names = self._staged.names if typed else self._staged.files
        return found + completions(names, typed, cursor, meant)

    def own_words(self, text: str) -> str:
        """The message, without the comments and the diff."""
        return self._lines(text, comments=False)

    def comments_and_diff(self, text: str) -> str:
        return self._lines(text, comments=True) + text[self._diff_start(text) :]

    def _lines(self, text: str, comments: bool) -> str:
        lines = text[: self._diff_start(text)].splitlines(keepends=True)
        return "".join(line for line in lines if line.startswith(self.comment_mark) == comments)

    def _diff_start(self, text: str) -> int:
        scissors = self._scissors.search(text)
        return scissors.start() if scissors else len(text)

    def _trailers(self, text: str, cursor: int, typed: str) -> list[Suggestion]:
        """Such as "Signed-off-by:". They stand only in the message's last paragraph."""
        start = line_start(text, cursor)
        above = text[line_start(text, max(0, start - 1)) : start].strip()
        follows_one = start > len(above) + 2 and re.match(r"[\w-]+: ", above)
        below = self.prose(text, cursor, min(len(text), cursor + _SEARCHED))
        if not (follows_one or (typed and not above)) or any(text[a:b].strip() for a, b in below):
            return []
        sure = 1.0 if follows_one or "-" in typed else _NAME_IS_MEANT[min(len(typed), 3)]
        return completions(by_rank([f"{key}:" for key in listed("trailers")]), typed, cursor, sure)

    @cached_property
    def _staged(self) -> Staged:
        end = self._diff_start(text := self._opened)
        comments = re.findall(rf"(?m)^{re.escape(self.comment_mark)}([^\r\n]*)", text[:end])
        return Staged(comments, text[end:])


def _comment_mark(text: str) -> str:
    """What begins the comments here. In git, `core.commentChar` decides."""
    mark = Plain.comment_mark
    for found in _MARK.finditer(text):
        mark = found[1] or found[2] or found[3] or found[4]
        if found[1]:  # below the scissors, any line can look like a comment
            break
    return mark
