"""Which blocks a box really picks out, by their visible pixels."""

from collections.abc import Iterable

from mdcr_explore.corpus.box import Box
from mdcr_explore.scene.frame_view import FrameView

PICKING_SHARE = 0.5
BACKGROUND_BELOW_SHARE = 0.05


def picked_blocks(view: FrameView, boxes: Iterable[Box]) -> list[str]:
    """Returns the blocks that have at least half of their visible pixels in a box, or that fill half of a box."""
    picked = set()
    for box in boxes:
        area = box.area
        for index, inside in enumerate(view.pixels_inside(box)):
            if inside and inside >= PICKING_SHARE * min(view.blocks[index].pixels, area):
                picked.add(index)
    return [view.blocks[index].block.label for index in sorted(picked)]


def block_beneath(view: FrameView, boxes: Iterable[Box]) -> list[str]:
    """Returns the block that fills most of a box, unless the box only grazes it. Used when no block is picked."""
    shares = [
        (inside / box.area, block.block.label)
        for box in boxes
        for block, inside in zip(view.blocks, view.pixels_inside(box), strict=True)
        if inside
    ]
    share, label = max(shares, default=(0.0, ""))
    return [label] if share >= BACKGROUND_BELOW_SHARE else []
