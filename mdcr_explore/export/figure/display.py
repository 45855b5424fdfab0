"""The viewer's settings that decide what a picture shows of its subject."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from mdcr_explore.corpus.blocks import Pose

QuizStage = Literal["off", "phrase", "model", "gold"]
LinkMode = Literal["own", "current", "all", "none"]
ExtraKind = Literal["audience", "resolver", "before", "after"]


class ExtraOutline(NamedTuple):
    """Blocks to outline, with their words for the legend.

    They are an answer that only the viewer knows, or one side of a correction.
    """

    kind: ExtraKind
    labels: tuple[str, ...]
    name: str
    detail: str = ""


@dataclass(frozen=True)
class Display:
    quiz: QuizStage = "off"
    links: LinkMode = "own"
    """One of the viewer's modes, or `own` for the mention's own links (the utterance's, if there is no mention)."""
    is_selected: bool = True
    """False if the user did not select the mention, and it is in focus only as its utterance's first target."""
    block: str | None = None
    """The label of a selected block."""
    second_reading: bool = False
    """Whether a target's second reading is marked beside its gold. Any other mention's always is."""
    outlines: bool = False
    """Whether one outline replaces the boxes of gold, and those of a run that names several blocks."""
    response: bool = False
    """Whether an instruction is shown with what the Builder did next."""
    camera: Pose | None = None
    """The camera's pose, or None for the Builder's view."""
    zoom: float = 1
    """How much the picture from `camera` is enlarged."""
    fades: bool = False
    """Whether all blocks fade but the selected one, or those of the mention."""
    off_target: tuple[str, ...] = ()
    """The labels of the blocks that are not in the target structure."""
    extra: ExtraOutline | None = None

    @property
    def correction(self) -> ExtraOutline | None:
        return self.extra if self.extra and self.extra.kind in ("before", "after") else None

    @property
    def shows_model(self) -> bool:
        return self.quiz != "phrase"

    @property
    def shows_gold(self) -> bool:
        return self.quiz in ("off", "gold")


PLAIN = Display()
