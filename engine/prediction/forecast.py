"""The probability of every word at one place. It is worked out once, where the word starts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ..model.ngrams import longest_order
from ..model.packing import Scores
from ..model.vocabulary import case_of
from .casing import is_in_capitals
from .chances import Chances
from .context import Context
from .matches import Matches, Notables, Prefix, notable_words
from .mixture import mix
from .sources.modelled import model_marks
from .sources.source import Evidence, Expectation, Source, Votes


def gather(context: Context, sources: Sequence[Source]) -> Evidence:
    evidence: dict[str, Expectation | Votes] = {}
    for source in sources:
        if (said := source.expect(context, evidence)) is not None:
            evidence[source.name] = said
    return evidence


class Forecast:
    def __init__(self, context: Context, sources: Sequence[Source]) -> None:
        self.context, self._sources = context, sources
        self.model, self.symbols = context.model, context.symbols
        self.capitalise = context.capitalise
        # Before the sources are asked, so that what gets ready meanwhile is not missed.
        self._versions = [(s, version) for s in sources if (version := s.version()) is not None]
        self.evidence = gather(context, sources)
        self._mixed = mix(self.evidence, self.model.common)
        self.chances, self._notable = self._revised(context)
        self._extended: dict[str, Forecast] = {}

    def is_current(self) -> bool:
        """Whether the sources would still say the same."""
        return not self._versions or all(s.version() == version for s, version in self._versions)

    def extended(self, text: str) -> "Forecast":
        """For the word after `text`, such as "well-" or "have "."""
        if text not in self._extended:
            self._extended = {text: Forecast(self.context.extended(text), self._sources)}
        return self._extended[text]

    @cached_property
    def marks(self) -> Scores:
        """The probability of each marker, by id, coming in place of a word."""
        marks = model_marks(self.evidence)
        for source in self._sources:
            marks = source.revise_marks(self.context, marks)
        return marks

    def caps_lock(self, typed: str) -> bool:
        """Whether a capital that was typed is the first of a whole word of them."""
        return typed.isupper() and is_in_capitals(self.context.before)

    def starting_with(self, key: str, typed: str, least: float = 0) -> Matches:
        """The words with the lower-cased prefix `key`, weighed by the letter case of `typed`."""
        prefix = Prefix(key, case_of(typed), self.capitalise or self.caps_lock(typed))
        if typed and typed[0].isupper() != self.capitalise:
            return Matches(*self._in_other_case, self.symbols, prefix, least)
        return Matches(self.chances, self._notable, self.symbols, prefix, least)

    def has_words(self, key: str) -> bool:
        low, high = self.model.vocabulary.span(key)
        return low < high or self.symbols.has_extras(key)

    def order(self, word: int) -> int:
        return longest_order(self.context.ngram_contexts, word) if word < self.symbols.known else 0

    def _revised(self, context: Context) -> tuple[Chances, Notables]:
        chances = self._mixed
        for source in self._sources:
            chances = source.revise(context, chances)
        return chances, notable_words(chances, self.symbols)

    @cached_property
    def _in_other_case(self) -> tuple[Chances, Notables]:
        """For a word that was begun with a capital where none is due, or without one that is."""
        if any(source.heeds_capitals for source in self._sources):
            return self._revised(replace(self.context, typed_capital=not self.capitalise))
        return self.chances, self._notable
