"""What a phrase says of its referent: colour, number, shape, position and age, and any landmark."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mdcr_explore.runs.boxes.resolver import vocabulary as known
from mdcr_explore.runs.boxes.resolver.vocabulary import Words

Kind = Literal["pointer", "block", "blocks", "shape", "stuff", "part"]
"""Examples, in the same order: “this”, “the red one”, “those”, “the arch”, “the red” and “the top”."""


class Landmark(NamedTuple):
    """Another phrase that locates the referent. `start` and `end` give its words as a slice of the line."""

    relation: str
    start: int
    end: int


@dataclass(slots=True)
class Description:
    kind: Kind
    colours: frozenset[str]
    count: int | None = None
    """The number of blocks, or of shapes if the phrase names several shapes."""
    shape: str | None = None
    size: tuple[int, ...] = ()
    """The dimensions in a phrase such as “the 2x3”, smallest first."""
    noun: str | None = None
    """The phrase's noun, or None if it is a generic one such as “block”."""
    ordinal: int | None = None
    counted_from: str | None = None
    """The side that the ordinal starts at, or `last`."""
    sides: set[str] = field(default_factory=set)
    places: set[str] = field(default_factory=set)
    landmark: Landmark | None = None
    is_definite: bool = False
    is_demonstrative: bool = False
    is_recent: bool = False
    is_other: bool = False
    is_floating: bool = False
    is_corner: bool = False
    is_elliptical: bool = False
    """Whether the noun is “one”, as in “the left one”, which may stand for a shape as well as a block."""

    @property
    def is_located(self) -> bool:
        return bool(self.sides or self.places or self.ordinal)

    @property
    def is_plain(self) -> bool:
        """Whether the phrase has no position, landmark or “other”, and so probably means what was built last."""
        return not (self.is_located or self.landmark or self.is_other)

    def add_spots(self, words: Words) -> None:
        self.sides |= {known.SIDES[word] for word in words if word in known.SIDES}
        self.places |= {known.PLACES[word] for word in words if word in known.PLACES}
