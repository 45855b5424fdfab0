"""Writes GIF pictures one at a time, so that a long animation needs no more memory than a short one.

All of them share one fixed palette and none is dithered: what stands still cannot flicker.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image, ImageColor

from mdcr_explore.export.figure import style
from mdcr_explore.scene import palette
from mdcr_explore.scene.drawing import edge_colour, shaded

_UNCHANGED = 255
_LEAVE_IN_PLACE = 1
_TRAILER = b";"


def encode(pictures: Iterable[tuple[Image.Image, int]]) -> bytes:
    """A looping GIF of images of one size, each with its milliseconds."""
    chunks: list[bytes] = []
    previous = None
    for image, milliseconds in pictures:
        current = np.asarray(image.quantize(palette=_palette_image(), dither=Image.Dither.NONE))
        if previous is None:
            chunks += _header(image.size)
            chunks.append(_frame(current, (0, 0), milliseconds))
        else:
            chunks.append(_difference(previous, current, milliseconds))
        previous = current
    return b"".join([*chunks, _TRAILER])


def _header(size: tuple[int, int]) -> list[bytes]:
    canvas = Image.new("P", size)
    canvas.putpalette(_palette().ljust(3 * 256, b"\0"))
    return GifImagePlugin.getheader(canvas, info={"loop": 0})[0]


def _difference(previous: NDArray[np.uint8], current: NDArray[np.uint8], milliseconds: int) -> bytes:
    """The changed rectangle, with its unchanged pixels left clear if that packs smaller."""
    changed = previous != current
    rows, columns = np.flatnonzero(changed.any(1)), np.flatnonzero(changed.any(0))
    if not rows.size:
        return _frame(current[:1, :1], (0, 0), milliseconds)
    window = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    choices = (current[window], np.where(changed[window], current[window], np.uint8(_UNCHANGED)))
    return min((_frame(pixels, (int(columns[0]), int(rows[0])), milliseconds) for pixels in choices), key=len)


def _frame(pixels: NDArray[np.uint8], corner: tuple[int, int], milliseconds: int) -> bytes:
    settings = {"duration": milliseconds, "disposal": _LEAVE_IN_PLACE, "transparency": _UNCHANGED}
    return b"".join(GifImagePlugin.getdata(Image.fromarray(pixels), corner, **settings))


@cache
def _palette_image() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(_palette())
    return image


@cache
def _palette() -> bytes:
    """Every flat colour, and the steps between those that meet along an anti-aliased edge."""
    meetings = [(style.PAPER, ink, 5) for ink in (palette.INK, style.MUTED)]
    meetings += [(style.MENTION_FILL, palette.INK, 4), (palette.FLOOR, palette.FLOOR_LINE, 3)]
    meetings += [(palette.HALO, line, 3) for line in (palette.GOLD, *palette.PREDICTED)]
    shades = sorted({shade for sides in palette.FACE_SHADES for shade in sides})
    for colour in palette.BLOCK_COLOURS.values():
        meetings += [(shaded(colour, shade), edge_colour(colour), 2) for shade in shades]
        meetings += [(palette.SKY, edge_colour(colour), 3), (palette.HALO, colour, 2)]
    colours: dict[bytes, None] = {}
    for first, second, steps in meetings:
        blends = np.linspace(ImageColor.getrgb(first), ImageColor.getrgb(second), steps + 1)
        colours |= dict.fromkeys(blend.tobytes() for blend in blends.round().astype(np.uint8))
    return b"".join(colours)
