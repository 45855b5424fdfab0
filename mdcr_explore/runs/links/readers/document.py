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
    """A mention."""

    span: Span
    place: str
    written: str
    """As the file has it, for messages."""
    variant: str = ""
    """Tells apart mentions that differ in the file but have one extent here, such as two ids."""
    name: str = ""
    """Its id, if the file gives one."""
    numbers: Span | None = None
    """The two that a row gave for it."""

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
    """What the user should hear about one file."""

    def __init__(self, file_name: str) -> None:
        self.file_name = file_name
        self.warnings: list[str] = []
        self.column_doubts: list[str] = []
        """Warnings that another choice of columns may be the right one."""
        self.places: defaultdict[str, list[str]] = defaultdict(list)
        """For each thing that befell some rows or mentions, where they are."""

    def error(self, place: str, cause: str) -> FileError:
        return FileError(self.file_name, f"{place}: {cause}")
