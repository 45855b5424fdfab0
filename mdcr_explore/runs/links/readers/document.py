"""What a file states of one dialogue, in any of the formats, before it is checked."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mdcr_explore.corpus.coreference import LinkKind
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Span
from mdcr_explore.errors import FileError


class StatedMention(NamedTuple):
    """A mention as a file gives it."""

    span: Span
    place: str
    written: str
    """The mention as the file spells it, for messages."""
    variant: str = ""
    """Tells apart mentions that differ in the file but have the same extent here, such as two ids."""
    name: str = ""
    """Its id, if the file gives one."""
    numbers: Span | None = None
    """The two numbers that a row gave for the mention, before any conversion."""

    @property
    def is_id(self) -> bool:
        return self.written == self.name


@dataclass(slots=True)
class Document:
    place: str
    dialogue_id: str
    dialogue: Dialogue | None
    """None if the corpus does not have it."""
    clusters: list[list[StatedMention]] = field(default_factory=list)
    pairs: dict[LinkKind, list[tuple[StatedMention, StatedMention]]] = field(default_factory=dict)

    def mentions(self) -> Iterator[StatedMention]:
        for group in (*self.clusters, *(pair for pairs in self.pairs.values() for pair in pairs)):
            yield from group


class Report:
    """Collects the warnings about one file, and makes its errors."""

    def __init__(self, file_name: str) -> None:
        self.file_name = file_name
        self.warnings: list[str] = []
        self.column_doubts: list[str] = []
        """Warnings that the wrong columns may have been read."""
        self.places: defaultdict[str, list[str]] = defaultdict(list)
        """Maps the text of a warning to the places of the rows or mentions that it concerns."""

    def error(self, place: str, cause: str) -> FileError:
        return FileError(self.file_name, f"{place}: {cause}")
