"""Zooms a view in on its boxes, as the gallery's cards do in `viewer/static/cards/picture.js`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from PIL import Image

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, WHOLE_IMAGE, Box, merge
from mdcr_explore.scene.camera import Point
from mdcr_explore.scene.shapes import Photo, Picture, Polygon, Polyline, Shape, Text

_ASPECT = IMAGE_WIDTH / IMAGE_HEIGHT
_SHARE_FILLED = 0.8
_NARROWEST = IMAGE_WIDTH / 4


def region_round(boxes: Sequence[Box]) -> Box:
    if not boxes:
        return WHOLE_IMAGE
    box = merge(boxes)
    width = max((box.x2 - box.x1) / _SHARE_FILLED, (box.y2 - box.y1) / _SHARE_FILLED * _ASPECT, _NARROWEST)
    if width >= IMAGE_WIDTH:
        return WHOLE_IMAGE
    height = width / _ASPECT
    x = min(max(box.centre[0] - width / 2, 0), IMAGE_WIDTH - width)
    y = min(max(box.centre[1] - height / 2, 0), IMAGE_HEIGHT - height)
    return Box(x, y, x + width, y + height).clipped()


def cropped(view: Picture, region: Box) -> Picture:
    if region == WHOLE_IMAGE:
        return view
    shapes = [_moved(shape, region) for shape in view.shapes]
    return Picture(region.x2 - region.x1, region.y2 - region.y1, view.background, shapes)


def _moved(shape: Shape, region: Box) -> Shape:
    def moved(points: Iterable[Point]) -> list[Point]:
        return [(x - region.x1, y - region.y1) for x, y in points]

    match shape:
        case Polygon() | Polyline():
            return replace(shape, points=moved(shape.points))
        case Text():
            return replace(shape, x=shape.x - region.x1, baseline=shape.baseline - region.y1)
        case Photo():
            width, height = region.x2 - region.x1, region.y2 - region.y1
            whole = shape.image.resize((IMAGE_WIDTH, IMAGE_HEIGHT))
            part = whole.resize((round(width), round(height)), Image.Resampling.BICUBIC, region)
            return Photo(Box(0, 0, width, height), part)
    raise ValueError(f"a view holds no {type(shape).__name__}")
