"""Convex polygons, as lists of points. `viewer/static/scene/geometry.js` mirrors it."""

from collections.abc import Iterable, Iterator, Sequence

from mdcr_explore.corpus.box import Box
from mdcr_explore.scene.camera import Point

Segment = tuple[Point, Point]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def centre_of(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def box_round(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def edges_of(polygon: Sequence[Point]) -> Iterator[Segment]:
    return zip(polygon, [*polygon[1:], *polygon[:1]], strict=True)


def side_of(start: Point, end: Point, point: Point) -> float:
    """Returns a positive number if the point is on the inner side of a hull's edge from `start` to `end`."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def contains(hull: Sequence[Point], point: Point) -> bool:
    return all(side_of(*edge, point) >= 0 for edge in edges_of(hull))


def hull_of(points: Iterable[Point]) -> list[Point]:
    """Returns the convex hull of some points. Every hull has the same winding direction."""

    def half(ordered: list[Point]) -> list[Point]:
        kept: list[Point] = []
        for point in ordered:
            while len(kept) > 1 and side_of(kept[-2], kept[-1], point) <= 1e-6:
                kept.pop()
            kept.append(point)
        return kept[:-1]

    # Rounding errors must not decide the order of points on an upright edge.
    ordered = sorted({(round(x, 6), round(y, 6)) for x, y in points})
    return half(ordered) + half(ordered[::-1])
