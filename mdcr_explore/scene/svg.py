"""Writes a picture as one self-contained SVG document."""

import base64
import io
from collections.abc import Iterator, Sequence
from html import escape
from itertools import count

from mdcr_explore.corpus.box import Box
from mdcr_explore.scene.camera import Point
from mdcr_explore.scene.fonts import CSS_FAMILY, printable
from mdcr_explore.scene.shapes import Inset, Pen, Photo, Picture, Polygon, Polyline, Rectangle, Text


def to_svg(picture: Picture, title: str) -> bytes:
    width, height = _number(picture.width), _number(picture.height)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" '
        f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'font-family="{CSS_FAMILY}" text-rendering="geometricPrecision" stroke-linejoin="round">',
        f"<title>{escape(printable(title))}</title>",
        *_elements(picture, count(1)),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _elements(picture: Picture, clip_numbers: Iterator[int]) -> Iterator[str]:
    yield f'<rect {_extent(Box(0, 0, picture.width, picture.height))} fill="{picture.background}"/>'
    for shape in picture.shapes:
        match shape:
            case Polygon(points, fill, pen, opacity):
                opacity_attribute = f' fill-opacity="{_number(opacity)}"' if opacity < 1 else ""
                yield f'<polygon points="{_points(points)}" fill="{fill or "none"}"{opacity_attribute}{_stroke(pen)}/>'
            case Polyline(points, pen):
                yield f'<polyline points="{_points(points)}" fill="none"{_stroke(pen)}/>'
            case Rectangle(box, fill, radius):
                yield f'<rect {_extent(box)} rx="{_number(radius)}" fill="{fill}"/>'
            case Text():
                yield from _text(shape)
            case Photo():
                yield _photo(shape)
            case Inset(x, y, _, inner):
                clip = f"view-{next(clip_numbers)}"
                yield f'<g transform="translate({_number(x)} {_number(y)}) scale({shape.scale:.6f})">'
                edges = _extent(Box(0, 0, inner.width, inner.height))
                yield f'<clipPath id="{clip}"><rect {edges}/></clipPath>'
                yield f'<g clip-path="url(#{clip})">'
                yield from _elements(inner, clip_numbers)
                yield "</g></g>"


def _text(text: Text) -> Iterator[str]:
    """`textLength` holds the words to their measured width in whatever font the viewer has."""
    weight = ' font-weight="bold"' if text.font.bold else ""
    opening = (
        f'<text x="{_number(text.x)}" y="{_number(text.baseline)}" font-size="{_number(text.font.size)}"'
        f'{weight} textLength="{_number(text.right - text.x)}" lengthAdjust="spacingAndGlyphs"'
    )
    content = escape(printable(text.text))
    if text.halo:
        # A copy underneath, because converters to PDF often ignore `paint-order`.
        halo = _stroke(Pen(text.halo, 2 * text.halo_width))
        yield f'{opening} fill="{text.halo}"{halo} aria-hidden="true">{content}</text>'
    yield f'{opening} fill="{text.colour}">{content}</text>'


def _photo(photo: Photo) -> str:
    png = io.BytesIO()
    photo.image.save(png, "PNG")
    address = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    return f'<image {_extent(photo.box)} preserveAspectRatio="none" xlink:href="{address}"/>'


def _stroke(pen: Pen | None) -> str:
    if pen is None:
        return ""
    dashes = f' stroke-dasharray="{" ".join(map(_number, pen.dashes))}"' if pen.dashes else ""
    ends = ' stroke-linecap="round"' if pen.round_ends else ""
    return f' stroke="{pen.colour}" stroke-width="{_number(pen.width)}"{dashes}{ends}'


def _extent(box: Box) -> str:
    width, height = _number(box.x2 - box.x1), _number(box.y2 - box.y1)
    return f'x="{_number(box.x1)}" y="{_number(box.y1)}" width="{width}" height="{height}"'


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
