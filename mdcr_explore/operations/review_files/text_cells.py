"""Free text in a CSV cell, so that it comes back exactly.

The writer of CSV puts an apostrophe before a formula, and makes every line end a line feed. The rare text for which
that cannot be undone is written as a JSON string.
"""

import json
import re
from contextlib import suppress

_GUARDED_FORMULA = re.compile(r"'(?:\s*[=+\-@]|\t)")
_LOST_IN_CSV = re.compile(r"[\r\0]|\A\s")


def to_cell(text: str) -> str:
    is_plain = not _LOST_IN_CSV.search(text) and from_cell(text) == text
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def from_cell(cell: str) -> str:
    if cell.startswith('"') and ("\\" in cell or cell[1:2] == "'" or cell[1:2].isspace()):
        with suppress(ValueError):
            return str(json.loads(cell))
    return cell[1:] if _GUARDED_FORMULA.match(cell) else cell
