"""A pretrained model's view of the next token, as a correction of the mixture.

Words are grouped by their first token. Where the mixture gives a group B, and the large model
gives its token L, each word of the group is multiplied by (L / B) to the power of the trust in
the model. So one step of the model serves for all the letters of a word.
"""

import numpy as np
from numpy.typing import NDArray

from ...large.grouping import Grouping
from ...large.questions import Adviser, FirstTokens, Groupings, next_token
from ...model.packing import Scores
from ...model.vocabulary import CAPITAL, LOWER
from ...text import markers
from ...text.encoder import Ids
from ..casing import case_odds
from ..chances import Chances
from ..context import Context
from .source import Source

# Fitted for SmolLM2-135M on English mail, posts and commit messages. The trust is less by
# `_DOUBT` at a text's start, where the model cannot tell yet what kind of text it reads, and by
# half of that after `_SETTLING` characters.
_TRUST, _DOUBT, _SETTLING = 0.91, 0.53, 24
_CHAMPIONS = 24  # rare words that may stand out by the large model's word alone
_TINY = np.float32(1e-12)
_PUNCTUATION = (".", "?", "!", ",", ":", ";")
_PUNCTUATION_IDS = [markers.NAMES.index(mark) for mark in _PUNCTUATION]
_UNSPLIT = np.full((2, 2), -1, np.int32)  # in place of the first tokens of a word, until they come


class LargeSource(Source):
    name = "large"
    heeds_capitals = True

    def __init__(self, adviser: Adviser, weight: float) -> None:
        self._adviser, self._weight = adviser, weight
        self._beyond: dict[int, Ids] = {}  # the first tokens of words beyond foretype's model

    def version(self) -> int:
        return self._adviser.version

    def revise(self, context: Context, chances: Chances) -> Chances:
        if not (advice := self._advice(context)):
            return chances
        grouping, expected = advice
        trust, by_place = self._trust(context), chances.by_place
        words = slice(markers.FIRST_WORD, -1)
        notable, values = chances.notable_words
        notable_tokens = self._tokens(context, grouping, notable)
        plain_rare = max(0.0, by_place.item(-1) - float(values.sum()))
        # By token. A group's rare words are taken by their frequency, unless they stand out.
        mixed = plain_rare * grouping.rare_shares + _TINY
        np.add.at(mixed, grouping.common_tokens[words.start :], by_place[words])
        np.add.at(mixed, notable_tokens, values * (notable_tokens >= 0))
        factors = (expected / mixed) ** trust
        scale = by_place[words.start :].sum() / ((mixed * factors) @ grouping.starts_word)
        factors *= scale
        lower_odds = self._lower_odds(context)

        def of_rare(rare: Ids) -> Scores:
            own, tokens = chances.of_rare(rare), self._tokens(context, grouping, rare)
            ratios = expected.take(tokens) / np.maximum(mixed.take(tokens), own)
            own = own * np.where(tokens < 0, 1, scale * ratios**trust)
            return own if lower_odds == 1 else own * _odds(context, rare, lower_odds)

        def stand_out(least: float) -> Ids:
            likely = grouping.champion_shares * factors
            tokens = np.flatnonzero(likely > least / (plain_rare + _TINY))
            best = tokens[np.argsort(-likely[tokens], kind="stable")[:_CHAMPIONS]]
            return np.concatenate([notable, grouping.champions[best]])

        revised = by_place.copy()
        revised[words] *= factors.take(grouping.common_tokens[words.start :])
        revised[-1] = max(0.0, by_place.sum() - revised[:-1].sum())
        if lower_odds != 1:
            revised[words] *= _odds(context, chances.common.ids[words.start :], lower_odds)
        return Chances(chances.common, revised, of_rare, stand_out)

    def revise_marks(self, context: Context, marks: Scores) -> Scores:
        """The groups here are each mark of punctuation, all other markers, and all words."""
        advice, tokens = self._advice(context), self._adviser.ask(FirstTokens(_PUNCTUATION))
        if not advice or tokens is None:
            return marks
        grouping, expected = advice
        groups = np.full(len(marks) + 1, len(_PUNCTUATION))
        groups[_PUNCTUATION_IDS], groups[-1] = range(len(_PUNCTUATION)), len(_PUNCTUATION) + 1
        outcomes = np.append(marks, max(0, 1 - marks.sum()))
        punctuation, word = expected[tokens[0, 0]], expected @ grouping.starts_word
        large = np.array([*punctuation, max(0, 1 - punctuation.sum() - word), word]) + _TINY
        outcomes *= (large / (np.bincount(groups, outcomes) + _TINY))[groups] ** self._trust(
            context
        )
        return np.asarray(outcomes[:-1] / outcomes.sum(), np.float32)

    def _advice(self, context: Context) -> tuple[Grouping, Scores] | None:
        file = context.model.file
        expected = self._adviser.ask(next_token(context.before, context.model.language.code))
        groupings = self._adviser.ask(Groupings(file.path.absolute(), file.header["checksum"]))
        if expected is None or groupings is None:
            return None
        spaced, capital = _spelling(context)
        return groupings[spaced][capital], expected + _TINY

    def _trust(self, context: Context) -> float:
        return self._weight * (_TRUST - _DOUBT / (1 + len(context.before) / _SETTLING))

    def _lower_odds(self, context: Context) -> float:
        """The large model knows which words get a capital here, so the usual odds are undone."""
        if not context.typed_capital or context.capitalise:
            return 1
        return float(case_odds(CAPITAL, 1, False)[LOWER] ** -self._weight)

    def _tokens(self, context: Context, grouping: Grouping, words: Ids) -> Ids:
        """Of ascending words; -1 where the answer isn't ready."""
        symbols, tokens = context.symbols, grouping.tokens.take(words, mode="clip")
        if beyond := words[words >= symbols.known].tolist():
            if new := [word for word in beyond if word not in self._beyond]:
                found = self._adviser.ask(FirstTokens(tuple(symbols[word] for word in new)))
                if found is not None:
                    self._beyond.update(zip(new, found.transpose(2, 0, 1), strict=True))
            spelling = _spelling(context)
            tokens[-len(beyond) :] = [self._beyond.get(w, _UNSPLIT)[spelling] for w in beyond]
        return tokens


def _spelling(context: Context) -> tuple[int, int]:
    """Whether the word comes after a space, and whether it has a capital."""
    capital = context.capitalise if context.typed_capital is None else context.typed_capital
    return int(context.before.endswith(" ")), int(capital)


def _odds(context: Context, words: Ids | NDArray[np.intp], lower_odds: float) -> Scores:
    vocabulary = context.model.vocabulary
    is_lower = (vocabulary.cases.take(words, mode="clip") == LOWER) & (words < len(vocabulary))
    return np.where(is_lower, np.float32(lower_odds), np.float32(1))
