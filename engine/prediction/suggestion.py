"""What a predictor returns."""

from typing import NamedTuple


class Suggestion(NamedTuple):
    """A word that replaces the caller's text from `start` to the cursor."""

    text: str
    start: int
    probability: float  # given the letters typed so far
    order: int  # of the longest stored n-gram that ends in the word; 0 if the model lacks it
