"""Refuses a flood of rows for one target as they are read, not at the end of the file."""

from collections import Counter

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.runs.boxes.claims import excerpt
from mdcr_explore.runs.boxes.readers.headings import EXPECTED, Headings, has_ids
from mdcr_explore.runs.boxes.readers.row import ID_FIELDS, Row


class RowList:
    def __init__(self, headings: Headings) -> None:
        self.rows: list[Row] = []
        self._headings = headings
        self._counts: Counter[str] = Counter()

    def add(self, row: Row) -> None:
        target = " ".join(str(row.cells[name]) for name in ID_FIELDS if name in row.cells)
        self._counts[target] += 1
        if self._counts[target] > limits.BOXES_PER_TARGET:
            if not has_ids(row.cells):
                raise self._headings.refusal(f"the rows need {EXPECTED}")
            cause = f"has more rows than the limit of {limits.BOXES_PER_TARGET:,} boxes for a target"
            raise FileError(self._headings.file_name, f"{row.place}: '{excerpt(target.strip())}' {cause}")
        self.rows.append(row)
