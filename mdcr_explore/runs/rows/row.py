"""A row of any prediction file, and its cells."""

import math
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

_BLANKS = frozenset({"", "null", "none", "na", "n/a", "#n/a", "<na>", "\\n", "-"})
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")


@dataclass(slots=True)
class Row:
    place: str
    cells: dict[str, object]
    """The cells by field."""
    spare: dict[str, object] = field(default_factory=dict)
    """The cells that look like answers but belong to no field, by heading."""
    headings: Mapping[str, str] = field(default_factory=dict)
    """The file's own heading for each field."""


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and cell.strip().lower() in _BLANKS)


def id_text(cell: object) -> str:
    if is_blank(cell) or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", str(cell)))
    return text.strip().removeprefix("=").strip("'\"").strip()
