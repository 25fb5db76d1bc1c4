"""What a source of evidence is."""

from collections.abc import Mapping
from math import log
from typing import ClassVar, NamedTuple

from ...model.packing import Scores
from ...text.encoder import Ids
from ..chances import Chances
from ..context import Context


class Expectation(NamedTuple):
    """How likely each word is, given that a word comes. The mixture decides on its weight."""

    chances: Chances
    features: Mapping[str, float]  # they bear on the weights of all sources; best near -1 to 1
    marks: Scores | None = None  # by id: the odds of each marker against a word


class Votes(NamedTuple):
    """Words that each speak for themselves. The mixture gives each a weight by its traits."""

    words: Ids  # at least one; distinct and ascending
    features: Mapping[str, float]  # as for an expectation
    trait_names: tuple[str, ...]  # a trait that is left out counts as 0
    traits: Scores  # (traits, words)


type Evidence = Mapping[str, Expectation | Votes]  # by the name of the source


class Source:
    """One document's, in one language. Override what the source has a view on.

    The answers must depend on the context and the `version` alone. Caches may follow
    `context.written`, but not `context.tried`.
    """

    name: ClassVar[str]
    heeds_capitals: ClassVar[bool] = False  # whether `revise` reads `context.typed_capital`

    def expect(self, context: Context, evidence: Evidence) -> Expectation | Votes | None:
        """A part of the mixture. `evidence` is that of the sources before this one."""
        return None

    def revise(self, context: Context, chances: Chances) -> Chances:
        """Correct the mixture, as the sources before this one have left it."""
        return chances

    def revise_marks(self, context: Context, marks: Scores) -> Scores:
        """Correct the probability of each marker, such as a comma, coming in place of a word.

        They are indexed by id, and what they lack of 1 is that of a word. Only phrases ask.
        """
        return marks

    def version(self) -> object:
        """Changes when the answers may have, as when work in the background gets ready.

        None stands for a source whose answers never do.
        """
        return None

    def catch_up(self, context: Context) -> None:
        """Much text is new: do now what would else delay a later key."""


def amount(count: float) -> float:
    """A count as a feature."""
    return log(count + 1) / 4
