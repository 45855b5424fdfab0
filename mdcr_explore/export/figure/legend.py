"""The key to a figure's lines and marks."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from mdcr_explore.corpus.box import Box
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.marks import (
    grounding,
    marked_labels,
    off_target_labels,
    second_reading_labels,
    shown_response,
    shows_gold_boxes,
)
from mdcr_explore.export.figure.prose import Word, cut, height_of, paragraph, words_of, wrap
from mdcr_explore.export.figure.speech import phrase_of
from mdcr_explore.export.figure.style import MarkPen
from mdcr_explore.export.figure.subject import Prediction, Subject
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import Point
from mdcr_explore.scene.face_marks import cross, ghost, warning
from mdcr_explore.scene.fonts import Font, printable
from mdcr_explore.scene.shapes import Pen, Polygon, Polyline, Shape, corners

_SWATCH_EMS = 2.1
_GAP_EMS = 0.5
_SAMPLE_BLOCK = "#9aa8b7"
_RUN_NAME_EMS = 22
_QUIZ_PROMPTS = {"phrase": "Which blocks are meant?", "model": "Is the model right?"}


FaceMark = Callable[[list[Point], float], list[Shape]]
"""Draws on a face, given the width of a hairline."""


class Entry(NamedTuple):
    sample: Pen | MarkPen | FaceMark | None
    name: str
    detail: str = ""


def subject_entries(subject: Subject, *, explain: bool) -> list[Entry]:
    display = subject.display
    entries = []
    if subject.mention and subject.mention.is_target and display.quiz in _QUIZ_PROMPTS:
        entries.append(Entry(None, _QUIZ_PROMPTS[display.quiz]))
    entries += _gold_entries(subject)
    if display.extra:
        entries.append(Entry(style.EXTRA_PENS[display.extra.kind], display.extra.name, display.extra.detail))
    if second_reading_labels(subject):
        entries.append(Entry(style.SECOND_READING_PEN, "Second reading"))
    for pen, prediction in zip(style.RUN_PENS, subject.shown_predictions, strict=False):
        unscored = "" if prediction.boxes else "no box"
        detail = outcome(prediction, explain=explain) if display.shows_gold else unscored
        entries.append(Entry(pen if subject.shows_answers else None, run_name(prediction), detail))
    return entries + _scene_entries(subject) + view_notes(subject)


def _scene_entries(subject: Subject) -> list[Entry]:
    added, removed = map(len, shown_response(subject))
    off_target = len(off_target_labels(subject))
    name = "Builder’s response (not gold)"
    counted = [
        (added, Entry(_ghost_sample, name, f"adds {added}")),
        (removed, Entry(_cross_sample, "Builder" if added else name, f"removes {removed}")),
        (off_target, Entry(_warning_sample, "", f"{off_target} off target")),
    ]
    return [entry for count, entry in counted if count]


def _ghost_sample(face: list[Point], pixel: float) -> list[Shape]:
    return ghost(face, _SAMPLE_BLOCK, palette.INK, pixel)


def _cross_sample(face: list[Point], pixel: float) -> list[Shape]:
    return [Polygon(face, _SAMPLE_BLOCK), *cross(face, pixel)]


def _warning_sample(face: list[Point], pixel: float) -> list[Shape]:
    return warning(face, pixel, share=0.55)


def _gold_entries(subject: Subject) -> list[Entry]:
    pen = style.GOLD_PEN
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
    if subject.display.camera and subject.shows_answers and subject.shown_predictions:
        return [Entry(None, "", "Not the Builder’s view: a run’s outline is round the blocks that it picks")]
    if not subject.is_builders_view and not subject.display.camera:
        return [Entry(None, "", "No game log: default camera" + ", so no boxes are drawn" * has_boxes)]
    if subject.mention and has_boxes and not subject.is_own_frame:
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
        is_line = isinstance(entry.sample, Pen | MarkPen)
        indent = size * ((_SWATCH_EMS if is_line else 1) + _GAP_EMS) if entry.sample else 0
        rows = wrap(_words(entry, size), width - indent, most_rows=4)
        extent = indent + max((row[-1].right for row in rows), default=0)
        if left > x and left + extent > x + width:
            left, top = x, bottom + size / 4
        shapes += _sample(entry, left, top + size * 0.68, size)
        shapes += paragraph(rows, left + indent, top)
        left += extent + 1.7 * size
        bottom = max(bottom, top + height_of(rows))
    return shapes, bottom


def _sample(entry: Entry, left: float, middle: float, size: float) -> list[Shape]:
    line = [(left, middle), (left + size * _SWATCH_EMS, middle)]
    match entry.sample:
        case None:
            return []
        case Pen() as pen:
            return [Polyline(line, pen)]
        case MarkPen() as cased:
            return [Polyline(line, pen) for pen in cased.pens(size / 19)]
        case face_mark:
            return face_mark(corners(Box(left, middle - size / 2, left + size, middle + size / 2)), size / 19)


def _words(entry: Entry, size: float) -> list[Word]:
    name = words_of(entry.name, Font(size, bold=True), palette.INK)
    return name + words_of(entry.detail, Font(size), palette.INK if entry.name else style.MUTED)
