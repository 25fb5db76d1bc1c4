"""These tests need the extra `large`, and are left out without it."""

import shutil

import pytest

from foretype.engine import ForetypeError, Predictor
from foretype.engine.large import shelf
from foretype.engine.progress import Progress

try:
    shelf.require_extra()
except ForetypeError:
    collect_ignore_glob = ["*"]


@pytest.fixture
def add():
    """Adds a model as trusted in English, which a random one would never be found to be."""
    from foretype.engine.large.adding import add_folder

    return lambda folder: add_folder(folder, lambda *_: {"en": 1.0, "de": 0.0}, Progress())


@pytest.fixture
def published(tmp_path):
    from pretrained import publish

    return publish(tmp_path / "Tiny")


@pytest.fixture(scope="session")
def kept(tmp_path_factory):
    return tmp_path_factory.mktemp("kept")


@pytest.fixture
def tiny(add, published, kept):
    """The added model "Tiny". Its tokens for the English words are worked out only once."""
    prepared = add(published)
    if not any(kept.iterdir()):
        Predictor.load("en", large="Tiny").suggest("")
        shutil.copy(next(prepared.folder.glob("*.npy")), kept)
    shutil.copytree(kept, prepared.folder, dirs_exist_ok=True)
    return prepared
