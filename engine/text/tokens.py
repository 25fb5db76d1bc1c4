"""The tokeniser. It works on chunks, the runs of text between white space.

A chunk's tokens depend on nothing around it, so each distinct chunk is cleaned only once.
"""

import re
import unicodedata

import regex

from . import lazy
from .language import Language

# Goes up when the same text gives other tokens. Models record it. The markers are the same in
# all versions so far, so an older model is read with the newest rules.
RULES_VERSION = 2
LONGEST_WORD = 64
LONGEST_CHUNK = 256  # anything longer is data, not prose

# Two words with a slash are a choice, unless the first is what programs call a folder or a remote.
_FOLDERS = "src|lib|usr|bin|etc|var|tmp|dev|opt|pkg|cmd|app|docs?|tests?|origin|refs|[ru]"
_CHOICE = rf"(?!(?:{_FOLDERS})/) [\pL\pM-]+ / [\pL\pM-]*+ (?![\w/@\\] | [.:]\w)"

TOKEN = lazy.regex(
    rf"""
      (?P<dotted>   (?:\pL\.){{2,}} (?!\w) )              # e.g.  z.B.  U.S.
    | (?P<emoji>    [:;]-?[()DP]\)*(?!\w) | <3(?!\d)      # these end a sentence as a rule
                  | (?: \p{{Emoji_Presentation}} | \p{{So}}\uFE0F | [☺❤♥] )
                    [\p{{So}}\p{{Sk}}\uFE0F\u200D]* )
    | (?P<symbol>   [-=]> | (?<=[\pL\pM-]) / )            # an arrow; the slash of and/or
    | (?P<address>  (?! {_CHOICE} )
                    [\w.~+:%-]* (?: [@/\\]+ [\w.~+:%?&=\#-]* )+ (?<![.:?])    # mail, URL, path
                  | (?: \w[\w-]* | (?<![\w.!?)"]) ) (?: \.\pL[\w-]* )+ )      # a.org  .gitignore
    | (?P<number>   [$€£]? [^\W\d]* \d \w* (?: [-.,:]\d\w* | \.\pL\w* | ['’]s\b )* %? )
    | (?P<word>     \pL[\pL\pM]*
                    (?: (?: [-'’ʼ´‐‑\u200C\u200D] | _+ | [*:](?=in|i\b) )  # don't  Leser*innen
                        \pL[\pL\pM]*+ (?!\d) )* )
    | (?P<ellipsis> \.{{2,}} | … )
    | (?P<end>      [.?!]+ ) (?: \[\^?\d+\] | [^\w(] )*   # swallows closing marks and footnotes
    | (?P<dash>     [–—]+ | --+ | (?<!\w)- )
    | (?P<mark>     [,:;()] )
    | (?P<symbol>   [&%+=<>|\p{{Sc}}\p{{So}}]+ )          # quotes and markup are passed over
    """,
    regex.VERBOSE,
)
MARKERS = {"ellipsis": "…", "dash": "-", "emoji": "!"}
MARKERS |= {kind: f"<{kind}>" for kind in ("symbol", "address", "number")}
_DOT_AFTER_LABEL = lazy.re(r"\.(?:(?<= [\dA-Z]\.)|(?<= \d\d\.))(?![\w.,-])")
APOSTROPHES = "'’ʼ´"
PLAIN = (
    dict.fromkeys(map(ord, APOSTROPHES), "'")
    | dict.fromkeys(map(ord, "‐‑"), "-")
    # Control characters, the soft hyphen, zero-width characters and the byte order mark.
    | dict.fromkeys([*range(0x20), 0x7F, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])
    | dict(zip(range(0xFB00, 0xFB05), ("ff", "fi", "fl", "ffi", "ffl"), strict=True))
)


def normalise(text: str) -> str:
    """One spelling for all the ways in which the same word can be encoded."""
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", text.translate(PLAIN))


def chunk_tokens(chunk: str, language: Language) -> list[str]:
    """The words, in their own letter case, and the markers that a chunk holds."""
    chunk = normalise(chunk)
    if chunk.isalpha() and len(chunk) <= LONGEST_WORD:
        return [chunk]
    if len(chunk) > LONGEST_CHUNK:
        return ["<address>"]
    word, mark = chunk[:-1], chunk[-1:]
    if mark in ",.?!" and word.isalpha() and len(word) <= LONGEST_WORD:  # most of the others
        return [word] if mark == "." and _is_abbreviation(word, language) else [word, mark]
    tokens: list[str] = []
    previous = None
    for match in TOKEN.finditer(chunk):
        kind = match.lastgroup
        if kind == "end":
            mark = match["end"][-1]
            touches = mark == "." and previous is not None and previous.end() == match.start()
            before = previous[0] if previous and touches else ""
            if language.dotted_ordinals and before.isdigit() and len(before) <= 2:
                tokens[-1] = "<ordinal>"
            elif not _is_abbreviation(before, language):
                tokens.append(mark)
            if "," in match[0] and tokens[-1] != mark:
                tokens.append(",")
        elif kind in MARKERS:
            tokens.append(MARKERS[kind])
        else:
            tokens.append(match[0] if len(match[0]) <= LONGEST_WORD else "<unk>")
        previous = match
    return tokens


def part_full_stops(text: str, language: Language) -> str:
    """Put a space before each dot that only the word before shows to end a sentence.

    Those are "page 5." as against an ordinal, and "plan B." as against an initial.
    """

    def parted(dot: re.Match[str]) -> str:
        *before, label = text[max(0, dot.start() - LONGEST_WORD) : dot.start()].split(" ")
        word = before[-1].rpartition("\n")[2].lstrip('("„“').lower()
        if label.isdigit():
            ends = language.before_ordinals and word.isalpha()
            return " ." if ends and word not in language.before_ordinals else "."
        return " ." if word in language.before_letters else "."

    return _DOT_AFTER_LABEL.sub(parted, text)


def _is_abbreviation(word: str, language: Language) -> bool:
    if len(word) == 1:
        return word.isalpha() and word not in language.letter_words
    return word in language.abbreviations or word.lower() in language.abbreviations


def word_begun(chunk: str) -> str | None:
    """The end of `chunk` that is an unfinished word, as typed.

    That is "" where a word may start, as after an opening quote, and None where none can:
    inside an address or a number, or straight after punctuation.
    """
    if chunk.isalpha() or not chunk:
        return chunk if len(chunk) <= LONGEST_WORD else None
    if len(chunk) > LONGEST_CHUNK:
        return None
    # What would the tokeniser make of one more letter? An "i" also continues "Leser*".
    *_, last = TOKEN.finditer(chunk + "i")
    if last.lastgroup != "word" or len(last[0]) > LONGEST_WORD:
        return None
    begun = last[0][:-1]
    if begun:
        closes_quote = begun[-1] in APOSTROPHES and chunk[0] in "'‘‚"
        return None if closes_quote else begun
    if chunk[-1] in "([{–—/" or chunk.endswith("--") or (chunk[-1] == "-" and chunk[0].isdigit()):
        return ""
    return None if chunk.strip("\"'“‘„‚«»‹›`*_#([{¿¡") else ""


def continues_word(after: str) -> bool:
    """Whether a cursor with `after` to its right stands inside a word, or at its start."""
    first = after[:1]
    if first and first in APOSTROPHES:
        first = after[1:2]
    return first.isalnum() or (first != "" and unicodedata.category(first)[0] == "M")
