import itertools
import signal
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from program import refusal

from foretype.engine import ForetypeError, Profile

NAMES = ["".join(letters) for letters in itertools.product("bdfglmnprv", "aeiou", "lmnrv", "aeo")]


def test_reading_creates_nothing(profile):
    assert (profile.words("en"), profile.successors("en", (".",))) == ({}, [])
    assert not profile.is_forgotten("the")
    assert profile.trouble is None
    assert not profile.path.parent.exists()


def test_only_the_owner_may_read_the_store(profile):
    profile.learn("Hello there.", "en")
    assert stat.S_IMODE(profile.path.stat().st_mode) == 0o600


def test_the_revision_follows_every_change_and_nothing_else(profile):
    other = Profile()
    revisions = [profile.revision()]
    for change in (
        lambda: other.learn("One dog.", "en"),
        lambda: other.learn("Two dogs.", "en"),
        lambda: profile.learn("Three dogs.", "en"),
        lambda: other.forget("dog"),
        profile.path.unlink,
    ):
        change()
        revisions.append(profile.revision())
        assert profile.revision() == revisions[-1]
    assert len(set(revisions)) == len(revisions)
    assert profile.learn("One dog.", "en") == 1


def test_several_writers_lose_nothing(profile):
    def write(names):
        own = Profile(patience=60)
        for name in names:
            own.learn(f"Ask {name}.", "en")

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(write, [NAMES[:8], NAMES[8:16], NAMES[4:12]]))
    assert profile.words("en")["ask"] == 16


def test_a_crash_while_writing_changes_nothing(profile):
    profile.learn("Hello there.", "en")
    crash = f"""
import os, pathlib
from foretype.engine.personal.store.database import Database
with Database(pathlib.Path({str(profile.path)!r}), 0).writing() as connection:
    connection.execute("PRAGMA cache_size = 1")
    connection.execute("DELETE FROM spellings")
    connection.executemany("INSERT INTO counted VALUES (?, 0)", zip(range(20_000)))
    os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", crash]).returncode == -signal.SIGKILL
    assert profile.words("en") == {"hello": 1, "there": 1}
    assert profile.inventory().sentences == 1


def test_a_lock_is_reported_and_passes():
    profile = Profile(patience=0)
    profile.learn("Hello there.", "en")
    profile.forget("much")
    before = profile.revision()
    with closing(sqlite3.connect(profile.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert profile.successors("en", ("hello",)) == []
        assert "locked" in profile.trouble
        assert profile.is_forgotten("much")
        with pytest.raises(ForetypeError, match="locked"):
            profile.learn("Goodbye.", "en")
    assert profile.revision() != before
    assert profile.trouble is None
    assert profile.successors("en", ("hello",)) == [("there", 1)]


def test_an_old_sqlite_is_named_as_the_cause(profile, monkeypatch):
    profile.learn("Hello there.", "en")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 7, 17))
    older = Profile()
    assert older.words("en") == {}
    assert "3.7.17" in older.trouble
    with pytest.raises(ForetypeError, match=r"needs SQLite 3\.16"):
        older.learn("Goodbye.", "en")


def test_damaged_phrases_are_never_offered(profile):
    profile.learn("Hello there.", "en")
    with closing(sqlite3.connect(profile.path)) as connection, connection:
        connection.execute("UPDATE phrases SET packed = zeroblob(length(packed))")
    other = Profile()
    assert other.successors("en", ("hello",)) == []
    assert "damaged" in other.trouble


def replacing(old, new):
    return lambda path: path.write_bytes(path.read_bytes().replace(old, new))


def run_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(statement)

    return change


@pytest.mark.parametrize(
    ("spoil", "state"),
    [
        (lambda path: path.write_bytes(b"my notes\n" * 500), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (replacing(b"TABLE spellings", b"TABLE spel\xffings"), "damaged"),
        (replacing(b"clock INTEGER", b"clock INTEGEQ"), "damaged"),
        (run_sql("PRAGMA user_version = 99"), "newer"),
        (run_sql("PRAGMA application_id = 7"), "another program's"),
        (lambda path: path.chmod(0o400), "read-only"),
    ],
)
def test_an_unusable_store_is_reported_and_left_as_it_is(profile, spoil, state):
    profile.learn("Hello there.", "en")
    profile.close()
    spoil(profile.path)
    before = profile.path.read_bytes()
    profile.words("en")
    assert state in profile.trouble
    assert profile.revision() == profile.revision()
    for change in (lambda: profile.learn("Goodbye.", "en"), profile.erase):
        with pytest.raises(ForetypeError, match=state):
            change()
    assert state in refusal("forget", "hello")
    assert profile.path.read_bytes() == before


def test_a_full_store_drops_the_rarest_and_oldest(tmp_path):
    profile = Profile(tmp_path / "words", most_bytes=120_000)
    profile.learn("Dear friend, hello. Dear friend, goodbye. Dear friend, thanks.", "en")
    for verb in ("Ask", "Tell", "Call", "Meet", "Thank", "Greet"):
        profile.learn(" ".join(f"{verb} {verb}{name}." for name in NAMES[:300]), "en")
    assert profile.path.stat().st_size < 200_000
    assert profile.successors("en", ("dear",)) == [("friend", 3)]
    stored = {word.word for word in profile.inventory().words}
    assert f"Greet{NAMES[299]}" in stored
    assert f"Ask{NAMES[0]}" not in stored
