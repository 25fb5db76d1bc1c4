"""Tells real words from misspellings and fragments.

A dictionary's yes is trusted. Its no proves little, for it lacks names, jargon and compounds. So
a word that it rejects needs careful sources, and must not be one slip from a far commoner word.
"""

from collections.abc import Iterator, Mapping

from ..text.language import Language
from .forms import Form

_FAR_COMMONER = 8
_LEAST_MEANT = 3e-7  # words rarer than this are not misspelt often enough to matter
_EVERYDAY = 1e-5  # slang as common as this, such as "lol", is a word whatever its sources
_SHORT = 7  # letters; most strings no longer than this are something in some language
_MANY_SOURCES, _MANY_USES = 5, 30
_SHORTEST_PART = 4


class WordJudge:
    def __init__(self, words: Mapping[str, float], language: Language) -> None:
        """`words` has the frequencies of the dictionary's words, each in its usual case."""
        accepted = {word.lower(): frequency for word, frequency in words.items()}
        self._nouns = {word.lower() for word in words if word.istitle()}
        self._accepted, self._links = accepted, list(filter(None, language.compound_links))
        self._abbreviations = language.abbreviations
        self._by_gap: dict[str, float] = {}  # "w?rd": the frequency of the commonest that fits
        for word, frequency in accepted.items():
            if frequency >= _LEAST_MEANT:
                for at in range(len(word)):
                    gap = f"{word[:at]}?{word[at + 1 :]}"
                    self._by_gap[gap] = max(frequency, self._by_gap.get(gap, 0))

    def is_real(self, form: Form, frequency: float, is_listed: bool) -> bool:
        """For a form that the dictionary rejects. `is_listed`: whether a word list has it."""
        word, key = form.spelling, form.spelling.lower()
        if len(word) == 1:
            return form.formal >= _MANY_SOURCES
        is_everyday = frequency >= _EVERYDAY * (1 if len(word) > 2 else 5)
        is_everyday &= form.occurrences >= _MANY_USES  # in a small corpus, one use is a large share
        if is_everyday or (form.formal > 1 and {word, key} & self._abbreviations):
            return True
        # "Arbeits" stands alone only in "Arbeits- und Ruhezeit".
        is_head = any(self._is_word(key.removesuffix(link), _EVERYDAY) for link in self._links[:1])
        if "_" in word or is_head:
            return False
        needed = 2 + (not is_listed) + (word.islower() and len(word) <= _SHORT)
        if form.formal < needed and not (is_listed and self._is_compound(word)):
            return False
        is_name = not word.islower() and form.formal >= _MANY_SOURCES
        return is_name or not self.is_slip(key, _FAR_COMMONER * frequency)

    def is_slip(self, key: str, least: float) -> bool:
        """Whether `key` is one slip away from a word with at least that frequency."""
        return any(frequency >= least for frequency in self._meant(key))

    def _meant(self, key: str) -> Iterator[float]:
        """The frequencies of the words that might have been meant."""
        for at in range(len(key) + 1):
            left, right = key[:at], key[at:]
            yield self._by_gap.get(f"{left}?{right}", 0)  # a letter is missing
            yield self._by_gap.get(f"{left}?{right[1:]}", 0)  # wrong
            yield self._accepted.get(left + right[1:], 0)  # extra
            yield self._accepted.get(left + right[1:2] + right[:1] + right[2:], 0)  # swapped

    def _is_compound(self, word: str) -> bool:
        """Of two words, and in the letter case that the second asks for."""
        key = word.lower()
        return any(
            self._is_word(key[cut:])
            and self._is_word(key[:cut].removesuffix(link))
            and (key[cut:] in self._nouns) == word.istitle()
            for cut in range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1)
            for link in self._links
        )

    def _is_word(self, key: str, least: float = _LEAST_MEANT) -> bool:
        return self._accepted.get(key, 0) >= least
