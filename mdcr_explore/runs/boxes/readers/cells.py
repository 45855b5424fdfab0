"""Reads boxes, labels and scores from a row's cells, which may hold typed values or a spreadsheet's text."""

import json
import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache

from mdcr_explore import limits
from mdcr_explore.runs.boxes.claims import Content, Syntax
from mdcr_explore.runs.boxes.outputs import read_output
from mdcr_explore.runs.boxes.readers.fields import (
    ANSWER_FIELDS,
    ANSWER_FORMS,
    CONTEXT_FIELDS,
    CORNERS,
    EDGES_AND_SIZE,
    ID_FIELDS,
    POSITION_AND_SIZE,
)
from mdcr_explore.runs.boxes.reading.boxes import content_in
from mdcr_explore.runs.boxes.reading.cuts import has_open_list
from mdcr_explore.runs.boxes.reading.envelope import as_text, failure, message_in, says_cut_short
from mdcr_explore.runs.boxes.reading.numbers import numbers_in, rows_in, without_type_names
from mdcr_explore.runs.boxes.reading.sense import MAY_HOLD_SAMPLES, may_hold_samples
from mdcr_explore.runs.quoting import excerpt
from mdcr_explore.runs.rows.headings import spelling_of
from mdcr_explore.runs.rows.row import Row, id_text, is_blank

_INNERMOST = re.compile(r"[\[(]([^][()]*+)[\])]")
_OBJECT_OR_TAG = re.compile(r"""\{\s*+["']|\A<""")
_ONE_BOX_FORMS = (("bbox",), CORNERS, POSITION_AND_SIZE)

SCORE_MAY_BE_METRIC = (
    "The 'score' beside the text is taken as a confidence, but may be a metric. If it is one, leave it out "
    "with --column score= so that no threshold picks answers by their result"
)


class _UnreadableError(ValueError):
    pass


def raw_output(cells: Mapping[str, object]) -> str:
    """Returns the model's own text if the row has it, or else the row's answer as JSON."""
    stated = {name: cell for name, cell in cells.items() if name not in (*ID_FIELDS, *CONTEXT_FIELDS)}
    if is_blank(stated.get("output")) and list(stated) != ["output"]:
        return json.dumps(stated, ensure_ascii=False, default=str)
    text = as_text(stated["output"])
    # Log-probabilities can take a reply object past the limit, however short its message is.
    return text if len(text) <= limits.OUTPUT_CHARACTERS else message_in(stated["output"]).text or text


def forms_stated(cells: Mapping[str, object]) -> tuple[tuple[str, ...], ...]:
    """Lists the groups of answer fields that a row fills in. The first group is the one that is scored."""
    blank = (name for name, cell in cells.items() if name in ANSWER_FIELDS and is_blank(cell))
    return _forms(tuple(cells), tuple(blank))


