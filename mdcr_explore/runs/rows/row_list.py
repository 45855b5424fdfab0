"""Collects rows, and refuses too many with the same ids at once, without reading the rest of the file."""

from collections import Counter

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.runs.quoting import excerpt
from mdcr_explore.runs.rows.headings import Headings
from mdcr_explore.runs.rows.row import Row


class RowList:
    def __init__(self, headings: Headings) -> None:
        self.rows: list[Row] = []
        self._headings = headings
        self._counts: Counter[str] = Counter()

    def add(self, row: Row) -> None:
        vocabulary = self._headings.vocabulary
        target = " ".join(str(row.cells[name]) for name in vocabulary.ids if name in row.cells)
        self._counts[target] += 1
        if self._counts[target] > limits.BOXES_PER_TARGET:
            if not self._headings.has_ids(row.cells):
                raise self._headings.refusal(f"the rows need {vocabulary.expected}")
            cause = vocabulary.too_many_rows.format(limit=limits.BOXES_PER_TARGET)
            raise FileError(self._headings.file_name, f"{row.place}: '{excerpt(target.strip())}' {cause}")
        self.rows.append(row)
