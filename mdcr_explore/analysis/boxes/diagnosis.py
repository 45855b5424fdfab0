"""Finds the cause of a box answer's score and explains it in words. `docs/metrics.md` lists the rules."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.scene.camera import Camera
from mdcr_explore.scene.frame_view import FrameView

CORRECT_ABOVE_IOU = 0.5
DIAGNOSES = {
    "correct": "Correct",
    "no_answer": "No answer",
    "background": "Background",
    "loose_box": "Right blocks, loose box",
    "too_many": "Too many blocks",
    "too_few": "Too few blocks",
    "wrong_same_colour": "Wrong block, same colour",
    "wrong_other_colour": "Wrong block, other colour",
    "mixed": "Mixed",
    "unknown": "Unknown (no log)",
}
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LABELS_NAMED = 3


class Diagnosis(NamedTuple):
    cause: str
    explanation: str


def diagnose(
    iou: float,
    picked: Sequence[str],
    gold: Sequence[str],
    view: FrameView | None,
    unavoidable: Collection[str] = (),
) -> Diagnosis:
    """Diagnoses an answer that has boxes. `unavoidable` lists the blocks that even a perfect box would pick."""
    is_correct = iou > CORRECT_ABOVE_IOU
    if view is None:
        unknown = Diagnosis("unknown", "the cause cannot be told without the game log")
        return Diagnosis("correct", "merged box fits") if is_correct else unknown
    of_blocks = _by_blocks(picked, gold, view, unavoidable)
    if not is_correct:
        return of_blocks
    if of_blocks.cause == "loose_box":
        return Diagnosis("correct", f"picked gold {_names([label for label in picked if label in gold])}")
    return Diagnosis("correct", f"merged box fits; {of_blocks.explanation}")


def _by_blocks(
    picked: Sequence[str], gold: Sequence[str], view: FrameView, unavoidable: Collection[str]
) -> Diagnosis:
    if not picked:
        return Diagnosis("background", f"no block under the box; gold is {_names(gold)}")
    hits = [label for label in picked if label in gold]
    if not hits:
        return _wrong_blocks(picked, gold, view)
    missed = [label for label in gold if label in view.visible and label not in picked]
    extra = [label for label in picked if label not in gold and label not in unavoidable]
    if missed and extra:
        return Diagnosis(
            "mixed", f"picked {_names(hits)} of gold, missed {_names(missed)}, added {_names(extra)}"
        )
    if missed:
        return Diagnosis("too_few", f"picked {_names(hits)} but missed {_names(missed)}")
    if extra:
        return Diagnosis("too_many", f"picked gold {_names(hits)} but also {_names(extra)}")
    return Diagnosis("loose_box", f"picked gold {_names(hits)}, but the box fits loosely")


def _wrong_blocks(picked: Sequence[str], gold: Sequence[str], view: FrameView) -> Diagnosis:
    chosen, meant = (
        [view.by_label[name].block for name in names if name in view.by_label] for names in (picked, gold)
    )
    if not meant:
        return Diagnosis("mixed", f"picked {_names(picked)}; the gold blocks are not in the scene")
    block, nearest = min(
        ((a, b) for a in chosen for b in meant), key=lambda p: math.dist(p[0].cell, p[1].cell)
    )
    subject = _names(picked) + (f"; {block.label} is" if len(chosen) > 1 else ",")
    where = f"picked {subject} {_offset(block, nearest, view)} gold {nearest.label}"
    colours, gold_colours = ({member.colour for member in blocks} for blocks in (chosen, meant))
    if colours <= gold_colours:
        return Diagnosis("wrong_same_colour", f"{where}; same colour")
    if colours.isdisjoint(gold_colours):
        contrast = f"{' and '.join(sorted(colours))}, not {' or '.join(sorted(gold_colours))}"
        return Diagnosis("wrong_other_colour", f"{where}; {contrast}")
    return Diagnosis("mixed", f"{where}; mixed colours")


def _offset(block: Block, reference: Block, view: FrameView) -> str:
    """Describes where a block lies from the reference as the Builder sees it, such as "two below and one left of"."""
    dx, dy, dz = (a - b for a, b in zip(block.cell, reference.cell, strict=True))
    right_x, _, right_z = Camera(view.pose).right
    if abs(right_x) >= abs(right_z):
        sign = 1 if right_x > 0 else -1
        rightwards, away = dx * sign, -dz * sign
    else:
        sign = 1 if right_z > 0 else -1
        rightwards, away = dz * sign, dx * sign
    parts = [
        f"{_NUMBER_WORDS[abs(n) - 1] if abs(n) <= len(_NUMBER_WORDS) else abs(n)} {ahead if n > 0 else back}"
        for n, ahead, back in (
            (dy, "above", "below"),
            (rightwards, "right of", "left of"),
            (away, "behind", "in front of"),
        )
        if n
    ]
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def _names(labels: Sequence[str]) -> str:
    if len(labels) > _LABELS_NAMED + 1:
        return f"{', '.join(labels[:_LABELS_NAMED])} and {len(labels) - _LABELS_NAMED} more"
    return ", ".join(labels)
