"""Finds where a text quotes or forwards someone else's mail."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ...text.any_language import any_of
from ..submission import Span

_LONGEST_ATTRIBUTION = 300
_COLON_ENDS_LINE = re.compile(r":[ \t\r*]*$", re.MULTILINE)
_ADDRESS = re.compile(r"\w@[\w-]+\.\w")
_DATE = re.compile(r"\d[:.]\d\d\b|\b(?:19|20)\d\d\b")
_HEADER_BLOCK = re.compile(r"\s*(?:[\w-]+ ?:.*(?:\n[ \t].*)*(?:\n|\Z))+")
_QUOTE_FOLLOWS = re.compile(r"\s*>")


class _MailPatterns(NamedTuple):
    verb: re.Pattern[str]
    opener: re.Pattern[str]
    enclosure: re.Pattern[str]
    header: re.Pattern[str]


def own_headers(text: str) -> Iterator[Span]:
    """The block of mail headers at the start of a text, as a draft has it."""
    if (block := _HEADER_BLOCK.match(text)) and _patterns().header.search(block[0]):
        yield block.span()


def attributions(text: str) -> Iterator[Span]:
    """The lines like "On Monday, Anna wrote:", which may be wrapped."""
    for colon in _COLON_ENDS_LINE.finditer(text):
        end = colon.end()
        *above, line = text[max(0, end - _LONGEST_ATTRIBUTION) : end].split("\n")[-3:]
        if line.lstrip().startswith(">"):
            continue
        lines = [line]
        while above and above[-1].strip() and not _patterns().opener.match(lines[0]):
            lines.insert(0, above.pop())
        if not _patterns().opener.match(lines[0]):  # then only an address shows a wrap
            lines = lines[-2:] if re.match(r"\s*(<?\S+@\S+>|\w+:$)", line) else [line]
        if _is_attribution(whole := "\n".join(lines), bool(_QUOTE_FOLLOWS.match(text, end))):
            yield end - len(whole), end


def enclosures(text: str, attributed: Iterable[Span]) -> list[int]:
    """Where mails begin that no ">" marks, given the attributions. Nothing shows where one ends."""
    starts = [found.start() for found in _patterns().enclosure.finditer("\n" + text)]
    starts += [start for start, end in attributed if not _QUOTE_FOLLOWS.match(text, end)]
    return sorted(starts)


def _is_attribution(line: str, quote_follows: bool) -> bool:
    has_address, has_date = bool(_ADDRESS.search(line)), bool(_DATE.search(line))
    if not (verb := _patterns().verb.search(line)):  # in a language that has no file
        return (has_address and has_date) or (quote_follows and (has_address or has_date))
    subject = line[: verb.start()].split()
    is_name = 2 <= len(subject) <= 4 and all(word[0].isupper() for word in subject)
    is_dated = has_date or bool(_patterns().opener.match(line) and re.search(r"\d", line))
    return quote_follows or has_address or is_dated or (is_name and len(line) - verb.end() <= 2)


@cache
def _patterns() -> _MailPatterns:
    names = any_of("mail", "senders", "headers")
    header = rf"[ \t*]*+(?=[^\n:]{{1,24}}+:)(?i:{names})[ \xa0*]{{0,2}}:.*"
    forwarded = any_of("mail", "forwarded")
    return _MailPatterns(
        re.compile(rf"\b(?:{any_of('mail', 'wrote')})\b"),
        re.compile(rf"[ \t-]*(?:{any_of('mail', 'dated')})\s"),
        re.compile(
            rf"""\n(?: [ \t]*+ [-=_*]{{2,}}+ [ ]? (?i:{forwarded})
                     | [ \t]*+ (?= .{{0,250}}+ (?: (?<=:) | (?<=:\s) ) $ ) (?i:{forwarded})
                     | {header} \n (?: [ \t\r]*\n | [ \t]+\S.*\n )? {header}
                     # Headers in a language that has no file. The first has an address.
                     | (?= \w{{1,12}}[ ]?:[ ][^\n@]*@ ) (?: \w{{1,12}}[ ]?:[ ].*\n ){{3}}
                     | diff[ ]--git[ ] )""",
            re.VERBOSE | re.MULTILINE,
        ),
        re.compile(f"^{header}", re.MULTILINE),
    )
