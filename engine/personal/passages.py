"""From a writer's text to the passages that are their own prose, each learnt in its language."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from ..text.lines import own_lines
from .secrets import announces_secret

if TYPE_CHECKING:
    from .profile import Profile

_BLANK_LINES = re.compile(r"\n\s*\n")
_FINISHED_LINE = re.compile(r"(?<=[.?!])[ \t]*\n")
_LONGEST_PARAGRAPH = 3000  # characters; a longer one is taken for a list of messages
_FENCED = re.compile(  # code, keys and encrypted text
    r"^[ \t]*(```|~~~(?!~)).*?(?:^[ \t]*\1|\Z)"  # more tildes underline a heading
    r"|^-----BEGIN (?!PGP SIGNED).*?(?:^-----END [^\n]*|\Z)",
    re.MULTILINE | re.DOTALL,
)


def learn_texts(
    profile: "Profile", texts: Iterable[str], language_of: Callable[[str], str]
) -> Counter[str]:
    """Returns the number of new sentences in each language."""
    by_language = defaultdict(list)
    for text in texts:
        for passage in filter(str.strip, _passages(own_lines(_FENCED.sub("", text)))):
            by_language[language_of(passage)].append(passage)
    return Counter(
        {code: profile.learn("\n\n".join(passages), code) for code, passages in by_language.items()}
    )


def addition(lead: str, text: str) -> str:
    """`text`, less its first line if `lead` before it makes that a secret, a quote or a header."""
    line = lead.rpartition("\n")[2]
    if announces_secret(lead) or own_lines(line) != line:
        return text.partition("\n")[2]
    return text


def _passages(text: str) -> Iterator[str]:
    """The stretches of text that are each in one language."""
    lead = ""
    for paragraph in _BLANK_LINES.split(text):
        is_long = len(paragraph) > _LONGEST_PARAGRAPH
        for passage in _FINISHED_LINE.split(paragraph) if is_long else [paragraph]:
            yield addition(lead, passage)  # its label may go to another language
            lead = passage + "\n"
