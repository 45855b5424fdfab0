"""Converts a pandas DataFrame to JSON, so that it is read like any other table and under the same limits."""

import json
from dataclasses import asdict, is_dataclass

import pandas as pd

from mdcr_explore.errors import FileError
from mdcr_explore.runs.quoting import excerpt

SOURCE = "DataFrame"


def as_file(frame: pd.DataFrame) -> tuple[str, bytes]:
    """Returns a file name and the file's content. The named levels of the index become columns."""
    levels = [name for name in frame.index.names if name is not None and name not in frame.columns]
    table = frame.reset_index(levels) if levels else frame
    headings = [str(heading) for heading in table.columns]
    if repeated := next((heading for heading in headings if headings.count(heading) > 1), None):
        raise FileError(SOURCE, f"several columns are called '{excerpt(repeated)}'")
    cells = table.astype(object).where(table.notna(), None).to_numpy().tolist()
    try:
        return SOURCE, json.dumps({"columns": headings, "data": cells}, default=_plain).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise FileError(SOURCE, f"a cell cannot be read: {excerpt(str(error), 200)}") from error


def _plain(cell: object) -> object:
    """Converts what JSON cannot hold, such as NumPy's and torch's arrays and the reply objects of client libraries."""
    for method in ("tolist", "model_dump"):
        if callable(convert := getattr(cell, method, None)):
            return convert()
    if is_dataclass(cell) and not isinstance(cell, type):
        return asdict(cell)
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    return sorted(cell, key=str) if isinstance(cell, set | frozenset) else str(cell)
