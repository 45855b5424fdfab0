"""Reads the Minecraft Structured Dialogue Corpus (MSDC), whose files have units and relations but no positions."""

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

# A move's code is 1 (place) or 0 (remove), the colour's initial, x as a letter, y + 1, and z as a letter.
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
    """Each is (source, target, name). The first two are indexes into `units`, and have not been checked."""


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
    """A file that cannot be read is listed in `faults`, and the others are still read."""
    annotations = Annotations()
    for path in paths:
        try:
            for entry in read_json(path, list[_Entry], "MSDC's list of dialogues"):
                annotations._entries.setdefault(_key(entry.id), (path, entry))
        except FileError as error:
            annotations.faults.append(error)
    return annotations


def code_of(move: Move) -> str:
    """Writes a move as MSDC does: `1gh2p` is a green block added at (0, 1, 0)."""
    x, y, z = move.cell
    letter_x, letter_z = (next(k for k, at in axis.items() if at == n) for axis, n in ((_XS, x), (_ZS, z)))
    return f"{int(not move.is_removal)}{move.colour[0]}{letter_x}{y + 1}{letter_z}"


def _key(dialogue_id: str) -> str:
    """Converts an id to MSDC's form, in lower case: `B1-A3-C8-1522432497234` becomes `c8-b1-a3`."""
    plain = dialogue_id.strip().lower()
    match = _DIALOGUE_ID.fullmatch(plain)
    return f"{match[3]}-{match[1]}-{match[2]}" if match else plain


def _moves(unit: _Unit) -> list[Move]:
    """Decodes an action unit's moves. Returns an empty list unless every word of the unit is a code."""
    moves = []
    for word in unit.text.split():
        code = _CODE.fullmatch(word)
        if not (code and code[2] in _COLOURS and code[3] in _XS and code[5] in _ZS):
            return []
        moves.append(Move(code[1] == "0", _COLOURS[code[2]], (_XS[code[3]], int(code[4]) - 1, _ZS[code[5]])))
    return moves
