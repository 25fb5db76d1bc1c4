"""Which language is being written, judged by how common its words are in each model.

A hidden Markov model: the writer keeps to a language, and changes mostly between sentences.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import inf, log

from ..model.model import Model
from ..text import markers
from ..text.lines import mark_breaks, own_lines
from ..text.tokens import chunk_tokens

_SEARCHED, _JUDGED = 100_000, 200  # characters: for the writer's own lines, and of those
_PREFERRED = 10  # how much likelier the preferred language is before any word
_CHANGE_BETWEEN, _CHANGE_INSIDE = 0.02, 0.0005
_BORROWED = 0.003  # the share of words, such as "Meeting", that come from another language
_NAME = 3e-6  # words rarer than this say little: most are names
_IN_USE = 1e-6  # a capitalised word that is so common in every language is a name too
_SAMPLES = ((12, 4), (30, 6), (1000, inf))  # of so many words, those with at most so many letters
_DECISIVE = 15  # a lead in log odds, after which no further sample is read


class Detector:
    def __init__(self, models: Sequence[Model]) -> None:
        """The first model is the preferred one."""
        self._models = models
        self._weigh = lru_cache(4096)(self._weigh_chunk)
        self._evidence = lru_cache(50_000)(self._log_likelihoods)
        self._prior = [log(_PREFERRED)] + [0.0] * (len(models) - 1)

    def judge(self, text: str, whole: bool = False) -> int:
        """The index of the language at the end of `text`, or else of most of it."""
        return self._of_most(own_lines(text)) if whole else self._at_end(_last_own_words(text))

    def _at_end(self, text: str) -> int:
        beliefs = [float(_PREFERRED)] + [1.0] * (len(self._models) - 1)
        change = _CHANGE_BETWEEN
        for chunk in mark_breaks(text, self._models[0].language, None).split():
            likelihoods, change = self._weigh(chunk, change == _CHANGE_INSIDE)
            beliefs = [b * p for b, p in zip(beliefs, likelihoods, strict=False)]
            scale = 1 / sum(beliefs)
            beliefs = [belief * scale + change for belief in beliefs]
        return beliefs.index(max(beliefs))

    def _of_most(self, text: str) -> int:
        """By words from all over it, and first by short ones, which makes importing quick.

        Those are mostly enough, and so few that what they say is known from earlier passages.
        """
        chunks = text.split()
        for size, longest in _SAMPLES:
            sample = [c for c in chunks[:: len(chunks) // size or 1] if len(c) <= longest]
            columns = zip(self._prior, *map(self._evidence, sample), strict=True)
            scores = list(map(sum, columns))
            if len(sample) == len(chunks) or max(scores) - sorted(scores)[-2:][0] > _DECISIVE:
                break
        return scores.index(max(scores))

    def _log_likelihoods(self, chunk: str) -> list[float]:
        return list(map(log, self._weigh_chunk(chunk)[0]))

    def _weigh_chunk(self, chunk: str, inside: bool = False) -> tuple[list[float], float]:
        """How likely each language is to have the chunk's word, and a change after it.

        `inside` says that a sentence has begun before it.
        """
        tokens = chunk_tokens(chunk, self._models[0].language)
        word = next((token for token in tokens if token not in markers.NAMES), None)
        shares = (
            [model.vocabulary.frequency_of(word) for model in self._models]
            if word
            else [0.0] * len(self._models)
        )
        # How common "Tom" is in a model says more about its corpus than about its language.
        is_name = inside and word and word[1:] and word.istitle() and min(shares) > _IN_USE
        floor = _NAME + max(shares) * (1 if is_name else _BORROWED)
        ends = not tokens or tokens[-1] in markers.BOUNDARIES
        return [share + floor for share in shares], _CHANGE_BETWEEN if ends else _CHANGE_INSIDE


def _last_own_words(text: str) -> str:
    own, end = "", len(text)
    while len(own) < _JUDGED and end > max(0, len(text) - _SEARCHED):
        # In whole lines, because only its start shows that a line is quoted.
        start = max(0, text.rfind("\n", 0, max(0, end - 2 * _JUDGED)))
        own = own_lines(text[start:end][-_SEARCHED:]).rstrip()[-_JUDGED:] + own
        end = start
    return own[-_JUDGED:]
