"""Runs a user's SQL query in a child process that has no files, no network and bounded memory."""

from typing import TYPE_CHECKING, Any, NamedTuple

from mdcr_explore import limits
from mdcr_explore.store.query_process import ask
from mdcr_explore.store.query_worker import Request
from mdcr_explore.store.tables import Tables

if TYPE_CHECKING:
    import pandas as pd


class Rows(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]


def query_rows(tables: Tables, sql: str, rows: int | None = None, seconds: float | None = None) -> Rows:
    """Returns plain Python values, so that large integers stay exact."""
    columns, *batches = ask(Request(tables, sql, limits.QUERY_MEMORY, most_rows=rows), seconds)
    return Rows(columns, [row for batch in batches for row in batch])


def query_dataframe(tables: Tables, sql: str) -> "pd.DataFrame":
    import pandas as pd

    batches: list[pd.DataFrame] = ask(Request(tables, sql, limits.QUERY_MEMORY, as_dataframes=True), None)
    if len(batches) == 1:
        return batches[0]
    # A batch in which a column of text is all NULL does not know that it is text.
    return pd.concat(batches, ignore_index=True).infer_objects()
