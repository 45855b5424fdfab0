"""Places each block's label on the roomiest part of a face that can be seen."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import Face
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.shapes import Text

_FACES = 3
_CELL = 4
"""The side of one cell of the coarse map of blocks, in pixels."""
_SIZES = (13, 13, 15, 18, 21, 24, 24, 28, 28, 32)
"""Font sizes, indexed by the number of free cells round the label's centre."""


def block_labels(far_to_near: Sequence[tuple[Block, Sequence[Face]]]) -> list[Text]:
    """Places labels on the nearest blocks first. A block whose visible part other labels already cover gets none."""
    owners = _owners(far_to_near)
    free = np.ones(owners.shape, bool)
    room = _room(owners).ravel()
    faces = owners.ravel()
    blocks = faces // _FACES
    labels = []
    for number, (block, _) in reversed(list(enumerate(far_to_near, 1))):
        cells = np.flatnonzero((blocks == number) & free.ravel())
        if not cells.size or not block.label:
            continue
        most = room[cells].max()
        cells = cells[room[cells] == most]
        cells = cells[faces[cells] == np.bincount(faces[cells]).argmax()]
        rows, columns = np.divmod(cells, owners.shape[1])
        middle = np.argmin((rows - rows.mean()) ** 2 + (columns - columns.mean()) ** 2)
        x, y = (float(columns[middle]) + 0.5) * _CELL, (float(rows[middle]) + 0.5) * _CELL
        labels.append(_centred(block.label, x, y, Font(_SIZES[most], bold=True)))
        free[_crowded_by(labels[-1])] = False
    return labels


def _crowded_by(label: Text) -> tuple[slice, slice]:
    """Returns the cells where another label, even of the smallest size, would touch this one."""
    reach = _SIZES[0]
    top, bottom = label.baseline - label.font.size * 0.75 - reach * 0.4, label.baseline + reach * 0.4
    left, right = label.x - reach * 0.7, label.right + reach * 0.7
    edges = [max(0, round(edge / _CELL)) for edge in (top, bottom, left, right)]
    return slice(*edges[:2]), slice(*edges[2:])


def _centred(label: str, x: float, y: float, font: Font) -> Text:
    width = font.width(label)
    left = min(max(x - width / 2, 2), IMAGE_WIDTH - width - 2)
    baseline = min(max(y + font.size * 0.35, font.size), IMAGE_HEIGHT - 4)
    return Text(left, baseline, label, font, palette.INK, halo=palette.HALO)


def _owners(far_to_near: Sequence[tuple[Block, Sequence[Face]]]) -> NDArray[np.int32]:
    """Maps which face shows in each cell, as its block's number (from 1) times `_FACES`, plus the face's axis."""
    image = Image.new("I", (IMAGE_WIDTH // _CELL, IMAGE_HEIGHT // _CELL))
    draw = ImageDraw.Draw(image)
    for number, (_, faces) in enumerate(far_to_near, 1):
        for face in faces:
            draw.polygon([(x / _CELL, y / _CELL) for x, y in face.outline], number * _FACES + face.axis)
    return np.asarray(image)


def _room(owners: NDArray[np.int32]) -> NDArray[np.uint8]:
    """Measures each cell's distance to the edge of its face, up to what the largest font size needs."""
    room = np.zeros(owners.shape, np.uint8)
    inside = owners
    for _ in _SIZES[1:]:
        for _axis in range(2):
            kept = np.zeros_like(inside)
            kept[1:-1] = inside[1:-1] * ((inside[:-2] == inside[1:-1]) & (inside[2:] == inside[1:-1]))
            inside = kept.T
        room += inside > 0
    return room
