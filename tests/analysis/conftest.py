import pytest

from foretype.engine.training.recipe import Recipe
from foretype.engine.training.train import train

TEXT = "The cat sleeps. The cat eats, then the dog barks. The café isn't open. A dog sleeps.\n"


@pytest.fixture
def trained(tmp_path):
    """Trains a tiny model and returns its path."""

    def trained(name="tiny", **settings):
        (tmp_path / "training.txt").write_text(TEXT)
        model = tmp_path / f"{name}.msgpack"
        train([tmp_path / "training.txt"], Recipe("en", **settings), model)
        return model

    return trained
