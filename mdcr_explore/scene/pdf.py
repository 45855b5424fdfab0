"""Writes a picture as a PDF of one page, in vectors and text, with its fonts embedded."""

import io
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from mdcr_explore.scene.camera import Point
from mdcr_explore.scene.fonts import Font, Piece, font_bytes, printable
from mdcr_explore.scene.shapes import Inset, Pen, Photo, Picture, Polygon, Polyline, Rectangle, Text

_ROUND = 1
_FILLED, _FILLED_AND_STROKED = 0, 2

# ReportLab would spell binary streams in ASCII, which is slow and makes screenshots a quarter larger.
rl_config.useA85 = 0
# Its fonts are shared between documents, and each is read through one cursor.
_lock = threading.Lock()


def to_pdf(picture: Picture, title: str, width: float) -> bytes:
    """Returns a page that is `width` points wide. The same picture always gives the same bytes."""
    scale = width / picture.width
    height = picture.height * scale
    with _lock:
        # A canvas that is given no font names Helvetica, and does not embed it.
        first_font = _embedded(Font(1).pieces(" ")[0].file)
        canvas = Canvas(io.BytesIO(), (width, height), invariant=True, initialFontName=first_font)
        canvas.setTitle(printable(title))
        canvas.setCreator("mdcr-explore")
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.transform(scale, 0, 0, -scale, 0, height)
        canvas.setLineJoin(_ROUND)
        _paint(canvas, picture)
        return bytes(canvas.getpdfdata())


def _paint(canvas: Canvas, picture: Picture) -> None:
    edges = canvas.beginPath()
    edges.rect(0, 0, picture.width, picture.height)
    canvas.setFillColor(picture.background)
    canvas.clipPath(edges, stroke=0, fill=1)
    for shape in picture.shapes:
        canvas.saveState()
        match shape:
            case Polygon(points, fill, pen, opacity):
                if fill:
                    canvas.setFillColor(fill, opacity)
                _trace(canvas, points, pen, is_closed=True, is_filled=bool(fill))
            case Polyline(points, pen):
                _trace(canvas, points, pen)
            case Rectangle(box, fill, radius):
                width, height = box.x2 - box.x1, box.y2 - box.y1
                canvas.setFillColor(fill)
                radius = min(radius, width / 2, height / 2)
                canvas.roundRect(box.x1, box.y1, width, height, radius, stroke=0, fill=1)
            case Text():
                _write(canvas, shape)
            case Photo(box, image):
                canvas.transform(box.x2 - box.x1, 0, 0, box.y1 - box.y2, box.x1, box.y2)
                canvas.drawImage(ImageReader(image), 0, 0, 1, 1, mask="auto")
            case Inset(x, y, _, inner):
                canvas.transform(shape.scale, 0, 0, shape.scale, x, y)
                _paint(canvas, inner)
        canvas.restoreState()


def _trace(
    canvas: Canvas, points: Sequence[Point], pen: Pen | None, is_closed: bool = False, is_filled: bool = False
) -> None:
    if not points:
        return
    path = canvas.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    if is_closed:
        path.close()
    if pen:
        _use_pen(canvas, pen)
    canvas.drawPath(path, stroke=bool(pen), fill=is_filled, fillMode=FILL_NON_ZERO)


def _use_pen(canvas: Canvas, pen: Pen) -> None:
    canvas.setStrokeColor(pen.colour)
    canvas.setLineWidth(pen.width)
    if pen.dashes:
        canvas.setDash(list(pen.dashes))
    if pen.round_ends:
        canvas.setLineCap(_ROUND)


def _write(canvas: Canvas, text: Text) -> None:
    canvas.transform(1, 0, 0, -1, text.x, text.baseline)
    pieces = text.font.pieces(text.text)
    if text.halo:
        canvas.saveState()
        canvas.setFillColor(text.halo)
        _use_pen(canvas, Pen(text.halo, 2 * text.halo_width))
        with _copied_as(canvas, ""):
            for piece in pieces:
                _draw_piece(canvas, piece, text.font.size, _FILLED_AND_STROKED)
        canvas.restoreState()
    canvas.setFillColor(text.colour)
    for piece in pieces:
        if piece.text.isascii():
            _draw_piece(canvas, piece, text.font.size, _FILLED)
        else:
            with _copied_as(canvas, piece.text):
                _draw_piece(canvas, piece, text.font.size, _FILLED)


def _draw_piece(canvas: Canvas, piece: Piece, size: float, mode: int) -> None:
    """ReportLab does not kern, so the letters are spaced to fill the width that the layout measured."""
    if not piece.drawable:
        return
    font = _embedded(piece.file)
    spare = piece.width - pdfmetrics.stringWidth(piece.drawable, font, size)
    text = canvas.beginText(piece.offset, 0)
    text.setFont(font, size)
    text.setTextRenderMode(mode)
    text.setCharSpace(spare / len(piece.drawable))
    text.textOut(piece.drawable)
    canvas.drawText(text)


@contextmanager
def _copied_as(canvas: Canvas, text: str) -> Iterator[None]:
    """Makes PDF readers search and copy what is drawn in the block as `text`, even if no font has its characters."""
    canvas.addLiteral(f"/Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC")
    yield
    canvas.addLiteral("EMC")


@cache
def _embedded(file: str | None) -> str:
    """Registers a font file with ReportLab, and returns the name to use for it."""
    name = f"mdcr-explore {file}"
    pdfmetrics.registerFont(TTFont(name, io.BytesIO(font_bytes(file))))
    return name
