"""CSV and TSV: any common delimiter, a title above the header, and either decimal mark.

`csv` splits the cells. The delimiter is told from the known headings, since the sniffers of csv, CleverCSV, pandas
and DuckDB pick a wrong one for files with a title or with commas in their boxes.
"""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.runs.rows.decimals import use_decimal_points
from mdcr_explore.runs.rows.headings import Headings
from mdcr_explore.runs.rows.row import Row
from mdcr_explore.runs.rows.row_list import RowList

_DELIMITERS = ",;\t| "
_HEADER_WITHIN_LINES = 100
_HEADER_CHARACTERS = 20_000


def read_delimited(headings: Headings, text: str) -> list[Row]:
    file_name = headings.file_name
    header_line, delimiter = _find_header(headings, text)
    records = _records(file_name, text, header_line, delimiter)
    place, header = next(records)
    while len(header) > 1 and not header[-1].strip():
        header.pop()
    layout, width = headings.layout(place, header), len(header)
    free_text = [layout.fields[name] for name in headings.vocabulary.free_text if name in layout.fields]
    free_text = free_text or [at for heading, at in layout.spare.items() if headings.names_an_answer(heading)]
    id_columns = [at for name, at in layout.fields.items() if name in headings.vocabulary.ids]
    found = RowList(headings)
    for place, cells in records:
        if cells[:width] == header:
            continue
        overflows = any(cell.strip() for cell in cells[width:])
        if cells[0].startswith("#") and not _is_data(
            cells, id_columns, overflows and width - 1 not in free_text
        ):
            found.add(Row(place, {}))
            continue
        if overflows:
            if width - 1 not in free_text:
                cause = f"{len(cells)} cells under {width} headings; quote cells that hold {delimiter!r}"
                raise FileError(file_name, f"{place}: {cause}")
            cells[width - 1 :] = [delimiter.join(cells[width - 1 :])]
        found.add(headings.row_under(header, layout, place, cells))
    use_decimal_points(headings, found.rows, point_may_group=delimiter == ";")
    return found.rows


def _is_data(cells: list[str], id_columns: list[int], is_too_long: bool) -> bool:
    """Whether a line that starts with # has the ids and width of a row. If not, it is left out with a warning."""
    ids = [cells[at] if at < len(cells) else "" for at in id_columns]
    return not is_too_long and sum(bool(cell.strip()) for cell in ids) >= min(len(ids), 2)


def _find_header(headings: Headings, text: str) -> tuple[int, str]:
    lines = [
        line[:_HEADER_CHARACTERS] for line in islice(io.StringIO(text, newline=None), _HEADER_WITHIN_LINES)
    ]
    for index, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            cells = line.split(delimiter)
            if len(cells) > 2 - (delimiter != " ") and headings.are_a_header(cells):
                return index, delimiter
    headings.note(_likely_header(lines))
    raise headings.refusal(f"no header names the ids; the rows need {headings.vocabulary.expected}")


def _likely_header(lines: list[str]) -> list[str]:
    """Guesses the header for an error message: the first line with three cells, or else the first with any."""
    splits = [
        max((next(csv.reader([line], delimiter=d)) for d in _DELIMITERS.strip(" ")), key=len)
        for line in lines
        if line.strip()
    ]
    wide = (cells for cells in splits if sum(bool(cell.strip()) for cell in cells) > 2)
    return [cell.strip().strip('"') for cell in next(wide, splits[0] if splits else [])]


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
