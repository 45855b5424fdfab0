"""Tables as CSV, LaTeX and Parquet, with other people's text kept as text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import duckdb
import msgspec
import pandas as pd

from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import replacing, write_atomically
from mdcr_explore.store.database import quoted_path
from mdcr_explore.store.snapshot import Snapshot

TABLE_FORMATS = ("parquet", "csv")
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_LATEX = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "\n": " "},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}", "*": "{*}"},
    **{"–": "--", "−": "$-$", "†": r"\dag{}"},
}


def rows_to_csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\r\n")
    writer.writerow(map(_csv_cell, columns))
    writer.writerows(map(_csv_cell, row) for row in rows)
    return out.getvalue()


def frame_rows(frame: pd.DataFrame) -> list[list[object]]:
    """Plain Python values, with None for what is missing."""
    rows = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    return [[value.tolist() if hasattr(value, "tolist") else value for value in row] for row in rows]


def to_csv(frame: pd.DataFrame) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    return rows_to_csv(list(map(str, frame.columns)), frame_rows(frame)).encode("utf-8-sig")


def to_latex(frame: pd.DataFrame, decimals: int = 1) -> str:
    """A `tabular` that needs the booktabs package."""

    def line(cells: Iterable[object]) -> str:
        texts = ("–" if c is None else f"{c:.{decimals}f}" if isinstance(c, float) else str(c) for c in cells)
        return " & ".join(text.translate(str.maketrans(_LATEX)) for text in texts) + r" \\"

    alignment = "l" + "r" * (len(frame.columns) - 1)
    head = [rf"\begin{{tabular}}{{{alignment}}}", r"\toprule", line(frame.columns), r"\midrule"]
    return "\n".join([*head, *map(line, frame_rows(frame)), r"\bottomrule", r"\end{tabular}", ""])


def write_table(snapshot: Snapshot, table: str, path: Path, table_format: str) -> None:
    if table not in snapshot.table_names:
        raise MdcrError(f"There is no table '{table}'. Tables: {', '.join(snapshot.table_names)}.")
    if table in ("scores", "predictions"):
        snapshot.load_runs()
    with snapshot.cursor() as cursor:
        if table_format == "csv":
            result = cursor.table(table)
            write_atomically(path, rows_to_csv(result.columns, result.fetchall()).encode("utf-8-sig"))
            return
        try:
            with replacing(path) as scratch:
                cursor.execute(f"COPY (FROM {table}) TO {quoted_path(scratch)} (FORMAT parquet)")
        except duckdb.IOException as error:
            raise FileError(path, f"cannot be written: {error}") from error


def _csv_cell(value: object) -> object:
    if isinstance(value, list | dict):
        return msgspec.json.encode(
            value, enc_hook=lambda item: item.tolist() if hasattr(item, "tolist") else str(item)
        ).decode()
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
