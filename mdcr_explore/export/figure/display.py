"""The viewer's settings that decide what a picture shows of its subject."""

from dataclasses import dataclass
from typing import Literal

QuizStage = Literal["off", "phrase", "model", "gold"]
LinkMode = Literal["own", "current", "all", "none"]


@dataclass(frozen=True)
class Display:
    quiz: QuizStage = "off"
    links: LinkMode = "own"
    """The viewer's modes, and `own`: the mention's own links, or without a mention the utterance's."""
    is_selected: bool = True
    """False for a mention that is in focus only as the first target of its utterance."""
    block: str | None = None
    """The label of a selected block."""
    second_reading: bool = False
    """Whether a target's second reading is marked beside its gold. Any other mention's always is."""

    @property
    def shows_model(self) -> bool:
        return self.quiz != "phrase"

    @property
    def shows_gold(self) -> bool:
        return self.quiz in ("off", "gold")


PLAIN = Display()
