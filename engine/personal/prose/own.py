"""What is left of a text without all that is not the writer's prose."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ...text.lines import foreign_lines
from ..submission import Span, Submission
from .chunks import GAP
from .replies import attributions, enclosures, own_headers
from .secrets import KnownIn, announced_secrets

_FENCED = re.compile(  # code, keys and encrypted text, to the end if they are not closed
    r"""^[ \t*+-]*?(?P<fence> ```+(?=[^`\n]*$) | ~~~(?!~) )   # more tildes underline a heading
            (?s:.*?) (?: ^[ \t]*(?P=fence).* | (?P<open>\Z) )
      | -----BEGIN\ (?!PGP\ SIGNED) (?s:.*?) (?: -----END\ .* | (?P<unended>\Z) )""",
    re.MULTILINE | re.VERBOSE,
)
_FENCES = ("```", "~~~", "-----BEGIN ")
_LEAD = 10_000  # characters of a piece that the next piece is read after
_HEADING = re.compile(r"\n#{1,6} ")
_REST_OF_CHUNK = re.compile(r"\S*")
_ENDING = re.compile(r"""[.?!](?=["')\]”’»]*\Z)""")


def own_prose(whole: Submission, known_in: KnownIn) -> str:
    """The text with a GAP for each part that is left out. All of it is judged, typed or not."""
    text, typed = whole.content, whole.typed
    if "\r" in text:  # of the same length, so that the spans still fit
        text = text.replace("\r\n", " \n").replace("\r", "\n")
    attributed, in_mail = list(attributions(text)), bool(whole.mail)
    left_out = [
        *(enclosed_mails(text, attributed, in_mail) if typed is None else _not_typed(text, typed)),
        *foreign_lines(text),
        *own_headers(text),
        *attributed,
        *(found.span() for found in _fenced(text)),
        *announced_secrets(text, known_in),
    ]
    pieces, done = [], 0
    for start, end in _merged(text, left_out):
        pieces += [text[done:start], _stand_in(text[start:end])]
        done = end
    if pieces and not pieces[0].strip() and "\n" in text[done : done + 1] + pieces[1][-1:]:
        del pieces[:2]  # the text starts below its headers
    return "".join([*pieces, text[done:]])


def unfinished_end(text: str) -> str:
    """The end of a piece of a long text, as far as it bears on the next piece.

    That is the line that opens a fence which is not closed yet, or else the last lines.
    """
    start = len(text) - _LEAD
    for found in _fenced(text):
        start = max(start, found.end())
        if found.lastgroup in ("open", "unended"):
            return found[0].partition("\n")[0] + "\n"
    # Whole lines, which may announce a secret.
    return text[start:].partition("\n")[2] if start > 0 else text


def _fenced(text: str) -> Iterable[re.Match[str]]:
    return _FENCED.finditer(text) if any(map(text.__contains__, _FENCES)) else ()


def enclosed_mails(text: str, attributed: Iterable[Span], in_mail: bool) -> Iterator[Span]:
    """Mails quoted without ">". Each reaches to the text's end, or in notes to the next heading.

    Headers at the start of a note are those of the writer's own draft. In a mail they are not.
    """
    end = 0 if in_mail else max((end for _, end in own_headers(text)), default=0)
    for start in enclosures(text, attributed):
        if start >= end:
            heading = None if in_mail else _HEADING.search(text, start + 1)
            end = heading.start() if heading else len(text)
            yield start, end


def _not_typed(text: str, typed: Sequence[Span]) -> Iterator[Span]:
    done = 0
    for start, end in [*sorted(typed), (len(text), len(text))]:
        if text[done:start].strip():
            yield done, start
        done = max(done, end)


def _merged(text: str, spans: list[Span]) -> list[Span]:
    """The spans in order and without overlaps, widened so that no part of a word is left."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        reached = merged[-1][1] if merged else 0
        if end <= reached or not (piece := text[max(start, reached) : end]).strip():
            continue
        start, end = end - len(piece.lstrip()), end - len(piece) + len(piece.rstrip())
        if text[start - 1 : start] != ":":  # the label of a secret may stay
            while start > reached and not text[start - 1].isspace():
                start -= 1
        rest = _REST_OF_CHUNK.match(text, end)
        if merged and not text[reached:start].strip():
            start = merged.pop()[0]
        merged.append((start, rest.end() if rest else end))
    return merged


def _stand_in(piece: str) -> str:
    """A GAP, and a full stop if the piece ended a sentence."""
    return f" {GAP} ." if _ENDING.search(piece[-4:]) else f" {GAP}"
