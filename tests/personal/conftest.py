import pytest

from foretype.engine import Profile


@pytest.fixture
def profile():
    """The store that the commands use, too."""
    profile = Profile()
    yield profile
    profile.close()


@pytest.fixture
def stored(profile):
    """Gives every stored word, offered or not, in lower case."""
    return lambda: {word.word.lower() for word in profile.inventory().words}


@pytest.fixture
def thrice():
    """A text with something in three different sentences."""
    return lambda word: f"We met {word} today. Then {word} left early. Ask {word} about it."
