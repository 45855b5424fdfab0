"""The replies and the failures that came of asking a model."""

from collections.abc import Sequence
from dataclasses import dataclass

from mdcr_explore.runs.runners.protocol import Question, Reply


@dataclass(frozen=True, slots=True)
class AskingResult:
    replied: Sequence[tuple[Question, Reply]]
    failed: Sequence[tuple[Question, str]]
    """Each question that got no reply, with the cause."""
    reused: int

    @property
    def replies(self) -> list[Reply]:
        return [reply for _, reply in self.replied]

    def has_used(self, part: str) -> bool:
        return any(part in reply.used for reply in self.replies)
