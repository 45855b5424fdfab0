"""The SQLite file that holds notes, tags, bookmarks and tours. No rebuild touches it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock

from mdcr_explore.errors import FileError
from mdcr_explore.files import cause_of, replacing
from mdcr_explore.store.database import read_sql

NOTEBOOK_FORMAT = 1


class Notebook:
    def __init__(self, root: Path) -> None:
        self.path = root / "notes.sqlite"

    def rows(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        if not self.path.exists():
            return []
        with self._connect() as connection:
            return connection.execute(sql, parameters).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Takes the write lock at once, so that what is read inside is still true at the commit."""
        with self._connect() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        try:
            if not self.path.exists():
                self._create()
            with closing(sqlite3.connect(self.path, timeout=20, isolation_level=None)) as connection:
                if (found := connection.execute("PRAGMA user_version").fetchone()[0]) > NOTEBOOK_FORMAT:
                    raise FileError(self.path, f"it has format {found}, from a newer mdcr-explore")
                connection.execute("PRAGMA foreign_keys = ON")
                yield connection
        except sqlite3.Error as error:
            raise FileError(self.path, f"notes cannot be read or saved: {error}") from error
        except OSError as error:
            raise FileError(self.path, cause_of(error)) from error

    def _create(self) -> None:
        with FileLock(self.path.with_suffix(".lock")):
            if self.path.exists():
                return
            with replacing(self.path) as scratch, closing(sqlite3.connect(scratch)) as connection:
                connection.executescript(read_sql("notebook.sql"))
                connection.execute(f"PRAGMA user_version = {NOTEBOOK_FORMAT}")
                connection.execute("PRAGMA journal_mode = WAL")
