"""A language's facts. They are data in `languages/`, so adding a language touches no logic."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from .patterns import Fragments, Patterns

FOLDER = Path(__file__).with_name("languages")


class Language:
    """Built from a table like those in `languages/`; every entry is optional."""

    def __init__(self, code: str, facts: dict[str, Any]) -> None:
        self.code = code
        self.facts = facts
        self.name: str = facts.get("name", code)
        self.dotted_ordinals: bool = facts.get("dotted_ordinals", False)
        self.lower_after_salutation: bool = facts.get("lower_after_salutation", False)
        self.capital_nouns: bool = facts.get("capital_nouns", False)
        self.compound_links: list[str] = facts.get("compound_links", [])
        self.plain_spellings: dict[str, list[str]] = facts.get("plain_spellings", {})
        self.capitals: dict[str, str] = facts.get("capitals", {})
        self.possessive: str = facts.get("possessive", "")
        self.gender_marks: str = facts.get("gender_marks", "")
        self.gender_endings: list[str] = facts.get("gender_endings", [])
        self.word_endings = self._words("word_endings")
        self.familiar_words = self._words("familiar_words")
        self.polite_words = self._words("polite_words")
        self.abbreviations = self._words("abbreviations")
        self.letter_words = self._words("letter_words")
        self.before_letters = self._words("before_letters")
        self.before_ordinals = self._words("before_ordinals")
        self.binding_words = self._words("binding_words")
        self.stop_words = self._words("stop_words") | self.binding_words
        self.misspellings = self._words("misspellings")
        blocked, delicate = facts.get("blocked", ""), facts.get("delicate", "")
        self._blocked = Patterns(blocked)
        # Words that people must be able to write, but that nobody wants suggested unasked.
        self.delicate = Patterns(delicate := delicate + facts.get("quirks", ""))
        # All that either list names, exceptions too. One search then clears most words of both.
        self.sensitive = Patterns(f"{blocked} {delicate}".replace("!", ""))
        self.shifted_marks: str = facts.get("shifted_marks", "")
        self.keyboard: list[str] = facts.get("keyboard", "").split()
        self.confused_letters = self._words("confused_letters")
        self.messages: dict[str, list[str]] = {
            name: words.split() for name, words in facts.get("messages", {}).items()
        }

    def _words(self, key: str) -> frozenset[str]:
        return frozenset(self.facts.get(key, "").split())

    def lower(self, word: str) -> str:
        for small, capital in self.capitals.items():
            word = word.replace(capital, small)
        return word.lower()

    def upper(self, word: str) -> str:
        return word.translate(str.maketrans(self.capitals)).upper()

    def capitalised(self, word: str) -> str:
        return self.capitals.get(word[:1], word[:1].title()) + word[1:]

    def is_regional_in(self, names: Iterable[str]) -> bool | None:
        """Whether the second spelling is that of the first name like "en-GB" that has a say."""
        own, known = parts_of(self.code)[0], self.regional.regions
        regions = (region for code, region in map(parts_of, names) if code == own)
        return next((known[region] for region in regions if region in known), None)

    def gendered(self, word: str) -> re.Match[str] | None:
        """The head, mark and rest of a word like "Leser*innen", even an unfinished one."""
        return None if word.isalpha() or not self.gender_marks else self._gendered.fullmatch(word)

    @cached_property
    def _gendered(self) -> re.Pattern[str]:
        marks, first = re.escape(self.gender_marks), self.gender_endings[0]
        rest = rf"{first[:1]}?|{first[:2]}\w*"
        return re.compile(rf"(?P<head>.+?)(?P<mark>[{marks}])(?P<rest>{rest})")

    def blocks(self, word: str) -> bool:
        """Whether `word` is a slur or an obscenity."""
        return word in self._blocked

    @cached_property
    def delicate_phrases(self) -> dict[str, list[tuple[str, Patterns]]]:
        """By their last word: ways in which a text can end, and what is delicate there."""
        phrases: dict[str, list[tuple[str, Patterns]]] = {}
        for leads, words in self.facts.get("delicate_phrases", ()):
            delicate = Patterns(words)
            for lead in map(str.split, leads.split(",")):
                phrases.setdefault(lead[-1], []).append((" ".join(lead), delicate))
        return phrases

    @cached_property
    def regional(self) -> Regional:
        table = self.facts.get("regional", {})
        pairs = [pair.partition("/")[::2] for pair in table.get("pairs", "").split()]
        regions = {
            name: name in table["in"] for name in table.get("in", []) + table.get("not_in", [])
        }
        exceptions = frozenset(table.get("except", "").split())
        hints = Fragments([letters for pair in pairs for letters in pair])
        return Regional(regions, pairs, hints, exceptions, table.get("always", False))


class Regional(NamedTuple):
    """A second spelling of a language, such as British English beside American."""

    regions: dict[str, bool]  # whether each, such as "GB", uses it
    pairs: list[tuple[str, str]]  # letters as they usually are, and as they are in this spelling
    hints: Fragments  # the letters of all pairs
    exceptions: frozenset[str]
    always: bool  # whether the pairs hold for all words, and not only where both forms are known

    def may_differ(self, word: str) -> bool:
        """A quick test, which most words fail."""
        return self.hints.occur_in(word.lower())


def parts_of(name: str) -> tuple[str, str]:
    """The language and the region, or "", of a name like "en-GB" or "de_CH"."""
    code, _, region = name.replace("_", "-").partition("-")
    return code.lower(), region.upper()


@cache
def language(code: str) -> Language:
    """The facts known of a language; neutral ones if it has no file."""
    import tomllib

    path = FOLDER / f"{parts_of(code)[0]}.toml"
    return Language(code, tomllib.loads(path.read_text("utf-8")) if path.is_file() else {})
