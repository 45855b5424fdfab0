"""Places each block's label on the roomiest part of it that can be seen."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.corpus.model import Block
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import Face
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.shapes import Text

_CELL = 4
"""Pixels to a side of one cell in the coarse map of blocks."""
_SIZES = (13, 13, 15, 18, 21, 24, 24, 28, 28, 32)
"""Type size by the cells of room round the label's centre."""


def block_labels(far_to_near: Sequence[tuple[Block, Sequence[Face]]]) -> list[Text]:
    owners = _owners(far_to_near)
    room = _room(owners).ravel()
    labels = []
    for number, (block, _) in enumerate(far_to_near, 1):
        cells = np.flatnonzero(owners == number)
        if not cells.size or not block.label:
            continue
        most = room[cells].max()
        rows, columns = np.divmod(cells[room[cells] == most], owners.shape[1])
        middle = np.argmin((rows - rows.mean()) ** 2 + (columns - columns.mean()) ** 2)
        x, y = (float(columns[middle]) + 0.5) * _CELL, (float(rows[middle]) + 0.5) * _CELL
        labels.append(_centred(block.label, x, y, Font(_SIZES[most], bold=True)))
    return labels


def _centred(label: str, x: float, y: float, font: Font) -> Text:
    width = font.width(label)
    left = min(max(x - width / 2, 2), IMAGE_WIDTH - width - 2)
    baseline = min(max(y + font.size * 0.35, font.size), IMAGE_HEIGHT - 4)
    return Text(left, baseline, label, font, palette.INK, halo=palette.HALO)


def _owners(far_to_near: Sequence[tuple[Block, Sequence[Face]]]) -> NDArray[np.int32]:
    """For each cell, the number from 1 of the block that shows there."""
    image = Image.new("I", (IMAGE_WIDTH // _CELL, IMAGE_HEIGHT // _CELL))
    draw = ImageDraw.Draw(image)
    for number, (_, faces) in enumerate(far_to_near, 1):
        for face in faces:
            draw.polygon([(x / _CELL, y / _CELL) for x, y in face.outline], number)
    return np.asarray(image)


def _room(owners: NDArray[np.int32]) -> NDArray[np.uint8]:
    """For each cell, how far the nearest cell of anything else is, up to the largest size's need."""
    room = np.zeros(owners.shape, np.uint8)
    inside = owners
    for _ in _SIZES[1:]:
        for _axis in range(2):
            kept = np.zeros_like(inside)
            kept[1:-1] = inside[1:-1] * ((inside[:-2] == inside[1:-1]) & (inside[2:] == inside[1:-1]))
            inside = kept.T
        room += inside > 0
    return room
