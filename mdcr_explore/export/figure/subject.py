"""What a figure is about: a moment of a dialogue, a mention, and what runs made of it."""

from dataclasses import dataclass
from pathlib import Path

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.figure.display import PLAIN, Display
from mdcr_explore.scene import palette


@dataclass(frozen=True)
class Prediction:
    run: str
    boxes: list[Box]
    iou: float
    explanation: str
    uses_world_state: bool = False
    cause: str = ""


@dataclass(frozen=True)
class Subject:
    dialogue: Dialogue
    mention: Mention | None
    frame: int
    predictions: list[Prediction]
    screenshot: Path | None = None
    """The corpus's image of `frame`, shown in place of the drawing."""
    step: int | None = None
    """The last spoken line to show: by default the mention's, else the last one said by `frame`."""
    action: int | None = None
    """The index of the action that `frame` follows, if the picture is of one."""
    display: Display = PLAIN

    def __post_init__(self) -> None:
        if len(self.predictions) > palette.MOST_RUNS:
            raise MdcrError(
                f"A picture can show at most {palette.MOST_RUNS} runs, not {len(self.predictions)}."
            )
        if self.step is not None:
            check_step(self.dialogue, self.step)

    @property
    def last_step(self) -> int:
        if self.step is not None:
            return self.step
        if self.mention:
            return self.dialogue.line_at(self.mention.positions[-1]).step
        return max((line.step for line in self.dialogue.spoken_lines if line.frame <= self.frame), default=0)

    @property
    def current_line(self) -> Line | None:
        if self.action is not None:
            return self.dialogue.line_at(self.dialogue.actions[self.action].position)
        if self.mention and self.step is None:
            return self.dialogue.line_of(self.mention)
        return next(iter(self.dialogue.spoken_lines[self.last_step :]), None)

    @property
    def shown_predictions(self) -> list[Prediction]:
        return self.predictions if self.display.shows_model else []

    @property
    def is_builders_view(self) -> bool:
        return self.screenshot is not None or self.dialogue.pose_in(self.frame) is not None

    @property
    def shows_boxes(self) -> bool:
        """Boxes are pixels of one image: the Builder's view in the mention's own frame."""
        return self.is_builders_view and (self.mention is None or self.mention.frame == self.frame)


def check_step(dialogue: Dialogue, step: int) -> None:
    steps = len(dialogue.spoken_lines)
    if not 0 <= step < steps:
        extent = f"its steps run from 0 to {steps - 1}" if steps else "nothing is said in it"
        raise MdcrError(f"Dialogue {dialogue.id} has no step {step}: {extent}.")
