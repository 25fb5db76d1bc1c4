"""A pretrained model's view of the next token, as a correction of the mixture."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from ...large.grouping import Grouping
from ...large.queries import Adviser, FirstTokens, Groupings, next_token
from ...model.packing import Scores
from ...model.vocabulary import CAPITAL, LOWER
from ...text import markers
from ...text.encoder import Ids
from ..casing import case_odds
from ..chances import Chances
from ..context import Context
from ..reweighing import TINY, reweighed
from .source import Source

# Fitted for SmolLM2-135M on English mail, posts and commit messages. The trust is less by
# `_DOUBT` at a text's start, where the model cannot tell yet what kind of text it reads, and by
# half of that after `_SETTLING` characters.
_TRUST, _DOUBT, _SETTLING = 0.95, 0.53, 24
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
        tokens_of = partial(self._tokens, context, grouping)
        revised = reweighed(chances, grouping, expected, self._trust(context), tokens_of)
        if not context.typed_capital or context.capitalise:
            return revised
        # The large model knows which words get a capital here, so the usual odds are undone.
        odds = np.float32(case_odds(CAPITAL, 1, False)[LOWER] ** -self._weight)
        cases = context.model.vocabulary.cases

        def undone(words: Ids | NDArray[np.intp]) -> Scores:
            is_lower = (cases.take(words, mode="clip") == LOWER) & (words < len(cases))
            return np.where(is_lower & (words >= markers.FIRST_WORD), odds, np.float32(1))

        return revised.times(undone(np.append(chances.common.ids, len(cases))), undone)

    def revise_marks(self, context: Context, marks: Scores) -> Scores:
        """The groups here are each mark of punctuation, all other markers, and all words."""
        advice, tokens = self._advice(context), self._adviser.ask(FirstTokens(_PUNCTUATION))
        if not advice or tokens is None:
            return marks
        grouping, expected = advice
        groups = np.full(len(marks) + 1, len(_PUNCTUATION))
        groups[_PUNCTUATION_IDS], groups[-1] = range(len(_PUNCTUATION)), len(_PUNCTUATION) + 1
        outcomes = np.append(marks, (1 - marks.sum()).clip(0))
        punctuation, word = expected[tokens[0, 0]], expected @ grouping.starts_word
        large = np.array([*punctuation, max(0, 1 - punctuation.sum() - word), word]) + TINY
        outcomes *= (large / (np.bincount(groups, outcomes) + TINY))[groups] ** self._trust(context)
        return np.asarray(outcomes[:-1] / outcomes.sum(), np.float32)

    def _advice(self, context: Context) -> tuple[Grouping, Scores] | None:
        file = context.model.file
        expected = self._adviser.ask(next_token(context.before, context.model.language.code))
        groupings = self._adviser.ask(Groupings(file.path.absolute(), file.header["checksum"]))
        if expected is None or groupings is None:
            return None
        spaced, capital = _spelling(context)
        return groupings[spaced][capital], expected

    def _trust(self, context: Context) -> float:
        return self._weight * (_TRUST - _DOUBT / (1 + len(context.before) / _SETTLING))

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
