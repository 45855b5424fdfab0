"""Draws one of the app's Plotly charts for a paper: on white, with a title and notes, and with no browser.

It knows what those charts use: horizontal bars, points, lines, arrows, error bars, and shapes that are lines or bands.
"""

import html
import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import plotly.graph_objects as go

from mdcr_explore.corpus.box import Box
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.page import INNER_WIDTH, MARGIN, WIDTH, Format, finish
from mdcr_explore.export.figure.prose import cut, height_of, paragraph, words_of, wrap
from mdcr_explore.scene.camera import Point
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.palette import INK
from mdcr_explore.scene.shapes import Pen, Polygon, Polyline, Rectangle, Shape, Text, corners

ACCENT = "#3b7dd8"
MUTED = "#8a8f98"

_TITLE_FONT, _FONT, _NOTE_FONT = Font(21, bold=True), Font(17), Font(14)
_GRID = Pen("#e3e7ec", 1)
_GAP = 10
_ROW_HEIGHT = 34
_PLOT_HEIGHT = 460
_WIDEST_LABEL = 360
_MOST_TICKS = 8
_MOST_NOTE_ROWS = 24
_DASHES = (6, 5)
_CORNERS = {"circle": 24, "square": 4, "diamond": 4}


class _Axis(NamedTuple):
    start: float
    end: float
    ticks: dict[float, str]

    def share(self, value: float) -> float:
        return (value - self.start) / (self.end - self.start)


class _Plot(NamedTuple):
    box: Box
    x: _Axis
    y: _Axis

    def at(self, x: float, y: float) -> Point:
        left, top, right, bottom = self.box
        return left + self.x.share(x) * (right - left), bottom - self.y.share(y) * (bottom - top)


def chart_figure(figure: go.Figure, title: str, notes: Sequence[str], credit: str, format: Format) -> bytes:
    shapes, top = _prose(title, _TITLE_FONT, INK, MARGIN)
    layout = figure.layout
    if layout.yaxis.title.text:
        heading, top = _prose(html.unescape(layout.yaxis.title.text), _FONT, INK, top + _GAP)
        shapes += heading
    plot = _laid_out(figure, top + 1.5 * _GAP)
    shapes += _grid(plot, has_rows=_row_labels(figure) is not None)
    shapes += [_layout_shape(plot, shape) for shape in layout.shapes]
    for trace in figure.data:
        shapes += _bars(plot, trace) if trace.type == "bar" else _scatter(plot, trace)
    bottom = plot.box.y2 + 2 * _FONT.size
    if layout.xaxis.title.text:
        text = cut(html.unescape(layout.xaxis.title.text), _FONT, plot.box.x2 - plot.box.x1)
        shapes.append(_written(text, (plot.box.centre[0], bottom + _GAP), anchor=0.5))
        bottom += 1.6 * _FONT.size
    said, bottom = _prose(" ".join(notes), _NOTE_FONT, style.MUTED, bottom)
    return finish(shapes + said, bottom + _GAP / 2, credit=credit, title=title, format=format)


def _prose(text: str, font: Font, colour: str, top: float) -> tuple[list[Shape], float]:
    rows = wrap(words_of(text, font, colour), INNER_WIDTH, _MOST_NOTE_ROWS) if text else []
    return paragraph(rows, MARGIN, top), top + height_of(rows)


def _row_labels(figure: go.Figure) -> list[str] | None:
    """None if the vertical axis is one of numbers."""
    bars = next((trace for trace in figure.data if trace.type == "bar"), None)
    labels = bars.y if bars else figure.layout.yaxis.ticktext
    return None if labels is None else [cut(html.unescape(text), _FONT, _WIDEST_LABEL) for text in labels]


def _laid_out(figure: go.Figure, top: float) -> _Plot:
    if (labels := _row_labels(figure)) is None:
        y, height = _number_axis(figure, "y"), _PLOT_HEIGHT
    else:
        rows = max(len(labels), 1)
        y, height = _Axis(rows - 0.5, -0.5, dict(enumerate(labels))), rows * _ROW_HEIGHT
    left = MARGIN + max(map(_FONT.width, y.ticks.values()), default=0) + _GAP
    return _Plot(Box(left, top, WIDTH - MARGIN - 2 * _GAP, top + height), _number_axis(figure, "x"), y)


def _number_axis(figure: go.Figure, name: str) -> _Axis:
    axis = figure.layout[f"{name}axis"]
    if axis.range:
        start, end = axis.range
    else:
        values = [value for trace in figure.data for value in trace[name] or () if _is_known(value)]
        values += [
            shape[f"{name}{side}"] for shape in figure.layout.shapes if shape.type == "line" for side in "01"
        ]
        least, most = min(values, default=0), max(values, default=1)
        room = 0.04 * (most - least) or 0.5
        start, end = least - room, most + room
    ticks = axis.tickvals or round_numbers(start, end)
    return _Axis(start, end, {tick: f"{tick:z,g}" for tick in ticks})


def round_numbers(start: float, end: float) -> list[float]:
    """Ticks within the range, at a step of 1, 2 or 5 times a power of ten."""
    least_step = (end - start) / _MOST_TICKS
    power = 10.0 ** math.floor(math.log10(least_step))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least_step)
    return [round(n * step, 12) for n in range(math.ceil(start / step), math.floor(end / step) + 1)]


