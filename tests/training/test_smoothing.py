"""The array code against the textbook."""

from collections import Counter, defaultdict

import pytest
from corpora import all_scores, as_text, sentences, trained
from hypothesis import given, settings
from hypothesis import strategies as st

from foretype.engine.text import markers

EDGE = markers.NAMES[markers.SENTENCE]


class Reference:
    """Interpolated modified Kneser-Ney. An n-gram has the mean weight of its occurrences."""

    def __init__(self, weighted_sentences, order, size):
        seen = defaultdict(list)
        for weight, words in weighted_sentences:
            line = [EDGE, *words, EDGE]
            for end in range(2, len(line) + 1):
                seen[tuple(line[max(0, end - order) : end])].append(weight)
        for n in range(order, 1, -1):
            for ngram in [ngram for ngram in seen if len(ngram) == n]:
                seen[ngram[1:]].append(sum(seen[ngram]) / len(seen[ngram]))
        self.size, self.after, self.discounts = size, defaultdict(dict), {}
        for ngram, weights in seen.items():
            self.after[ngram[:-1]][ngram[-1]] = weights
        for n in range(1, order + 1):
            have = Counter(len(weights) for ngram, weights in seen.items() if len(ngram) == n)
            self.discounts[n] = [0.5, 1, 1.5]
            if all(have[c] for c in (1, 2, 3, 4)):
                y = have[1] / (have[1] + 2 * have[2])
                estimates = [c - (c + 1) * y * have[c + 1] / have[c] for c in (1, 2, 3)]
                self.discounts[n] = estimates if min(estimates) > 0 else self.discounts[n]

    def probability(self, context, word):
        lower = self.probability(context[1:], word) if context else 1 / self.size
        if not (after := self.after.get(context)):
            return lower
        discounts = self.discounts[len(context) + 1]
        left = {w: sum(s) * (1 - discounts[min(len(s), 3) - 1] / len(s)) for w, s in after.items()}
        total = sum(map(sum, after.values()))
        return left.get(word, 0) / total + (1 - sum(left.values()) / total) * lower


def contexts(order, count=12):
    for words in [*sentences(count, seed=1), *sentences(count, seed=99)]:
        for end in range(len(words) + 1):
            yield (EDGE, *words[:end])[1 - order :]


def distributions(model):
    ids = {word: number for number, word in enumerate(model.vocabulary)}
    for context in contexts(model.ngrams.order):
        matches = model.ngrams.matches([ids.get(word, markers.UNKNOWN) for word in context])
        yield context, matches, all_scores(model, matches)


@pytest.mark.parametrize(("order", "weight"), [(2, 1), (3, 1), (4, 1), (5, 1), (4, 3.5)])
def test_kneser_ney_equals_the_reference(tmp_path, order, weight):
    one, two = list(sentences(600, seed=1)), list(sentences(300, seed=2))
    model = trained(tmp_path, as_text(one), as_text(two), order=order, weights={"*-1.txt": weight})
    words = list(model.vocabulary)[markers.SENTENCE :]
    weighted = [(1, line) for line in one] + [(weight, line) for line in two]
    reference = Reference(weighted, order, len(words))
    for context, _, scores in distributions(model):
        expected = [reference.probability(context, word) for word in words[::9]]
        assert scores[markers.SENTENCE :: 9] == pytest.approx(expected, rel=0.016)


@settings(max_examples=20)
@given(
    st.sampled_from([1, 3, 60, 3000]),
    st.integers(2, 5),
    st.sampled_from(["kneser-ney", "absolute"]),
    st.sampled_from([20_000, 10**6]),
    st.integers(1, 3),
)
def test_each_context_sums_to_one(tmp_path_factory, length, order, smoothing, size, least):
    settings = {"order": order, "smoothing": smoothing, "least_counts": [least] * (order - 1)}
    text = as_text(sentences(length, seed=1))
    model = trained(tmp_path_factory.mktemp("sum"), text, size=size, **settings)
    assert model.file.path.stat().st_size <= size
    for _, matches, scores in distributions(model):
        assert scores.sum() == pytest.approx(1, abs=0.01)
        assert model.ngrams.score(matches, len(scores) - 1) == pytest.approx(scores[-1], rel=1e-4)


def test_stupid_backoff_is_relative_frequency_times_two_fifths(tmp_path):
    model = trained(tmp_path, "aa bb.\naa bb.\naa cc.\n", smoothing="stupid", order=2)
    aa, bb, cc = (model.vocabulary.identify(word)[0] for word in ("aa", "bb", "cc"))
    scores = all_scores(model, model.ngrams.matches([aa]))
    assert scores[[bb, cc, aa]] == pytest.approx([2 / 3, 1 / 3, 0.4 * 3 / 9], rel=0.01)
    assert model.header["normalised"] is False


def test_pruning_keeps_what_matters_and_fills_the_size(tmp_path):
    text = as_text(sentences(4000)) + "alpha beta gamma delta.\nomega beta gamma zeta.\n" * 30
    model = trained(tmp_path, text, size=40_000)
    assert 34_000 < model.file.path.stat().st_size <= 40_000
    *context, delta = (model.vocabulary.identify(w)[0] for w in "alpha beta gamma delta".split())
    assert model.ngrams.score(model.ngrams.matches(context), delta) > 0.8
