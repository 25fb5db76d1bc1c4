"""The words near the cursor, each a vote for its coming again: this text's names and phrases."""

import numpy as np

from ...model.packing import Scores
from ...text.markers import FIRST_WORD, UNKNOWN
from ..context import Context
from .modelled import chances_by
from .source import Evidence, Source, Votes

# How many sightings the probabilities so far are worth, after one, two, three and four tokens.
_TRUST = (8, 2.5, 1.5, 1)
_SCALE = 1e4  # brings the logarithms of probabilities near 0


class NearbyWords(Source):
    name = "nearby"

    def expect(self, context: Context, evidence: Evidence) -> Votes:
        tokens = np.concatenate([context.following, context.history])
        known, size = context.symbols.within_model(tokens), len(tokens)
        # Whether the same token stood one, two and three places before it as does now.
        follows = np.zeros((3, size), bool)
        for back in range(1, min(4, size)):
            follows[back - 1, back:] = tokens[:-back] == tokens[-back]
        follows_two = follows[0] & follows[1]
        flags = {
            "follows_last": follows[0],
            "follows_second_last": follows[1],
            "follows_third_last": follows[2],
            "follows_last_two": follows_two,
            "follows_last_three": follows_two & follows[2],
            "unknown": tokens != known,
            "is_last": tokens == tokens[-1],
        }
        distinct, which, counts = np.unique(tokens, return_inverse=True, return_counts=True)
        # To the model, the words that it lacks are all one.
        of_model = np.append(distinct[distinct < context.symbols.known], np.int32(UNKNOWN))
        frequencies = context.model.vocabulary.frequencies.take(known) * _SCALE
        amounts = {
            "count": counts.take(which),
            "age": np.arange(size, 0, -1),
            "frequency": frequencies,
            "by_ngrams": chances_by("ngrams", evidence).of(of_model).take(which, mode="clip")
            * _SCALE,
            "by_network": chances_by("network", evidence).of(of_model).take(which, mode="clip")
            * _SCALE,
            "last_frequency": frequencies[-1],
            "tokens": size,
            "one_word_matches": 1 + np.count_nonzero(follows[0]),
            "two_word_matches": 1 + np.count_nonzero(follows_two),
        }
        features = np.empty((len(flags) + len(amounts), size), np.float32)
        for row, values in zip(features, (flags | amounts).values(), strict=True):
            row[:] = values
        features[len(flags) :] = np.log(features[len(flags) :] + 1e-5) / 4
        voters = np.flatnonzero(tokens >= FIRST_WORD)
        return Votes(tokens.take(voters), (*flags, *amounts), features.take(voters, 1))

    def revise_marks(self, context: Context, marks: Scores) -> Scores:
        tokens = context.history
        places = np.arange(1, len(tokens))
        for back, trust in enumerate(_TRUST[: len(tokens)], 1):
            places = places[(places >= back) & (tokens[places - back] == tokens[-back])]
            seen = np.bincount(tokens[places].clip(0, FIRST_WORD), minlength=FIRST_WORD + 1)
            seen[UNKNOWN] = 0
            marks = ((seen[:-1] + trust * marks) / (len(places) + trust)).astype(np.float32)
        return marks