@lru_cache(maxsize=256)
def _forms(fields: tuple[str, ...], blank: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    has_edges_and_size = set(EDGES_AND_SIZE) <= set(fields) and not {"x2", "y2"} & set(fields)
    # A width and a height alone may be the image's.
    evidence: dict[tuple[str, ...], tuple[str, ...]] = {
        CORNERS: () if has_edges_and_size else CORNERS,
        POSITION_AND_SIZE: ("x", "y"),
        EDGES_AND_SIZE: ("x1", "y1") if has_edges_and_size else (),
    }
    filled = set(fields) - set(blank)
    return tuple(form for form in ANSWER_FORMS if filled.intersection(evidence.get(form, form)))


def content_of(row: Row, *, as_labels: bool, trusts_score: bool) -> Content:
    """Reads a row's answer. If the row has both boxes and a model's text, the boxes are scored."""
    cells = row.cells
    try:
        if not (forms := forms_stated(cells)):
            return _no_answer(cells)
        content = _answer(cells, forms[0], as_labels)
        name = next((name for name in ("scores", "score") if not is_blank(cells.get(name))), None)
        if name and content.numbers:
            if name == "score" and forms[0] == ("output",):
                _add_score_beside_text(content, row, trusts_score)
            else:
                content.scores = _scores(cells[name]) or None
    except _UnreadableError as error:
        return Content(fault=str(error))
    return content


def holds_one_box(cells: Mapping[str, object]) -> bool:
    """Whether the row has columns for a single box, so that a target with several boxes takes several rows."""
    if not is_blank(cells.get("boxes")):
        return False
    return any(set(form) <= set(cells) for form in _ONE_BOX_FORMS) or forms_stated(cells) == (EDGES_AND_SIZE,)


def _no_answer(cells: Mapping[str, object]) -> Content:
    error = cells.get("error")
    if (isinstance(error, dict) and error) or (isinstance(error, str) and _is_message(error)):
        return Content(fault=failure(error))
    if says_cut_short(cells.get("finish_reason")):
        return read_output("", is_cut_short=True)
    return Content(fault="" if ANSWER_FIELDS.intersection(cells) else "the row has no answer column")


def _is_message(error: str) -> bool:
    return not is_blank(error) and error.strip().lower() not in ("false", "no") and numbers_in(error) is None


def _answer(cells: Mapping[str, object], form: tuple[str, ...], as_labels: bool) -> Content:
    match form:
        case ("output",):
            prompt = cells.get("prompt")
            return read_output(
                cells["output"],
                as_labels=as_labels,
                is_cut_short=says_cut_short(cells.get("finish_reason")),
                prompt=prompt if isinstance(prompt, str) else "",
            )
        case ("blocks",):
            return _blocks(as_text(cells["blocks"]))
        case (name,):
            is_coco = name == "bbox" and "image_id" in cells and "mention_id" not in cells
            return _boxes(cells[name], Syntax.COCO if is_coco else Syntax.NUMBERS)
    if lacking := [name for name in form if is_blank(cells.get(name))]:
        raise _UnreadableError(f"the box has no {', '.join(lacking)}")
    a, b, c, d = (_number(cells[name]) for name in form)
    if form == EDGES_AND_SIZE:
        return Content(Syntax.EDGE_AND_SIZE_COLUMNS, [[a, b, a + c, b + d]])
    return Content(Syntax.CORNER_COLUMNS if form == CORNERS else Syntax.SIZE_COLUMNS, [[a, b, c, d]])


def _add_score_beside_text(content: Content, row: Row, is_trusted: bool) -> None:
    """Applies a row's single score to all of its reply's boxes.

    Evaluation harnesses also call a row's result `score`, so that heading gets a warning unless the user chose it.
    """
    is_doubtful = not is_trusted and spelling_of(row.headings.get("score", "")) == "score"
    try:
        scores = _scores(row.cells["score"])
    except _UnreadableError:
        if is_doubtful:
            return
        raise
    if not (is_doubtful and content.scores):
        content.scores = scores * len(content.numbers) if len(scores) == 1 else scores or None
        content.doubts += [SCORE_MAY_BE_METRIC] * is_doubtful


def _blocks(text: str) -> Content:
    content = content_in(text)
    if content.syntax is Syntax.LABEL_LIST or content == Content():
        return Content(labels=content.labels)
    raise _UnreadableError(f"'{excerpt(text)}' is no list of block labels")


def _boxes(cell: object, syntax: Syntax) -> Content:
    if isinstance(cell, list) and len(cell) == 1 and _is_batch(cell[0]):
        return _boxes(cell[0], syntax)
    has_objects = isinstance(cell, list) and any(isinstance(item, dict) for item in cell)
    if has_objects or isinstance(cell, dict) or (isinstance(cell, str) and _OBJECT_OR_TAG.search(cell)):
        return _objects(as_text(cell))
    if isinstance(cell, str):
        content = Content(syntax, _lists_in(cell))
        if may_hold_samples(content, cell):
            content.doubts.append(MAY_HOLD_SAMPLES)
        return content
    if not isinstance(cell, list):
        raise _UnreadableError(f"'{excerpt(str(cell))}' is no list of boxes")
    if all(isinstance(item, list) for item in cell):
        return Content(syntax, [[*map(_number, box)] for box in cell if box])
    return Content(syntax, [[_number(item) for item in cell]])


def _is_batch(item: object) -> bool:
    """Whether a list's only item is all the boxes of one image."""
    return isinstance(item, list) and bool(item) and isinstance(item[0], list | dict)


def _objects(text: str) -> Content:
    """Reads a detection pipeline's objects in the same way as those in a reply."""
    content = Content(fault="its list is cut short") if has_open_list(text) else content_in(text)
    if content.fault:
        raise _UnreadableError(content.fault)
    return content


def _lists_in(cell: str) -> list[list[float]]:
    """Parses lists of numbers as JSON, Python, NumPy, torch or a person writes them."""
    text = without_type_names(cell)
    parts = _INNERMOST.findall(text)
    lists = [rows_in(part) for part in parts or text.split(";" if "," in text else "\n") if part.strip()]
    is_whole = text.count("[") == text.count("]") and text.count("(") == text.count(")")
    if None in lists or not is_whole or (parts and _INNERMOST.sub("", text).strip("[](),; \t\r\n")):
        raise _UnreadableError(f"'{excerpt(cell)}' is no list of numbers")
    return [numbers for rows in lists for numbers in rows or []]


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
