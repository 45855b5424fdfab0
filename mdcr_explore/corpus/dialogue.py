"""A dialogue and its parts. Positions count words from 0, and frames count logged states from 0."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from operator import attrgetter
from typing import Literal

from mdcr_explore.corpus.blocks import Block, Cell, Move, Pose
from mdcr_explore.corpus.coreference import Coreference
from mdcr_explore.corpus.discourse import Discourse
from mdcr_explore.corpus.mention import Mention, normal_mention_id
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.errors import NotFoundError

Layer = Literal["reference", "log", "discourse"]
"""What a dialogue may have besides its words: annotated reference, a game log, or discourse structure."""

_START = attrgetter("start")


@dataclass(slots=True)
class Action:
    position: int
    frame: int
    verb: str
    blocks: list[tuple[str, Cell]]

    @property
    def moves(self) -> list[Move]:
        return [Move(self.verb == "removed", colour, cell) for colour, cell in self.blocks]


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
class Dialogue:
    id: str
    words: list[str]
    utterances: list[Utterance]
    actions: list[Action]
    lines: list[Line]
    coreference: Coreference
    blocks: list[Block]
    poses: list[Pose]
    structure: list[Block]
    layers: set[Layer]
    problems: list[Problem] = field(default_factory=list)
    joined: set[int] = field(default_factory=set)
    """The positions of the words that were typed with no space after them, as "do" in "don't"."""
    discourse: Discourse = field(default_factory=Discourse)
    is_log_only: bool = False
    """Whether it has no MMAX2 files, and so is not in MDC-R. Its words are then tokenised from the log's chat."""
    split: str | None = None
    """The split of MDC that its structure belongs to: `train`, `val` or `test`."""

    @property
    def annotated(self) -> bool:
        """Without the reference layer, any mentions are automatic placeholders."""
        return "reference" in self.layers

    @property
    def mentions(self) -> list[Mention]:
        return self.coreference.mentions

    @property
    def targets(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.is_target]

    @property
    def spoken_lines(self) -> list[Line]:
        return [line for line in self.lines if not line.is_action]

    def text(self, start: int, end: int) -> str:
        return " ".join(self.words[start:end])

    def typed_text(self, positions: Sequence[int]) -> str:
        """Joins the words with the spacing that they were typed with. `text` puts a space between every two."""
        words = self.words
        spaced = [
            f"{words[at]} " if self.is_spaced(at, following) else words[at]
            for at, following in pairwise(positions)
        ]
        return "".join(spaced) + (words[positions[-1]] if positions else "")

    def is_spaced(self, position: int, following: int) -> bool:
        """Whether to show a space between the words at these two positions."""
        return following != position + 1 or position not in self.joined

    def typed_message(self, problem: Problem) -> str:
        """Returns the problem's message, with its quotations spaced as they were typed."""
        message = problem.message
        mention = self.mention(problem.mention_id).positions if problem.mention_id else []
        for positions in (mention, problem.positions):
            quoted = " ".join(self.words[position] for position in positions)
            message = message.replace(f"“{quoted}”", f"“{self.typed_text(positions)}”")
        return message

    def line_at(self, position: int) -> Line:
        return self.lines[bisect_right(self.lines, position, key=_START) - 1]

    def line_of(self, mention: Mention) -> Line:
        return self.line_at(mention.positions[0])

    def blocks_in(self, frame: int) -> list[Block]:
        """Lists the blocks that stand in the frame, in order of placement."""
        return [block for block in self.blocks if block.stands_in(frame)]

    def pose_in(self, frame: int) -> Pose | None:
        """Returns None if the dialogue has no game log, or the log has no such frame."""
        return self.poses[frame] if 0 <= frame < len(self.poses) else None

    def mention(self, mention_id: str) -> Mention:
        for wanted in (mention_id.strip().lower(), normal_mention_id(mention_id)):
            for mention in self.mentions:
                if mention.id.lower() == wanted:
                    return mention
        why = " It has only a game log, and no reference annotation." * self.is_log_only
        raise NotFoundError(f"Dialogue {self.id} has no mention '{mention_id}'.{why}")
