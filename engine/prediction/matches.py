"""The search for the likeliest words with a prefix. Each letter typed only narrows a range."""

from bisect import bisect_left
from collections.abc import Iterator
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..model.packing import Scores
from ..model.scores import mass
from ..model.symbols import Symbols
from ..model.vocabulary import case_of
from ..text.encoder import Ids
from .chances import NOTABLE, Chances
from .prefixes import Prefix

type Scored = tuple[float, int]  # a word's score and id
_SCORE = itemgetter(0)
# Where rare words together are as likely as usual, few that are not notable get more than this.
# Searching them at every letter saves no more keys in English, and under 0.1 points in German.
_RARE_CEILING = 8e-6
_AMPLE = 10 * NOTABLE  # beside so much, the rare words' total can be estimated
_MOST_RARE = 1500  # that are scored for one prefix; the long tail must wait for more letters
_NO_MORE = (0.0, 0)


class Candidates:
    """All words at one place. The common and the notable ones are searched first.

    A word's score is its probability, times the odds of typing its letter case as the prefix has.
    """

    def __init__(self, chances: Chances, symbols: Symbols) -> None:
        self.chances, self._symbols = chances, symbols
        words, values = chances.notable_words
        pairs = zip(words.tolist(), values.tolist(), strict=True)
        notable = [(word, value) for word, value in pairs if value > NOTABLE]
        all_rare = chances.by_place.item(-1)  # an estimate, which the notable ones may exceed
        self._other_rare = max(0, all_rare - sum([p for _, p in notable]))
        usual = chances.common.frequencies.item(-1) or 1
        self._ceiling = _RARE_CEILING * all_rare / usual
        within = bisect_left(notable, (symbols.known,))
        self._notable_ids, self._notable = [word for word, _ in notable[:within]], notable[:within]
        # Those beyond the model go by their spelling, for their ids depend on earlier texts.
        self._beyond = sorted([(symbols[w].lower(), symbols[w], w, p) for w, p in notable[within:]])
        self._scored: dict[str, tuple[int, Scores]] = {}  # by key: see `_rare_values`

    def starting_with(self, prefix: Prefix, least: float) -> tuple[float, Iterator[Scored]]:
        """The sum of the scores, and the words, the best first. Those below `least` may lack."""
        scores = self.chances.by_place[prefix.places] * prefix.common_odds
        if prefix.twins:
            lower, capital = prefix.twins
            scores[capital] += scores[lower]
            scores[lower] = 0
        notable, of_common = self._notable_with(prefix), mass(scores)
        likely = of_common + sum(map(_SCORE, notable)) if notable else of_common
        common, wants_rare = best_first(scores, prefix.common_ids), least <= self._ceiling
        if likely > _AMPLE or not wants_rare:
            total = likely + prefix.rare_share * self._other_rare
            return total, self._merged(common, iter(notable), prefix if wants_rare else None)
        scores, words = self._rare(prefix)
        return of_common + mass(scores), self._merged(common, best_first(scores, words), None)

    def _merged(
        self, common: Iterator[Scored], rare: Iterator[Scored], unsearched: Prefix | None
    ) -> Iterator[Scored]:
        """All rare words of `unsearched` join in once the others are too unlikely."""
        given: list[int] = []
        one, other = next(common, _NO_MORE), next(rare, _NO_MORE)
        while True:
            if unsearched and one[0] <= self._ceiling and other[0] <= self._ceiling:
                rare, unsearched = best_first(*self._rare(unsearched)), None
                other = next(rare, _NO_MORE)
            if other[0] > one[0]:
                if other[1] not in given:
                    yield other
                    given.append(other[1])
                other = next(rare, _NO_MORE)
            elif one[0]:
                yield one
                one = next(common, _NO_MORE)
            else:
                return

    def _notable_with(self, prefix: Prefix) -> list[Scored]:
        """The best first."""
        ids, odds, found = self._notable_ids, prefix.odds, []
        if (at := bisect_left(ids, prefix.low)) < (end := bisect_left(ids, prefix.high, at)):
            cases = self._symbols.model.vocabulary.cases.data
            found = [(p * odds[cases[word]], word) for word, p in self._notable[at:end]]
        for key, spelling, word, p in self._beyond:
            if key.startswith(prefix.key):
                found.append((p * odds[case_of(spelling)], word))
        found.sort(key=_SCORE, reverse=True)
        return found

    def _rare(self, prefix: Prefix) -> tuple[Scores, Ids]:
        """The scores and ids of all rare words with the prefix, in and beyond the model."""
        model, odds = self._symbols.model, prefix.odds_by_case
        words = model.common.rare_ids[prefix.ranks]
        if len(words) > _MOST_RARE:
            rarity = -model.vocabulary.frequencies.take(words)
            notable = [word for word in self._notable_ids if prefix.low <= word < prefix.high]
            rarity[words.searchsorted(notable)] = -1
            words = np.sort(words.take(rarity.argpartition(_MOST_RARE)[:_MOST_RARE]))
            values = self.chances.of_rare(words)
        else:
            values = self._rare_values(prefix, words) if len(words) else odds[:0]
        scores = values * odds.take(model.vocabulary.cases.take(words))
        if not (beyond := self._symbols.extras.starting_with(prefix.key)):
            return scores, words
        extras = np.array(beyond, np.int32)
        ascending = np.sort(extras)
        values = self.chances.of_rare(ascending).take(ascending.searchsorted(extras))
        values *= odds.take([case_of(self._symbols[word]) for word in beyond])
        return np.concatenate([scores, values]), np.concatenate([words, extras])

    def _rare_values(self, prefix: Prefix, words: Ids) -> Scores:
        """They are kept with the rank of the first, since the next letter needs some of them."""
        ranks = prefix.ranks
        scored = self._scored.get(prefix.key[:-1]) or (ranks.start, self.chances.of_rare(words))
        first, values = self._scored[prefix.key] = scored
        return values[ranks.start - first : ranks.stop - first]


def best_first(scores: Scores, words: NDArray[Any]) -> Iterator[Scored]:
    """Those above 0; of equals, the earlier. It uses `scores` up."""
    for _ in range(len(scores)):
        if (score := scores.item(at := scores.argmax())) <= 0:
            return
        yield score, words.item(at)
        scores[at] = 0
