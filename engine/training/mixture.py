"""Fits the judges of `prediction.mixture`: they make the words that came as likely as they can."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model.packing import Scores
from ..prediction.judge import Judge, Names
from ..prediction.mixture import EXPECTATIONS
from ..progress import Progress
from .examples import Example

_FIRST_LAYER, _SECOND_LAYER = 24, 12
_BATCH, _RATE, _DECAY = 128, 0.01, 0.01
_FIRST_VOTE = -6  # the logarithm of a vote's weight before fitting: there are hundreds


class Case(NamedTuple):
    """What one judge sees of a batch of examples."""

    traits: Scores  # (traits, columns)
    counts: NDArray[np.intp]  # each example's columns
    present: Scores  # (outputs, columns): 1 where a source spoke
    chances: Scores  # (outputs, columns): what it gave the word that came


class Batch(NamedTuple):
    situations: Scores  # (features, examples)
    cases: Mapping[str, Case]  # by judge


def fit(examples: Sequence[Example], passes: int = 8, progress: Progress | None = None) -> Any:
    """The judges, as mixture.json holds those of one kind. By Adam, with weight decay."""
    random, names = np.random.default_rng(0), names_in(examples)
    order = random.permutation(len(examples))
    parts = np.array_split(order, max(1, len(order) // _BATCH))
    batches = [batch([examples[at] for at in part.tolist()], names) for part in parts]
    judges = {name: _untaught(its_names, random) for name, its_names in names.items()}
    values = [array for judge in judges.values() for array in judge]
    means, squares = ([np.zeros_like(array) for array in values] for _ in range(2))
    steps = np.concatenate([random.permutation(len(batches)) for _ in range(passes)])
    for step, at in enumerate(steps.tolist(), 1):
        slopes = [array for judge in gradients(judges, batches[at])[1].values() for array in judge]
        rate = _RATE * min(step / 50, 1 - step / len(steps))
        for value, slope, mean, square in zip(values, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.01, 1 / step) * (slope**2 - square)
            value -= rate * (mean / (np.sqrt(square) + 1e-7) + _DECAY * value)
        (progress or Progress()).update("Fitting the mixture", step, len(steps))
    return {name: judge.named(names[name]) for name, judge in judges.items()}


def perplexity(fitted: Mapping[str, Any], examples: Sequence[Example]) -> float:
    names = names_in(examples)
    judges = {name: Judge.from_named(fitted[name], names[name]) for name in names}
    parts = [examples[start : start + _BATCH] for start in range(0, len(examples), _BATCH)]
    total = sum(gradients(judges, batch(part, names))[0] * len(part) for part in parts)
    return float(np.exp(total / len(examples)))


def as_json(kinds: Mapping[str, Any]) -> str:
    """A row of numbers a line."""
    return json.dumps(kinds, separators=(",", ":")).replace("],", "],\n") + "\n"


def gradients(judges: Mapping[str, Judge], batch: Batch) -> tuple[float, dict[str, Judge]]:
    """The mean of -log P(the word that came), and its slope in each parameter."""
    size = batch.situations.shape[1]
    right, total, passed = np.full(size, 1e-12), np.zeros(size), {}
    for name, case in batch.cases.items():
        first, second, weights = judges[name].layers(batch.situations, case.traits, case.counts)
        weights *= case.present
        right += _by_example((weights * case.chances).sum(0, keepdims=True), case.counts)[0]
        total += _by_example(weights.sum(0, keepdims=True), case.counts)[0]
        passed[name] = first, second, weights
    slopes = {}
    for name, (first, second, weights) in passed.items():
        judge, case = judges[name], batch.cases[name]
        of_all, of_right = ((1 / size / a).astype("f").repeat(case.counts) for a in (total, right))
        at_output = weights * (of_all - case.chances * of_right)
        at_second = np.dot(judge.outputs.T, at_output) * (1 - second**2)
        at_first = (judge.middle.T @ at_second) * (1 - first**2)
        slopes[name] = Judge(
            _by_example(at_first, case.counts) @ batch.situations.T,
            at_first @ case.traits.T,
            at_second @ first.T,
            at_second.sum(1, keepdims=True),
            at_output @ second.T,
            at_output.sum(1, keepdims=True),
        )
    return float(np.log(total / right).mean()), slopes


def _by_example(columns: Scores, counts: NDArray[np.intp]) -> Scores:
    sums, some = np.zeros((len(columns), len(counts)), columns.dtype), counts > 0
    sums[:, some] = np.add.reduceat(columns, (counts.cumsum() - counts)[some], 1)
    return sums


def names_in(examples: Sequence[Example]) -> dict[str, Names]:
    """By judge."""

    def distinct(groups: Iterable[Iterable[str]]) -> list[str]:
        return list(dict.fromkeys(name for group in groups for name in group))

    features = distinct(example.features for example in examples)
    names = {EXPECTATIONS: Names(features, [], distinct(example.chances for example in examples))}
    for source in distinct(example.ballots for example in examples):
        traits = distinct(e.ballots[source].trait_names for e in examples if source in e.ballots)
        names[source] = Names(features, traits, [source])
    return names


def batch(examples: Sequence[Example], names: Mapping[str, Names]) -> Batch:
    features, _, sources = names[EXPECTATIONS]
    situations = np.array([[e.features.get(name, 0) for e in examples] for name in features], "f")
    said = np.array([[e.chances.get(name, -1) for e in examples] for name in sources], "f")
    traits, counts = np.zeros((0, len(examples)), np.float32), np.ones(len(examples), np.intp)
    cases = {EXPECTATIONS: Case(traits, counts, (said >= 0).astype(np.float32), said.clip(0))}
    for source in (name for name in names if name != EXPECTATIONS):
        cases[source] = _votes(examples, source, names[source].traits)
    return Batch(situations, cases)


def _votes(examples: Sequence[Example], source: str, trait_names: Sequence[str]) -> Case:
    ballots = [example.ballots.get(source) for example in examples]
    counts = np.array([ballot.traits.shape[1] if ballot else 0 for ballot in ballots], np.intp)
    traits, chances = (np.zeros((n, counts.sum()), np.float32) for n in (len(trait_names), 1))
    for ballot, start, count in zip(ballots, counts.cumsum() - counts, counts, strict=True):
        if ballot:
            rows = [trait_names.index(name) for name in ballot.trait_names]
            traits[rows, start : start + count] = ballot.traits
            if ballot.right >= 0:
                chances[0, start + ballot.right] = 1
    return Case(traits, counts, np.ones_like(chances), chances)


def _untaught(names: Names, random: np.random.Generator) -> Judge:
    def noise(rows: int, columns: int, spread: float) -> Scores:
        return random.normal(0, spread, (rows, columns)).astype(np.float32)

    return Judge(
        noise(_FIRST_LAYER, len(names.features), 0.15),
        noise(_FIRST_LAYER, len(names.traits), 0.3),
        noise(_SECOND_LAYER, _FIRST_LAYER, 0.2),
        noise(_SECOND_LAYER, 1, 0.1),
        noise(len(names.outputs), _SECOND_LAYER, 0.2),
        noise(len(names.outputs), 1, 0) + (_FIRST_VOTE if names.traits else 0),
    )
