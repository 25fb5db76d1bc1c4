"""A language's facts. They are data in `languages/`, so adding a language touches no logic."""

from functools import cache, cached_property
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("languages")


class Language:
    """Built from a table like those in `languages/`; every entry is optional."""

    def __init__(self, code: str, facts: dict[str, Any]) -> None:
        self.code = code
        self.facts = facts
        self.name: str = facts.get("name", code)
        self.closing_quotes: str = facts.get("closing_quotes", "”’»")
        self.dotted_ordinals: bool = facts.get("dotted_ordinals", False)
        self.lower_after_salutation: bool = facts.get("lower_after_salutation", False)
        self.compound_links: list[str] = facts.get("compound_links", [])
        self.plain_spellings: dict[str, list[str]] = facts.get("plain_spellings", {})
        self.abbreviations = self._words("abbreviations")
        self.letter_words = self._words("letter_words")
        self.before_letters = self._words("before_letters")
        self.before_ordinals = self._words("before_ordinals")
        self.binding_words = self._words("binding_words")
        self.stop_words = self._words("stop_words") | self.binding_words
        self.misspellings = self._words("misspellings")

    def _words(self, key: str) -> frozenset[str]:
        return frozenset(self.facts.get(key, "").split())

    @cached_property
    def _blocked(self) -> tuple[frozenset[str], tuple[str, ...], tuple[str, ...]]:
        entries = self._words("blocked")
        starts = tuple(entry[:-1] for entry in entries if entry[0] != "*" and entry[-1] == "*")
        stems = tuple(entry.strip("*") for entry in entries if entry[0] == "*")
        return entries, starts, stems

    def blocks(self, word: str) -> bool:
        """Whether `word`, or a part of it between hyphens, is a slur or an obscenity."""
        whole, starts, stems = self._blocked
        word = word.lower()
        if word in self.facts.get("harmless", ()):
            return False
        parts = word.replace("'", "-").replace("_", "-").split("-")
        return any(map(word.__contains__, stems)) or any(
            part in whole or part.startswith(starts) for part in parts
        )


@cache
def language(code: str) -> Language:
    """The facts known of a language; neutral ones if it has no file."""
    import tomllib  # a model carries its own facts, so suggesting never needs this

    path = FOLDER / f"{code.replace('_', '-').partition('-')[0].lower()}.toml"
    return Language(code, tomllib.loads(path.read_text("utf-8")) if path.is_file() else {})
