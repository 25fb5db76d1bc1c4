"""Goes on from a word, a step at a time, for as long as all of it is probably right."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..text import markers
from .context import Context
from .forecaster import Forecaster

# A wrong phrase costs attention. With these, most are right (docs/benchmarks.md).
_LEAST_CHANCE = 0.38
_DOUBT = 1.5  # a power of each word's probability, since a wrong word jars more than a wrong comma
_MOST_STEPS = 30
_LABEL_REACH = 300  # characters in which a word such as "password" is looked for
_WRITTEN = {
    markers.PARAGRAPH: "\n\n",
    markers.LINE: "\n",
    markers.STOP: ".",
    markers.QUESTION: "?",
    markers.EXCLAMATION: "!",
    markers.COMMA: ",",
    markers.COLON: ":",
}
_SENTENCE_ENDS = tuple(".?!")


class Attempt(NamedTuple):
    phrase: str  # so far
    chance: float  # that all of it is right, less the doubt


def likely_phrase(forecaster: Forecaster, context: Context, interrupted: Callable[[], bool]) -> str:
    """`context` was extended by the word that the phrase is to follow."""
    chosen, most_saved = "", 0.0
    for count, (phrase, chance) in enumerate(steps(forecaster, context), 1):
        if interrupted():
            return ""
        if chance < _LEAST_CHANCE:
            break
        # A phrase is taken whole or not at all, so a doubtful step can cost more than it brings.
        if not phrase.endswith("\n") and count * chance > most_saved:
            chosen, most_saved = phrase, count * chance
    return chosen and _before_any_secret(chosen, context)


def _before_any_secret(phrase: str, context: Context) -> str:
    """The text may have given a password before, which is then as likely as any repetition."""
    from ..personal.prose.secrets import announced_secrets  # slow to import, and seldom needed

    lead, vocabulary = context.before[-_LABEL_REACH:], context.model.vocabulary
    secrets = announced_secrets(lead + phrase, lambda _: lambda word: bool(vocabulary.forms(word)))
    starts = [max(0, start - len(lead)) for start, end in secrets if end > len(lead)]
    return phrase[: min(starts, default=None)].rstrip()


def steps(forecaster: Forecaster, context: Context) -> Iterator[Attempt]:
    """The likeliest word, mark or line break each time, up to a sentence's end."""
    phrase, chance = "", 1.0
    for _ in range(_MOST_STEPS):
        space = "" if phrase.endswith("\n") else " "
        ranking = forecaster.ranking(context.extended(phrase + space))
        marks = ranking.forecast.marks.tolist()
        choices = [(marks[mark], text) for mark, text in _WRITTEN.items()]
        for word in ranking.best_words("", 1):
            choices.append(((1 - sum(marks)) * word.probability, space + word.text))
        probability, text = max(choices)
        is_mark = text in _WRITTEN.values()
        phrase, chance = phrase + text, chance * probability ** (1 if is_mark else _DOUBT)
        yield Attempt(phrase, chance)
        if text in _SENTENCE_ENDS:
            return
