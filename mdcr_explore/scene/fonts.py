"""Finds a sans-serif font, measures text in it, and replaces the characters that it lacks."""

import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

CSS_FAMILY = "Arial, 'Liberation Sans', Helvetica, sans-serif"
FAMILIES = (
    ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
    ("Arial.ttf", "Arial Bold.ttf"),
    ("arial.ttf", "arialbd.ttf"),
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    ("NotoSans-Regular.ttf", "NotoSans-Bold.ttf"),
)
"""Regular and bold files, best first. The first three have the same widths as `CSS_FAMILY`."""

_MEASURING_SIZE = 256
_IN_NO_FONT = "\uffff"
_LOOKALIKES = dict(zip("–—−×øØłŁđĐ", "---xoOlLdD", strict=True)) | {"ß": "ss", "æ": "ae", "œ": "oe"}


class Piece(NamedTuple):
    """A stretch of text that is set in one font file."""

    text: str
    drawable: str
    """The text, with stand-ins for the characters that the file lacks."""
    file: str | None
    offset: float
    width: float


class Font(NamedTuple):
    size: float
    bold: bool = False

    def width(self, text: str) -> float:
        return _width_in_ems(text, self.bold) * self.size

    def pieces(self, text: str, scale: float = 1) -> list[Piece]:
        pieces, offset = [], 0.0
        for piece in _pieces(text):
            file, drawable = _best_file(piece, self.bold)
            pieces.append(Piece(piece, drawable, file, offset, self.width(piece) * scale))
            offset += pieces[-1].width
        return pieces

    def typeset(self, text: str, scale: float) -> list[tuple[float, str, ImageFont.FreeTypeFont]]:
        """Returns, for each piece of the text, its offset, the characters that Pillow can draw, and their font face."""
        size = max(1.0, self.size * scale)
        return [(piece.offset, piece.drawable, _face(piece.file, size)) for piece in self.pieces(text, scale)]


def font_bytes(file: str | None) -> bytes:
    return Path(file).read_bytes() if file else _face(None, _MEASURING_SIZE).font_bytes


def printable(text: str) -> str:
    """Puts text on one line, and drops the control characters and code points that XML forbids."""
    spaced = (" " if character.isspace() else character for character in unicodedata.normalize("NFC", text))
    return "".join(
        character
        for character in spaced
        if unicodedata.category(character) not in ("Cc", "Cf", "Cs") and character not in "\ufffe\uffff"
    )


@lru_cache(maxsize=8192)
def _width_in_ems(text: str, bold: bool) -> float:
    return sum(_piece_in_ems(piece, bold) for piece in _pieces(text))


def _pieces(text: str) -> list[str]:
    """Splits text into ASCII and other words, so that a word that needs another font has one width everywhere."""
    words = re.findall(r"[^ ]+| +", printable(text))
    return ["".join(group) for _, group in groupby(words, str.isascii)]


def _piece_in_ems(text: str, bold: bool) -> float:
    file, drawable = _best_file(text, bold)
    # An SVG viewer will have a full-width glyph where we have only a question mark.
    lacking_wide = sum(unicodedata.east_asian_width(c) in "WF" and not _has_glyph(file, c) for c in text)
    return _face(file, _MEASURING_SIZE).getlength(drawable) / _MEASURING_SIZE + lacking_wide / 2


def _best_file(text: str, bold: bool) -> tuple[str | None, str]:
    files = _installed(bold)
    if text.isascii():
        return files[0], text
    file = max(files, key=lambda file: sum(_has_glyph(file, character) for character in text))
    return file, "".join(c if _has_glyph(file, c) else _stand_in(c) for c in text)


def _stand_in(character: str) -> str:
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return (
        _LOOKALIKES.get(character) or unaccented or ("" if unicodedata.category(character) == "Mn" else "?")
    )


@cache
def _installed(bold: bool) -> list[str | None]:
    """The font files on this system; `None` is Pillow's own font."""
    files: list[str | None] = []
    for family in FAMILIES:
        with suppress(OSError):
            files.append(str(ImageFont.truetype(family[bold]).path))
    return [*files, None]


@lru_cache(maxsize=128)
def _face(file: str | None, size: float) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(file, size) if file else ImageFont.load_default(size)
    assert isinstance(face, ImageFont.FreeTypeFont), "Pillow was built without FreeType"
    return face


@lru_cache(maxsize=8192)
def _has_glyph(file: str | None, character: str) -> bool:
    face = _face(file, 24)
    return character.isascii() or bytes(face.getmask(character)) != bytes(face.getmask(_IN_NO_FONT))
