"""A mention with gold boxes, as scoring sees it."""

from dataclasses import dataclass

from mdcr_explore.corpus.box import Box, merge
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.scene.frame_view import FrameView


@dataclass(slots=True)
class Target:
    """All that scoring needs of a mention with gold boxes."""

    dialogue_id: str
    mention_id: str
    labels: list[str]
    boxes: list[Box]
    view: FrameView | None
    text: str = ""
    is_added: bool = False
    """Whether a coder made it a target.

    A run with no answer for such a target was never asked, and is not scored on it.
    """

    @property
    def merged_box(self) -> Box:
        return merge(self.boxes)


def target_of(dialogue_id: str, mention: Mention, view: FrameView | None) -> Target:
    """Makes a mention's target. Blocks without a box are left out, since no answer could pick a block out of view."""
    labels = [block.label for block in mention.gold if block.label and block.box]
    return Target(dialogue_id, mention.id, labels, mention.gold_boxes, view, mention.text)
