"""Reads an Excel workbook, in which exactly one sheet must have a header."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.runs.quoting import excerpt
from mdcr_explore.runs.rows.decimals import use_decimal_points
from mdcr_explore.runs.rows.headings import Headings
from mdcr_explore.runs.rows.packed import BYTES_PER_VALUE, check_unpacked
from mdcr_explore.runs.rows.row import Row
from mdcr_explore.runs.rows.row_list import RowList

_HEADER_WITHIN_ROWS = 100
_Sheet = list[tuple[int, Sequence[object]]]


def read_workbook(headings: Headings, content: bytes) -> list[Row]:
    sheets = _sheets(headings.file_name, content)
    headed = {title: sheet[at:] for title, sheet in sheets.items() for at in _header_at(headings, sheet)}
    if len(headed) > 1:
        cause = f"several of its sheets hold rows ({excerpt(', '.join(headed))}); keep one"
        raise FileError(headings.file_name, cause)
    if not headed:
        tops = [cells for sheet in sheets.values() for _, cells in sheet[:_HEADER_WITHIN_ROWS]]
        headings.note(_texts(max(tops, key=lambda cells: sum(isinstance(c, str) for c in cells), default=[])))
        raise headings.refusal(f"no header names the ids; the rows need {headings.vocabulary.expected}")
    [[(number, header), *body]] = headed.values()
    texts = _texts(header)
    layout, found = headings.layout(f"row {number}", texts), RowList(headings)
    for number, cells in body:
        if cells != header:
            found.add(headings.row_under(texts, layout, f"row {number}", cells))
    use_decimal_points(headings, found.rows, point_may_group=True)
    return found.rows


def _header_at(headings: Headings, sheet: _Sheet) -> list[int]:
    top = enumerate(sheet[:_HEADER_WITHIN_ROWS])
    return [at for at, (_, cells) in top if headings.are_a_header(_texts(cells))][:1]


def _texts(cells: Sequence[object]) -> list[str]:
    return ["" if cell is None else str(cell) for cell in cells]


def _sheets(file_name: str, content: bytes) -> dict[str, _Sheet]:
    """The filled rows of each sheet, with their numbers."""
    import openpyxl

    sheets: dict[str, _Sheet] = {}
    unpacked = 0
    try:
        # zipfile never unpacks a member beyond the size that the archive states for it.
        members = zipfile.ZipFile(io.BytesIO(content)).infolist()
        check_unpacked(file_name, sum(member.file_size for member in members))
        if not any(member.filename.startswith("xl/") for member in members):
            raise FileError(
                file_name, "it is a zip archive, not an .xlsx workbook; unpack it, or save it as CSV"
            )
        with (
            warnings.catch_warnings(action="ignore"),
            closing(openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)) as book,
        ):
            for title, number, cells in _rows(book):
                # Many cells may share one long text.
                unpacked += BYTES_PER_VALUE * max(len(cells), 16) + sum(
                    len(c) for c in cells if isinstance(c, str)
                )
                check_unpacked(file_name, unpacked)
                if any(cell is not None and str(cell).strip() for cell in cells):
                    sheets.setdefault(title, []).append((number, cells))
    except MdcrError:
        raise
    except (
        Exception
    ) as error:  # openpyxl passes on whatever zipfile, its XML parser and its own checks raise.
        raise FileError(
            file_name, f"a damaged workbook ({excerpt(str(error), 200)}); save it as CSV"
        ) from error
    return sheets


def _rows(book: Any) -> Iterator[tuple[str, int, Sequence[object]]]:
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # Some programs state a wrong size, which would hide rows.
        for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
            yield sheet.title, number, cells
