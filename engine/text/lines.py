"""What line breaks mean: a wrap inside a sentence, a new line, or a new paragraph."""

import re
from functools import cache, lru_cache

from .any_language import any_of
from .language import Language
from .markers import BOUNDARIES
from .tokens import chunk_tokens, normalise

# Stand-ins that survive splitting on white space. The tokeniser drops them from real text.
PARAGRAPH_CHUNK, LINE_CHUNK = "\x01\x02\x01", "\x01\x03\x01"

# Prose is wrapped at 72 to 80 columns as a rule, and a long word leaves a line this short.
USUAL_WRAP = 60
_WIDEST_WRAP = 100
_SHORTEST_WRAP = 30
_ENDINGS = BOUNDARIES | {":"}

_ITEM = r"(?:[-*+•]|\d{1,2}[.)]|#{1,6})[ \t]+"  # a list item or a heading
_STARTS_ITEM = re.compile(rf"[ \t>]*{_ITEM}").match
_WRAP = re.compile(rf"\n[ \t>]*+(?![\r\n]|{_ITEM})")
_PARAGRAPH = re.compile(rf"\n[ \t\r>]*\n[\s>]*(?:{_ITEM})?")
_LINE = re.compile(rf"\n[ \t>]*(?:{_ITEM})?")


def mark_breaks(text: str, language: Language, wrap: int | None = USUAL_WRAP) -> str:
    """Put a stand-in chunk for each break that starts a sentence.

    A line of at least `wrap` characters may run on into the next; with None, none does.
    """
    if wrap is not None:
        text = _WRAP.sub(lambda line_break: _unwrapped(line_break, language, wrap), text)
    text = _PARAGRAPH.sub(f" {PARAGRAPH_CHUNK} ", text)
    return _LINE.sub(f" {LINE_CHUNK} ", text)


def _unwrapped(line_break: re.Match[str], language: Language, wrap: int) -> str:
    text, end = line_break.string, line_break.start()
    line = text[text.rfind("\n", 0, end) + 1 : end][-2 * _WIDEST_WRAP :]
    same_voice = line.lstrip().startswith(">") == (">" in line_break[0])
    return " " if same_voice and _runs_on(line, language, wrap) else line_break[0]


@lru_cache(512)  # typing reads the same lines again for each word
def _runs_on(line: str, language: Language, wrap: int) -> bool:
    """Judged by the line alone, because while typing the next one is not there yet."""
    if not (words := line.split()) or (last := _last_token(words[-1], language)) in _ENDINGS:
        return False
    line = normalise(" ".join(words))
    if len(line) < min(wrap, _SHORTEST_WRAP) or line.startswith("#"):
        return False
    if last in language.binding_words:
        return True
    return wrap <= len(line) <= _WIDEST_WRAP and not _STARTS_ITEM(line)


@lru_cache(16_384)
def _last_token(chunk: str, language: Language) -> str:
    return "".join(chunk_tokens(chunk, language)[-1:])


def own_lines(text: str) -> str:
    """`text` with quoted lines, mail headers and git's comments left blank."""
    return _foreign().sub("\n", "\n" + text)[1:]


def foreign_lines(text: str) -> list[tuple[int, int]]:
    """The spans of the lines that `own_lines` leaves blank."""
    return [(line.start(), line.end() - 1) for line in _foreign().finditer("\n" + text)]


@cache
def _foreign() -> re.Pattern[str]:
    """It starts with the line break, which is far quicker to search for than a line's start."""
    headers = any_of("mail", "senders", "headers")
    attribution = f"(?:{any_of('mail', 'dated')}) .{{1,200}} (?:{any_of('mail', 'wrote')}).{{,99}}:"
    return re.compile(rf"\n(?:[ \t]*>|#|(?=[^\n:]{{1,24}}+:)(?i:{headers}) ?:|{attribution}).*")
