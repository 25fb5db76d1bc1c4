"""A probability for every word, at the cost of the common words alone.

A vocabulary has hundreds of thousands of words, and most are of no interest until some of their
letters are typed. So rare words are worked out only when they are asked for.
"""

from collections.abc import Callable, Sequence
from functools import cached_property

import numkong
import numpy as np

from ..model.common import Common
from ..model.packing import Scores
from ..text.encoder import Ids

NOTABLE = 1.5e-5  # a rare word that is likelier than this is looked at along with the common ones
NO_WORDS: Ids = np.zeros(0, np.int32)


class Chances:
    """Immutable. Nothing here scales the probabilities to a sum of 1; whoever makes them does."""

    def __init__(
        self,
        common: Common,
        by_place: Scores,
        of_rare: Callable[[Ids], Scores],
        notable: Callable[[float], Sequence[int]] = lambda least: (),
    ) -> None:
        """`by_place` has the common words, and last all rare words together.

        `of_rare` takes the ids of rare words, ascending and distinct, in or beyond the model.
        `notable` gives the rare words above a probability, as far as it knows, in any order.
        """
        self.common, self.by_place, self.of_rare, self.notable = common, by_place, of_rare, notable

    def of(self, words: Ids) -> Scores:
        """The probabilities of any words, once each, and the rare ones in ascending order."""
        return of_each([self], words)[0]

    @cached_property
    def notable_words(self) -> tuple[Ids, Scores]:
        """The ids, ascending, and the probabilities of the rare words that stand out."""
        if not (found := self.notable(NOTABLE)):
            return NO_WORDS, self.by_place[:0]
        words = np.array(sorted(set(found)), np.int32)
        return words, self.of_rare(words)

    def times(self, by_place: Scores, of_rare: Callable[[Ids], Scores]) -> Chances:
        """With each word's probability multiplied by a factor, given as for the constructor."""
        return Chances(
            self.common,
            self.by_place * by_place,
            lambda words: self.of_rare(words) * of_rare(words),
            self.notable,
        )


def of_each(several: Sequence[Chances], words: Ids) -> list[Scores]:
    """Like `Chances.of`, with the words looked up only once."""
    common = several[0].common
    places = common.places(words)
    values = [chances.by_place.take(places) for chances in several]
    if len(rare := (places == common.rare_place).nonzero()[0]):
        words = words.take(rare)
        for chances, its_values in zip(several, values, strict=True):
            its_values[rare] = chances.of_rare(words)
    return values


def listed(common: Common, words: Ids, values: Scores) -> Chances:
    """Only these words have a probability. They may come in any order, and repeatedly."""
    places = common.places(words)
    by_place = np.zeros(common.size, np.float32)
    np.add.at(by_place, places, values)
    rare = places == common.rare_place
    words, values = words.compress(rare), values.compress(rare)

    def of_rare(asked: Ids) -> Scores:
        found = np.zeros(len(asked), np.float32)
        if len(words):
            at = asked[:-1].searchsorted(words)
            np.add.at(found, at, values * (asked.take(at) == words))
        return found

    return Chances(common, by_place, of_rare, lambda least: words[values > least].tolist())


def blend(parts: Sequence[tuple[float, Chances]]) -> Chances:
    """The weighted sum."""
    (first_weight, first), *others = parts

    def summed(values_of: Callable[[Chances], Scores]) -> Scores:
        total = values_of(first) * first_weight
        for weight, part in others:
            numkong.blend(total, values_of(part), alpha=1.0, beta=weight, out=total)
        return total

    return Chances(
        first.common,
        summed(lambda part: part.by_place),
        lambda words: summed(lambda part: part.of_rare(words)),
        lambda least: [word for w, part in parts if w for word in part.notable(least / w)],
    )
