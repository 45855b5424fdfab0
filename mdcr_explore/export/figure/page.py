"""What every figure has: its width, framed views, the credit line and a file format."""

import io
from pathlib import Path
from typing import Literal, get_args

from mdcr_explore.errors import MdcrError
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.prose import height_of, paragraph, words_of, wrap
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.raster import to_image
from mdcr_explore.scene.shapes import Inset, Pen, Picture, Polygon, Shape, corners
from mdcr_explore.scene.svg import to_svg

Format = Literal["svg", "png", "pdf"]
FORMATS: tuple[Format, ...] = get_args(Format)

WIDTH = 900
MARGIN = 12
INNER_WIDTH = WIDTH - 2 * MARGIN

_PNG_WIDTH = 2700
_DOTS_PER_INCH = 300
_PDF_WIDTH = _PNG_WIDTH / _DOTS_PER_INCH * 72
"""In points, so that a PDF prints as large as a PNG."""
_CREDIT_FONT = Font(10.5)


def format_of(path: Path) -> Format:
    for format in FORMATS:
        if path.suffix.lower() == f".{format}":
            return format
    raise MdcrError(f"{path}: a figure's name must end in .pdf, .svg or .png.")


def framed(inset: Inset) -> list[Shape]:
    return [inset, Polygon(corners(inset.box), None, Pen(style.RULE, 0.8))]


def small_print(text: str, top: float) -> tuple[list[Shape], float]:
    """Sets small text across the page. Returns the shapes and the y at which they end."""
    rows = wrap(words_of(text, _CREDIT_FONT, style.MUTED), INNER_WIDTH, most_rows=4)
    return paragraph(rows, MARGIN, top), top + height_of(rows)


def finish(shapes: list[Shape], bottom: float, *, credit: str, title: str, format: Format) -> bytes:
    credit_shapes, bottom = small_print(credit, bottom)
    picture = Picture(WIDTH, round(bottom + MARGIN - 3), style.PAPER, shapes + credit_shapes)
    if format == "svg":
        return to_svg(picture, title)
    if format == "pdf":
        from mdcr_explore.scene.pdf import to_pdf

        return to_pdf(picture, title, _PDF_WIDTH)
    if format != "png":
        raise MdcrError(f"A figure is written as pdf, svg or png, not '{format}'.")
    png = io.BytesIO()
    to_image(picture, _PNG_WIDTH).save(png, "PNG", dpi=(_DOTS_PER_INCH, _DOTS_PER_INCH))
    return png.getvalue()
