"""Ghosts, crosses and warnings on a cube's face, as in `viewer/static/scene/cubes.js`.

`pixel` is the width of a hairline.
"""

import math

from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import Point, polygon_area
from mdcr_explore.scene.polygons import between, centre_of
from mdcr_explore.scene.shapes import Pen, Polygon, Polyline, Shape


def ghost(face: list[Point], fill: str, edge: str, pixel: float) -> list[Shape]:
    return [
        Polygon(face, fill, Pen(palette.HALO, 1.4 * pixel), palette.GHOST_OPACITY),
        Polygon(face, None, Pen(edge, 1.4 * pixel, (4.9 * pixel, 3.1 * pixel))),
    ]


def cross(face: list[Point], pixel: float) -> list[Shape]:
    corners = [between(centre_of(face), corner, 0.72) for corner in face]
    diagonals = [corners[0:3:2], corners[1:4:2]] if len(face) > 3 else []
    pens = Pen(palette.HALO, 4.6 * pixel, round_ends=True), Pen(palette.INK, 2.2 * pixel, round_ends=True)
    return [Polyline(diagonal, pen) for pen in pens for diagonal in diagonals]


def warning(face: list[Point], pixel: float, share: float = 0.28) -> list[Shape]:
    """Draws a triangle with an exclamation mark. It extends at most `share` of the face's side from the centre."""
    x, y = centre_of(face)
    size = min(math.sqrt(polygon_area(face)) * share, 11 * pixel)
    triangle = [(x, y - size), (x + size, y + size * 0.75), (x - size, y + size * 0.75)]
    pen = Pen(palette.INK, size * 0.2, round_ends=True)
    return [
        Polygon(triangle, palette.WARNING, Pen(palette.INK, pixel)),
        Polyline([(x, y - size * 0.35), (x, y + size * 0.12)], pen),
        Polyline([(x, y + size * 0.44), (x, y + size * 0.46)], pen),
    ]
