"""How DuckDB is opened and filled. Nothing here may reach the network for an extension."""

import base64
import re
from collections.abc import Sequence
from pathlib import Path

import duckdb
import msgspec

Connection = duckdb.DuckDBPyConnection

_OFFLINE: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
}


def connect(path: Path | None = None, **settings: str | int) -> Connection:
    """A file that only this process is writing, or memory."""
    return duckdb.connect(str(path) if path else ":memory:", config={**_OFFLINE, **settings})


def read_sql(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def literal(value: object) -> str:
    """A value as SQL text.

    Binding parameters makes DuckDB import pandas, which would cost the Dialogue page half a second
    at start. Text goes in as base64, so that no character of it is ever read as SQL.
    """
    match value:
        case None:
            return "NULL"
        case bool() | int() | float():
            return repr(value)
        case list() | tuple():
            return f"[{', '.join(map(literal, value))}]"
        case _:
            return f"decode(from_base64('{base64.b64encode(str(value).encode(errors='replace')).decode()}'))"


def quoted_path(path: Path) -> str:
    """For ATTACH and COPY, which take no expression."""
    return "'" + str(path).replace("'", "''") + "'"


def insert_rows(connection: Connection, table: str, rows: Sequence[Sequence[object]]) -> None:
    """Appends rows that are in the table's column order, handing them over as one JSON text a column."""
    if not rows:
        return
    types = [column[1] for column in connection.execute(f"DESCRIBE {table}").fetchall()]
    selections = []
    for column_type, values in zip(types, zip(*rows, strict=True), strict=True):
        text = msgspec.json.encode(values).decode().replace("'", "''")
        # msgspec writes bytes as base64, and a JSON column's values are already text.
        read_as = "VARCHAR" if column_type in ("BLOB", "JSON") else column_type
        column = f"unnest(CAST('{text}'::JSON AS {read_as}[]))"
        selections.append(f"from_base64({column})" if column_type == "BLOB" else column)
    connection.execute(f"INSERT INTO {table} SELECT {', '.join(selections)}")


def attach_corpus(connection: Connection, path: Path) -> list[str]:
    """Gives a connection in memory every public table, and returns their names.

    Attaching read-only lets several processes share the file, which `connect(path)` does not.
    """
    connection.execute(f"ATTACH {quoted_path(path)} AS corpus (READ_ONLY)")
    names = table_names("schema.sql")
    connection.execute("".join(f"CREATE VIEW {name} AS FROM corpus.{name};" for name in names))
    connection.execute(read_sql("run_schema.sql"))
    return names + table_names("run_schema.sql")


def table_names(schema_file: str) -> list[str]:
    return re.findall(r"CREATE TABLE (\w+) ", read_sql(schema_file))
