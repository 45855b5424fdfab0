"""Users' SQL: one SELECT, on a fresh connection that has no files, no network and a time limit."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import duckdb

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.store import database
from mdcr_explore.store.tables import Tables

if TYPE_CHECKING:
    import pandas as pd


class Rows(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]


@contextmanager
def time_limit(connection: database.Connection, seconds: float | None, what: str) -> Iterator[None]:
    timer = threading.Timer(seconds or threading.TIMEOUT_MAX, connection.interrupt)
    timer.daemon = True
    timer.start()
    try:
        yield
    except duckdb.InterruptException as error:
        raise MdcrError(f"The {what} was stopped after {seconds:g} seconds.") from error
    finally:
        timer.cancel()


def query_rows(tables: Tables, sql: str) -> Rows:
    with _select(tables, sql, None) as result:
        return Rows(result.columns, result.fetchall())


def query_dataframe(
    tables: Tables, sql: str, rows: int | None = None, seconds: float | None = None
) -> "pd.DataFrame":
    with _select(tables, sql, seconds) as result:
        dataframe: pd.DataFrame = (result if rows is None else result.limit(rows)).df()
        return dataframe


@contextmanager
def _select(tables: Tables, sql: str, seconds: float | None) -> Iterator[duckdb.DuckDBPyRelation]:
    with tables.connect(memory_limit=limits.QUERY_MEMORY, temp_directory="") as connection:
        connection.execute("SET enable_external_access = false; SET lock_configuration = true")
        try:
            statements = connection.extract_statements(sql)
            if len(statements) != 1 or statements[0].type != duckdb.StatementType.SELECT:
                raise MdcrError("Only a single SELECT can be run: the tables are read-only.")
            with time_limit(connection, seconds, "query"):
                yield connection.sql(statements[0].query)
        except duckdb.PermissionException as error:
            raise MdcrError("Queries have no access to files or the network.") from error
        except duckdb.Error as error:
            if isinstance(error, duckdb.IOException) and "checksum" in str(error):
                raise tables.damage(error) from error
            raise MdcrError(f"The query failed. {error}") from error
