"""Tells prose from passwords, keys and addresses. In doubt, a word is not learnt."""

import regex

from ..text import markers
from ..text.language import Language
from ..text.tokens import chunk_tokens, normalise

MARKERS = frozenset(markers.NAMES)

# Words that announce a secret, in lower case.
LABELS = frozenset(
    {"password", "passphrase", "passcode", "passwd", "pass", "pwd", "pw", "pin", "secret", "token"}
    | {"passwort", "kennwort", "geheimzahl", "zugangsdaten", "login", "username", "benutzername"}
    | {"apikey", "credentials", "passwords", "passwörter", "zugangscode"}
)
_LONG_LABELS = tuple(label for label in LABELS if len(label) > 7)  # these may end a compound
_REACH = 200  # characters in which a label announces what follows

_WORD = r"\pL [\pL\pM]* (?: (?: [-'_.] | [*:](?=in) ) \pL [\pL\pM]* )*"
_PROSE = regex.compile(
    rf"""
    [\p{{Pi}}\p{{Pf}}\p{{Ps}}\p{{Pd}}"'`*_¿¡….]*               # opening quotes and markup
    {_WORD} (?: (?: [–—…] | -- | \.\.\. ) {_WORD} )*
    [\p{{Pi}}\p{{Pf}}\p{{Pe}}\p{{Pd}}"'`*_.,:;?!…\p{{So}}\ufe0f]*   # and closing ones
    """,
    regex.VERBOSE,
)
_HUMP = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})")


def safe_tokens(chunk: str, language: Language) -> list[str]:
    """A chunk's tokens, with no words unless all of it is prose: "Zq7!mRt" holds no "mRt"."""
    tokens = chunk_tokens(chunk, language)
    if MARKERS.issuperset(tokens) or _PROSE.fullmatch(normalise(chunk)):
        return tokens
    ending = tokens[-1:] if tokens[-1] in markers.BOUNDARIES | {","} else []
    return ["<number>" if "<number>" in tokens else "<address>", *ending]


def is_label(word: str) -> bool:
    """Like "PIN", "api_key", "WLAN-Passwort" or "Masterpasswort"."""
    last = word.lower().replace("_", "-").rpartition("-")[2]
    is_kind_of_key = last == "key" and len(word) > len(last)  # alone, it is too common a word
    return last in LABELS or last.endswith(_LONG_LABELS) or is_kind_of_key


def announces_secret(lead: str) -> bool:
    """Whether `lead` ends in a sentence with a label: on its last line, or above with a colon."""
    lead = lead[-_REACH:].rpartition(". ")[2]
    stripped = lead.rstrip(" \t\r\n*_\"'`")
    line = (stripped if stripped.endswith((":", "=")) else lead).rpartition("\n")[2]
    return any(map(is_label, regex.findall(r"\pL+(?:[-_]\pL+)*", line)))


def looks_generated(word: str) -> bool:
    """Like "xKqPzRwt" or "correct-horse-battery-staple", unlike "getElementById"."""
    humps = len(_HUMP.findall(word))
    return word.count("-") >= 3 or (word.isalpha() and humps >= 3 and len(word) < 3 * humps)
