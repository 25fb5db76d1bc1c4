"""A place in a text where a word may start."""

from functools import cached_property

from ..text import markers
from ..text.encoder import Ids
from .window import Window


class Context:
    """Immutable. Extending it tries out how the text might go on, and leaves the text alone."""

    def __init__(
        self,
        window: Window,
        written: str,
        after: str = "",
        hints: str = "",
        tried: str = "",
        typed_capital: bool | None = None,
    ) -> None:
        self._window, self.symbols, self.model = window, window.symbols, window.symbols.model
        self.written = written  # the document up to here
        self.after = after  # the document behind the cursor
        self.hints = hints  # no part of the document, but a supply of names
        self.tried = tried  # what is supposed to follow `written`
        self.before = written + tried
        self.typed_capital = typed_capital  # how the word begins, if that is against `capitalise`
        # The tokens near the end of `before`; at least one. The parts of "well-" are words.
        self.history = window.history(self.before)
        last: list[int] = self.history[-self.model.ngrams.order - 1 :].tolist()
        # The model's stored contexts that end the history, the shortest first.
        self.ngram_contexts = self.model.ngrams.matches(
            [token if token < self.symbols.known else markers.UNKNOWN for token in last]
        )
        self.starts_sentence = last[-1] <= markers.SENTENCE
        after_salutation = last[-1] <= markers.LINE and last[-2:-1] == [markers.COMMA]
        # Whether a word gets a capital for standing here.
        self.capitalise = self.starts_sentence and not (
            after_salutation and self.model.language.lower_after_salutation
        )

    def extended(self, text: str) -> Context:
        """Where the next word starts after `text`, such as "well-", "have " or "thanks, "."""
        return Context(self._window, self.written, self.after, self.hints, self.tried + text)

    def in_other_case(self) -> Context:
        """For a word that was begun with a capital where none is due, or without one that is."""
        return Context(
            self._window, self.written, self.after, self.hints, self.tried, not self.capitalise
        )

    @cached_property
    def following(self) -> Ids:
        """The writer's own tokens near the start of `after`."""
        return self._window.following(self.after)

    @cached_property
    def is_in_capitals(self) -> bool:
        """Whether the line's last two words are, as with Caps Lock on. One may be an acronym."""
        words = self.before[-80:].rpartition("\n")[2].split()[-2:]
        return len(words) == 2 and all(len(word) > 1 and word.isupper() for word in words)
