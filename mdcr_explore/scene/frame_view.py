"""What can be seen of each block in a frame, kept as a run-length map of block ids.

Only scoring reads the map, so NumPy is imported then, and opening a workspace does without it.
"""

import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import Box

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(slots=True)
class BlockView:
    block: Block
    box: Box | None
    """The box round the visible pixels, or None if the block cannot be seen."""
    pixels: int
    visible_share: float
    """The visible pixels, as a share of those that the block would cover if it stood alone."""
    cut_off_share: float
    """The share of the block's projection that lies beyond the image's edges."""


@dataclass
class FrameView:
    pose: Pose
    blocks: list[BlockView]
    """Every standing block, in order of placement."""
    packed_strips: bytes
    """Compressed (row, start, end, index into `blocks`) of each horizontal strip of block pixels."""

    @cached_property
    def by_label(self) -> dict[str, BlockView]:
        return {view.block.label: view for view in self.blocks}

    @cached_property
    def visible(self) -> dict[str, Box]:
        """The box of each block that can be seen, in order of placement."""
        return {view.block.label: view.box for view in self.blocks if view.box}

    @cached_property
    def _strips(self) -> "NDArray[np.uint16]":
        import numpy as np

        return np.frombuffer(zlib.decompress(self.packed_strips), "<u2").reshape(4, -1)

    def pixels_inside(self, box: Box) -> list[float]:
        """For each block, how many of its visible pixels lie in the box."""
        import numpy as np

        first, last = np.searchsorted(self._strips[0], (round(box.y1), round(box.y2)))
        _, starts, ends, indices = self._strips[:, first:last]
        widths = np.maximum(np.minimum(ends, float(box.x2)) - np.maximum(starts, float(box.x1)), 0)
        counts: list[float] = np.bincount(indices, widths, len(self.blocks)).tolist()
        return counts
