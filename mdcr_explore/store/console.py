"""Users' SQL: one query, in a process of its own that has no files, no network and bounded memory."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import duckdb

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.store import database
from mdcr_explore.store.query_process import ask
from mdcr_explore.store.query_worker import Request
from mdcr_explore.store.tables import Tables

if TYPE_CHECKING:
    import pandas as pd


class Rows(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]


@contextmanager
def time_limit(connection: database.Connection, seconds: float | None, what: str) -> Iterator[None]:
    """For our own queries only: DuckDB cannot be interrupted while it builds one huge value."""
    timer = threading.Timer(seconds or threading.TIMEOUT_MAX, connection.interrupt)
    timer.daemon = True
    timer.start()
    try:
        yield
    except duckdb.InterruptException as error:
        raise MdcrError(f"The {what} was stopped after {seconds:g} seconds.") from error
    finally:
        timer.cancel()


def query_rows(tables: Tables, sql: str, rows: int | None = None, seconds: float | None = None) -> Rows:
    """Plain Python values, so that an integer of any size stays one."""
    columns, *batches = ask(Request(tables, sql, limits.QUERY_MEMORY, most_rows=rows), seconds)
    return Rows(columns, [row for batch in batches for row in batch])


def query_dataframe(tables: Tables, sql: str) -> "pd.DataFrame":
    import pandas as pd

    batches: list[pd.DataFrame] = ask(Request(tables, sql, limits.QUERY_MEMORY, as_dataframes=True), None)
    if len(batches) == 1:
        return batches[0]
    # A batch in which a column of text is all NULL does not know that it is text.
    return pd.concat(batches, ignore_index=True).infer_objects()
