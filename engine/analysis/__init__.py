"""Measures: what a corpus holds, and how well a model predicts a text."""

TYPED_WORDS = 20_000  # by an evaluation, unless it is told otherwise
