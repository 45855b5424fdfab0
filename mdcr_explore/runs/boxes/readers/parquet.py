"""Parquet, held to the size limit as it unpacks."""

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.runs.boxes.claims import excerpt
from mdcr_explore.runs.boxes.readers.row import Row, RowList, columns_of

_BATCH_ROWS = 256
_BYTES_PER_VALUE = 8


def read_parquet(file_name: str, content: bytes) -> list[Row]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    found = RowList(file_name)
    try:
        file = pq.ParquetFile(pa.BufferReader(content))
        headings = file.schema_arrow.names
        columns = {name: headings[at] for name, at in columns_of(file_name, "header", headings).items()}
        groups = [file.metadata.row_group(at) for at in range(file.metadata.num_row_groups)]
        chunks = [group.column(at) for group in groups for at in range(group.num_columns)]
        _check_unpacked(
            file_name, sum(max(c.total_uncompressed_size, c.num_values * _BYTES_PER_VALUE) for c in chunks)
        )
        # Every row of a batch may repeat one long dictionary entry.
        largest = max([1, *(chunk.total_uncompressed_size for chunk in chunks)])
        batch_rows, unpacked = min(_BATCH_ROWS, limits.PREDICTION_FILE_BYTES // largest), 0
        for batch in file.iter_batches(batch_rows, columns=list(columns.values())):
            unpacked += batch.nbytes
            _check_unpacked(file_name, unpacked)
            for record in batch.to_pylist():
                cells = {name: record[heading] for name, heading in columns.items()}
                found.add(Row(f"row {len(found.rows) + 1}", cells))
    except (pa.ArrowException, OSError, ValueError) as error:
        raise FileError(file_name, f"a damaged Parquet file: {excerpt(str(error), 200)}") from error
    return found.rows


def _check_unpacked(file_name: str, size: int) -> None:
    if size > limits.PREDICTION_FILE_BYTES:
        limit = limits.PREDICTION_FILE_BYTES // limits.MEGABYTE
        raise FileError(file_name, f"it unpacks to more than the limit of {limit} MB")
