"""The key to a figure's line styles."""

from collections.abc import Iterable
from typing import NamedTuple

from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.prose import Word, cut, height_of, paragraph, words_of, wrap
from mdcr_explore.export.figure.subject import Prediction, Subject
from mdcr_explore.export.figure.view import marked_labels, shows_gold_boxes
from mdcr_explore.scene import palette
from mdcr_explore.scene.fonts import Font, printable
from mdcr_explore.scene.shapes import Pen, Polyline, Shape

_SWATCH_EMS = 2.1
_INDENT_EMS = 2.6
_RUN_NAME_EMS = 22


class Entry(NamedTuple):
    pen: Pen | None
    name: str
    detail: str = ""


def swatch_weight(size: float) -> float:
    return size / 28


def subject_entries(subject: Subject, size: float, *, explain: bool) -> list[Entry]:
    entries = []
    if subject.mention and (shows_gold_boxes(subject) or marked_labels(subject)):
        blocks = len(marked_labels(subject) or subject.mention.gold)
        detail = f"{blocks} block{'s' * (blocks != 1)}"
        entries.append(Entry(style.gold_pen(swatch_weight(size)), "Gold", detail))
    for index, prediction in enumerate(subject.predictions):
        pen = style.predicted_pen(index, swatch_weight(size)) if subject.shows_boxes else None
        entries.append(Entry(pen, run_name(prediction), outcome(prediction, explain=explain)))
    return entries + view_notes(subject)


def view_notes(subject: Subject) -> list[Entry]:
    """Says so when the view is not the one that the boxes belong to."""
    has_boxes = bool(subject.predictions or (subject.mention and subject.mention.is_target))
    if not subject.is_builders_view:
        return [Entry(None, "", "No game log: default camera" + ", so no boxes are drawn" * has_boxes)]
    if subject.mention and has_boxes and not subject.shows_boxes:
        return [Entry(None, "", f"The boxes belong to frame {subject.mention.frame} and are not drawn")]
    return []


def run_name(prediction: Prediction) -> str:
    name = cut(printable(prediction.run), Font(1, bold=True), _RUN_NAME_EMS)
    return f"{name} (uses world state)" if prediction.uses_world_state else name


def outcome(prediction: Prediction, *, explain: bool) -> str:
    remark = (prediction.explanation if explain else "") or ("" if prediction.boxes else "no box")
    return f"IoU {prediction.iou:.2f}" + (f" · {remark}" if remark else "")


def legend(
    entries: Iterable[Entry], x: float, top: float, width: float, size: float
) -> tuple[list[Shape], float]:
    """Entries side by side, on as many rows as they need, and the y at which they end."""
    shapes: list[Shape] = []
    left, bottom = x, top
    for entry in entries:
        indent = size * _INDENT_EMS if entry.pen else 0
        rows = wrap(_words(entry, size), width - indent, most_rows=4)
        extent = indent + max((row[-1].right for row in rows), default=0)
        if left > x and left + extent > x + width:
            left, top = x, bottom + size / 4
        if entry.pen:
            middle = top + size * 0.68
            shapes.append(Polyline([(left, middle), (left + size * _SWATCH_EMS, middle)], entry.pen))
        shapes += paragraph(rows, left + indent, top)
        left += extent + 1.7 * size
        bottom = max(bottom, top + height_of(rows))
    return shapes, bottom


def _words(entry: Entry, size: float) -> list[Word]:
    name = words_of(entry.name, Font(size, bold=True), palette.INK)
    return name + words_of(entry.detail, Font(size), palette.INK if entry.name else style.MUTED)
