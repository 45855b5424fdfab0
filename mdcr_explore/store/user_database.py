"""The SQLite file that holds notes, bookmarks, tours, decisions, codes and filters. No rebuild touches it."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from mdcr_explore.errors import FileError
from mdcr_explore.files import cause_of, replacing
from mdcr_explore.store.database import read_sql
from mdcr_explore.store.user_migration import migrate_from_format_1

USER_FORMAT = 2
_CLOCK_TICK_SECONDS = 2
"""The coarsest resolution that any file system has for modification times."""


class UserDatabase:
    def __init__(self, root: Path) -> None:
        self.path = root / "notes.sqlite"
        self._open = threading.local()

    def stamp(self) -> object:
        """Returns a value that changes whenever the file does.

        Just after a write, another write could get the same time, so every call then returns a different value.
        """
        try:
            status = self.path.stat()
        except OSError:
            return None
        is_settled = abs(time.time() - status.st_mtime) > _CLOCK_TICK_SECONDS
        return (status.st_ino, status.st_size, status.st_mtime_ns) if is_settled else object()

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        if not self.path.exists():
            return []
        try:
            with self._connect() as connection:
                return connection.execute(sql, parameters).fetchall()
        except FileError:
            # Format 1 cannot be migrated in place on a full or read-only disk, and must still be readable.
            with suppress(sqlite3.Error, OSError), closing(sqlite3.connect(":memory:")) as copy:
                if self._copy_format_1(copy):
                    migrate_from_format_1(copy, self.path.parent / "runs")
                    return copy.execute(sql, parameters).fetchall()
            raise

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Takes the write lock at once, so that what is read inside is still true at the commit.

        A transaction that this thread starts inside it is part of it.
        """
        if outer := getattr(self._open, "connection", None):
            yield outer
            return
        with self._connect() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            self._open.connection = connection
            try:
                yield connection
            finally:
                self._open.connection = None

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        try:
            if not self.path.exists():
                self._create()
            with closing(sqlite3.connect(self.path, timeout=20, isolation_level=None)) as connection:
                if (found := _format_of(connection)) > USER_FORMAT:
                    raise FileError(self.path, f"it has format {found}, from a newer mdcr-explore")
                if found < USER_FORMAT:
                    self._migrate(connection)
                connection.execute("PRAGMA foreign_keys = ON")
                yield connection
        except sqlite3.Error as error:
            raise FileError(self.path, f"notes cannot be read or saved: {error}") from error
        except OSError as error:
            raise FileError(self.path, f"notes cannot be read or saved: {cause_of(error)}") from error

    def _migrate(self, connection: sqlite3.Connection) -> None:
        # Format 1 had a write-ahead log, with which even reading needs a disk that can be written to.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = DELETE")
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Another process may have done it while this one waited for the lock.
            if _format_of(connection) == 1:
                migrate_from_format_1(connection, self.path.parent / "runs")
                connection.execute(f"PRAGMA user_version = {USER_FORMAT}")

    def _copy_format_1(self, copy: sqlite3.Connection) -> bool:
        """Copies the database without locking it, and returns whether it has format 1.

        `immutable` would skip the write-ahead log, so it is used only if that is empty.
        """
        log = Path(f"{self.path}-wal")
        access = "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"
        with closing(sqlite3.connect(f"{self.path.as_uri()}?{access}", uri=True)) as original:
            original.backup(copy)
        return _format_of(copy) == 1

    def _create(self) -> None:
        with FileLock(self.path.with_suffix(".lock")):
            if self.path.exists():
                return
            with replacing(self.path) as scratch, closing(sqlite3.connect(scratch)) as connection:
                connection.executescript(read_sql("user_schema.sql"))
                connection.execute(f"PRAGMA user_version = {USER_FORMAT}")


def _format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
