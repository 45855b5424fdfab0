"""The notation of the demo's scripts, which `data/demo-scripts/README.md` describes."""

import re
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from mdcr_explore.corpus.blocks import COLOURS, Cell
from mdcr_explore.errors import FileError

_SPEAKERS = {"A": "architect", "B": "builder"}
_WORD = re.compile(r"\.\.\.|\*?\w+(?:[-']\w+)*|\S")


@dataclass(slots=True)
class Reading:
    referent: str
    groups: list[str] = field(default_factory=list)
    links: dict[str, list[str]] = field(default_factory=dict)
    features: set[str] = field(default_factory=set)
    tag: str | None = None


@dataclass(slots=True)
class Phrase:
    """`offsets` and `head` count words from the start of the utterance."""

    offsets: list[int]
    head: int
    readings: list[Reading]


@dataclass(slots=True)
class Say:
    speaker: str
    act: str
    text: str
    phrases: list[Phrase] = field(default_factory=list)

    @property
    def words(self) -> list[str]:
        return _WORD.findall(self.text)


@dataclass(slots=True)
class Place:
    group: str
    colour: str
    cells: list[Cell]


@dataclass(slots=True)
class Remove:
    group: str


@dataclass(slots=True)
class Look:
    yaw: float
    pitch: float
    zoom: float = 1.0
    groups: list[str] = field(default_factory=list)


@dataclass(slots=True)
class SegmentEdge:
    name: str


Statement = Say | Place | Remove | Look | SegmentEdge


def read_script(path: Path) -> list[Statement]:
    statements: list[Statement] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        try:
            if line.startswith(" ") and statements and isinstance(say := statements[-1], Say):
                say.phrases.append(_phrase(line, say))
            elif line:
                statements.append(_statement(line))
        except ValueError as error:
            raise FileError(path, f"line {number}: {error}") from error
    return statements


def _statement(line: str) -> Statement:
    match line.split():
        case [speaker, act, *words] if speaker in _SPEAKERS and act.endswith(":"):
            return Say(_SPEAKERS[speaker], act.removesuffix(":"), " ".join(words))
        case ["+", group, colour, *ranges] if colour in COLOURS:
            return Place(group, colour, [cell for text in ranges for cell in _cells(text)])
        case ["-", group]:
            return Remove(group)
        case ["look", yaw, pitch, zoom, groups]:
            return Look(float(yaw), float(pitch), float(zoom), groups.split(","))
        case ["look", yaw, pitch, zoom]:
            return Look(float(yaw), float(pitch), float(zoom))
        case ["look", yaw, pitch]:
            return Look(float(yaw), float(pitch))
        case ["begin" | "end", name]:
            return SegmentEdge(name)
    raise ValueError(f"expected a statement, found '{line}'")


def _cells(text: str) -> list[Cell]:
    """Expands ranges such as `2..0,1,0` into cells, layer by layer."""
    xs, ys, zs = map(_inclusive_range, text.split(","))
    return [(x, y, z) for y, z, x in product(ys, zs, xs)]


def _inclusive_range(text: str) -> range:
    first, _, last = text.partition("..")
    start, end = int(first), int(last or first)
    return range(start, end + 1) if start <= end else range(start, end - 1, -1)


def _phrase(line: str, say: Say) -> Phrase:
    quoted, description = line.split(" : ")
    taken = [phrase.offsets for phrase in say.phrases]
    for start in range(len(say.words)):
        offsets = _find(quoted.replace("*", ""), say.words, start)
        if offsets and offsets not in taken:
            words = _WORD.findall(quoted.replace("...", " "))
            head = next((index for index, word in enumerate(words) if word.startswith("*")), -1)
            return Phrase(offsets, offsets[head], [_reading(text) for text in description.split(" or ")])
    raise ValueError(f"'{quoted.strip()}' is not in the utterance")


def _find(quoted: str, words: list[str], start: int) -> list[int]:
    offsets: list[int] = []
    for part in map(_WORD.findall, quoted.split("...")):
        found = next((at for at in range(start, len(words)) if words[at : at + len(part)] == part), None)
        if found is None:
            return []
        start = found + len(part)
        offsets += range(found, start)
    return offsets


def _reading(text: str) -> Reading:
    referent, *options = text.split()
    reading = Reading(referent)
    for option in options:
        if option.startswith("@"):
            reading.groups = option[1:].split(",")
        elif option.startswith("#"):
            reading.tag = option[1:]
        elif ">" in option:
            relation, names = option.split(">")
            reading.links[relation] = names.split(",")
        else:
            reading.features.add(option)
    return reading
