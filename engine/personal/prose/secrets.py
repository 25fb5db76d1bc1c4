"""Finds what a label such as "password" announces. In doubt, text is not learnt."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import regex

from ...text.any_language import any_of, in_any_language
from ...text.tokens import LONGEST_WORD, normalise
from ..submission import Span

# Given a sentence, it tells the words of that sentence's model.
type KnownIn = Callable[[str], Callable[[str], bool]]

_REACH = 200  # characters in which a label announces what follows
_HINT_REACH = 40  # that of a word like "key", which mostly means something else
_COMPOUNDING = 8  # letters; a label that is so long may end a compound

_WORD = regex.compile(r"[\pL\pM]+(?:['’][\pL\pM]+)*")
_LETTERS, _LETTERS_BEFORE = (regex.compile(rf"{way}[\pL\pM]*") for way in ("", "(?r)"))
_SENTENCE_END = regex.compile(r"[.?!](?=\s)|\n[ \t\r]*\n|\Z")
_ASSIGNING = regex.compile(r"(?<!\d):(?!//)|(?<!=)=(?!=)")
_ASSIGNS_AT_ONCE = regex.compile(r"""[ \t*_"'`\]]*(?::(?!//)|=)""")
_VALUE = regex.compile(r".*?(?:(?=[.?!][ \t]+\p{Lu}\p{Ll}* )(?<=\w\S{0,9})|$)", regex.MULTILINE)
_SETTING = regex.compile(r"\w\S*")  # as in KEY=value, which ends at a space
_MARKUP = " \t\r*_\"'`|>"
# What stands below a label: one line, and then all up to a heading or a sentence that is no item.
_BELOW = regex.compile(
    r"""\s*+ (?: [-=~|: ]{3,} \n \s* )? .*                    # after any underline
        (?: (?: \ *+ \n )++ (?! \# )
            (?: (?= [ \t]* (?: [-*+•|] | \d+[.)] ) )         # an item or a table's row
              | (?! \S* \ .* [.?!] \ * $ ) )                 # or no sentence
            .+ )*+""",
    regex.VERBOSE | regex.MULTILINE,
)


class _Labels(NamedTuple):
    sure: frozenset[str]  # such as "password"
    endings: tuple[str, ...]  # those of them that may end a compound
    hints: frozenset[str]  # such as "key"
    verb: regex.Pattern[str]  # with the word after it
    stems: list[str]  # every label holds one of these


def announced_secrets(text: str, known_in: KnownIn) -> Iterator[Span]:
    """The spans that may hold a secret.

    After "password:" and below such a heading, that is everything. After "password" in a
    sentence, it is the unknown words and the one after "is".
    """
    done = 0
    for start, end, is_sure in _labels_in(text):
        if start < done:
            continue
        limit = end + (_REACH if is_sure else _HINT_REACH)
        stop = ending.start() if (ending := _SENTENCE_END.search(text, end, limit)) else limit
        stop = _end_of(_LETTERS, text, stop)
        sign = (is_sure and _ASSIGNING.search(text, end, stop)) or _ASSIGNS_AT_ONCE.match(text, end)
        stop = sign.start() if sign else stop
        if is_sure and (said := _labels().verb.search(text, end, stop)):
            yield said.span(1)
        if words := list(_WORD.finditer(text, end, stop)):
            is_known = known_in(text[start:stop])
            yield from (word.span() for word in words if not is_known(normalise(word[0])))
        if (
            secret := _value(text, sign.end())
            if sign
            else _under_heading(text, start, end, is_sure)
        ):
            done = secret[1]
            yield secret


def _value(text: str, start: int) -> Span:
    """The rest of the sentence or line, or what stands below if that is empty."""
    if text[start - 1] == "=" and (setting := _SETTING.match(text, start)):
        return setting.span()
    end = _end_of(_VALUE, text, start)
    return start, end if text[start:end].strip(_MARKUP) else _end_of(_BELOW, text, end)


def _under_heading(text: str, start: int, end: int, is_sure: bool) -> Span | None:
    """A heading, a table's head, or a few words on a line of their own that end in the label."""
    before = text[max(0, start - _REACH) : start].rpartition("\n")[2]
    after = text[end : end + _REACH].partition("\n")[0]
    is_last = not after.strip(_MARKUP + "#")
    is_marked = before.lstrip().startswith(("#", "|"))
    if (is_marked and (is_sure or is_last)) or (is_last and len(before.split()) <= 1 + is_sure):
        return end + len(after), _end_of(_BELOW, text, end + len(after))
    return None


def _end_of(pattern: regex.Pattern[str], text: str, start: int) -> int:
    return found.end() if (found := pattern.match(text, start)) else start


def _labels_in(text: str) -> Iterator[tuple[int, int, bool]]:
    """In order, each with whether it is sure: "PIN", "api_key", "Masterpasswort", but not "key"."""
    labels, found = _labels(), []
    lowered = text.replace("İ", "I").lower()  # the one letter that would become two
    for stem in labels.stems:  # far quicker than one pattern for all
        at = -1
        while (at := lowered.find(stem, at + 1)) >= 0:
            found.append(at)
    done = 0
    for at in sorted(found):
        if at < done:
            continue
        head = _LETTERS_BEFORE.match(lowered, max(0, at - LONGEST_WORD), at)
        start, done = head.start() if head else at, _end_of(_LETTERS, lowered, at)
        word = normalise(lowered[start:done])
        if word in labels.sure or word.endswith(labels.endings):
            yield start, done, True
        elif word in labels.hints:
            yield start, done, lowered[max(0, start - 1) : start] in ("-", "_")
        elif text[at].isupper() and lowered[at:done] in labels.sure | labels.hints:  # "wifiKey"
            yield start, done, True


@cache
def _labels() -> _Labels:
    sure, hints = (in_any_language("secrets", entry) for entry in ("labels", "hints"))
    every = {*sure, *hints}
    # In plain letters, which are the same however a text encodes its accents.
    plain = {max(regex.findall("[a-z]+", label) or [label], key=len) for label in every}
    stems = [stem for stem in plain if not any(other in stem for other in plain - {stem})]
    endings = tuple(label for label in sure if len(label) >= _COMPOUNDING)
    verb = regex.compile(rf"\s(?:{any_of('secrets', 'verbs')})\s+(\S+)")
    return _Labels(frozenset(sure), endings, frozenset(hints), verb, stems)
