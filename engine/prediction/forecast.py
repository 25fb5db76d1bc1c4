"""The probability of every word at one place. It is worked out once, where the word starts."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ..model.ngrams import longest_order
from ..model.packing import Scores
from ..model.vocabulary import case_of
from .context import Context
from .matches import Candidates, Scored
from .mixture import mix
from .prefixes import prefix_in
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
        self._candidates = self._revised(context)
        self.chances = self._candidates.chances
        self._extended: dict[str, Forecast] = {}

    def is_current(self) -> bool:
        """Whether the sources would still say the same."""
        return not self._versions or all(s.version() == version for s, version in self._versions)

    def extended(self, text: str) -> Forecast:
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

    def starting_with(
        self, key: str, typed: str, least: float = 0
    ) -> tuple[float, Iterator[Scored]]:
        """`Candidates.starting_with`, for the lower-cased `key` in the letter case of `typed`."""
        capitalise, case = self.capitalise, case_of(typed)
        candidates = self._in_other_case if typed and bool(case) != capitalise else self._candidates
        has_caps_lock = typed.isupper() and self.context.is_in_capitals
        prefix = prefix_in(self.model, key, case, capitalise or has_caps_lock)
        return candidates.starting_with(prefix, least)

    def has_words(self, key: str) -> bool:
        return self.model.vocabulary.has_words(key) or self.symbols.extras.has_words(key)

    def order(self, word: int) -> int:
        return longest_order(self.context.ngram_contexts, word) if word < self.symbols.known else 0

    def _revised(self, context: Context) -> Candidates:
        chances = self._mixed
        for source in self._sources:
            chances = source.revise(context, chances)
        return Candidates(chances, self.symbols)

    @cached_property
    def _in_other_case(self) -> Candidates:
        if any(source.heeds_capitals for source in self._sources):
            return self._revised(self.context.in_other_case())
        return self._candidates
