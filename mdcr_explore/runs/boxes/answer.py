"""A box run's answer for one target."""

from dataclasses import dataclass, field
from typing import Literal

from mdcr_explore.corpus.box import Box

Status = Literal["answered", "empty", "unparsable"]


@dataclass(slots=True)
class Answer:
    """An answer holds either boxes, in pixels and clipped to the image, or block labels."""

    dialogue_id: str
    mention_id: str
    status: Status
    boxes: list[Box] = field(default_factory=list)
    scores: list[float] | None = None
    labels: list[str] = field(default_factory=list)
    clipped: bool = False
    output: str = ""
    """What the model or the file said, before any conversion."""
    reason: str = ""
    """Why the model chose this, or why its output cannot be parsed."""
    is_cut_short: bool = False
    """Whether the reply was cut short, according to its server or to its text."""
    doubts: list[str] = field(default_factory=list)
    """Reasons why the answer may have been misread. Each is a sentence without its full stop."""

    @property
    def key(self) -> tuple[str, str]:
        return self.dialogue_id.lower(), self.mention_id.lower()
