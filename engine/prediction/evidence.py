"""Gathers what each source expects at one place in the text. `mixture` weighs it."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..model.model import Model
from ..model.ngrams import Match
from ..model.packing import Scores
from ..model.symbols import Symbols
from ..text import markers
from ..text.encoder import Ids
from .document import BEFORE, RareWords, near_tokens
from .habits import Habits
from .reader import Reader

if TYPE_CHECKING:
    from ..personal.profile import Profile

SOURCES = ("n-grams", "network", "rare words", "own words", "own bigrams", "own trigrams")
_FEW = 30  # added to the count of rare words, so that the first few don't get all the weight


class Source(NamedTuple):
    """A distribution over words: `values / total`, for `ids` or else for the ids from 0 on."""

    values: Scores
    total: float
    ids: Ids | None = None


class Evidence(NamedTuple):
    sources: list[Source | None]  # as in SOURCES; None if it has nothing to say
    situation: Scores  # the features by which the sources are weighed
    tokens: Ids  # near the cursor; each is a vote for its own word coming again
    token_features: Scores  # (features, tokens), by which those votes are weighed
    history: Ids
    matches: list[Match]


class Gatherer:
    def __init__(self, model: Model, profile: "Profile | None", context: bool) -> None:
        self.model, self.symbols = model, Symbols(model)
        self._rare_words = RareWords(self.symbols, model.vocabulary)
        self._reader = Reader(model.network) if context and model.network else None
        self._habits = Habits(profile, model.language.code, self.symbols) if profile else None

    def gather(self, before: str, after: str) -> Evidence:
        """`before` ends where the next word starts."""
        history, following = near_tokens(self.symbols, before, after)
        tokens = np.concatenate([following, history])
        known = self._known(tokens)

        matches = self.model.ngrams.matches(known[-min(4, len(history)) :].tolist())
        ngrams = self.model.ngrams.scores(matches)
        if not self.model.header["normalised"]:
            ngrams /= ngrams.sum()
        network = self._reader.probabilities(known[len(following) :]) if self._reader else None
        best = ngrams if network is None else network

        sources = [Source(ngrams, 1), None if network is None else Source(network, 1)]
        sources.append(self._far_away(before, after))
        own, sizes = self._own(history, best)
        features = self._token_features(tokens, known, ngrams, best)
        situation = [1.0, features[-1, 0], features[-2, 0], float(known[-1] <= markers.SENTENCE)]
        situation += [float(len(matches) > n) for n in range(3)]
        situation += [float(matches[-1].backoff) ** 0.5 if matches else 1.0, *sizes]
        return Evidence(
            sources + own, np.array(situation, np.float32), tokens, features, history, matches
        )

    def catch_up(self, before: str, after: str) -> None:
        self._rare_words.update(before, after)

    def _known(self, ids: Ids) -> Ids:
        return np.where(ids < self.symbols.known, ids, np.int32(markers.UNKNOWN))

    def _far_away(self, before: str, after: str) -> Source | None:
        if len(before) <= BEFORE and not after:
            return None
        self.catch_up(before, after)
        return Source(self._rare_words.counts[: len(self.symbols)], self._rare_words.total + _FEW)

    def _own(self, history: Ids, expected: Scores) -> tuple[list[Source | None], list[float]]:
        """The three sources from the writer's learnt words, and how much each rests on."""
        sources: list[Source | None] = [None] * 3
        sizes = [0.0] * 3
        for n, (ids, counts) in enumerate(self._habits.after(history) if self._habits else ()):
            if len(ids):
                sizes[n] = float(np.log(counts.sum())) / 4
                if n == 0:  # with no context of their own, words count more where they fit
                    known = self._known(ids)
                    counts = counts * np.sqrt(expected.take(known) / self._frequencies(known))
                sources[n] = Source(counts, float(counts.sum()) or 1, ids)
        return sources, sizes

    def _frequencies(self, known: Ids) -> Scores:
        frequencies = self.model.vocabulary.frequencies.take(known)
        frequencies[known < markers.FIRST_WORD] = markers.SHARE_OF_UNKNOWN
        return frequencies

    def _token_features(self, tokens: Ids, known: Ids, ngrams: Scores, best: Scores) -> Scores:
        """What makes a token likely to come again: its age, its fit, and a context like this."""
        size = len(tokens)
        features = np.zeros((16, size), np.float32)
        flags, amounts = features[:7], features[7:]
        for back in range(1, min(4, size)):  # was the same token so far before it as is now?
            flags[back - 1, back:] = tokens[:-back] == tokens[-back]
        flags[3] = flags[0] * flags[1]
        flags[4] = flags[3] * flags[2]
        flags[5], flags[6] = tokens != known, tokens < markers.FIRST_WORD

        order = tokens.argsort()
        ranked = tokens[order]
        amounts[0, order] = ranked.searchsorted(ranked, "right") - ranked.searchsorted(ranked)
        amounts[1] = np.arange(size, 0, -1)
        amounts[2] = self._frequencies(known) * 1e4
        amounts[3] = ngrams.take(np.maximum(known, markers.SENTENCE)) * 1e4
        amounts[4] = (best.take(known) if best is not ngrams else amounts[3] / 1e4) * 1e4
        amounts[5], amounts[6] = amounts[2, -1], 1 + flags[3].sum()
        amounts[7], amounts[8] = 1 + flags[0].sum(), size
        amounts += 1e-5
        np.log(amounts, out=amounts)
        amounts /= 4
        return features
