"""Lays out the legend of a figure's lines and marks."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from mdcr_explore.corpus.box import Box
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.prose import Word, cut, height_of, paragraph, words_of, wrap
from mdcr_explore.export.figure.style import MarkPen
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import Point
from mdcr_explore.scene.face_marks import cross, ghost, warning
from mdcr_explore.scene.fonts import Font, printable
from mdcr_explore.scene.shapes import Pen, Polygon, Polyline, Shape, corners

_SWATCH_EMS = 2.1
_GAP_EMS = 0.5
_SAMPLE_BLOCK = "#9aa8b7"
_RUN_NAME_EMS = 22


FaceMark = Callable[[list[Point], float], list[Shape]]
"""Draws on a face, given the width of a hairline."""


class Entry(NamedTuple):
    sample: Pen | MarkPen | FaceMark | None
    name: str
    detail: str = ""


def ghost_sample(face: list[Point], pixel: float) -> list[Shape]:
    return ghost(face, _SAMPLE_BLOCK, palette.INK, pixel)


def cross_sample(face: list[Point], pixel: float) -> list[Shape]:
    return [Polygon(face, _SAMPLE_BLOCK), *cross(face, pixel)]


def warning_sample(face: list[Point], pixel: float) -> list[Shape]:
    return warning(face, pixel, share=0.55)


def short_name(run: str) -> str:
    return cut(printable(run), Font(1, bold=True), _RUN_NAME_EMS)


def legend(
    entries: Iterable[Entry], x: float, top: float, width: float, size: float
) -> tuple[list[Shape], float]:
    """Sets the entries side by side, on as many rows as they need. Returns the shapes and the y at which they end."""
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
