"""CSV and TSV: any common delimiter, a title above the header, and either decimal mark.

`csv` splits the cells. The delimiter is told from the known headings, since the sniffers of csv, CleverCSV, pandas
and DuckDB pick a wrong one for files with a title or with commas in their boxes.
"""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.runs.boxes.readers.row import (
    EXPECTED,
    NUMERIC_COLUMNS,
    Row,
    RowList,
    columns_of,
    names_a_target,
)

_DELIMITERS = ",;\t| "
_HEADER_WITHIN_LINES = 100
_HEADER_CHARACTERS = 20_000
_MAY_HOLD_DELIMITERS = ("output", "boxes", "bbox", "blocks")
_GROUPING = re.compile(r"(?<=\d)[\s'’](?=\d{3})")
_MARKED = re.compile(r"[-+]?\d*+(?:[.,]\d++)++(?:[eE][-+]?\d++)?\s*+%?")
_EITHER = re.compile(r"[-+]?[1-9][.,]\d{3}")


def read_delimited(file_name: str, text: str) -> list[Row]:
    header_line, delimiter = _find_header(file_name, text)
    records = _records(file_name, text, header_line, delimiter)
    place, headings = next(records)
    while not headings[-1].strip():
        headings.pop()
    columns = columns_of(file_name, place, headings)
    last_is_free_text = any(columns.get(name) == len(headings) - 1 for name in _MAY_HOLD_DELIMITERS)
    found = RowList(file_name)
    for place, cells in records:
        if cells[: len(headings)] == headings or cells[0].startswith("#"):
            continue
        if any(cell.strip() for cell in cells[len(headings) :]):
            if not last_is_free_text:
                cause = (
                    f"{len(cells)} cells under {len(headings)} headings; quote cells that hold {delimiter!r}"
                )
                raise FileError(file_name, f"{place}: {cause}")
            cells[len(headings) - 1 :] = [delimiter.join(cells[len(headings) - 1 :])]
        found.add(Row(place, {name: cells[at] if at < len(cells) else "" for name, at in columns.items()}))
    _use_decimal_points(file_name, found.rows, delimiter)
    return found.rows


def _find_header(file_name: str, text: str) -> tuple[int, str]:
    for index, line in enumerate(islice(io.StringIO(text, newline=None), _HEADER_WITHIN_LINES)):
        for delimiter in _DELIMITERS:
            headings = line[:_HEADER_CHARACTERS].split(delimiter)
            if len(headings) > 2 - (delimiter != " ") and names_a_target(headings):
                return index, delimiter
    raise FileError(file_name, f"no header was found; the columns must be {EXPECTED}")


def _records(file_name: str, text: str, skipped: int, delimiter: str) -> Iterator[tuple[str, list[str]]]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.OUTPUT_CHARACTERS + 1))
    lines = islice(io.StringIO(text, newline=""), skipped, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = skipped + 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield f"line {line}", cells
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        cause = "a quotation mark is not closed, or text follows a closing one"
        if "field limit" in str(error):
            cause = f"a cell is longer than the limit of {limits.OUTPUT_CHARACTERS:,} characters"
        raise FileError(file_name, f"line {line}: {cause}") from error


def _use_decimal_points(file_name: str, rows: list[Row], delimiter: str) -> None:
    """`1,234` is read by the mark that the file's other numbers use, and refused if they do not tell."""
    marked = []
    for row in rows:
        for name in NUMERIC_COLUMNS.intersection(row.cells):
            cell = row.cells[name] = _GROUPING.sub("", str(row.cells[name]).strip().replace("−", "-"))
            if _MARKED.fullmatch(cell):
                marked.append((row, name, cell))
    marks = {_last_mark(cell) for _, _, cell in marked if not _EITHER.fullmatch(cell)}
    for row, name, cell in marked:
        mark = _last_mark(cell)
        if _EITHER.fullmatch(cell) and name != "score":
            if len(marks) == 1:
                mark = next(iter(marks))
            elif mark == "," or delimiter == ";":
                whole = re.sub("[.,]", "", cell)
                cause = f"{name} '{cell}' may mean {whole} or a fraction; write it without a thousands mark"
                raise FileError(file_name, f"{row.place}: {cause}, or with one more decimal")
        row.cells[name] = cell.replace("." if mark == "," else ",", "").replace(",", ".")


def _last_mark(number: str) -> str:
    return max(".,", key=number.rfind)
