"""Blocks, the moves that place and remove them, and the camera's pose."""

from dataclasses import dataclass
from typing import NamedTuple

Cell = tuple[int, int, int]

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")


class Move(NamedTuple):
    """The Builder places or removes one block."""

    is_removal: bool
    colour: str
    cell: Cell


class Pose(NamedTuple):
    """The position of the Builder's eye, and its direction in degrees."""

    x: float
    y: float
    z: float
    yaw: float
    pitch: float


@dataclass(slots=True)
class Block:
    """One placement of a block. It stands from frame `placed` until just before frame `removed`."""

    label: str
    cell: Cell
    colour: str
    placed: int = 0
    removed: int | None = None

    def stands_in(self, frame: int) -> bool:
        return self.placed <= frame and (self.removed is None or frame < self.removed)
