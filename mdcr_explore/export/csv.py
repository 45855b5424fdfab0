"""Writes CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from mdcr_explore.export.json import to_json

# A lone sign and a signed number are harmless, and the corpus has both as words.
_FORMULA = re.compile(r"(?![=+\-@]\Z|[+-][0-9.]+\Z)(\s*[=+\-@]|[\t\r])")


def rows_to_csv(columns: Sequence[str], rows: Iterable[Sequence[object]], line_end: str = "\r\n") -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator=line_end)
    writer.writerow(map(_cell, columns))
    writer.writerows(map(_cell, row) for row in rows)
    return out.getvalue()


def csv_file(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Encodes the CSV with a byte-order mark, without which Excel misreads accents."""
    return rows_to_csv(columns, rows).encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, list | tuple | dict):
        return to_json(value)
    if not isinstance(value, str):
        return value
    # Python leaves a lone carriage return unquoted unless the line end has one, and it would start a new row.
    return ("'" if _FORMULA.match(value) else "") + value.replace("\r\n", "\n").replace("\r", "\n")
