"""One mention in a queue."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

MentionKey = tuple[str, str]
State = Literal["open", "decided", "skipped"]

SUGGESTED = "suggestion:"
FROM_CHAIN = f"{SUGGESTED}chain"
FROM_RESPONSE = f"{SUGGESTED}response"

_LABELS_NAMED = 6


class QueueItem(NamedTuple):
    dialogue_id: str
    mention_id: str
    why: str = ""
    suggestion: tuple[str, ...] | None = None
    """The labels of the suggested blocks. They become gold only if a coder accepts them."""
    origin: str = ""
    """The `origin` that is recorded if the coder takes the suggestion or decides blind."""
    state: State = "open"

    @property
    def place(self) -> MentionKey:
        return self.dialogue_id, self.mention_id


def named(labels: Sequence[str]) -> str:
    return ", ".join(labels) if len(labels) <= _LABELS_NAMED else f"{len(labels)} blocks"
