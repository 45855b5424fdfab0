"""Prints a verb's results to stdout, or writes them to a file."""

import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from mdcr_explore.cli.messages import printable
from mdcr_explore.cli.options import STANDARD_OUTPUT, Format
from mdcr_explore.export.csv import rows_to_csv
from mdcr_explore.export.json import to_json
from mdcr_explore.files import write_atomically

if TYPE_CHECKING:
    import pandas as pd


def print_rows(columns: Sequence[str], rows: Sequence[Sequence[object]], output_format: Format) -> None:
    if output_format == "csv":
        _print_data(rows_to_csv(columns, rows, line_end="\n"))
    elif output_format == "json":
        names = _distinct(columns)
        _print_data(to_json([dict(zip(names, row, strict=True)) for row in rows]) + "\n")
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
    """Numbers the names that a join has repeated, because the keys of a JSON object must differ."""
    names: list[str] = []
    for name in columns:
        numbered = (f"{name}_{number}" for number in count(1))
        free = (other for other in numbered if other not in names and other not in columns)
        names.append(next(free) if name in names else name)
    return names


def _print_data(text: str) -> None:
    """A pipe or a file gets the text exactly. A terminal would obey the control characters in a model's output."""
    sys.stdout.write(printable(text) if sys.stdout.isatty() else text)


def write_file(path: Path, content: bytes | str) -> None:
    if path == STANDARD_OUTPUT:
        sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)
    else:
        write_atomically(path, content)
        print(f"Wrote {path}")


def print_table(table: "pd.DataFrame", output_format: Format = "table") -> None:
    from mdcr_explore.export.tables import dataframe_rows

    print_rows(list(table.columns), dataframe_rows(table), output_format)
