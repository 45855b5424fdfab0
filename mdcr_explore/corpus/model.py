"""A dialogue in the field's own words. Positions count words from 0; frames count logged states."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mdcr_explore.corpus.box import Box, merge
from mdcr_explore.errors import NotFoundError

Cell = tuple[int, int, int]
LinkKind = Literal["identity", "split", "bridging", "discourse_deixis"]

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")


class Pose(NamedTuple):
    """Where the eye is and where it looks, in degrees."""

    x: float
    y: float
    z: float
    yaw: float
    pitch: float


@dataclass(slots=True)
class Block:
    """One placement of a block, standing from frame `placed` until just before `removed`."""

    label: str
    cell: Cell
    colour: str
    placed: int = 0
    removed: int | None = None

    def stands_in(self, frame: int) -> bool:
        return self.placed <= frame and (self.removed is None or frame < self.removed)


@dataclass(slots=True)
class Action:
    position: int
    frame: int
    verb: str
    blocks: list[tuple[str, Cell]]


@dataclass(slots=True)
class Utterance:
    id: str
    positions: list[int]
    speaker: str | None
    dialogue_act: str | None
    frame: int
    has_image: bool


@dataclass(slots=True)
class Line:
    """A row of the transcript: something said, or a run of actions. Lines partition the words.

    `step` numbers the spoken lines; a run of actions has the step of the line before it.
    """

    start: int
    end: int
    step: int
    frame: int
    is_action: bool = False
    speaker: str | None = None
    dialogue_act: str | None = None
    utterance_id: str | None = None


@dataclass(slots=True)
class Link:
    antecedent_id: str
    kind: LinkKind
    relation: str | None
    reading: int


@dataclass(slots=True)
class GoldBlock:
    """A block that a mention means. The reduced file forms state only the label or only the box."""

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
    attributes: dict[str, str]
    links: list[Link] = field(default_factory=list)
    head: list[int] = field(default_factory=list)
    chain_id: str = ""
    frame: int = 0
    gold: list[GoldBlock] = field(default_factory=list)
    second_reading_labels: list[str] = field(default_factory=list)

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

    @property
    def is_ambiguous(self) -> bool:
        return self.attributes.get("ambiguity") == "ambiguous"


@dataclass(slots=True)
class Problem:
    kind: str
    message: str
    mention_id: str | None = None
    position: int | None = None


@dataclass(slots=True)
class Dialogue:
    id: str
    words: list[str]
    utterances: list[Utterance]
    actions: list[Action]
    lines: list[Line]
    mentions: list[Mention]
    blocks: list[Block]
    poses: list[Pose]
    structure: list[Block]
    annotated: bool
    problems: list[Problem] = field(default_factory=list)

    @property
    def targets(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.is_target]

    @property
    def spoken_lines(self) -> list[Line]:
        return [line for line in self.lines if not line.is_action]

    def text(self, start: int, end: int) -> str:
        return " ".join(self.words[start:end])

    def line_at(self, position: int) -> Line:
        return self.lines[bisect_right(self.lines, position, key=lambda line: line.start) - 1]

    def line_of(self, mention: Mention) -> Line:
        return self.line_at(mention.positions[0])

    def blocks_in(self, frame: int) -> list[Block]:
        """The standing blocks, in order of placement."""
        return [block for block in self.blocks if block.stands_in(frame)]

    def pose_in(self, frame: int) -> Pose | None:
        """The Builder's eye, which only a game log knows."""
        return self.poses[frame] if 0 <= frame < len(self.poses) else None

    def mention(self, mention_id: str) -> Mention:
        for wanted in (mention_id.strip().lower(), normal_mention_id(mention_id)):
            for mention in self.mentions:
                if mention.id.lower() == wanted:
                    return mention
        raise NotFoundError(f"Dialogue {self.id} has no mention '{mention_id}'.")


def normal_mention_id(text: str) -> str:
    """`markable_85` for `85`, `85.0` and `Markable_85` alike."""
    text = text.strip().lower()
    number = text.removesuffix(".0")
    return f"markable_{number.lstrip('0') or 0}" if number.isascii() and number.isdigit() else text
