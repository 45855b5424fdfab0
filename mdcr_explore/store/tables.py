"""The tables that users query: the corpus's in their DuckDB file, and the runs' as views beside them."""

import copy
import glob
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import duckdb

from mdcr_explore.errors import FileError, MdcrError, NotFoundError
from mdcr_explore.store import database
from mdcr_explore.store.corpus_files import damaged
from mdcr_explore.store.records import Record

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

Parameters = Mapping[str, object]

_CORPUS_TABLES = database.table_names(database.read_sql("schema.sql"))
_REVIEW_SCHEMA = database.read_sql("review_schema.sql")
_REVIEW_TABLES = database.table_names(_REVIEW_SCHEMA)
_DAMAGE = (duckdb.IOException, duckdb.SerializationException, duckdb.InternalException, duckdb.FatalException)


@dataclass(slots=True)
class RunTables:
    """Says where the runs' rows are. Each table is the union of its Parquet files and its rows in memory."""

    schema: str
    files: dict[str, list[Path]] = field(default_factory=lambda: defaultdict(list))
    in_memory: dict[str, list[Record]] = field(default_factory=lambda: defaultdict(list))

    @property
    def all_files(self) -> list[Path]:
        return [path for paths in self.files.values() for path in paths]


class Replacement(NamedTuple):
    """Rows that replace all the rows of some dialogues in one table."""

    dialogue_ids: list[str]
    rows: "pa.Table"


class Tables:
    """Read-only, and safe to share between threads."""

    def __init__(self, corpus_file: Path) -> None:
        self._corpus_file = corpus_file
        self._runs = RunTables("")
        self._replacements: Mapping[str, Replacement] = {}
        self._review: Mapping[str, list[Record]] = {}
        self._connection = self.connect()

    def __getstate__(self) -> dict[str, object]:
        """A copy that is sent to another process can only `connect`."""
        return {name: value for name, value in vars(self).items() if name != "_connection"}

    @property
    def names(self) -> list[str]:
        return _CORPUS_TABLES + database.table_names(self._runs.schema) + _REVIEW_TABLES

    def checked_name(self, name: str) -> str:
        if name not in self.names:
            raise NotFoundError(f"There is no table '{name}'. Tables: {', '.join(self.names)}.")
        return name

    def add_runs(self, runs: RunTables) -> None:
        """Adds the runs' views. It is apart from `__init__`, because scoring the runs reads the corpus's tables."""
        self._runs = runs
        with self.cursor() as cursor:
            _create_run_views(cursor, runs, {})

    def with_replacements(self, replacements: Mapping[str, Replacement]) -> "Tables":
        """Returns a copy whose public views use the replacements. The catalogue `corpus` stays as published."""
        tables = copy.copy(self)
        tables._replacements = replacements
        tables._connection = tables.connect()
        return tables

    def set_review(self, rows: Mapping[str, list[Record]]) -> None:
        """Updates the decisions and codes in place, since they change too often to reconnect.

        The caller holds a lock.
        """
        changed = [name for name in _REVIEW_TABLES if rows.get(name, []) != self._review.get(name, [])]
        if changed:
            with self.cursor() as cursor:
                cursor.begin()
                for name in changed:
                    cursor.execute(f"DELETE FROM {name}")
                    database.insert(cursor, name, rows.get(name, []))
                cursor.commit()
        self._review = rows

    def connect(self, **settings: str | int) -> database.Connection:
        """Opens the same tables on a new connection, whose settings the caller may change."""
        connection = database.connect(None, **settings)
        try:
            # Attaching read-only lets several processes share the file, which `connect(path)` does not.
            connection.execute("ATTACH ? AS corpus (READ_ONLY)", [str(self._corpus_file)])
            connection.execute(f"{_REVIEW_SCHEMA}; CREATE SCHEMA corrected")
            for name in _CORPUS_TABLES:
                _create_view(connection, name, f"FROM corpus.{name}", self._replacements.get(name))
            _create_run_views(connection, self._runs, self._replacements)
            for name, records in self._review.items():
                database.insert(connection, name, records)
        except duckdb.Error as error:
            raise self.damage(error) from error
        paths = list(map(str, self._runs.all_files))
        connection.execute("SET allowed_paths = ?::TEXT[]", [[*paths, *map(glob.escape, paths)]])
        return connection

    @contextmanager
    def cursor(self) -> Iterator[database.Connection]:
        try:
            with self._connection.cursor() as cursor:
                yield cursor
        except _DAMAGE as error:
            raise self.damage(error) from error

    def rows(self, sql: str, parameters: Parameters | None = None) -> list[tuple[Any, ...]]:
        with self.cursor() as cursor:
            return cursor.execute(sql, parameters).fetchall()

    def records(self, sql: str, parameters: Parameters | None = None) -> list[dict[str, Any]]:
        with self.cursor() as cursor:
            names = [column[0] for column in cursor.execute(sql, parameters).description]
            return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]

    def dataframe(self, sql: str, parameters: Parameters | None = None) -> "pd.DataFrame":
        with self.cursor() as cursor:
            return cursor.execute(sql, parameters).df()

    def long_dataframe(self, sql: str) -> "pd.DataFrame":
        """For many rows of text and floats. By way of Arrow, the text never becomes Python strings."""
        with self.cursor() as cursor:
            table: pd.DataFrame = cursor.sql(sql).to_arrow_table().to_pandas()
        return table

    def damage(self, error: Exception) -> MdcrError:
        """Turns DuckDB's failure to read a file into an error that tells the user what to do."""
        if scores := next((path for path in self._runs.all_files if path.name in str(error)), None):
            return FileError(
                scores, "stored scores cannot be read. Delete the file if it is there, and try again"
            )
        return damaged(self._corpus_file, error)


def _create_run_views(
    connection: database.Connection, runs: RunTables, replacements: Mapping[str, Replacement]
) -> None:
    if not runs.schema:
        return
    connection.execute(f"CREATE SCHEMA in_memory; USE in_memory; {runs.schema}; USE main")
    for name in database.table_names(runs.schema):
        database.insert(connection, f"in_memory.{name}", runs.in_memory.get(name, []))
        rows = f"FROM in_memory.{name}"
        if files := runs.files.get(name):
            paths = _literals(glob.escape(str(path)) for path in files)
            rows = f"FROM read_parquet([{paths}], hive_partitioning = false) UNION ALL {rows}"
        _create_view(connection, name, rows, replacements.get(name))


def _create_view(
    connection: database.Connection, name: str, rows: str, replacement: Replacement | None
) -> None:
    if replacement:
        connection.register("replacement", replacement.rows)
        connection.execute(f"CREATE TABLE corrected.{name} AS FROM replacement")
        connection.unregister("replacement")
        kept = f"FROM ({rows}) WHERE dialogue_id NOT IN ({_literals(replacement.dialogue_ids)})"
        rows = f"{kept} UNION ALL FROM corrected.{name}"
    connection.execute(f"CREATE VIEW {name} AS {rows}")


def _literals(texts: Iterable[str]) -> str:
    """Quotes the texts as SQL strings, because a view cannot have bound parameters."""
    return ", ".join("'{}'".format(text.replace("'", "''")) for text in texts)
