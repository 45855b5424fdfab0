"""A run: one model's answers, with their raw text and the settings that made them."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

BOXES = "boxes"
LINKS = "links"

AnswerOfTask = TypeVar("AnswerOfTask")


@dataclass(slots=True)
class RunInfo:
    name: str
    convention: str
    source: str
    """The file that was imported, or the model that was run."""
    created: str = ""
    threshold: float = 0.0
    has_scores: bool = False
    uses_world_state: bool = False
    images: str | None = None
    """What the model saw: `screenshots`, `drawings` or `both`. None if it saw no image, or if that is unknown."""
    settings: dict[str, Any] = field(default_factory=dict)
    task: str = BOXES
    id: str = ""
    """Given when the run is first saved, and never changed. A baseline's id is its name."""
    gold_mentions: bool = False
    """Whether a links run was given the gold mentions, and so had only to link them."""
    group: str | None = None
    """Names the runs that repeat one experiment, as with several seeds."""
    sent_file: str = ""
    """Names the archive of the prompts and images that its model was sent, if those were kept."""

    @property
    def was_prompted(self) -> bool:
        """Whether `predict` made it with a model that takes a prompt or an image."""
        return "labelled" in self.settings

    @property
    def is_fitted(self) -> bool:
        """Whether it is a built-in model whose weights were fitted on MDC-R."""
        return self.settings.get("fitted_on") == "MDC-R"


@dataclass(slots=True)
class Run(Generic[AnswerOfTask]):
    info: RunInfo
    answers: list[AnswerOfTask]
