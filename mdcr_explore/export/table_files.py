"""Writes the workspace's tables as Parquet, CSV or one DuckDB file."""

import io
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

import duckdb
from pyarrow import parquet

from mdcr_explore.errors import FileError
from mdcr_explore.export.csv import csv_file
from mdcr_explore.files import replacing
from mdcr_explore.store.database import Connection
from mdcr_explore.store.snapshot import Snapshot

# DuckDB reads the files of older versions, but not those of newer ones.
_OLDEST_CLIENT = "v1.0.0"


def table_bytes(snapshot: Snapshot, name: str, table_format: Literal["parquet", "csv"]) -> bytes:
    with snapshot.tables.cursor() as cursor:
        result = _rows(cursor, snapshot, name)
        if table_format == "csv":
            return csv_file(result.columns, result.fetchall())
        out = io.BytesIO()
        parquet.write_table(result.to_arrow_table(), out)
        return out.getvalue()


def write_database(snapshot: Snapshot, names: Sequence[str], path: Path) -> None:
    """Copies the tables into a DuckDB file, which works without the workspace."""
    with replacing(path) as scratch:
        try:
            with snapshot.tables.connect(temp_directory="") as connection:
                options = f"STORAGE_VERSION '{_OLDEST_CLIENT}'"
                connection.execute(f"ATTACH ? AS exported ({options})", [str(scratch.absolute())])
                for name in names:
                    _rows(connection, snapshot, name).create(f"exported.main.{name}")
                connection.execute("CHECKPOINT exported")
        except (duckdb.IOException, duckdb.FatalException, duckdb.TransactionException) as error:
            raise FileError(path, f"cannot be written: {error}") from error
        finally:
            with suppress(OSError):
                Path(f"{scratch}.wal").unlink()


def _rows(connection: Connection, snapshot: Snapshot, name: str) -> duckdb.DuckDBPyRelation:
    """Selects a table's rows. Under a coder's gold, a last column `corrected_by` names the coder."""
    rows = connection.sql(f"FROM {snapshot.tables.checked_name(name)}")
    if snapshot.coder is None:
        return rows
    return rows.select(
        duckdb.StarExpression(), duckdb.ConstantExpression(snapshot.coder).alias("corrected_by")
    )
