"""Opens, fills and times DuckDB databases. It never lets DuckDB download an extension."""

import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import duckdb

from mdcr_explore.errors import MdcrError
from mdcr_explore.store.records import Columns, Record, columns_of, json_text

Connection = duckdb.DuckDBPyConnection

_SETTINGS: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "enable_external_file_cache": False,
}


def connect(path: Path | None = None, **settings: str | int) -> Connection:
    """Opens a file that only this process writes to, or an in-memory database."""
    return duckdb.connect(str(path) if path else ":memory:", config={**_SETTINGS, **settings})


def read_sql(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def table_names(schema: str) -> list[str]:
    """Lists the tables that the SQL creates outside any named schema."""
    return re.findall(r"CREATE TABLE (\w+) ", schema)


def insert(connection: Connection, table: str, records: Sequence[Record]) -> None:
    if records:
        insert_columns(connection, table, columns_of(table, records))


def insert_columns(connection: Connection, table: str, columns: Columns) -> None:
    """Each column goes in as one JSON text, which is far quicker than binding every value."""
    relation = connection.table(table)
    types = dict(zip(relation.columns, map(str, relation.types), strict=True))
    if columns.keys() != types.keys():
        raise ValueError(f"the rows and the table {table} differ in {sorted(columns.keys() ^ types.keys())}")
    selections = []
    for name, column_type in types.items():
        # msgspec writes bytes as base64, and a JSON column's values are already text.
        encoded_type = "VARCHAR" if column_type in ("BLOB", "JSON") else column_type
        column = f'unnest(CAST("{name}"::JSON AS {encoded_type}[]))'
        selections.append(f"from_base64({column})" if column_type == "BLOB" else column)
    texts = [json_text(columns[name]) for name in types]
    # Outside a subquery, the planner would read each text as a constant, which takes twice as long.
    parameters = ", ".join(f'? AS "{name}"' for name in types)
    connection.execute(
        f"INSERT INTO {table} SELECT {', '.join(selections)} FROM (SELECT {parameters})", texts
    )


@contextmanager
def time_limit(connection: Connection, seconds: float, what: str) -> Iterator[None]:
    """Interrupts a query that runs too long.

    It is not enough for users' SQL, because DuckDB cannot be interrupted while it builds one huge value.
    """
    timer = threading.Timer(seconds, connection.interrupt)
    timer.daemon = True
    timer.start()
    try:
        yield
    except duckdb.InterruptException as error:
        raise MdcrError(f"The {what} was stopped after {seconds:g} seconds.") from error
    finally:
        timer.cancel()
