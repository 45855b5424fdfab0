"""The Builder as a small figure that shows their gaze and hands, as in `viewer/static/scene/builder.js`."""

import math
from dataclasses import replace
from typing import NamedTuple

from mdcr_explore.corpus.blocks import Cell, Pose
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import Camera, Point, Vector
from mdcr_explore.scene.drawing import clipped, clipped_line
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.polygons import between, hull_of
from mdcr_explore.scene.shapes import Pen, Polygon, Polyline, Shape, Text

_EYE_HEIGHT = 1.55
_KNEES_BELOW_EYE = 1.2
_GAZE_LENGTH = 1.7
_LEAST_DEPTH = 1.8
"""Nearer than this, the figure would fill the picture."""


class BuilderShapes(NamedTuple):
    """The Builder's shapes in painting order. `layer_of` says which cubes are painted before and between them."""

    plumb: list[Shape]
    body: list[Shape]
    name: list[Shape]


def layer_of(cell: Cell, camera: Camera, pose: Pose) -> int:
    """Returns 0 for a cube behind the Builder, 1 if it can hide only their plumb line, and 2 if it can hide them.

    A cube cannot hide what is on the camera's side of one of its faces. No cube hides one of a later layer.
    """
    (x, y, z), (eye_x, eye_y, eye_z) = cell, camera.eye
    is_aside = any(
        max(at, eye) <= low or min(at, eye) >= low + 1
        for low, at, eye in ((x, pose.x, eye_x), (z, pose.z, eye_z))
    )
    if is_aside or max(pose.y, eye_y) <= y:
        return 0
    return 1 if min(pose.y - _KNEES_BELOW_EYE, eye_y) >= y + 1 else 2


def builder_shapes(camera: Camera, pose: Pose, pixel: float) -> BuilderShapes:
    own = Camera(pose)

    def towards(direction: Vector, length: float, rise: float = 0) -> Vector:
        x, y, z = (at + step * length for at, step in zip(own.eye, direction, strict=True))
        return x, y + rise, z

    standing = towards(own.right, 0, -_EYE_HEIGHT)
    body = [own.eye, towards(own.right, 0, -0.28), standing, towards(own.forward, _GAZE_LENGTH)]
    body += [towards(own.right, -0.62, -0.62), towards(own.right, 0.62, -0.62), towards(camera.right, 1)]
    if any(camera.to_view(*point)[2] < _LEAST_DEPTH for point in body):
        return BuilderShapes([], [], [])
    eye, neck, feet, gaze, left, right, aside = camera.project(body)
    unit = aside[0] - eye[0]
    thin, halo = Pen(palette.BUILDER, 1.4 * pixel), Pen(palette.HALO, 1.4 * pixel)

    plumb: list[Shape] = []
    if spot := clipped(camera.project([(x, 0, z) for x, z in _circle((pose.x, pose.z), 0.3)])):
        plumb.append(Polygon(spot, palette.BUILDER, opacity=0.25))
    if plumb_line := clipped_line(camera.project([standing, (pose.x, 0, pose.z)])):
        plumb.append(Polyline(plumb_line, Pen(palette.BUILDER, thin.width, (4 * pixel, 3 * pixel))))
    shapes = _arrow(eye, gaze, min(max(unit * 0.3, 5 * pixel), 14 * pixel), pixel)
    trunk = [(x + side * half * unit, y) for (x, y), half in ((neck, 0.19), (feet, 0.1)) for side in (-1, 1)]
    shapes += [
        Polyline([left, neck, right], Pen(palette.BUILDER, 2.4 * pixel)),
        Polygon(hull_of(trunk), palette.BUILDER, halo, 0.85),
        Polygon(_circle(eye, unit * 0.19), palette.BUILDER, halo),
    ]
    size = min(max(unit * 0.27, 7.5 * pixel), 15 * pixel)
    for letter, hand in (("L", left), ("R", right)):
        shapes += [Polygon(_circle(hand, size * 0.72), palette.HALO, thin), _centred(letter, hand, size)]
    name = _centred("Builder", (feet[0], feet[1] + size), size)
    return BuilderShapes(plumb, shapes, [replace(name, halo=palette.HALO, is_label=True)])


def _arrow(start: Point, tip: Point, size: float, pixel: float) -> list[Shape]:
    if (length := math.dist(start, tip)) < size:
        return []
    x, y = between(tip, start, size / length)
    across, down = (tip[1] - y) * 0.55, (x - tip[0]) * 0.55
    arrow = [start, (x, y), (x + across, y + down), tip, (x - across, y - down), (x, y)]
    pens = Pen(palette.HALO, 5 * pixel), Pen(palette.BUILDER, 2.4 * pixel)
    return [Polygon(arrow, palette.BUILDER, pen) for pen in pens]


def _circle(centre: Point, radius: float) -> list[Point]:
    angles = (math.tau * step / 32 for step in range(32))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def _centred(text: str, centre: Point, size: float) -> Text:
    font = Font(size, bold=True)
    return Text(
        centre[0] - font.width(text) / 2, centre[1] + size * 0.35, text, font, palette.BUILDER, is_label=False
    )
