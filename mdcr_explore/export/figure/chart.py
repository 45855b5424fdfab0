"""Draws a chart for a paper: on white, with a title and notes, and with no browser."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mdcr_explore.corpus.box import Box
from mdcr_explore.export.chart import (
    ACCENT,
    MUTED,
    Axis,
    Bridge,
    Chart,
    Lane,
    Rows,
    Scatter,
    Timeline,
    number_axis,
)
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.page import INNER_WIDTH, MARGIN, WIDTH, Format, finish
from mdcr_explore.export.figure.prose import cut, height_of, paragraph, words_of, wrap
from mdcr_explore.scene.camera import Point
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.palette import GOLD_ON_PAPER, INK, LINK_STYLES
from mdcr_explore.scene.shapes import Pen, Polygon, Polyline, Rectangle, Shape, Text, corners

_TITLE_FONT, _FONT, _NOTE_FONT = Font(21, bold=True), Font(17), Font(14)
_GRID = Pen("#e3e7ec", 1)
_BRIDGE = Pen(LINK_STYLES["bridging"].colour, 1.3)
_GAP = 10
_ROW_HEIGHT = 34
_PLOT_HEIGHT = 460
_WIDEST_LABEL = 360
_WIDEST_ENTITY_LABEL = 220
_MOST_NOTE_ROWS = 24
_DASHES = (6, 5)
_BESIDE_THE_ROW = 0.28


class _Plot(NamedTuple):
    box: Box
    x: Axis
    y: Axis

    def at(self, x: float, y: float) -> Point:
        left, top, right, bottom = self.box
        return left + self.x.share(x) * (right - left), bottom - self.y.share(y) * (bottom - top)


def chart_figure(chart: Chart, title: str, notes: Sequence[str], credit: str, format: Format) -> bytes:
    shapes, top = _prose(title, _TITLE_FONT, INK, MARGIN)
    if isinstance(chart, Scatter):
        heading, top = _prose(chart.y_title, _FONT, INK, top + _GAP)
        plot = _scatter_plot(chart, top)
        shapes += [*heading, *_grid(plot, has_rows=False), *_points(plot, chart)]
    elif isinstance(chart, Timeline):
        plot = _row_plot(chart.axis, list(map(_lane_label, chart.lanes)), top)
        shapes += [*_grid(plot, has_rows=True), *_lanes(plot, chart.lanes)]
    else:
        plot = _row_plot(chart.axis, [row.label for row in chart.rows], top)
        shapes += [*_grid(plot, has_rows=True), *_rows(plot, chart)]
    bottom = plot.box.y2 + 2 * _FONT.size
    if plot.x.title:
        text = cut(plot.x.title, _FONT, plot.box.x2 - plot.box.x1)
        shapes.append(_written(text, (plot.box.centre[0], bottom + _GAP), anchor=0.5))
        bottom += 1.6 * _FONT.size
    said, bottom = _prose(" ".join(notes), _NOTE_FONT, style.MUTED, bottom)
    return finish(shapes + said, bottom + _GAP / 2, credit=credit, title=title, format=format)


def _prose(text: str, font: Font, colour: str, top: float) -> tuple[list[Shape], float]:
    rows = wrap(words_of(text, font, colour), INNER_WIDTH, _MOST_NOTE_ROWS) if text else []
    return paragraph(rows, MARGIN, top), top + height_of(rows)


def _plot(x: Axis, y: Axis, under: float, height: float) -> _Plot:
    left, top = MARGIN + max(map(_FONT.width, y.ticks.values()), default=0) + _GAP, under + 1.5 * _GAP
    return _Plot(Box(left, top, WIDTH - MARGIN - 2 * _GAP, top + height), x, y)


def _row_plot(x: Axis, labels: Sequence[str], under: float) -> _Plot:
    rows = max(len(labels), 1)
    y = Axis(rows - 0.5, -0.5, {row: cut(label, _FONT, _WIDEST_LABEL) for row, label in enumerate(labels)})
    return _plot(x, y, under, rows * _ROW_HEIGHT)


def _scatter_plot(chart: Scatter, under: float) -> _Plot:
    def axis(values: list[float], title: str) -> Axis:
        values += [0, chart.diagonal] if chart.diagonal else []
        least, most = min(values, default=0), max(values, default=1)
        room = 0.04 * (most - least) or 0.5
        return number_axis(least - room, most + room, title)

    x = axis([point.x for point in chart.points], chart.x_title)
    y = axis([point.y for point in chart.points], chart.y_title)
    return _plot(x, y, under, _PLOT_HEIGHT)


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


def _rows(plot: _Plot, chart: Rows) -> Iterator[Shape]:
    rows = list(enumerate(chart.rows))
    values = [plot.at(row.value, y) for y, row in rows if not math.isnan(row.value)]
    if chart.rule is not None:
        yield Polyline([plot.at(chart.rule, y) for y in (-0.5, len(rows) - 1)], Pen(MUTED, 1, _DASHES))
    if chart.kind == "bars":
        (zero, _), half = plot.at(0, 0), 0.36 * _ROW_HEIGHT
        for x, y in values:
            if abs(x - zero) >= 1:
                yield Rectangle(Box(min(zero, x), y - half, max(zero, x), y + half), ACCENT)
    pen = Pen(INK, 1.5) if chart.kind == "bars" else Pen(ACCENT, 2)
    for ends in ([plot.at(bound, y) for bound in row.bounds] for y, row in rows if row.bounds):
        yield Polyline(ends, pen)
        yield from (Polyline([(x, y - 5), (x, y + 5)], pen) for x, y in ends)
    if chart.kind == "dots":
        yield from (Polygon(_circle(centre, 13), ACCENT) for centre in values)

    def places(kind: str, shift: float) -> list[Point]:
        marks = ((y, value) for y, row in rows for its_kind, value in row.marks if its_kind == kind)
        return [plot.at(value, y + shift) for y, value in marks if not math.isnan(value)]

    outline = Pen(MUTED, 1.6)
    yield from (Polygon(_circle(at, 7), None, outline) for at in places("run", _BESIDE_THE_ROW))
    yield from (Polygon(_square(at, 8), None, outline) for at in places("published", -_BESIDE_THE_ROW))
    yield from (Polygon(_square(at, 12, turn=0), MUTED) for at in places("reported", 0))
    for y, row in rows:
        x, middle = plot.at(row.end + chart.axis.end / 50 * (chart.kind == "dots"), y)
        yield _written(row.text, (x + _GAP / 2, middle), anchor=0)


def _points(plot: _Plot, chart: Scatter) -> Iterator[Shape]:
    if chart.diagonal:
        yield Polyline([plot.at(0, 0), plot.at(chart.diagonal, chart.diagonal)], Pen(MUTED, 1))
    for point in chart.points:
        yield Polygon(_circle(plot.at(point.x, point.y), 9), ACCENT, opacity=0.6)


def _lane_label(lane: Lane) -> str:
    others = f" and {lane.others} more" * bool(lane.others)
    return cut(lane.name, _FONT, _WIDEST_ENTITY_LABEL - _FONT.width(others)) + others


def _lanes(plot: _Plot, lanes: Sequence[Lane]) -> Iterator[Shape]:
    for y, lane in enumerate(lanes):
        (_, top), (_, bottom) = plot.at(0, y - 0.5), plot.at(0, y + 0.5)
        if lane.is_chosen:
            yield Polygon(corners(Box(plot.box.x1, top, plot.box.x2, bottom)), ACCENT, opacity=0.14)
        if lane.starts_group:
            yield Polyline([(MARGIN, top), (plot.box.x2, top)], Pen(style.RULE, 1))
        if len(lane.marks) > 1 and not lane.others:
            yield Polyline([plot.at(lane.marks[end].x, y) for end in (0, -1)], Pen(ACCENT, 1))
        for mark, end in lane.captions(plot.x):
            (left, middle), (right, _) = plot.at(mark.x, y), plot.at(end, y)
            words = cut(mark.words, _NOTE_FONT, right - left - 2 * _GAP)
            yield Text(left + _GAP, middle + 0.35 * _NOTE_FONT.size, words, _NOTE_FONT, style.MUTED)
    marks = [(y, mark) for y, lane in enumerate(lanes) for mark in lane.marks]
    for y, mark in marks:
        for bridge in mark.bridges:
            yield from _bridge(plot, mark.x, y, bridge) if bridge.is_shown else ()
    for y, mark in marks:
        outline, colour = (_square, GOLD_ON_PAPER) if mark.is_target else (_circle, ACCENT)
        yield Polygon(outline(plot.at(mark.x, y), 10), colour, Pen(style.PAPER, 0.8))


def _bridge(plot: _Plot, start: float, row: int, bridge: Bridge) -> Iterator[Shape]:
    x, y = plot.at(bridge.x, row + bridge.turn)
    yield Polyline([plot.at(start, row), plot.at(start, row + bridge.turn), (x, y)], _BRIDGE)
    yield Polygon([(x - 4, y), (x + 4, y), (x, y + (-8 if bridge.rows < 0 else 8))], _BRIDGE.colour)


def _circle(centre: Point, size: float) -> list[Point]:
    return _regular_polygon(centre, 0.55 * size, 24, 0)


def _square(centre: Point, size: float, turn: float = math.pi / 4) -> list[Point]:
    return _regular_polygon(centre, 0.72 * size, 4, turn)


def _regular_polygon(centre: Point, radius: float, sides: int, turn: float) -> list[Point]:
    angles = (turn + 2 * math.pi * corner / sides for corner in range(sides))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def _written(text: str, at: Point, anchor: float) -> Text:
    """Places text at a point. `anchor` is 0 for text that starts there, and 1 for text that ends there."""
    return Text(at[0] - anchor * _FONT.width(text), at[1] + 0.35 * _FONT.size, text, _FONT, INK)
