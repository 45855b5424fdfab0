"""Reads Parquet, checking the size limit as it unpacks."""

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.runs.quoting import excerpt
from mdcr_explore.runs.rows.headings import Headings
from mdcr_explore.runs.rows.packed import BYTES_PER_VALUE, check_unpacked
from mdcr_explore.runs.rows.row import Row
from mdcr_explore.runs.rows.row_list import RowList

_BATCH_ROWS = 256


def read_parquet(headings: Headings, content: bytes) -> list[Row]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    file_name = headings.file_name
    found = RowList(headings)
    try:
        file = pq.ParquetFile(pa.BufferReader(content))
        columns = _wanted(headings, file.schema_arrow.names)
        groups = [file.metadata.row_group(at) for at in range(file.metadata.num_row_groups)]
        chunks = [group.column(at) for group in groups for at in range(group.num_columns)]
        check_unpacked(
            file_name, sum(max(c.total_uncompressed_size, c.num_values * BYTES_PER_VALUE) for c in chunks)
        )
        # Every row of a batch may repeat one long dictionary entry.
        largest = max([1, *(chunk.total_uncompressed_size for chunk in chunks)])
        batch_rows, unpacked = min(_BATCH_ROWS, limits.PREDICTION_FILE_BYTES // largest), 0
        for batch in file.iter_batches(batch_rows, columns=columns):
            unpacked += batch.nbytes
            check_unpacked(file_name, unpacked)
            for record in batch.to_pylist():
                found.add(headings.row_from(f"row {len(found.rows) + 1}", record))
    except (pa.ArrowException, OSError, ValueError) as error:
        raise FileError(file_name, f"a damaged Parquet file: {excerpt(str(error), 200)}") from error
    return found.rows


def _wanted(headings: Headings, names: list[str]) -> list[str]:
    """Picks the columns to read, since others may hold images. It picks at least one, so that rows can be counted."""
    layout = headings.layout("header", names)
    used = {*layout.fields.values(), *layout.spare.values()}
    nested = {"doc", *(path.partition(".")[0] for path in headings.chosen.values())}
    return [name for at, name in enumerate(names) if at in used or name in nested] or names[:1]
