"""The key to a figure's line styles."""

from collections.abc import Iterable
from typing import NamedTuple

from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.marks import grounding, marked_labels, second_reading_labels, shows_gold_boxes
from mdcr_explore.export.figure.prose import Word, cut, height_of, paragraph, words_of, wrap
from mdcr_explore.export.figure.speech import phrase_of
from mdcr_explore.export.figure.subject import Prediction, Subject
from mdcr_explore.scene import palette
from mdcr_explore.scene.fonts import Font, printable
from mdcr_explore.scene.shapes import Pen, Polyline, Shape

_SWATCH_EMS = 2.1
_INDENT_EMS = 2.6
_RUN_NAME_EMS = 22
_QUIZ_PROMPTS = {"phrase": "Which blocks are meant?", "model": "Is the model right?"}


class Entry(NamedTuple):
    pen: Pen | None
    name: str
    detail: str = ""


def swatch_weight(size: float) -> float:
    return size / 28


def subject_entries(subject: Subject, size: float, *, explain: bool) -> list[Entry]:
    weight, display = swatch_weight(size), subject.display
    entries = []
    if subject.mention and subject.mention.is_target and display.quiz in _QUIZ_PROMPTS:
        entries.append(Entry(None, _QUIZ_PROMPTS[display.quiz]))
    entries += _gold_entries(subject, style.gold_pen(weight))
    if second_reading_labels(subject):
        entries.append(Entry(style.second_reading_pen(weight), "Second reading"))
    for index, prediction in enumerate(subject.shown_predictions):
        pen = style.predicted_pen(index, weight) if subject.shows_boxes else None
        unscored = "" if prediction.boxes else "no box"
        detail = outcome(prediction, explain=explain) if display.shows_gold else unscored
        entries.append(Entry(pen, run_name(prediction), detail))
    return entries + view_notes(subject)


def _gold_entries(subject: Subject, pen: Pen) -> list[Entry]:
    marked, source = marked_labels(subject), grounding(subject)
    if marked and subject.display.block:
        return [Entry(pen, f"Block {subject.display.block}")]
    if source is None or not (marked or shows_gold_boxes(subject)):
        return []
    blocks = len(marked or source.gold)
    borrowed = (
        "" if source is subject.mention else f", from {phrase_of(subject.dialogue, source)} in its chain"
    )
    return [Entry(pen, "Gold", f"{blocks} block{'s' * (blocks != 1)}{borrowed}")]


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
