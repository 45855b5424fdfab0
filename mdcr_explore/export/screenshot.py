"""Reads one of the corpus's screenshots as a Pillow image."""

import io
from pathlib import Path

from PIL import Image

from mdcr_explore import files, limits
from mdcr_explore.errors import FileError


def read_screenshot(path: Path) -> Image.Image:
    content = files.read_bytes(path, limits.CORPUS_FILE_BYTES)
    try:
        with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP")) as image:
            return image.convert("RGB")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise FileError(path, "the screenshot is damaged, or is not a PNG, JPEG or WebP image") from error