def _grid(plot: _Plot, has_rows: bool) -> Iterator[Shape]:
    left, top, right, bottom = plot.box
    for value, label in plot.x.ticks.items():
        x, _ = plot.at(value, 0)
        yield Polyline([(x, top), (x, bottom)], _GRID)
        yield _written(label, (x, bottom + _FONT.size), anchor=0.5)
    for value, label in plot.y.ticks.items():
        _, y = plot.at(0, value)
        if not has_rows:
            yield Polyline([(left, y), (right, y)], _GRID)
        yield _written(label, (left - _GAP, y), anchor=1)
    yield Polyline([(left, bottom), (right, bottom)], Pen(style.MUTED, 1))


def _layout_shape(plot: _Plot, shape: Any) -> Shape:
    """A line, or a band across the plot."""
    start, end = plot.at(shape.x0, shape.y0), plot.at(shape.x1, shape.y1)
    if shape.type == "line":
        return Polyline([start, end], _pen(shape.line))
    band = Box(plot.box.x1, start[1], plot.box.x2, end[1])
    return Polygon(corners(band), shape.fillcolor, opacity=shape.opacity)


def _bars(plot: _Plot, trace: Any) -> Iterator[Shape]:
    half = 0.36 * _ROW_HEIGHT
    for row, value in enumerate(trace.x):
        if not _is_known(value):
            continue
        (zero, y), (x, _) = plot.at(0, row), plot.at(value, row)
        if abs(x - zero) >= 1:
            yield Rectangle(Box(min(zero, x), y - half, max(zero, x), y + half), trace.marker.color)
        if trace.text:
            side = -1 if value < 0 else 1
            yield _written(html.unescape(trace.text[row]), (x + side * _GAP / 2, y), anchor=value < 0)
    yield from _error_bars(plot, trace, range(len(trace.x)), Pen(INK, 1.5))


def _scatter(plot: _Plot, trace: Any) -> Iterator[Shape]:
    pairs = zip(trace.x or (), trace.y or (), strict=True)
    points = [plot.at(x, y) if _is_known(x) and _is_known(y) else None for x, y in pairs]
    for is_drawn, stretch in groupby(points, bool):
        if is_drawn and "lines" in trace.mode and len(line := [point for point in stretch if point]) > 1:
            yield Polyline(line, _pen(trace.line))
            if trace.marker.symbol == "arrow" and line[-2] != line[-1]:
                yield _arrow_head(line[-2], line[-1], trace.line.color)
    yield from _error_bars(plot, trace, trace.y, Pen(trace.error_x.color, 2))
    for index, point in enumerate(points):
        if point and trace.mode == "markers":
            yield _marker(point, trace.marker, index)
        elif point and trace.mode == "text":
            yield _written(html.unescape(trace.text[index]), (point[0] + _GAP / 2, point[1]), anchor=0)


def _error_bars(plot: _Plot, trace: Any, rows: Sequence[float], pen: Pen) -> Iterator[Shape]:
    errors = trace.error_x
    if not errors.array:
        return
    for value, row, below, above in zip(trace.x, rows, errors.arrayminus, errors.array, strict=True):
        if _is_known(below):
            (left, y), (right, _) = plot.at(value - below, row), plot.at(value + above, row)
            yield Polyline([(left, y), (right, y)], pen)
            yield from (Polyline([(x, y - 5), (x, y + 5)], pen) for x in (left, right))


def _marker(centre: Point, marker: Any, index: int) -> Shape:
    colour, symbol = (
        value[index] if isinstance(value, tuple) else value
        for value in (marker.color, marker.symbol or "circle")
    )
    kind = symbol.removesuffix("-open")
    radius, turn = marker.size * (0.55 if kind == "circle" else 0.72), math.pi / 4 * (kind == "square")
    angles = (turn + 2 * math.pi * corner / _CORNERS[kind] for corner in range(_CORNERS[kind]))
    outline = [
        (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles
    ]
    if kind != symbol:
        return Polygon(outline, None, Pen(colour, 1.6))
    return Polygon(outline, colour, opacity=marker.opacity or 1)


def _arrow_head(start: Point, end: Point, colour: str) -> Shape:
    """It stops short of the mark that it points at."""
    angle = math.atan2(start[1] - end[1], start[0] - end[0])
    points = [
        (end[0] + back * math.cos(angle + turn), end[1] + back * math.sin(angle + turn))
        for back, turn in ((6, 0), (18, 0.27), (18, -0.27))
    ]
    return Polygon(points, colour)


def _pen(line: Any) -> Pen:
    return Pen(line.color, line.width, () if line.dash in (None, "solid") else _DASHES)


def _written(text: str, at: Point, anchor: float) -> Text:
    """`anchor` is 0 where the text starts at the point, and 1 where it ends there."""
    return Text(at[0] - anchor * _FONT.width(text), at[1] + 0.35 * _FONT.size, text, _FONT, INK)


def _is_known(value: float | None) -> bool:
    return value is not None and not math.isnan(value)
