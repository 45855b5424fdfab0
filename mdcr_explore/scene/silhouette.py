"""Traces a single outline round a set of blocks. `viewer/static/scene/silhouette.js` mirrors it."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.box import Box
from mdcr_explore.scene.camera import Camera, Point
from mdcr_explore.scene.drawing import faces_in_view
from mdcr_explore.scene.polygons import (
    Segment,
    between,
    box_round,
    centre_of,
    contains,
    edges_of,
    hull_of,
    side_of,
)

_ASIDE = 0.002
"""How far from an edge to test what lies beside it. It cannot be 0, since neighbouring cubes share their edges."""
_JOINED_WITHIN = 0.1


class Silhouette(NamedTuple):
    seen: list[list[Point]]
    """The outlines of what can be seen of the blocks."""
    hidden: list[list[Point]]
    """The outlines of those blocks of the set that other blocks hide."""


class _Cube(NamedTuple):
    hull: list[Point]
    box: Box
    face_centres: list[Point]
    is_member: bool


def silhouette(camera: Camera, blocks: Iterable[Block], labels: Collection[str]) -> Silhouette:
    cubes = []
    for block in camera.far_to_near(blocks):
        faces = [face.outline for face in faces_in_view(camera, block)]
        if len(hull := hull_of(point for face in faces for point in face)) > 2:
            cubes.append(_Cube(hull, box_round(hull), list(map(centre_of, faces)), block.label in labels))
    members = [cube for cube in cubes if cube.is_member]
    nearby = [cube for cube in cubes if any(_touch(cube.box, member.box) for member in members)]

    def shows_member(point: Point) -> bool:
        return next((cube.is_member for cube in reversed(nearby) if contains(cube.hull, point)), False)

    hidden = [cube for cube in members if not any(map(shows_member, cube.face_centres))]
    return Silhouette(_border(nearby), _border(hidden))


def _border(far_to_near: Sequence[_Cube]) -> list[list[Point]]:
    edges = ((edge, own) for own, cube in enumerate(far_to_near) for edge in edges_of(cube.hull))
    return _joined([part for edge, own in edges for part in _border_parts(edge, own, far_to_near)])


def _border_parts(edge: Segment, own: int, cubes: Sequence[_Cube]) -> Iterator[Segment]:
    """Yields the visible parts of one cube's edge that have a block of the set on exactly one side."""
    (x1, y1), (x2, y2) = edge
    length = math.dist(*edge)
    across, down = (y2 - y1) / length * _ASIDE, (x1 - x2) / length * _ASIDE
    outside, inside = (
        ((x1 + by * across, y1 + by * down), (x2 + by * across, y2 + by * down)) for by in (1, -1)
    )
    box = box_round(edge)
    # A nearer cube whose own edge lies along this one hides it, though it covers only the inner side.
    covers = [
        (index, *shares)
        for index, cube in enumerate(cubes)
        if index != own and _touch(box, cube.box)
        for beside in ((outside, inside) if index > own else (outside,))
        if (shares := _part_inside(beside, cube.hull))
    ]
    cuts = sorted({0, 1, *(share for _, *shares in covers for share in shares)})
    for start, end in pairwise(cuts):
        nearest = max((index for index, first, last in covers if first <= start and end <= last), default=-1)
        is_border = nearest < own and cubes[own].is_member != (nearest >= 0 and cubes[nearest].is_member)
        if is_border and (end - start) * length >= _JOINED_WITHIN / 2:
            part = between(*edge, start), between(*edge, end)
            # Every part runs the same way round the members, so that the parts can be joined end to start.
            yield part if cubes[own].is_member else part[::-1]


def _part_inside(segment: Segment, hull: Sequence[Point]) -> tuple[float, float] | None:
    """Returns where a segment enters and leaves a hull, as shares of its length, or None if it misses."""
    first, last = 0.0, 1.0
    for edge in edges_of(hull):
        before, after = side_of(*edge, segment[0]), side_of(*edge, segment[1])
        if before < 0 and after < 0:
            return None
        if before < 0:
            first = max(first, before / (before - after))
        elif after < 0:
            last = min(last, before / (before - after))
    return (first, last) if first < last else None


def _joined(segments: list[Segment]) -> list[list[Point]]:
    lines = []
    while segments:
        line = [*segments.pop()]
        while following := next((s for s in segments if math.dist(s[0], line[-1]) < _JOINED_WITHIN), None):
            segments.remove(following)
            line.append(following[1])
        lines.append(line)
    return lines


def _touch(a: Box, b: Box) -> bool:
    return a.x1 <= b.x2 + 1 and b.x1 <= a.x2 + 1 and a.y1 <= b.y2 + 1 and b.y1 <= a.y2 + 1
