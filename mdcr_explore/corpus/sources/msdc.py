"""The files of the Minecraft Structured Dialogue Corpus (MSDC), which hold units and relations but no positions."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec

from mdcr_explore import limits
from mdcr_explore.corpus.blocks import COLOURS, Move
from mdcr_explore.corpus.sources.json import Name, read_json
from mdcr_explore.corpus.unit_placing import StatedUnit
from mdcr_explore.errors import FileError

# Place or remove, the colour's initial, x, y + 1 and z.
_CODE = re.compile(r"([01])([a-z])([a-z])(\d{1,2})([a-z])")
_COLOURS = {colour[0]: colour for colour in COLOURS}
_XS = dict(zip("bcdfghjklmn", range(-5, 6), strict=True))
_ZS = dict(zip("swaeioupqrxyzt", range(-7, 7), strict=True))
_DIALOGUE_ID = re.compile(r"(b\d+)-(a\d+)-(c\d+)(-\d+)?")


class _Unit(msgspec.Struct):
    speaker: Name
    text: Annotated[str, msgspec.Meta(max_length=limits.OUTPUT_CHARACTERS)]


class _Relation(msgspec.Struct):
    x: int
    y: int
    type: Name


class _Entry(msgspec.Struct):
    id: Name
    edus: Annotated[list[_Unit], msgspec.Meta(max_length=limits.UNITS_PER_DIALOGUE)]
    relations: Annotated[list[_Relation], msgspec.Meta(max_length=limits.RELATIONS_PER_DIALOGUE)]


@dataclass(slots=True)
class Annotation:
    """One dialogue's units and relations, as its file states them."""

    path: Path
    units: list[StatedUnit]
    relations: list[tuple[int, int, str]]
    """A source's index in `units`, a target's and a name. The indexes are not checked."""


@dataclass(slots=True)
class Annotations:
    """The annotated dialogues of all the files. Where two files have the same dialogue, the first counts."""

    faults: list[FileError] = field(default_factory=list)
    _entries: dict[str, tuple[Path, _Entry]] = field(default_factory=dict)

    def of(self, dialogue_id: str) -> Annotation | None:
        if (found := self._entries.get(_key(dialogue_id))) is None:
            return None
        path, entry = found
        units = [StatedUnit(unit.speaker.strip().lower(), unit.text, _moves(unit)) for unit in entry.edus]
        return Annotation(
            path, units, [(relation.x, relation.y, relation.type.strip()) for relation in entry.relations]
        )


def read_annotations(paths: Iterable[Path]) -> Annotations:
    """A broken file costs only its own dialogues."""
    annotations = Annotations()
    for path in paths:
        try:
            for entry in read_json(path, list[_Entry], "MSDC's list of dialogues"):
                annotations._entries.setdefault(_key(entry.id), (path, entry))
        except FileError as error:
            annotations.faults.append(error)
    return annotations


def code_of(move: Move) -> str:
    """`1gh2p` for a green block added at (0, 1, 0)."""
    x, y, z = move.cell
    letter_x, letter_z = (next(k for k, at in axis.items() if at == n) for axis, n in ((_XS, x), (_ZS, z)))
    return f"{int(not move.is_removal)}{move.colour[0]}{letter_x}{y + 1}{letter_z}"


def _key(dialogue_id: str) -> str:
    """MSDC calls `B1-A3-C8-1522432497234` `C8-B1-A3`."""
    plain = dialogue_id.strip().lower()
    match = _DIALOGUE_ID.fullmatch(plain)
    return f"{match[3]}-{match[1]}-{match[2]}" if match else plain


def _moves(unit: _Unit) -> list[Move]:
    """Empty unless every word of the unit is a code."""
    moves = []
    for word in unit.text.split():
        code = _CODE.fullmatch(word)
        if not (code and code[2] in _COLOURS and code[3] in _XS and code[5] in _ZS):
            return []
        moves.append(Move(code[1] == "0", _COLOURS[code[2]], (_XS[code[3]], int(code[4]) - 1, _ZS[code[5]])))
    return moves
