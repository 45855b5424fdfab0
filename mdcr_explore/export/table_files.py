"""The workspace's tables as Parquet, CSV or one DuckDB file."""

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
from mdcr_explore.store.tables import Tables

# DuckDB reads the files of older versions, but not those of newer ones.
_OLDEST_CLIENT = "v1.0.0"


def table_bytes(tables: Tables, name: str, table_format: Literal["parquet", "csv"]) -> bytes:
    with tables.cursor() as cursor:
        result = cursor.sql(f"FROM {tables.checked_name(name)}")
        if table_format == "csv":
            return csv_file(result.columns, result.fetchall())
        out = io.BytesIO()
        parquet.write_table(result.to_arrow_table(), out)
        return out.getvalue()


def write_database(tables: Tables, names: Sequence[str], path: Path) -> None:
    """The tables are copied, so the file needs nothing of the workspace."""
    with replacing(path) as scratch:
        try:
            with tables.connect(temp_directory="") as connection:
                options = f"STORAGE_VERSION '{_OLDEST_CLIENT}'"
                connection.execute(f"ATTACH ? AS exported ({options})", [str(scratch.absolute())])
                for name in map(tables.checked_name, names):
                    connection.execute(f"CREATE TABLE exported.{name} AS FROM {name}")
                connection.execute("CHECKPOINT exported")
        except (duckdb.IOException, duckdb.FatalException, duckdb.TransactionException) as error:
            raise FileError(path, f"cannot be written: {error}") from error
        finally:
            with suppress(OSError):
                Path(f"{scratch}.wal").unlink()
