"""Reads boxes or labels from what a user's function returned, after `plain_value` has simplified it."""

import json
import reprlib
from typing import Any

from mdcr_explore import limits
from mdcr_explore.corpus.box import Box
from mdcr_explore.runs.boxes.claims import Content, Syntax
from mdcr_explore.runs.boxes.outputs import read_output
from mdcr_explore.runs.boxes.readers.cells import content_of
from mdcr_explore.runs.rows.row import Row

_FORMS = "text, boxes, boxes with scores, block labels or None"
_FIELDS = {
    "boxes": "boxes",
    "bboxes": "boxes",
    "bbox": "boxes",
    "box": "boxes",
    "scores": "scores",
    "score": "scores",
}


def content_returned(value: Any) -> Content:
    """Reads any of the supported forms. An unusable value gives a fault, as an unparsable reply does."""
    try:
        json.dumps(value)
    except (TypeError, ValueError):
        return _refusal(value)
    match value:
        case None | []:
            return Content()
        case Box():
            return Content(Syntax.CORNER_COLUMNS, [list(value)])
        case [*boxes] if all(isinstance(box, Box) for box in boxes):
            return Content(Syntax.CORNER_COLUMNS, list(map(list, boxes)))
        case [*labels] if all(isinstance(label, str) for label in labels):
            return _read(blocks=", ".join(labels))
        case dict() if value and all(isinstance(box, Box) for box in value.values()):
            return _read(blocks=", ".join(value))
        case dict() if cells := {_FIELDS[key]: cell for key, cell in value.items() if key in _FIELDS}:
            return _read(**cells) if "boxes" in cells else _refusal(value)
        case {"blocks": labels} | {"labels": labels}:
            return content_returned(labels)
        case dict():
            return read_output(value)
        case [*items]:
            return _boxes(items)
    return _refusal(value)


def _boxes(items: list[Any]) -> Content:
    match items:
        case [[], []]:
            return Content()
        case [[[*_], *_] as boxes, [*scores]] if all(map(_is_number, scores)):
            return _read(boxes=boxes, scores=scores)
        case [[*_] as box, score] if _is_number(score):
            return _read(boxes=[box], scores=[score])
        case [_, _, _, _, _] if all(map(_is_number, items)):
            return _boxes([items])
    if all(isinstance(item, list) and len(item) == 5 and _is_number(item[4]) for item in items):
        return _read(boxes=[item[:4] for item in items], scores=[item[4] for item in items])
    if all(
        isinstance(item, list) and len(item) == 2 and isinstance(item[0], list) and _is_number(item[1])
        for item in items
    ):
        return _read(boxes=[box for box, _ in items], scores=[score for _, score in items])
    if all(
        isinstance(item, dict) and isinstance(item.get("box"), list) and "score" in item for item in items
    ):
        return _read(boxes=[item["box"] for item in items], scores=[item["score"] for item in items])
    return _read(boxes=items)


def _read(**cells: object) -> Content:
    content = content_of(Row("", cells), as_labels=False, trusts_score=True)
    # A mask or an image, returned by mistake, must not fill the journal.
    if (count := sum(map(len, content.numbers))) > 4 * limits.BOXES_PER_TARGET:
        return Content(fault=f"it has {count:,} numbers, more than {limits.BOXES_PER_TARGET:,} boxes hold")
    return content


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _refusal(value: object) -> Content:
    return Content(
        fault=f"the function returned {reprlib.repr(value)} ({type(value).__name__}), not {_FORMS}"
    )
