"""A mention: its words, its annotated attributes, and the blocks that it refers to."""

from dataclasses import dataclass, field

from mdcr_explore.corpus.blocks import Cell
from mdcr_explore.corpus.box import Box, merge

Span = tuple[int, int]
"""The positions of a first and a last word."""


@dataclass(slots=True)
class GoldBlock:
    """A block that a mention refers to. Some forms of the corpus state only its label, or only its box."""

    label: str | None = None
    box: Box | None = None
    cell: Cell | None = None
    colour: str | None = None
    box_is_projected: bool = False


@dataclass(slots=True)
class Mention:
    id: str
    positions: list[int]
    text: str
    attributes: dict[str, str] = field(default_factory=dict)
    """The attributes in the source's own terms, for display and export. Other code reads the fields below."""
    reference: str | None = None
    non_referring_kind: str | None = None
    category: str | None = None
    is_segment: bool = False
    is_ambiguous: bool = False
    is_marked_bridging: bool = False
    head: list[int] = field(default_factory=list)
    frame: int = 0
    gold: list[GoldBlock] = field(default_factory=list)
    second_reading_labels: list[str] = field(default_factory=list)
    typed_text: str = ""
    """The words as they were typed, for people to read. Models get `text`, which is tokenised."""

    def __post_init__(self) -> None:
        self.typed_text = self.typed_text or self.text

    @property
    def span(self) -> Span:
        """The first and last positions. The span of a discontinuous mention includes its gaps."""
        return self.positions[0], self.positions[-1]

    @property
    def refers(self) -> bool:
        """Whether it is a referring phrase, and neither a segment nor marked as non-referring."""
        return not self.is_segment and self.reference != "non_referring"

    @property
    def gold_boxes(self) -> list[Box]:
        return [block.box for block in self.gold if block.box]

    @property
    def gold_labels(self) -> list[str]:
        return [block.label for block in self.gold if block.label]

    @property
    def merged_box(self) -> Box:
        return merge(self.gold_boxes)

    @property
    def is_target(self) -> bool:
        return any(block.box for block in self.gold)


def normal_mention_id(text: str) -> str:
    """Turns `85`, `85.0` and `Markable_85` into `markable_85`."""
    text = text.strip().lower()
    number = text.removesuffix(".0")
    return f"markable_{number.lstrip('0') or 0}" if number.isascii() and number.isdigit() else text
