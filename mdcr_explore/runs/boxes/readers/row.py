"""A row of any prediction file, and the column names that are understood."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from mdcr_explore import limits
from mdcr_explore.errors import FileError
from mdcr_explore.runs.boxes.claims import excerpt

CORNERS = ("x1", "y1", "x2", "y2")
POSITION_AND_SIZE = ("x", "y", "width", "height")
NUMERIC_COLUMNS = frozenset({*CORNERS, *POSITION_AND_SIZE, "score"})
ANSWER_COLUMNS = frozenset({"output", "boxes", "bbox", "blocks", *CORNERS, *POSITION_AND_SIZE})
EXPECTED = "dialogue_id, mention_id and one of output, boxes, x1/y1/x2/y2 or blocks"

_OTHER_NAMES = {
    "dialogue_id": "dialogue dialogid dialog",
    "mention_id": "markableid markable",
    "image_id": "",
    "output": "response",
    "boxes": "bboxes",
    "bbox": "box",
    "blocks": "blockids",
    "scores": "confidences",
    "score": "confidence",
    "x1": "xmin left",
    "y1": "ymin top",
    "x2": "xmax right",
    "y2": "ymax bottom",
    "x": "",
    "y": "",
    "width": "w",
    "height": "h",
    "mention": "",
}
_COLUMNS = {
    spelling: column
    for column, others in _OTHER_NAMES.items()
    for spelling in [column.replace("_", ""), *others.split()]
}


@dataclass(slots=True)
class Row:
    place: str
    cells: dict[str, object]


class RowList:
    """Refuses a flood of rows for one target as they are read, not at the end of the file."""

    def __init__(self, file_name: str) -> None:
        self.rows: list[Row] = []
        self._file_name = file_name
        self._counts: Counter[str] = Counter()

    def add(self, row: Row) -> None:
        target = " ".join(str(row.cells.get(name, "")) for name in ("dialogue_id", "mention_id", "image_id"))
        self._counts[target] += 1
        if self._counts[target] > limits.BOXES_PER_TARGET:
            cause = f"has more rows than the limit of {limits.BOXES_PER_TARGET:,} boxes for a target"
            raise FileError(self._file_name, f"{row.place}: '{excerpt(target.strip())}' {cause}")
        self.rows.append(row)


@lru_cache(maxsize=1024)
def _spelling(heading: str) -> str:
    return re.sub(r"[\W_]", "", re.sub(r"\((?:px|pixels)\)", "", heading.lower()))


def columns_of(file_name: str, place: str, headings: Iterable[str]) -> dict[str, int]:
    """The position of each known column. A column's own name wins over its other names."""
    spellings = [(heading, _spelling(heading)) for heading in headings]
    found: dict[str, int] = {}
    exact = {spelling for _, spelling in spellings}
    for position, (heading, spelling) in enumerate(spellings):
        column = _COLUMNS.get(spelling)
        if column is None or (spelling != column.replace("_", "") and column.replace("_", "") in exact):
            continue
        if column in found:
            first = spellings[found[column]][0]
            raise FileError(
                file_name, f"{place}: '{excerpt(first)}' and '{excerpt(heading)}' both mean {column}"
            )
        found[column] = position
    if "mention" in found:
        found.setdefault("mention_id", found.pop("mention"))
    return found


def names_a_target(headings: Iterable[str]) -> bool:
    columns = {_COLUMNS.get(_spelling(heading)) for heading in headings}
    return "image_id" in columns or ("dialogue_id" in columns and bool(columns & {"mention_id", "mention"}))


def row_from(file_name: str, place: str, record: dict[str, object]) -> Row:
    values = list(record.values())
    return Row(place, {column: values[at] for column, at in columns_of(file_name, place, record).items()})
