"""What a figure is about: a moment of a dialogue, a mention, and what runs made of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mdcr_explore.corpus.blocks import Pose
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.export.checks import check_run_count, check_step
from mdcr_explore.export.figure.display import PLAIN, Display
from mdcr_explore.reports.link_view import LinkView
from mdcr_explore.scene import palette
from mdcr_explore.scene.camera import DEFAULT_POSE, Camera


@dataclass(frozen=True)
class Prediction:
    run: str
    boxes: list[Box]
    iou: float
    explanation: str
    uses_world_state: bool = False
    cause: str = ""
    picked: Sequence[str] = ()
    """The labels of the blocks that it names, or that its boxes pick."""
    names_blocks: bool = False


@dataclass(frozen=True)
class LinksRun:
    view: LinkView
    slot: int = 0
    """Its place among the runs on show, which gives it its colour."""
    gold_mentions: bool = False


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
    links_runs: Sequence[LinksRun] = ()
    """Only the first run is drawn, but the legend gives each run's result on the mention."""

    def __post_init__(self) -> None:
        check_run_count(len(self.predictions) + len(self.links_runs))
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
    def asks_for_antecedent(self) -> bool:
        """Whether a quiz is about the mention's link. With a box run on it, the question is about its blocks."""
        return bool(self.links_runs and self.mention and self.display.is_selected and not self.predictions)

    @property
    def box_slots(self) -> list[int]:
        """Returns the slots of the box runs, which are those that no links run has taken."""
        return sorted(set(range(palette.MOST_RUNS)) - {run.slot for run in self.links_runs})

    @property
    def places_blocks(self) -> bool:
        """Whether blocks can be located in the picture. On a screenshot, that needs a game log."""
        return self.screenshot is None or self.eye is not None

    @property
    def eye(self) -> Pose | None:
        """Returns the Builder's pose, or None without a game log."""
        return self.dialogue.pose_in(self.frame)

    @property
    def camera(self) -> Camera:
        chosen = self.display.camera
        return Camera(chosen, self.display.zoom) if chosen else Camera(self.eye or DEFAULT_POSE)

    @property
    def is_builders_view(self) -> bool:
        return self.display.camera is None and (self.screenshot is not None or self.eye is not None)

    @property
    def is_own_frame(self) -> bool:
        return self.mention is None or self.mention.frame == self.frame

    @property
    def shows_boxes(self) -> bool:
        """Whether boxes can be drawn. They fit only the Builder's view in the mention's own frame."""
        return self.is_builders_view and self.is_own_frame

    @property
    def shows_answers(self) -> bool:
        """Whether answers can be drawn. From another camera their blocks are outlined, which needs a game log."""
        return self.shows_boxes or (self.is_own_frame and self.eye is not None)
