"""Tells a file's format from its content."""

from typing import NamedTuple

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.files import check_size, decode
from mdcr_explore.runs.rows.delimited import read_delimited
from mdcr_explore.runs.rows.headings import Headings
from mdcr_explore.runs.rows.json_rows import Located, looks_like_json, read_values, rows_of
from mdcr_explore.runs.rows.packed import gunzipped
from mdcr_explore.runs.rows.parquet import read_parquet
from mdcr_explore.runs.rows.row import Row
from mdcr_explore.runs.rows.workbook import read_workbook

_PARQUET = b"PAR1"
_ZIP = b"PK\x03\x04"


class OpenedFile(NamedTuple):
    """A file's content. Only one of the three fields is filled."""

    binary: bytes = b""
    text: str = ""
    """Text other than JSON."""
    values: tuple[Located, ...] = ()
    """The values of a JSON or JSON Lines file."""

    def rows(self, headings: Headings) -> list[Row]:
        if self.binary:
            return (read_parquet if self.binary.startswith(_PARQUET) else read_workbook)(
                headings, self.binary
            )
        return read_delimited(headings, self.text) if self.text else rows_of(headings, list(self.values))


def open_file(file_name: str, content: bytes) -> OpenedFile:
    check_size(file_name, len(content), limits.PREDICTION_FILE_BYTES)
    if content.startswith(b"\x1f\x8b"):
        content = gunzipped(file_name, content)
    if content.startswith((_PARQUET, _ZIP)):
        return OpenedFile(binary=content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise FileError(file_name, "it is an old or encrypted Excel workbook; save it as .xlsx or CSV")
    text = decode(file_name, content)
    if not text.strip():
        raise FileError(file_name, "the file is empty")
    is_named_json = file_name.lower().removesuffix(".gz").endswith((".json", ".jsonl", ".ndjson"))
    if looks_like_json(text) or is_named_json:
        return OpenedFile(values=tuple(read_values(file_name, text)))
    return OpenedFile(text=text)
