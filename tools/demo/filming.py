"""A camera that circles the structure and keeps it large in the picture."""

import math
from itertools import product
from typing import NamedTuple

from mdcr_explore.corpus.blocks import Cell, Pose
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.scene.camera import Camera
from tools.demo.script import Look

_SHARE_OF_PICTURE = 0.8
_NEAREST = 4.5
_STEP_BACK = 0.1
_STANDING_EYE = 1.55
_EMPTY_STAGE = [(-2, 0, -2), (2, 0, 2)]


class Shot(NamedTuple):
    """A camera that looks at (x, y, z) from a distance."""

    x: float
    y: float
    z: float
    yaw: float
    pitch: float
    distance: float

    @property
    def pose(self) -> Pose:
        ahead = Camera(Pose(0, 0, 0, self.yaw, self.pitch)).forward
        x, y, z = (at - step * self.distance for at, step in zip(self[:3], ahead, strict=True))
        return Pose(*(round(value, 2) for value in (x, max(y, _STANDING_EYE), z, self.yaw, self.pitch)))

    def towards(self, other: "Shot", share: float) -> "Shot":
        return Shot(*(start + (end - start) * share for start, end in zip(self, other, strict=True)))

    def swayed(self, frame: int) -> "Shot":
        """Adds a slight wobble, as of a hand on the mouse."""
        return self._replace(yaw=self.yaw + 2 * math.sin(frame), pitch=self.pitch + math.cos(frame * 0.7))


def frame_cells(cells: list[Cell], look: Look) -> Shot:
    corners = {
        (x + i, y + j, z + k) for x, y, z in cells or _EMPTY_STAGE for i, j, k in product((0, 1), repeat=3)
    }
    x, y, z = ((min(axis) + max(axis)) / 2 for axis in zip(*corners, strict=True))
    shot = Shot(x, y, z, look.yaw, look.pitch, _NEAREST)
    while not _fits(corners, Camera(shot.pose)):
        shot = shot._replace(distance=shot.distance + _STEP_BACK)
    return shot._replace(distance=shot.distance / look.zoom)


def _fits(corners: set[Cell], camera: Camera) -> bool:
    pixels = [pixel for corner in corners for pixel in camera.project([corner])]
    return len(pixels) == len(corners) and all(
        max(abs(2 * x / IMAGE_WIDTH - 1), abs(2 * y / IMAGE_HEIGHT - 1)) <= _SHARE_OF_PICTURE
        for x, y in pixels
    )
