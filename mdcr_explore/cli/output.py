"""Opens the workspace for a verb, and prints its results to stdout."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from mdcr_explore.cli.messages import printable
from mdcr_explore.cli.options import STANDARD_OUTPUT
from mdcr_explore.export.csv import rows_to_csv
from mdcr_explore.export.json import to_json
from mdcr_explore.files import write_atomically

if TYPE_CHECKING:
    import pandas as pd


Format = Literal["table", "csv", "json"]


def print_rows(columns: Sequence[str], rows: Sequence[Sequence[object]], output_format: Format) -> None:
    if output_format == "csv":
        sys.stdout.write(rows_to_csv(columns, rows, line_end="\n"))
    elif output_format == "json":
        names = _distinct(columns)
        print(to_json([dict(zip(names, row, strict=True)) for row in rows]))
    else:
        cells = [list(columns), *([_cell(value) for value in row] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        for line in cells:
            print("  ".join(map(str.ljust, line, widths)).rstrip())


def _cell(value: object) -> str:
    text = "" if value is None else str(round(value, 6) if isinstance(value, float) else value)
    return printable(" ".join(text.split()))


def _distinct(columns: Sequence[str]) -> list[str]:
    """A join may repeat a column's name, and an object cannot."""
    return [
        f"{name}_{seen}" if (seen := columns[:index].count(name)) else name
        for index, name in enumerate(columns)
    ]


def write_file(path: Path, content: bytes | str) -> None:
    if path == STANDARD_OUTPUT:
        sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)
    else:
        write_atomically(path, content)
        print(f"Wrote {path}")


def print_table(table: "pd.DataFrame", output_format: Format = "table") -> None:
    from mdcr_explore.export.tables import dataframe_rows

    print_rows(list(table.columns), dataframe_rows(table), output_format)
