"""What a row's cells say, whether they are typed values or a spreadsheet's text."""

import json
import math
import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal

from mdcr_explore.runs.boxes.claims import Content, Syntax, excerpt
from mdcr_explore.runs.boxes.outputs import numbers_in, read_output
from mdcr_explore.runs.boxes.readers.row import ANSWER_COLUMNS, CORNERS, POSITION_AND_SIZE, columns_of

_BLANKS = frozenset({"", "null", "none", "na", "n/a", "#n/a", "<na>", "\\n", "-"})
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
_TYPE_NAMES = re.compile(r"np\.\w{1,10}\(([^()]*+)\)|\b(?:array|tensor)\b|dtype=[\w.]++")
_INNERMOST = re.compile(r"[\[(]([^][()]*+)[\])]")
_COLUMN_FORMS = ((CORNERS, Syntax.CORNER_COLUMNS), (POSITION_AND_SIZE, Syntax.SIZE_COLUMNS))


class _UnreadableError(ValueError):
    pass


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and cell.strip().lower() in _BLANKS)


def id_text(cell: object) -> str:
    if is_blank(cell) or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", str(cell)))
    return text.strip().removeprefix("=").strip("'\"").strip()


def raw_output(cells: Mapping[str, object]) -> str:
    """The model's own text if the row has it, else the row's answer as JSON."""
    stated = {name: cell for name, cell in cells.items() if not name.endswith("_id")}
    if not is_blank(stated.get("output")) or list(stated) == ["output"]:
        return _text(stated["output"])
    return json.dumps(stated, ensure_ascii=False, default=str)


def content_of(cells: Mapping[str, object], *, as_labels: bool) -> Content:
    """Boxes that a row states win over its text, which is then only kept."""
    try:
        content = _stated_boxes(cells) or _stated_blocks(cells)
        if content is None and not is_blank(cells.get("output")):
            content = read_output(_text(cells["output"]), as_labels=as_labels)
        if content is None:
            return Content(fault="" if ANSWER_COLUMNS.intersection(cells) else "the row has no answer column")
        scores = next((cells[name] for name in ("scores", "score") if not is_blank(cells.get(name))), None)
        if scores is not None and content.numbers:
            content.scores = _scores(scores) or None
    except _UnreadableError as error:
        return Content(fault=str(error))
    return content


def holds_one_box(cells: Mapping[str, object]) -> bool:
    """Whether the row is of a form that takes a row for each box."""
    if not is_blank(cells.get("boxes")):
        return False
    return "bbox" in cells or any(set(names) <= set(cells) for names, _ in _COLUMN_FORMS)


def _text(cell: object) -> str:
    if isinstance(cell, list) and cell and all(isinstance(item, str) for item in cell):
        return "\n".join(cell)
    if cell is None or isinstance(cell, str):
        return cell or ""
    return cell.decode(errors="replace") if isinstance(cell, bytes) else json.dumps(cell, default=str)


def _stated_boxes(cells: Mapping[str, object]) -> Content | None:
    for name in ("boxes", "bbox"):
        if not is_blank(cells.get(name)):
            is_coco = name == "bbox" and "image_id" in cells and "mention_id" not in cells
            return Content(Syntax.COCO if is_coco else Syntax.NUMBERS, _boxes(cells[name]))
    for names, syntax in _COLUMN_FORMS:
        if any(not is_blank(cells.get(name)) for name in names[:2]) or (
            names == CORNERS and any(not is_blank(cells.get(name)) for name in names)
        ):
            if lacking := [name for name in names if is_blank(cells.get(name))]:
                raise _UnreadableError(f"the box has no {', '.join(lacking)}")
            return Content(syntax, [[_number(cells[name]) for name in names]])
    return None


def _stated_blocks(cells: Mapping[str, object]) -> Content | None:
    if is_blank(cells.get("blocks")):
        return None
    text = _text(cells["blocks"])
    content = read_output(text)
    if content.syntax is Syntax.LABEL_LIST or content == Content():
        return Content(labels=content.labels)
    raise _UnreadableError(f"'{excerpt(text)}' is no list of block labels")


def _boxes(cell: object) -> list[list[float]]:
    if isinstance(cell, str):
        return _lists_in(cell)
    if isinstance(cell, dict):
        return [_named_corners(cell)]
    if not isinstance(cell, list):
        raise _UnreadableError(f"'{excerpt(str(cell))}' is no list of boxes")
    if all(isinstance(item, list | dict) for item in cell):
        return [_named_corners(b) if isinstance(b, dict) else [*map(_number, b)] for b in cell if b]
    return [[_number(item) for item in cell]]


def _named_corners(box: dict[str, object]) -> list[float]:
    values, columns = list(box.values()), columns_of("a box", "its keys", box)
    if not set(CORNERS) <= set(columns):
        raise _UnreadableError("a box must be a list of four numbers, or have x1, y1, x2 and y2")
    return [_number(values[columns[name]]) for name in CORNERS]


def _lists_in(cell: str) -> list[list[float]]:
    """Lists as JSON, Python, NumPy or a person writes them."""
    text = _TYPE_NAMES.sub(lambda match: match[1] or "", cell)
    parts = _INNERMOST.findall(text)
    lists = [numbers_in(part) for part in parts or text.split(";" if "," in text else "\n") if part.strip()]
    is_whole = text.count("[") == text.count("]") and text.count("(") == text.count(")")
    if None in lists or not is_whole or (parts and _INNERMOST.sub("", text).strip("[](),; \t\r\n")):
        raise _UnreadableError(f"'{excerpt(cell)}' is no list of numbers")
    return [numbers for numbers in lists if numbers]


def _scores(cell: object) -> list[float]:
    if isinstance(cell, list):
        return [_number(item) for item in cell]
    if isinstance(cell, str) and not cell.rstrip().endswith("%"):
        if re.fullmatch(r"0,\d++", cell.strip()):
            return [_number(cell.replace(",", "."))]
        return [number for numbers in _lists_in(cell) for number in numbers]
    return [_number(cell)]


def _number(cell: object) -> float:
    try:
        if isinstance(cell, str) and "_" not in cell:
            text = id_text(cell)
            return float(text[:-1]) / 100 if text.endswith("%") else float(text.removesuffix("px"))
        if isinstance(cell, int | float | Decimal) and not isinstance(cell, bool):
            return float(cell)
    except (ValueError, OverflowError):
        pass
    raise _UnreadableError(f"'{excerpt(str(cell))}' is not a number")
