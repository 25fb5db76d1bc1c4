"""Judges a word that the models lack."""

import re
from collections.abc import Sequence
from math import log
from typing import TYPE_CHECKING, NamedTuple

import regex

from ..model.model import Model
from ..prediction.detection import Detector
from ..text import markers
from ..text.comparing import shared_length
from ..text.encoder import tokenise
from ..text.language import Language
from ..text.tokens import normalise
from .neighbours import neighbours

if TYPE_CHECKING:
    from ..personal.profile import Profile

_SHORTEST, _LONGEST = 3, 40  # letters
_CONTEXT = 120  # characters on each side
_SEARCHED = 20_000  # for further uses of the word
_OTHER_CASE = 0.05  # the odds that the first letter's case is wrong, too
_SLIP = 0.01  # the odds of typing a word with one given slip, at most
_MOST_CORRECTIONS = 3
_RARE = 1e-7
_CAPITALISED_END = regex.compile(r"(?r)\p{Lu}\pL* \Z")


class Signs(NamedTuple):
    """What bears on whether an unknown word is a slip."""

    likelihood: float  # log P(any neighbour stands here, and is typed so)
    frequency: float  # log, of the best neighbour
    length: float  # log
    capital: float  # as a name has
    after_capital: float  # and the word before has one too, as a title or a first name does
    first_letter: float  # differs from the best neighbour's
    last_letter: float  # only that differs, as in an inflection
    foreign: float  # how common the word is in another language
    uses: float  # elsewhere in this text or in earlier ones, up to 2


# The log odds of a slip, fitted by benchmarks/slips.py on seeded slips against the unknown words
# of real texts. Only `uses` is set by hand: people repeat a misspelling, and seeding does not.
_WEIGHTS = Signs(0.21, 0.36, 2.32, -2.64, -0.85, -0.83, -1.35, -0.17, -2.0)
_BIAS = 6.44
_SURE = 0.4  # marks 85 % of seeded slips in German, where names look most like them


class Speller:
    def __init__(self, models: Sequence[Model], pinned: bool, profile: Profile | None) -> None:
        """The first model is that of the language being written."""
        self._models = models
        self._detector = None if pinned else Detector(models)
        self._profile = profile

    def is_beyond_doubt(self, word: str) -> bool:
        """Wherever it stands. Inner capitals make a name, unless a slip has moved the first."""
        is_plain = word[1:].islower() or (word[0] + word[2:]).islower()
        is_judged = _SHORTEST <= len(word) <= _LONGEST and is_plain
        return not is_judged or _is_known(_key(word), self._models[0])

    def is_unfinished(self, word: str, correction: str) -> bool:
        """Whether it is likelier the start of a word, as "tomo" is, than a slip, as "teh" is."""
        vocabulary = self._models[0].vocabulary
        begun = vocabulary.frequencies[slice(*vocabulary.span(_key(word)))]
        return float(begun.sum()) > _SLIP * vocabulary.frequency_of(correction)

    def corrections(self, text: str, start: int, end: int) -> tuple[str, ...]:
        """The likeliest first; none unless `text[start:end]` is very probably a slip."""
        if not (judged := self.weigh(text, start, end)):
            return ()
        signs, meant = judged
        odds = _BIAS + sum(sign * weight for sign, weight in zip(signs, _WEIGHTS, strict=True))
        return meant if odds > _SURE else ()

    def weigh(self, text: str, start: int, end: int) -> tuple[Signs, tuple[str, ...]] | None:
        """None if the word is right, or near no known one."""
        word, key = text[start:end], _key(text[start:end])
        before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
        index = self._detector.judge(before + after, whole=True) if self._detector else 0
        (model := self._models[index]).check()
        if _is_known(key, model) or (self._profile and self._profile.is_allowed(word)):
            return None
        links = model.language.compound_links * after.startswith("-")
        if any(_is_known(key.removesuffix(link), model) for link in links):  # "Forschungs- und"
            return None
        history = _ids(before[-50:], model)[-model.ngrams.order :]
        scores = self._scores(word, history, _ids(f"x{after[:40]}", model)[2:3], model)
        if not scores:
            return None
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        best = ranked[0].lower()
        differing = max(len(key), len(best)) - shared_length(key, best, from_end=False)
        foreign = max(other.vocabulary.frequency_of(key) for other in self._models)
        is_listed = word in model.language.misspellings
        signs = Signs(
            likelihood=log(sum(scores.values())),
            frequency=log(model.vocabulary.frequency_of(best)),
            length=log(len(key)),
            capital=word[0].isupper(),
            after_capital=word[0].isupper() and bool(_CAPITALISED_END.search(before)),
            first_letter=key[0] != best[0],
            last_letter=differing <= 1,
            foreign=0 if is_listed else log(1 + foreign / _RARE),
            uses=0 if is_listed else self._uses(text, start, end),
        )
        written = dict.fromkeys(_written_like(word, form) for form in ranked)
        return signs, tuple(written)[:_MOST_CORRECTIONS]

    def _scores(
        self, word: str, history: list[int], following: list[int], model: Model
    ) -> dict[str, float]:
        """For each neighbour: how likely it is here, before the next word, and typed as `word`."""
        ngrams, scores = model.ngrams, {}
        matches, is_first = ngrams.matches(history), history[-1] <= markers.SENTENCE
        for neighbour, odds in neighbours(_key(word), model).items():
            for form, number in model.vocabulary.forms(neighbour).items():
                if self._is_barred(form, model.language):
                    continue
                score = odds * ngrams.score(matches, number)
                for token in (max(t, markers.SENTENCE) for t in following if t != markers.UNKNOWN):
                    after_it = ngrams.matches([*history, number])
                    score *= ngrams.score(after_it, token) / ngrams.score([], token)
                same_case = is_first or form.islower() == word.islower()
                scores[form] = score * (1 if same_case else _OTHER_CASE)
        return {form: score for form, score in scores.items() if score > 0}

    def _is_barred(self, word: str, language: Language) -> bool:
        forgotten = self._profile and self._profile.is_forgotten(word)
        return bool(forgotten) or language.blocks(word) or word in language.delicate

    def _uses(self, text: str, start: int, end: int) -> int:
        word = text[start:end]
        near = text[max(0, start - _SEARCHED) : end + _SEARCHED]
        others = len(re.findall(rf"{re.escape(word)}\b(?<!\w{re.escape(word)})", near)) - 1
        return min(2, others + bool(self._profile and self._profile.has_used(word)))


def _key(word: str) -> str:
    return normalise(word).lower()


def _is_known(key: str, model: Model) -> bool:
    """An obscenity is a word, too, and so is a regional spelling or one without umlauts."""
    language, frequency_of = model.language, model.vocabulary.frequency_of
    if frequency_of(key) or language.blocks(key):
        return True
    spellings = {key, key.removesuffix(language.possessive)}
    for letter, (plain, *_) in language.plain_spellings.items():
        spellings |= {spelling.replace(plain, letter) for spelling in spellings}
        spellings.add(key.replace(letter, plain))
    spellings |= {key.replace(other, usual) for usual, other in language.regional.pairs}
    return any(map(frequency_of, spellings))


def _ids(text: str, model: Model) -> list[int]:
    """With a paragraph's start in front."""
    names, identify = markers.NAMES, model.vocabulary.identify
    tokens = tokenise(text, model.language)
    return [names.index(t) if t in names else identify(t)[0] for t in tokens]


def _written_like(typed: str, form: str) -> str:
    """A capital that was typed is never lowered."""
    return form[0].upper() + form[1:] if form.islower() and not typed.islower() else form
