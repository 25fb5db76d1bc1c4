import pytest

from foretype.engine import Predictor


@pytest.fixture
def offers():
    """The three words that a new predictor gives."""

    def offers(text, language="en", after=""):
        return [s.text for s in Predictor.load(language).suggest(text, after=after)]

    return offers
