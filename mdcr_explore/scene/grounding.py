"""Checks gold blocks against the scene: fills in missing labels and boxes, and reports doubtful boxes."""

from collections.abc import Mapping
from typing import Literal

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import GoldBlock, Mention
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.scene.frame_view import FrameView
from mdcr_explore.scene.visibility import view_frame

INFLATED_BELOW_IOU = 0.5

GoldFault = Literal["hidden", "inflated"]


def ground(dialogue: Dialogue, known: Mapping[int, FrameView] | None = None) -> dict[int, FrameView]:
    """Works out what is visible in each frame that has gold blocks, and returns the views of the targets' frames.

    It changes the dialogue, by completing its gold blocks and adding to its problems. `known` holds views to reuse.
    """
    views = dict(known or {})
    for mention in dialogue.mentions:
        if not mention.gold:
            continue
        if (pose := dialogue.pose_in(mention.frame)) and mention.frame not in views:
            views[mention.frame] = view_frame(pose, dialogue.blocks_in(mention.frame))
        if view := views.get(mention.frame):
            _complete(mention, view)
            dialogue.problems += _box_problems(mention, view)
        elif dialogue.poses:
            message = f"“{mention.text}” names frame {mention.frame}, which is past the end of the log"
            dialogue.problems.append(Problem("incomplete_gold", message, mention.id))
        if boxless := [block.label for block in mention.gold if block.label and not block.box]:
            message = f"“{mention.text}” names {', '.join(boxless)} with no box, and none can be projected"
            dialogue.problems.append(Problem("incomplete_gold", message, mention.id))
    target_frames = {mention.frame for mention in dialogue.targets}
    return {frame: view for frame, view in views.items() if frame in target_frames}


def gold_fault(block: GoldBlock, view: FrameView) -> GoldFault | None:
    seen = view.visible.get(block.label or "")
    if seen is None:
        return "hidden"
    return "inflated" if block.box and block.box.iou(seen) < INFLATED_BELOW_IOU else None


def _complete(mention: Mention, view: FrameView) -> None:
    """Labels each unlabelled gold box by overlap, and fills in missing cells, colours and boxes from the view."""
    unlabelled = [(block, block.box) for block in mention.gold if block.label is None and block.box]
    pairs = [
        (box.iou(seen), label, block) for block, box in unlabelled for label, seen in view.visible.items()
    ]
    for overlap, label, block in sorted(pairs, key=lambda pair: -pair[0]):
        if overlap > 0 and block.label is None and label not in mention.gold_labels:
            block.label = label
    for block in mention.gold:
        if standing := view.by_label.get(block.label or ""):
            block.cell = block.cell or standing.block.cell
            block.colour = block.colour or standing.block.colour
            if block.box is None and standing.box:
                block.box, block.box_is_projected = standing.box, True


def _box_problems(mention: Mention, view: FrameView) -> list[Problem]:
    wording = {"hidden": "cannot be seen in", "inflated": "has a box far from its visible part in"}
    return [
        Problem(
            f"{fault}_gold_box",
            f"block {block.label} of “{mention.text}” {wording[fault]} frame {mention.frame}",
            mention.id,
        )
        for block in mention.gold
        if block.box and (fault := gold_fault(block, view))
    ]
