"""How DuckDB is opened and filled. Nothing here may reach the network for an extension."""

import re
from collections.abc import Mapping, Sequence
from operator import itemgetter
from pathlib import Path

import duckdb
import msgspec

Connection = duckdb.DuckDBPyConnection
Record = Mapping[str, object]
"""A row of a table, by column name."""

_SETTINGS: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "enable_external_file_cache": False,
}


def connect(path: Path | None = None, **settings: str | int) -> Connection:
    """A file that only this process is writing, or memory."""
    return duckdb.connect(str(path) if path else ":memory:", config={**_SETTINGS, **settings})


def read_sql(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def table_names(schema: str) -> list[str]:
    """Those that some SQL creates outside any named schema."""
    return re.findall(r"CREATE TABLE (\w+) ", schema)


def insert(connection: Connection, table: str, records: Sequence[Record]) -> None:
    if records:
        connection.execute(*insertion(table, column_types(connection, table), records))


def column_types(connection: Connection, table: str) -> dict[str, str]:
    return {column[0]: column[1] for column in connection.execute(f"DESCRIBE {table}").fetchall()}


def insertion(table: str, types: Mapping[str, str], records: Sequence[Record]) -> tuple[str, list[str]]:
    """A statement and its parameters. Each column is one JSON text, which is far quicker than binding every value."""
    try:
        columns = [msgspec.json.encode(list(map(itemgetter(name), records))).decode() for name in types]
    except KeyError:
        columns = []
    if not columns or max(map(len, records)) > len(types):
        stray = next(record for record in records if record.keys() != types.keys())
        raise ValueError(f"a row and the table {table} differ in {sorted(stray.keys() ^ types.keys())}")
    selections = []
    for column_type in types.values():
        # msgspec writes bytes as base64, and a JSON column's values are already text.
        column = f"unnest(CAST(?::JSON AS {'VARCHAR' if column_type in ('BLOB', 'JSON') else column_type}[]))"
        selections.append(f"from_base64({column})" if column_type == "BLOB" else column)
    return f"INSERT INTO {table} SELECT {', '.join(selections)}", columns
