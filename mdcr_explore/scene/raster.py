"""Paints a picture with Pillow, oversampled because Pillow does not anti-alias shapes."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise

from PIL import Image, ImageDraw

from mdcr_explore.corpus.box import Box
from mdcr_explore.scene.camera import Point
from mdcr_explore.scene.polygons import between
from mdcr_explore.scene.shapes import Inset, Pen, Photo, Picture, Polygon, Polyline, Rectangle, Text

_FINELY_SAMPLED_WIDTH = 1000
_OVERSAMPLED_PIXELS = 64_000_000
_JOINTS_SHOW_FROM = 5


def to_image(picture: Picture, width: int) -> Image.Image:
    height = max(1, round(picture.height * width / picture.width))
    factor = 3 if width <= _FINELY_SAMPLED_WIDTH else 2
    if width * height * factor**2 > _OVERSAMPLED_PIXELS:
        factor = 1
    return _paint(picture, (width * factor, height * factor)).reduce(factor)


def _paint(picture: Picture, size: tuple[int, int]) -> Image.Image:
    image = Image.new("RGB", size, picture.background)
    draw = ImageDraw.Draw(image)
    scale = size[0] / picture.width
    for shape in picture.shapes:
        match shape:
            case Polygon(points, fill, pen, opacity):
                if fill:
                    brush = draw if opacity == 1 else ImageDraw.Draw(image, "RGBA")
                    colour = f"{fill}{round(opacity * 255):02x}"
                    brush.polygon([(x * scale, y * scale) for x, y in points], colour)
                if pen:
                    _stroke(draw, [*points, *points[: 1 if pen.dashes else 2]], pen, scale)
            case Polyline(points, pen):
                _stroke(draw, points, pen, scale)
            case Rectangle(box, fill, radius):
                left, top, (width, height) = _in_pixels(box, scale)
                edges = (left, top, left + width - 1, top + height - 1)
                draw.rounded_rectangle(edges, round(radius * scale), fill)
            case Text():
                _write(draw, shape, scale)
            case Photo():
                left, top, extent = _in_pixels(shape.box, scale)
                photo = shape.image.resize(extent, Image.Resampling.BICUBIC)
                image.paste(photo, (left, top), photo if photo.mode == "RGBA" else None)
            case Inset():
                left, top, extent = _in_pixels(shape.box, scale)
                image.paste(_paint(shape.picture, extent), (left, top))
    return image


def _in_pixels(box: Box, scale: float) -> tuple[int, int, tuple[int, int]]:
    left, top, right, bottom = (round(edge * scale) for edge in box)
    return left, top, (max(1, right - left), max(1, bottom - top))


def _write(draw: ImageDraw.ImageDraw, text: Text, scale: float) -> None:
    halo = round(text.halo_width * scale)
    for offset, characters, face in text.font.typeset(text.text, scale):
        origin = (text.x * scale + offset, text.baseline * scale)
        draw.text(origin, characters, text.colour, face, "ls", stroke_width=halo, stroke_fill=text.halo)


def _stroke(draw: ImageDraw.ImageDraw, points: Sequence[Point], pen: Pen, scale: float) -> None:
    width = max(1, round(pen.width * scale))
    for piece in dashes_along(points, pen.dashes) if pen.dashes else [points]:
        scaled = [(x * scale, y * scale) for x, y in piece]
        draw.line(scaled, pen.colour, width)
        if pen.round_ends or width >= _JOINTS_SHOW_FROM:
            for joint in scaled if pen.round_ends else scaled[1:-1]:
                draw.circle(joint, (width - 1) / 2, pen.colour)


def dashes_along(points: Sequence[Point], pattern: Sequence[float]) -> Iterator[list[Point]]:
    """Yields the drawn pieces of a dashed line, cut as SVG would cut them."""
    lengths = cycle(pattern)
    left, drawing, piece = next(lengths), True, [points[0]]
    for start, end in pairwise(points):
        length, done = math.dist(start, end), 0.0
        while length - done > left:
            done += left
            cut = between(start, end, done / length)
            if drawing:
                yield [*piece, cut]
            left, drawing, piece = next(lengths), not drawing, [cut]
        left -= length - done
        piece.append(end)
    if drawing:
        yield piece
