"""Reads the game's own files: logs of world states, target structures, their splits, and block labels."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec

from mdcr_explore.corpus.blocks import COLOURS, Block, Cell, Pose
from mdcr_explore.corpus.sources.json import Name, read_json
from mdcr_explore.corpus.sources.xml import parse_xml
from mdcr_explore.corpus.talk import ChatLine
from mdcr_explore.errors import FileError

EYE_HEIGHT = 0.55
STRUCTURE_ORIGIN = (100, 1, 100)
_CHAT_LINE = re.compile(r"\s*<(\w+)>\s*(.*)", re.DOTALL)

# The bound is far beyond any real coordinate, and small enough that projecting it cannot overflow.
_Number = Annotated[float, msgspec.Meta(gt=-1e9, lt=1e9)]


# All of MDC's logs hold a million of these, which need no cycle collection.
class _Position(msgspec.Struct, rename="pascal", frozen=True, gc=False):
    x: _Number
    y: _Number
    z: _Number
    yaw: _Number = 0
    pitch: _Number = 0


class _LoggedBlock(msgspec.Struct, rename="pascal", frozen=True, gc=False):
    absolute_coordinates: _Position
    type: str


class _State(msgspec.Struct, rename="pascal"):
    builder_position: _Position | None = None
    blocks_in_grid: list[_LoggedBlock] = []
    chat_history: list[str] = []


class _LogFile(msgspec.Struct, rename="pascal"):
    world_states: list[_State]


class _ObjectsFile(msgspec.Struct):
    c2id: list[tuple[Cell, tuple[str, str]]]


@dataclass(slots=True)
class GameLog:
    poses: list[Pose]
    grids: list[dict[Cell, str]]
    chat: list[ChatLine]


def read_log(path: Path) -> GameLog:
    log = GameLog([], [], [])

    @cache
    def cube_of(block: _LoggedBlock) -> tuple[Cell, str]:
        at = block.absolute_coordinates
        return (int(at.x), int(at.y) - 1, int(at.z)), _colour_of(path, block.type)

    for state in read_json(path, _LogFile, "a game log").world_states:
        # A state without a position is a glitch with an empty grid, and is no frame.
        if (feet := state.builder_position) is None:
            continue
        for line in state.chat_history[len(log.chat) :]:
            match = _CHAT_LINE.match(line)
            speaker, text = (match[1].lower(), match[2]) if match else (None, line)
            log.chat.append(ChatLine(speaker, text, len(log.poses)))
        log.grids.append(dict(map(cube_of, state.blocks_in_grid)))
        log.poses.append(Pose(feet.x, feet.y + EYE_HEIGHT, feet.z, feet.yaw, feet.pitch))
    if not log.poses:
        raise FileError(path, "no state in it has a BuilderPosition")
    return log


def read_structure(path: Path) -> list[Block]:
    """Reads the Architect's target structure from `<DrawBlock>` lines, which have no root element."""
    blocks = []
    for element in parse_xml(path, wrap_in="structure").iter("DrawBlock"):
        try:
            x, y, z = (
                int(element.get(axis, "")) - o for axis, o in zip("xyz", STRUCTURE_ORIGIN, strict=True)
            )
        except ValueError as error:
            raise FileError(path, f"line {element.sourceline}: x, y and z must be whole numbers") from error
        blocks.append(Block("", (x, y, z), _colour_of(path, element.get("type", ""))))
    if not blocks:
        raise FileError(path, "it holds no <DrawBlock> elements")
    return blocks


def read_splits(path: Path) -> dict[str, str]:
    """Maps each structure's id, in upper case, to its split."""
    split_of: dict[str, str] = {}
    for split, structures in read_json(
        path, dict[Name, list[Name]], "a list of structures for each split"
    ).items():
        for structure in structures:
            if (other := split_of.setdefault(structure.strip().upper(), split)) != split:
                raise FileError(path, f"{structure} is in two splits, {other} and {split}")
    return split_of


def read_objects(path: Path) -> dict[Cell, str]:
    """Reads an `objects/` file, which gives the label of each cell's block in one frame."""
    return {cell: label for cell, (label, _) in read_json(path, _ObjectsFile, "a list of objects").c2id}


def objects_file(blocks: list[Block]) -> bytes:
    return msgspec.json.encode({"c2id": [(block.cell, (block.label, block.colour)) for block in blocks]})


def _colour_of(path: Path, block_type: str) -> str:
    for part in block_type.lower().split("_"):
        if part in COLOURS:
            return part
    raise FileError(path, f"the block type '{block_type[:60]}' names none of {', '.join(COLOURS)}")
