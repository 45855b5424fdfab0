"""Unpacks gzip, and limits the unpacked size of any compressed file."""

import gzip
import io
import zlib

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.runs.quoting import excerpt

BYTES_PER_VALUE = 8
"""Each cell counts as at least this many bytes towards the limit, however well it is compressed."""


def gunzipped(file_name: str, content: bytes) -> bytes:
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limits.PREDICTION_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise FileError(file_name, f"a damaged gzip file: {excerpt(str(error), 200)}") from error
    check_unpacked(file_name, len(unpacked))
    return unpacked


def check_unpacked(file_name: str, size: int) -> None:
    if size > limits.PREDICTION_FILE_BYTES:
        limit = limits.PREDICTION_FILE_BYTES // limits.MEGABYTE
        raise FileError(file_name, f"it unpacks to more than the limit of {limit} MB")
