"""Routes links through the gaps between rows of text and a gutter beside them, never over a word.

Gap `n` lies above row `n`. Each link has a lane of its own in each gap that it runs along. Its label
is above its first lane, where no other link passes.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from mdcr_explore.export.figure.prose import cut
from mdcr_explore.export.figure.wires import Wire
from mdcr_explore.scene.camera import Point
from mdcr_explore.scene.fonts import Font, printable
from mdcr_explore.scene.polygons import between
from mdcr_explore.scene.shapes import Pen, Polygon, Polyline, Shape, Text

_LABEL_FONT = Font(12.5)
_LABEL_WIDTH = 300
_LABEL_HEIGHT = 15
_LABEL_MARGIN = 5
_LANE = 7
_CLEARANCE = 6
_ARROW_LENGTH, _ARROW_HALF_WIDTH = 7, 3.8
_CORNER = 4
_CROSS = 3


class Extent(NamedTuple):
    """Where a phrase lies in one row."""

    row: int
    left: float
    right: float
    opens_wrapped_line: bool


@dataclass(eq=False)
class Route:
    link: Wire
    source: Extent
    goal: Extent

    @property
    def source_gap(self) -> int:
        return self.source.row + (self.goal.row > self.source.row)

    @property
    def goal_gap(self) -> int:
        """Returns the gap from which the link arrives.

        A link from far below arrives from above if it would otherwise split a wrapped line.
        """
        rise = self.source.row - self.goal.row
        return self.goal.row + (rise == 1 or (rise > 1 and not self.goal.opens_wrapped_line))

    @property
    def uses_gutter(self) -> bool:
        return self.source_gap != self.goal_gap

    @property
    def nesting(self) -> tuple[int, float]:
        """A sort key. Links in this order nest inside one another, and seldom cross."""
        from_below = self.goal_gap > self.goal.row
        return abs(self.goal_gap - self.source_gap), -self.goal.left if from_below else self.goal.left

    @property
    def label(self) -> str:
        return cut(printable(self.link.label), _LABEL_FONT, _LABEL_WIDTH)

    def lane_height(self, gap: int) -> float:
        return _LANE + (_LABEL_HEIGHT if self.label and gap == self.source_gap else 0)


class Router:
    def __init__(self, routes: Sequence[Route], gutter: tuple[float, float], right: float) -> None:
        self.routes = sorted(routes, key=lambda route: route.nesting)
        self._gutter, self._right = gutter, right
        self._lanes: defaultdict[int, list[Route]] = defaultdict(list)
        for route in self.routes:
            self._lanes[route.source_gap].append(route)
            if route.uses_gutter:
                self._lanes[route.goal_gap].insert(0, route)

    def gap_height(self, gap: int) -> float:
        lanes = sum(route.lane_height(gap) for route in self._lanes[gap])
        return lanes + 2 * _CLEARANCE + 2 if lanes else 0

    def shapes(self, row_tops: Sequence[float], row_height: float) -> list[Shape]:
        lines: list[Shape] = []
        labels: list[Shape] = []
        paths = [self._path(route, row_tops, row_height) for route in self.routes]
        for route, whole in zip(self.routes, paths, strict=True):
            pen = route.link.pen
            *path, (x, tip) = whole
            base = tip + (_ARROW_LENGTH if path[-1][1] > tip else -_ARROW_LENGTH)
            lines.append(Polyline(_rounded([*path, (x, base)]), pen))
            lines.append(
                Polygon([(x, tip), (x - _ARROW_HALF_WIDTH, base), (x + _ARROW_HALF_WIDTH, base)], pen.colour)
            )
            if route.link.is_crossed:
                lines += _cross(between(path[1], path[2], 0.5), pen)
            if route.label:
                labels.append(self._label(route, path[1], path[2], paths))
        return lines + labels

    def _path(self, route: Route, row_tops: Sequence[float], row_height: float) -> list[Point]:
        def lane(gap: int) -> float:
            top = row_tops[gap] - self.gap_height(gap) if gap < len(row_tops) else row_tops[-1] + row_height
            above = self._lanes[gap][: self._lanes[gap].index(route)]
            return (
                top
                + _CLEARANCE
                + 1
                + sum(r.lane_height(gap) for r in above)
                + route.lane_height(gap)
                - _LANE / 2
            )

        def edge(span: Extent, gap: int) -> float:
            return row_tops[span.row] + (row_height - 1 if gap > span.row else 1)

        leaving = [other for other in self.routes if other.source == route.source]
        arriving = [other for other in self.routes if other.goal == route.goal]
        start = _spread(route.source, len(leaving) - 1 - leaving.index(route), len(leaving))
        if route.goal_gap > route.goal.row:
            arriving.reverse()
        end = _spread(route.goal, arriving.index(route), len(arriving))
        path = [(start, edge(route.source, route.source_gap)), (start, lane(route.source_gap))]
        if route.uses_gutter:
            far = [other for other in self.routes if other.uses_gutter]
            outer, inner = self._gutter
            x = inner - far.index(route) * min(_LANE, (inner - outer) / len(far))
            path += [(x, lane(route.source_gap)), (x, lane(route.goal_gap))]
        return [*path, (end, lane(route.goal_gap)), (end, edge(route.goal, route.goal_gap))]

    def _label(self, route: Route, corner: Point, onward: Point, paths: Sequence[list[Point]]) -> Text:
        """Places the label as near to the anaphor as it can be without crossing a vertical part of any link."""
        bottom = corner[1] - 1
        uprights = [
            x
            for path in paths
            for (x, y), (_, next_y) in pairwise(path)
            if y != next_y and min(y, next_y) < bottom and bottom - _LABEL_HEIGHT < max(y, next_y)
        ]
        left = self._gutter[1]
        walls = sorted([left, self._right + _LABEL_MARGIN, *(x for x in uprights if x > left)])
        spaces = [(a + _LABEL_MARGIN, b - _LABEL_MARGIN) for a, b in pairwise(walls)]
        label = cut(route.label, _LABEL_FONT, max(b - a for a, b in spaces))
        width = _LABEL_FONT.width(label)
        wanted = corner[0] - width if onward[0] < corner[0] else corner[0]
        places = [min(max(wanted, a), b - width) for a, b in spaces if b - a >= width]
        x = min(places, key=lambda place: abs(place - wanted), default=wanted)
        return Text(x, bottom - _LABEL_FONT.size * 0.3, label, _LABEL_FONT, route.link.pen.colour)


def _cross(centre: Point, pen: Pen) -> list[Shape]:
    (x, y), solid = centre, Pen(pen.colour, pen.width)
    return [Polyline([(x - _CROSS, y - rise), (x + _CROSS, y + rise)], solid) for rise in (_CROSS, -_CROSS)]


def _spread(span: Extent, index: int, count: int) -> float:
    return span.left + (span.right - span.left) * (index + 1) / (count + 1)


def _rounded(path: Sequence[Point]) -> list[Point]:
    """Turns each right angle of a path into a small curve."""
    points = [path[0]]
    for before, corner, after in zip(path, path[1:], path[2:], strict=False):
        start, end = _towards(corner, before), _towards(corner, after)
        for share in (0, 0.25, 0.5, 0.75, 1):
            a, b, c = (1 - share) ** 2, 2 * share * (1 - share), share**2
            points.append(
                (a * start[0] + b * corner[0] + c * end[0], a * start[1] + b * corner[1] + c * end[1])
            )
    return [*points, path[-1]]


def _towards(corner: Point, other: Point) -> Point:
    x, y = (at + min(max((to - at) / 2, -_CORNER), _CORNER) for at, to in zip(corner, other, strict=True))
    return x, y
