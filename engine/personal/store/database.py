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

from ...errors import ForetypeError
from .schema import APPLICATION, VERSION, create_tables, has_whole_schema

FAILURES = (ForetypeError, sqlite3.Error, OSError, UnicodeDecodeError)  # the last: a bad schema
_OLDEST_SQLITE = (3, 16)  # the first whose pragmas can be read as tables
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
            if (version := self._version(connection)) and version < VERSION:
                self._upgrade(connection)
            self._ready = version > 0
        return self._connection if self._ready else None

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
            connection.execute("PRAGMA cache_size = -16000")  # kB; once full, readers must wait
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
        except FAILURES as error:
            raise self.explain(error) from None
        finally:
            if self._connection:
                self._connection.execute("PRAGMA busy_timeout = 0")

    def _create(self) -> sqlite3.Connection | None:
        self._check_sqlite()
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(0o600)  # the journal takes the same mode
        connection = self._connect()
        if self.read_only:
            raise self.error("read-only")
        return connection

    def _connect(self) -> sqlite3.Connection | None:
        """None if there is no file. The user may delete or replace it at any time."""
        try:
            status = os.stat(self.path)  # noqa: PTH116 (quicker, and done for every word)
        except FileNotFoundError:
            self.close()
            return None
        if (identity := (status.st_ino, status.st_mode)) != self._identity:
            self.close()
            self._check_sqlite()
            if not stat.S_ISREG(status.st_mode):
                raise self.error("not a regular file")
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

    def _check_sqlite(self) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            found, needed = (
                ".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, _OLDEST_SQLITE)
            )
            raise ForetypeError(f"learning needs SQLite {needed} or later; this Python has {found}")

    def _version(self, connection: sqlite3.Connection) -> int:
        """0 for an empty file."""
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if not tables:
            return 0
        if application != APPLICATION:
            raise self.error("another program's database")
        if version > VERSION:
            raise self.error(f"of version {version}, newer than {VERSION}; upgrade foretype")
        if version < 1 or (version == VERSION and not has_whole_schema(connection)):
            raise self.error(_DAMAGED)
        return int(version)

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        """A file that may not be changed is read through a copy in memory."""
        if self.read_only:
            copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
            connection.backup(copy)
            connection.close()
            self._connection = copy
            self._prepare(copy)
        else:
            with self.writing(scrub=True):
                pass

    def _prepare(self, connection: sqlite3.Connection) -> None:
        if not (version := self._version(connection)):
            create_tables(connection)
        elif not self._verified and connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise self.error(_DAMAGED)
        elif version < VERSION:
            from .migration import migrate

            migrate(connection)
        self._verified = True


def is_lock(error: Exception) -> bool:
    return _primary_code(error) == sqlite3.SQLITE_BUSY


def _primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
