"""Decimal commas and thousands marks in the cells of a table."""

import re

from mdcr_explore.errors import FileError
from mdcr_explore.runs.rows.headings import Headings
from mdcr_explore.runs.rows.row import Row

_GROUPING = re.compile(r"(?<=\d)[\s'’](?=\d{3})")
_MARKED = re.compile(r"[-+]?\d*+(?:[.,]\d++)++(?:[eE][-+]?\d++)?\s*+%?")
_AMBIGUOUS = re.compile(r"[-+]?[1-9][.,]\d{3}")


def use_decimal_points(headings: Headings, rows: list[Row], *, point_may_group: bool) -> None:
    """Rewrites numeric cells with decimal points and no thousands marks.

    An ambiguous number such as `1,234` follows the file's other numbers, and is refused if they do not settle it.
    """
    marked = []
    for row in rows:
        for name in headings.vocabulary.numeric.intersection(row.cells):
            if not isinstance(row.cells[name], str):
                continue
            cell = row.cells[name] = _GROUPING.sub("", str(row.cells[name]).strip().replace("−", "-"))
            if _MARKED.fullmatch(cell):
                marked.append((row, name, cell))
    marks = {_last_mark(cell) for _, _, cell in marked if not _AMBIGUOUS.fullmatch(cell)}
    for row, name, cell in marked:
        mark = _last_mark(cell)
        if _AMBIGUOUS.fullmatch(cell) and name != "score":
            if len(marks) == 1:
                mark = next(iter(marks))
            elif mark == "," or point_may_group:
                whole = re.sub("[.,]", "", cell)
                cause = f"{name} '{cell}' may mean {whole} or a fraction; write it without a thousands mark"
                raise FileError(headings.file_name, f"{row.place}: {cause}, or with one more decimal")
        row.cells[name] = cell.replace("." if mark == "," else ",", "").replace(",", ".")


def _last_mark(number: str) -> str:
    return max(".,", key=number.rfind)
