"""The blocks that stood when a line was said, and where they lay as the Builder saw them."""

import math
from bisect import bisect_left
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mdcr_explore.runs.boxes.resolver.situation import Said, Situation
from mdcr_explore.runs.boxes.resolver.vocabulary import ORDERS, colours_in
from mdcr_explore.scene.camera import Camera

Values = NDArray[np.float64]
Mask = NDArray[np.bool_]

SIDES = ("top", "bottom", "left", "right", "near", "far")

_LONGEST_REMARK = 3
_LEAST_SKEW = math.sin(math.radians(10))


def is_instruction(said: Said) -> bool:
    """Whether the Architect gives a new task, and not just a remark such as “yes” or “good job”."""
    is_order = bool(colours_in(said.words)) or not ORDERS.isdisjoint(said.words)
    return said.speaker == "architect" and (is_order or len(said.words) > _LONGEST_REMARK)


class Stage:
    """The world at one line. Each array has a row for each standing block, in order of placement."""

    def __init__(self, situation: Situation, line: int) -> None:
        self.said = said = situation.lines[line]
        self.earlier = situation.lines[:line]
        self.indices = [
            index
            for index, block in enumerate(situation.blocks)
            if block.placed <= said.frame and (block.removed is None or said.frame < block.removed)
        ]
        """Where each standing block is in `Situation.blocks`."""
        self.blocks = blocks = [situation.blocks[index] for index in self.indices]
        self.cells = np.array([block.cell for block in blocks], float).reshape(-1, 3)
        self.colours = np.array([block.colour for block in blocks], str)
        self.camera = Camera(said.pose)
        self.from_eye: Values = self.cells + 0.5 - self.camera.eye
        self.has_view = said.frame == situation.lines[-1].frame
        """Whether visibility is known, which it is only for the last frame.

        In earlier ones every block counts as seen.
        """
        self.seen: Mask = np.array([bool(block.box) or not self.has_view for block in blocks], bool)
        self.batches = self._periods([line.frame for line in self.earlier])
        """Numbers the blocks so that those placed between one line and the next share a number."""
        self.tasks = self._periods([line.frame for line in self.earlier if is_instruction(line)])
        """Numbers the blocks so that those placed between one instruction and the next share a number."""

    def _periods(self, frames: list[int]) -> NDArray[np.int64]:
        frames = sorted(frames)
        return np.array([bisect_left(frames, block.placed) for block in self.blocks], np.int64)

    @cached_property
    def offsets(self) -> Values:
        """`offsets[a, b]` leads from block b to block a."""
        return np.asarray(self.cells[:, None] - self.cells[None])

    @cached_property
    def distances(self) -> Values:
        return np.asarray(np.linalg.norm(self.offsets, axis=2))

    def direction(self, side: str) -> Values:
        """Returns the unit vector of a side, taking “far” as the grid axis that the Builder most nearly faces."""
        facing = round(self.said.pose.yaw / 90) * math.pi / 2
        x, z = -round(math.sin(facing)), round(math.cos(facing))
        directions = {
            "top": (0, 1, 0),
            "bottom": (0, -1, 0),
            "far": (x, 0, z),
            "near": (-x, 0, -z),
            "right": (-z, 0, x),
            "left": (z, 0, -x),
        }
        return np.array(directions[side], float)

    def reach(self, side: str) -> Values:
        """Measures how far each block lies towards a side, along the grid."""
        return np.asarray(self.cells @ self.direction(side))

    def apparent_reach(self, side: str) -> Values:
        """Like `reach`, but as it looks to the Builder, who may stand at an angle to the grid."""
        if side in ("left", "right"):
            return np.asarray(self.from_eye @ self.camera.right * (1 if side == "right" else -1))
        if side in ("near", "far"):
            return np.asarray(np.linalg.norm(self.from_eye, axis=1) * (1 if side == "far" else -1))
        return self.reach(side)

    def reach_among(self, side: str, blocks: Mask) -> Values:
        """Like `reach`, but blocks that tie on the grid are ordered by depth if the Builder sees them at an angle."""
        reach, facing = self.reach(side), self.direction("far")
        skew = float(facing @ self.camera.right) * {"right": 1, "left": -1}.get(side, 0)
        if np.ptp(reach[blocks]) or abs(skew) < _LEAST_SKEW:
            return reach
        return np.asarray(self.reach("far") * np.sign(skew))

    def has_neighbour(self, side: str) -> Mask:
        return np.asarray((self.offsets == self.direction(side)).all(axis=2).any(axis=0))

    def is_free(self, side: str) -> Mask:
        """Whether each block has room for another on that side."""
        return np.asarray(~self.has_neighbour(side) & (self.cells[:, 1] + self.direction(side)[1] >= 0))
