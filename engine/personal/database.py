"""The SQLite file: opening it, writing to it safely, and saying what is wrong with it.

It keeps a rollback journal. A write-ahead log would hold on to forgotten words, and readers
would have to create files.
"""

import os
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import ForetypeError

APPLICATION, VERSION = int.from_bytes(b"FTyp"), 1

# `seen` is the value of `clock` when a row was last learnt from.
_SCHEMA = f"""
    CREATE TABLE store (salt BLOB NOT NULL, clock INTEGER NOT NULL);
    CREATE TABLE sentences (hash INTEGER PRIMARY KEY, seen);
    CREATE TABLE tokens (id INTEGER PRIMARY KEY, language, key, UNIQUE (key, language));
    CREATE TABLE spellings (id INTEGER PRIMARY KEY, token INTEGER, form, first,
        count, sentences, seen, offered, UNIQUE (token, form, first));
    CREATE TABLE phrases (last INTEGER, older INTEGER, spelling INTEGER, count, seen,
        PRIMARY KEY (last, older, spelling)) WITHOUT ROWID;
    CREATE INDEX commonest ON phrases (last, older, count);
    CREATE TABLE forgotten (hash INTEGER PRIMARY KEY);
    CREATE TABLE allowed (key PRIMARY KEY, form) WITHOUT ROWID;
    INSERT INTO store VALUES (randomblob(16), 0);
    PRAGMA application_id = {APPLICATION};
    PRAGMA user_version = {VERSION}
"""
_DAMAGED = "damaged; delete it to start afresh"
_STATES = {
    sqlite3.SQLITE_BUSY: "locked by another program",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_FULL: "on a full disk",
    sqlite3.SQLITE_CANTOPEN: "not accessible",
    sqlite3.SQLITE_IOERR: "not accessible; is the disk full?",
}


class Database:
    def __init__(self, path: Path, patience: float) -> None:
        self.path = path.absolute()
        self._patience = patience
        self.read_only = False
        self._connection: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._ready = self._verified = False
        self._changes = 0  # SQLite counts only those that other connections make

    def revision(self) -> object:
        connection = self.reader()
        others = connection and connection.execute("PRAGMA data_version").fetchone()
        return self._changes, others

    def reader(self) -> sqlite3.Connection | None:
        """None while nothing is stored. Its queries fail at once rather than wait for a lock."""
        connection = self._connect()
        if connection and not self._ready:
            self._ready = self._has_tables(connection)
        return connection if self._ready else None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """Like `reader`, for a caller who would rather wait, and must know of failure."""
        with self._patiently(self._connect):
            yield self.reader()

    @contextmanager
    def writing(self, scrub: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. With `scrub`, no byte of what it deletes stays in the file."""
        with self._patiently(self._create) as connection:
            assert connection
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("PRAGMA temp_store = MEMORY")  # no copies in a shared folder
            connection.execute("PRAGMA cache_size = -16000")  # spilling locks readers out
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                self._prepare(connection)
                yield connection
            self._changes += 1
            if scrub:  # secure_delete misses the stale copies that moving rows leaves behind
                connection.execute("VACUUM")
            connection.execute("PRAGMA cache_size = -2000")

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._changes += 1
        self._connection = self._identity = None
        self.read_only = self._ready = self._verified = False

    def explain(self, error: Exception) -> ForetypeError:
        if isinstance(error, ForetypeError):
            return error
        if isinstance(error, OSError):
            return self.error(f"not accessible ({error.strerror})")
        return self.error(_STATES.get(_primary_code(error), _DAMAGED))

    def error(self, state: str) -> ForetypeError:
        return ForetypeError(f"the store of learnt words is {state} ({self.path})")

    @contextmanager
    def _patiently(
        self, connect: Callable[[], sqlite3.Connection | None]
    ) -> Iterator[sqlite3.Connection | None]:
        try:
            connection = connect()
            if connection:
                connection.execute(f"PRAGMA busy_timeout = {self._patience * 1000:.0f}")
            yield connection
        except (sqlite3.Error, OSError) as error:
            raise self.explain(error) from None
        finally:
            if self._connection:
                self._connection.execute("PRAGMA busy_timeout = 0")

    def _create(self) -> sqlite3.Connection | None:
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(0o600)  # the journal takes the same mode
        connection = self._connect()
        if self.read_only:
            raise self.error("read-only")
        return connection

    def _connect(self) -> sqlite3.Connection | None:
        """Follows the path: the user may delete or replace the file at any time."""
        try:
            status = os.stat(self.path)  # noqa: PTH116 (quicker, and done for every word)
        except FileNotFoundError:
            self.close()
            return None
        if (identity := (status.st_ino, status.st_mode)) != self._identity:
            self.close()
            self.read_only = not (status.st_mode & stat.S_IWUSR and os.access(self.path, os.W_OK))
            self._connection = sqlite3.connect(
                f"{self.path.as_uri()}?mode={'ro' if self.read_only else 'rw'}",
                uri=True,
                timeout=0,
                isolation_level=None,
                check_same_thread=False,
            )
            self._identity = identity
        return self._connection

    def _has_tables(self, connection: sqlite3.Connection) -> bool:
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != APPLICATION:
            raise self.error("another program's database")
        if version > VERSION:
            raise self.error(f"of version {version}, newer than {VERSION}; upgrade foretype")
        return bool(tables)

    def _prepare(self, connection: sqlite3.Connection) -> None:
        if not self._has_tables(connection):
            for statement in _SCHEMA.split(";"):  # executescript would commit first
                connection.execute(statement)
        elif not self._verified and connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise self.error(_DAMAGED)
        self._verified = True


def is_lock(error: Exception) -> bool:
    return _primary_code(error) == sqlite3.SQLITE_BUSY


def _primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
