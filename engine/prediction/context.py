"""A place in a text where a word may start."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..model.model import Model
from ..model.ngrams import Match
from ..model.symbols import Symbols
from ..text import markers
from ..text.encoder import Ids
from .window import Window


@dataclass(frozen=True, eq=False)
class Context:
    """Immutable. Extending it tries out how the text might go on, and leaves the text alone."""

    window: Window
    written: str  # the document up to here
    after: str = ""  # the document behind the cursor
    hints: str = ""  # no part of the document, but a supply of names
    tried: str = ""  # what is supposed to follow `written`
    typed_capital: bool | None = None  # how the word begins, if that is against `capitalise`

    def extended(self, text: str) -> "Context":
        """Where the next word starts after `text`, such as "well-", "have " or "thanks, "."""
        return replace(self, tried=self.tried + text)

    @property
    def model(self) -> Model:
        return self.window.symbols.model

    @property
    def symbols(self) -> Symbols:
        return self.window.symbols

    @cached_property
    def before(self) -> str:
        """All the text up to the word, written and tried."""
        return self.written + self.tried

    @cached_property
    def history(self) -> Ids:
        """The tokens near the end of `before`; at least one. The parts of "well-" are words."""
        return self.window.history(self.before)

    @cached_property
    def following(self) -> Ids:
        """The writer's own tokens near the start of `after`."""
        return self.window.following(self.after)

    @cached_property
    def ngram_contexts(self) -> list[Match]:
        """The model's stored contexts that end the history, the shortest first."""
        ngrams, known = self.model.ngrams, self.symbols.known
        last = self.history[-ngrams.order :].tolist()
        return ngrams.matches([token if token < known else markers.UNKNOWN for token in last])

    @cached_property
    def starts_sentence(self) -> bool:
        return self.history.item(-1) <= markers.SENTENCE

    @cached_property
    def capitalise(self) -> bool:
        """Whether a word gets a capital for standing here."""
        *earlier, last = self.history[-2:].tolist()
        after_salutation = last <= markers.LINE and earlier == [markers.COMMA]
        return self.starts_sentence and not (
            after_salutation and self.model.language.lower_after_salutation
        )
