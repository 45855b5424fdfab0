"""The display list that `raster` turns into pixels, and `svg` and `pdf` into vectors."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from mdcr_explore.corpus.box import Box
from mdcr_explore.scene.camera import Point
from mdcr_explore.scene.fonts import Font


@dataclass(frozen=True, slots=True)
class Pen:
    colour: str
    width: float
    dashes: tuple[float, ...] = ()
    """The lengths of dashes and gaps, in turn."""
    round_ends: bool = False


@dataclass(frozen=True, slots=True)
class Polygon:
    points: Sequence[Point]
    fill: str | None
    pen: Pen | None = None
    opacity: float = 1
    """The opacity of the fill. The pen is always opaque."""


@dataclass(frozen=True, slots=True)
class Polyline:
    points: Sequence[Point]
    pen: Pen


@dataclass(frozen=True, slots=True)
class Rectangle:
    box: Box
    fill: str
    radius: float = 0


@dataclass(frozen=True, slots=True)
class Text:
    x: float
    baseline: float
    text: str
    font: Font
    colour: str
    halo: str | None = None
    is_label: bool = True
    """Whether the text may be moved in front of all other shapes. Other text is hidden with what it is written on."""

    @property
    def right(self) -> float:
        return self.x + self.font.width(self.text)

    @property
    def halo_width(self) -> float:
        return self.font.size / 9 if self.halo else 0


@dataclass(frozen=True, slots=True)
class Photo:
    box: Box
    image: Image.Image


@dataclass(frozen=True, slots=True)
class Picture:
    width: float
    height: float
    background: str
    shapes: Sequence["Shape"]
    """Later shapes cover earlier ones."""


@dataclass(frozen=True, slots=True)
class Inset:
    """A picture scaled to `width` and clipped to its own edges."""

    x: float
    y: float
    width: float
    picture: Picture

    @property
    def scale(self) -> float:
        return self.width / self.picture.width

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.x + self.width, self.y + self.picture.height * self.scale)


Shape = Polygon | Polyline | Rectangle | Text | Photo | Inset


def corners(box: Box) -> list[Point]:
    return [(box.x1, box.y1), (box.x2, box.y1), (box.x2, box.y2), (box.x1, box.y2)]
