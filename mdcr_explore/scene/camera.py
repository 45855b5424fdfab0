"""The projection behind the corpus's images. `viewer/static/scene/camera.js` mirrors it."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from mdcr_explore.corpus.blocks import Block, Cell, Pose
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, WHOLE_IMAGE, Box

Point = tuple[float, float]
Vector = tuple[float, float, float]
Vertex = TypeVar("Vertex", Point, Vector)

NEAR = 0.05
FLOOR_FROM, FLOOR_TO = -5, 6
DEFAULT_POSE = Pose(0.5, 7.5, -11.5, yaw=0, pitch=22)
"""Stands in for the Builder's eye when there is no log."""

_HALF_HEIGHT = math.tan(math.radians(70 / 2))
# The images were rendered for a window 768 pixels high, although they have 745.
_HALF_WIDTH = _HALF_HEIGHT * 1366 / 768
_FACE_CORNERS = {
    (0, 0): (0, 1, 3, 2),
    (0, 1): (4, 5, 7, 6),
    (1, 0): (0, 1, 5, 4),
    (1, 1): (2, 3, 7, 6),
    (2, 0): (0, 2, 6, 4),
    (2, 1): (1, 3, 7, 5),
}


class Face(NamedTuple):
    """A cube's face in pixels. It looks along `axis` (0 to 2), to the low (0) or high (1) `side`."""

    axis: int
    side: int
    outline: list[Point]


class Camera:
    def __init__(self, pose: Pose, zoom: float = 1) -> None:
        """`zoom` enlarges the picture about its centre."""
        self.zoom = zoom
        yaw, pitch = math.radians(pose.yaw), math.radians(pose.pitch)
        self.eye: Vector = (pose.x, pose.y, pose.z)
        self.right: Vector = (-math.cos(yaw), 0.0, -math.sin(yaw))
        self.up: Vector = (-math.sin(yaw) * math.sin(pitch), math.cos(pitch), math.cos(yaw) * math.sin(pitch))
        self.forward: Vector = (
            -math.sin(yaw) * math.cos(pitch),
            -math.sin(pitch),
            math.cos(yaw) * math.cos(pitch),
        )

    def to_view(self, x: float, y: float, z: float) -> Vector:
        """Converts a world point to (rightwards, upwards, depth) from the eye."""
        x, y, z = x - self.eye[0], y - self.eye[1], z - self.eye[2]
        right, up, forward = self.right, self.up, self.forward
        return (
            x * right[0] + z * right[2],
            x * up[0] + y * up[1] + z * up[2],
            x * forward[0] + y * forward[1] + z * forward[2],
        )

    def project(self, corners: Sequence[Vector]) -> list[Point]:
        """Projects a world polygon or segment to pixels, cutting off what lies behind the near plane."""
        return _to_pixels([self.to_view(*corner) for corner in corners], self.zoom)

    def faces(self, cell: Cell) -> list[Face]:
        """Returns the faces of a cube that are turned towards the eye and lie in front of it."""
        x, y, z = cell
        corners = [self.to_view(x + i, y + j, z + k) for i in (0, 1) for j in (0, 1) for k in (0, 1)]
        faces = []
        for axis in range(3):
            offset = self.eye[axis] - cell[axis]
            if offset < 0 or offset > 1:
                side = int(offset > 1)
                outline = _to_pixels([corners[index] for index in _FACE_CORNERS[axis, side]], self.zoom)
                if len(outline) > 2:
                    faces.append(Face(axis, side, outline))
        return faces

    def far_to_near(self, blocks: Iterable[Block]) -> list[Block]:
        """Sorts blocks into painting order. On a grid, Manhattan distance gives the right occlusion."""
        x, y, z = (coordinate - 0.5 for coordinate in self.eye)
        return sorted(blocks, key=lambda b: -(abs(b.cell[0] - x) + abs(b.cell[1] - y) + abs(b.cell[2] - z)))

    def distance_to(self, cell: Cell) -> float:
        return math.dist(self.eye, [coordinate + 0.5 for coordinate in cell])


def clip_to_image(outline: list[Point]) -> list[Point]:
    return clip_to(outline, WHOLE_IMAGE)


def clip_to(outline: list[Point], region: Box) -> list[Point]:
    x1, y1, x2, y2 = region
    if all(x1 <= x <= x2 and y1 <= y <= y2 for x, y in outline):
        return outline
    outline = _clip(outline, lambda point: point[0] - x1)
    outline = _clip(outline, lambda point: point[1] - y1)
    outline = _clip(outline, lambda point: x2 - point[0])
    return _clip(outline, lambda point: y2 - point[1])


def polygon_area(outline: list[Point]) -> float:
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in edges)) / 2


def _to_pixels(corners: list[Vector], zoom: float) -> list[Point]:
    if any(corner[2] < NEAR for corner in corners):
        corners = _clip(corners, lambda corner: corner[2] - NEAR)
    return [
        (
            (1 + x * zoom / (depth * _HALF_WIDTH)) * IMAGE_WIDTH / 2,
            (1 - y * zoom / (depth * _HALF_HEIGHT)) * IMAGE_HEIGHT / 2,
        )
        for x, y, depth in corners
    ]


def _clip(polygon: list[Vertex], clearance: Callable[[Vertex], float]) -> list[Vertex]:
    """Keeps the part of a convex polygon where `clearance` is not negative (Sutherland-Hodgman)."""
    kept: list[Vertex] = []
    for start, end in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        before, after = clearance(start), clearance(end)
        if before >= 0:
            kept.append(start)
        if (before < 0) != (after < 0):
            share = before / (before - after)
            kept.append(tuple(a + (b - a) * share for a, b in zip(start, end, strict=True)))  # type: ignore[arg-type]
    return kept
