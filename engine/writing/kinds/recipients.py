"""The names of the people whom a mail is for."""

import re
from functools import lru_cache
from typing import NamedTuple

from ...text import lazy
from .listing import listed

_WORD = lazy.regex(r"\pL[\pL\pM'’-]*\.?")
_ASIDE = lazy.re(r"\(.*?\)|\[.*?]|<.*?>|\S+@\S+|\s[|/–-]\s.*")  # "Pat Doe (Sales) | Acme"
_CAPITALISED = lazy.regex(r"\b(?:\p{Lu}[\pL\pM'’.-]*+,?[ ]*+)+")


class Person(NamedTuple):
    first: str
    last: str


@lru_cache(4)
def named_in_header(header: str, fields: str, quoted: str = "") -> list[Person]:
    """The people in the fields whose names match the pattern `fields`.

    An address alone gives a name if it is like pat.doe@, or if the `quoted` mail is signed so.
    """
    from email.policy import default  # slow, and only a mail needs it

    names = []
    for value in re.findall(rf"(?im)^(?:{fields}):(.*(?:\n[ \t].*)*)", header):
        try:
            addresses = default.header_factory("to", " ".join(value.split())[:2000]).addresses
        except ValueError, IndexError, AttributeError, TypeError, RecursionError:
            continue  # it is being typed, or is malformed
        for address in addresses:
            parts = address.username.title().split(".")
            is_name = len(parts) == 2 or f"\n{parts[0]}" in quoted  # as it was signed
            is_name = is_name and all(part.isalpha() and len(part) > 1 for part in parts)
            names += _name(address.display_name) or _name(" ".join(parts) if is_name else "")
    return names


def named_in_attribution(line: str) -> list[Person]:
    """In a line such as "On 4 Jan 2027 at 10:00, Pat Doe wrote:", it stands after the date."""
    after_date = re.split(r"\d(?:\s?[AP]M)?", _ASIDE.sub("", line))[-1]
    found = _CAPITALISED.findall(after_date)
    return _name(found[-1].strip(", ")) if found else []


def _name(written: str) -> list[Person]:
    """Read "Dr. Pat Doe", "Doe, Pat" or "PAT DOE". The list is empty if it is no name."""
    titles = {title.lower() for title in listed("titles")}
    before, _, after = _ASIDE.sub("", written).partition(",")
    surname, given = (
        [w for w in _WORD.findall(part) if w[-1] != "." and w.lower() not in titles]
        for part in (before, after)
    )
    words = given + surname if len(surname) == 1 else surname
    words = [word.title() if word.isupper() or word.islower() else word for word in words]
    return [Person(words[0], words[-1] if len(words) > 1 else "")] if words else []
