import pytest

from foretype.engine import Profile


@pytest.fixture
def profile():
    """The store that the commands use, too."""
    profile = Profile()
    yield profile
    profile.close()


@pytest.fixture
def thrice():
    """A text with something in three different sentences."""
    return lambda word: f"We met {word} today. Then {word} left early. Ask {word} about it."
