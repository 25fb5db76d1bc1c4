"""Gathers what each source expects at one place in the text. `mixture` weighs it."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..model.model import Model
from ..model.ngrams import Match
from ..model.packing import Scores
from ..model.symbols import Symbols
from ..text import markers
from ..text.encoder import Ids
from . import features
from .habits import Habits
from .nearby import BEFORE, Nearby
from .rare_words import RareWords
from .reader import Reader
from .source import Source

if TYPE_CHECKING:
    from ..personal.profile import Profile

_FEW = 30  # added to the count of rare words, so that the first few don't get all the weight


class Sources(NamedTuple):
    """None where a source has nothing to say."""

    ngrams: Source
    network: Source | None
    agreement: Source | None  # the geometric mean of those two: words that both expect
    rare_words: Source | None  # from anywhere in the document
    own_words: Source | None = None
    own_bigrams: Source | None = None
    own_trigrams: Source | None = None


class Evidence(NamedTuple):
    sources: Sources
    situation: Scores  # the features by which the sources are weighed
    tokens: Ids  # near the cursor; each is a vote for its own word coming again
    token_features: Scores  # by which those votes are weighed
    history: Ids
    matches: list[Match]


class Gatherer:
    def __init__(self, model: Model, profile: "Profile | None", context: bool) -> None:
        self.model, self.symbols = model, Symbols(model)
        self._nearby = Nearby(self.symbols)
        self._rare_words = RareWords(self.symbols, model.vocabulary)
        self._reader = Reader(model.network) if context and model.network else None
        self._habits = Habits(profile, model, self.symbols) if profile else None

    def catch_up(self, before: str, after: str) -> None:
        self._rare_words.update(before, after)

    def gather(self, before: str, after: str, aside: bool = False) -> Evidence:
        """`before` ends where the next word starts.

        An `aside` is a text other than the document, which the network and the count of rare
        words therefore don't follow.
        """
        history, following = self._nearby.history(before), self._nearby.following(after)
        tokens = np.concatenate([following, history])
        known = self.symbols.within_model(tokens)

        matches = self.model.ngrams.matches(known[-min(4, len(history)) :].tolist())
        best = ngrams = _of_words(self.model.ngrams.scores(matches))
        network = agreement = rare_words = None
        if self._reader and not aside:
            best = network = _of_words(self._reader.probabilities(known[len(following) :]))
            agreement = _of_words(np.sqrt(ngrams.values * network.values))
        if (len(before) > BEFORE or after) and not aside:
            self.catch_up(before, after)
            counts = self._rare_words.counts[: len(self.symbols)]
            rare_words = Source(counts, self._rare_words.total + _FEW)
        own, sizes = self._habits.after(history, best.values) if self._habits else ([], [0.0] * 3)

        confidences = [(float(s.values.max()) / s.total) ** 0.5 for s in (ngrams, best)]
        confidences.append(agreement.total / (ngrams.total * best.total) ** 0.5 if agreement else 1)
        chances = [source.values.take(known) / source.total for source in (ngrams, best)]
        chances.insert(0, self.model.vocabulary.frequencies.take(known))
        return Evidence(
            Sources(ngrams, network, agreement, rare_words, *own),
            features.situation(history, matches, confidences, sizes),
            tokens,
            features.token_features(tokens, known, chances),
            history,
            matches,
        )


def _of_words(scores: Scores) -> Source:
    """Given that a word comes, for only then are suggestions of use. Any scale will do."""
    scores[: markers.UNKNOWN] = scores[markers.UNKNOWN + 1 : markers.FIRST_WORD] = 0
    return Source(scores, float(scores.sum()))
