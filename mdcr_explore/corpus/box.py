"""A box, given by its corners in pixels of the corpus's images."""

from collections.abc import Iterable
from typing import NamedTuple

IMAGE_WIDTH = 1366
IMAGE_HEIGHT = 745


class Box(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float

    @property
    def area(self) -> float:
        return (self.x2 - self.x1) * (self.y2 - self.y1)

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x1 + self.x2) / 2, (self.y1 + self.y2) / 2

    def overlap(self, other: "Box") -> float:
        width = min(self.x2, other.x2) - max(self.x1, other.x1)
        height = min(self.y2, other.y2) - max(self.y1, other.y1)
        return width * height if width > 0 and height > 0 else 0.0

    def iou(self, other: "Box") -> float:
        shared = self.overlap(other)
        return shared / (self.area + other.area - shared) if shared else 0.0

    def clipped(self) -> "Box":
        return Box(
            min(max(self.x1, 0), IMAGE_WIDTH),
            min(max(self.y1, 0), IMAGE_HEIGHT),
            min(max(self.x2, 0), IMAGE_WIDTH),
            min(max(self.y2, 0), IMAGE_HEIGHT),
        )


WHOLE_IMAGE = Box(0, 0, IMAGE_WIDTH, IMAGE_HEIGHT)


def merge(boxes: Iterable[Box]) -> Box:
    """Returns the smallest box that contains them all. `boxes` must not be empty."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def tblr_to_box(top: float, bottom: float, left: float, right: float) -> Box:
    return Box(left, top, right, bottom)
