"""Encodes a GIF. All pictures share one fixed palette and are not dithered, so that nothing still can flicker."""

import io
from collections.abc import Iterable
from functools import cache
from itertools import product

import numpy as np
from PIL import Image, ImageColor

from mdcr_explore.export.figure import style
from mdcr_explore.scene import palette

_LEAVE_IN_PLACE = 1


def encode(pictures: Iterable[tuple[Image.Image, int]]) -> bytes:
    """Encodes a looping GIF from images of one size, each with its duration in milliseconds.

    Pillow holds every picture, at a byte a pixel, until it writes the file.
    """
    frames = (_frame(image, milliseconds) for image, milliseconds in pictures)
    file = io.BytesIO()
    next(frames).save(
        file,
        "GIF",
        save_all=True,
        append_images=frames,
        palette=_palette(),
        optimize=False,  # Leaving unchanged pixels clear packs a moving camera's pictures worse.
        disposal=_LEAVE_IN_PLACE,
        loop=0,
    )
    return file.getvalue()


def _frame(image: Image.Image, milliseconds: int) -> Image.Image:
    frame = image.quantize(palette=_palette_image(), dither=Image.Dither.NONE)
    frame.info["duration"] = milliseconds
    return frame


@cache
def _palette_image() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(_palette())
    return image


@cache
def _palette() -> bytes:
    """Lists every flat colour, and blends of the colours that meet at an anti-aliased edge."""
    flat: list[str] = []
    meetings = [(style.PAPER, ink, 5) for ink in (palette.INK, style.MUTED)]
    meetings += [(style.MENTION_FILL, palette.INK, 4), (palette.FLOOR, palette.FLOOR_LINE, 3)]
    meetings += [(pen.casing, pen.colour, 3) for pen in (style.GOLD_PEN, *style.RUN_PENS)]
    meetings += [(palette.SKY, palette.GOLD_CASING, 3), (palette.SHADOWS[0], palette.SHADOWS[1], 1)]
    for name, faces in palette.SOFT_FACES.items():
        edge, shades = palette.SOFT_EDGES[name], sorted({shade for sides in faces for shade in sides})
        meetings += [(shade, edge, 2) for shade in shades]
        meetings += [(palette.SKY, edge, 3), (palette.HALO, palette.BLOCK_COLOURS[name], 2)]
        behind_ghosts = [*product([palette.SKY, palette.FLOOR], shades), (palette.SHADOWS[1], shades[-1])]
        behind_ghosts += [(other, palette.BLOCK_COLOURS[name]) for other in palette.BLOCK_COLOURS.values()]
        flat += [palette.mixed(behind, shade, palette.GHOST_OPACITY) for behind, shade in behind_ghosts]
    colours = dict.fromkeys(bytes(ImageColor.getrgb(colour)) for colour in flat)
    for first, second, steps in meetings:
        blends = np.linspace(ImageColor.getrgb(first), ImageColor.getrgb(second), steps + 1)
        colours |= dict.fromkeys(blend.tobytes() for blend in blends.round().astype(np.uint8))
    return b"".join(colours)
