"""store-1.sqlite3 was written by foretype 0.1.0, and the expected values are what that read."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from foretype.engine import ForetypeError, Profile
from foretype.engine.personal.store import migration

SUCCESSORS = {
    ("ask",): {"Quorbel": 1},
    ("about",): {"it": 2},
    (".", "ask"): {"Quorbel": 1},
    ("the", "dog"): {"barks": 1, "sleeps": 1},
    ("dog",): {"barks": 1, "sleeps": 1},
    ("it", ","): {"please": 1},
    ("<number>",): {"dogs": 1},
    (".",): {"we": 1, "then": 1, "ask": 2, "the": 2, "best": 1, "tell": 1, "Ngozi": 1},
}


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copyfile(Path(__file__).with_name("store-1.sqlite3"), tmp_path / "store"))


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


@pytest.mark.parametrize(("mode", "version_after"), [(0o600, 2), (0o400, 1)])
def test_a_released_store_opens_whole(old, mode, version_after):
    old.chmod(mode)
    profile = Profile(old)
    assert {c: dict(profile.successors("en", c)) for c in SUCCESSORS} == SUCCESSORS
    assert profile.words("en").items() >= {"Quorbel": 3, "about": 3, "Marmotglen": 1}.items()
    assert profile.words("de").items() >= {"Essen": 1, "essen": 1, "aber": 1}.items()
    assert ("en", "Wexbord", 1, False) in profile.inventory().words
    assert profile.is_forgotten("Zorblatt") and profile.is_allowed("bollocks")
    assert version(old) == version_after


def test_learning_goes_on_from_the_old_counts(old):
    profile = Profile(old)
    assert profile.learn("The dog barks. Call Wexbord. Meet Wexbord.", "en", source="a") == 2
    assert profile.learn("The dog barks.", "en", source="a") == 0
    assert profile.learn("The dog barks.", "en", source="b") == 1
    assert profile.successors("en", ("dog",)) == [("barks", 2), ("sleeps", 1)]
    assert profile.successors("en", ("ask",)) == [("Quorbel", 1), ("Wexbord", 1)]
    profile.forget("Quorbel")
    assert b"uorbel" not in old.read_bytes()


def test_a_migration_that_fails_changes_nothing(old, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    before = old.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(ForetypeError, match="No space"):
        patch.setattr(migration, "put_segment", fail)
        Profile(old).learn("Hello there.", "en")
    assert old.read_bytes() == before
    assert Profile(old).words("en")["Quorbel"] == 3
