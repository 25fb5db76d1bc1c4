"""Tells words from passwords, keys and addresses by their shape. In doubt, it is no word."""

import regex

from ...text import markers
from ...text.language import Language
from ...text.tokens import chunk_tokens, normalise

# Stands for text that was left out. Like the stand-ins for line breaks, no real text holds it.
GAP = "\x01\x04\x01"
_MARKERS = frozenset(markers.NAMES)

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
    if chunk == GAP:
        return ["<unk>"]
    tokens = chunk_tokens(chunk, language)
    if (
        chunk.rstrip(",.?!").isalpha()
        or _MARKERS.issuperset(tokens)
        or _PROSE.fullmatch(normalise(chunk))
    ):
        return tokens
    ending = tokens[-1:] if tokens[-1] in markers.BOUNDARIES | {","} else []
    return ["<number>" if "<number>" in tokens else "<address>", *ending]


def looks_generated(word: str) -> bool:
    """Like "xKqPzRwt" or "correct-horse-battery-staple", unlike "getElementById"."""
    if word[1:].islower() and "-" not in word:  # as most are
        return False
    humps = len(_HUMP.findall(word))
    return word.count("-") >= 3 or (word.isalpha() and humps >= 3 and len(word) < 3 * humps)
