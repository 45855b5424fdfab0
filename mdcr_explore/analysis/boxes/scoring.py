"""Scores one answer against one target, by every metric."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mdcr_explore.analysis.boxes import metrics
from mdcr_explore.analysis.boxes.diagnosis import Diagnosis, diagnose
from mdcr_explore.analysis.boxes.picking import block_beneath, picked_blocks
from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, Box, merge
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.scene.target import Target

RULES_VERSION = 5
"""Part of the key of stored scores: raise it when a metric or a diagnosis changes."""

STATUSES = ("answered", "empty", "unparsable", "missing")

_DIAGONAL = math.hypot(IMAGE_WIDTH, IMAGE_HEIGHT)


class Score(NamedTuple):
    """A row of the `scores` table."""

    run: str
    dialogue_id: str
    mention_id: str
    iou: float
    diagnosis: str
    explanation: str
    status: str
    f1_25: float
    f1_50: float
    f1_75: float
    grec_iou: float
    grefcoco_exact: bool
    block_precision: float | None
    block_recall: float | None
    block_f1: float | None
    miss_distance: float | None
    clipped: bool
    boxes: list[Box]
    picked: list[str]
    output: str
    reason: str


def paired(targets: Iterable[Target], answers: Iterable[Answer]) -> Iterator[tuple[Target, Answer | None]]:
    """Pairs each target with its answer, ignoring the case of ids.

    Unanswered targets that a coder added are skipped.
    """
    by_target = {answer.key: answer for answer in answers}
    for target in targets:
        answer = by_target.get((target.dialogue_id.lower(), target.mention_id.lower()))
        if answer or not target.is_added:
            yield target, answer


def boxes_of(answer: Answer, target: Target) -> list[tuple[Box, float | None]]:
    """Returns the answer's boxes with their confidences. A label gets its block's visible box, never a gold box."""
    count = len(answer.labels or answer.boxes)
    confidences: list[float | None] = [*answer.scores] if answer.scores else [None] * count
    if answer.labels:
        visible = target.view.visible if target.view else {}
        named = zip(answer.labels, confidences, strict=True)
        return [(visible[name], confidence) for name, confidence in named if name in visible]
    return list(zip(answer.boxes, confidences, strict=True))


def status_of(answer: Answer | None, boxes: list[Box]) -> str:
    """Returns the answer's status. An answer none of whose boxes remain counts as empty."""
    if answer is None:
        return "missing"
    return "empty" if answer.status == "answered" and not boxes else answer.status


def score(run: str, target: Target, answer: Answer | None, threshold: float = 0.0) -> Score:
    offered = boxes_of(answer, target) if answer else []
    boxes = _passing(offered, threshold)
    # A box that was clipped to nothing is still a false positive, but must not stretch the merged box.
    merged = merge([box for box in boxes if box.area] or boxes) if boxes else None
    gold = target.merged_box
    iou = merged.iou(gold) if merged else 0.0
    pairs = metrics.overlapping_pairs(boxes, target.boxes)
    sizes = len(boxes) + _count_unseen(answer, target, threshold), len(target.boxes)
    f1_25, f1_50, f1_75 = (
        metrics.f1(metrics.count_matches(pairs, t), *sizes) for t in metrics.IOU_THRESHOLDS
    )
    picked = _picked(target, answer, boxes, threshold) if boxes else []
    blocks = metrics.compare_sets(picked, target.labels) if target.view else None
    cause = (
        _diagnose(target, answer, boxes, picked, iou)
        if answer and boxes
        else _no_answer(target, answer, bool(offered))
    )
    return Score(
        run=run,
        dialogue_id=target.dialogue_id,
        mention_id=target.mention_id,
        iou=iou,
        diagnosis=cause.cause,
        explanation=cause.explanation,
        status=status_of(answer, boxes),
        f1_25=f1_25,
        f1_50=f1_50,
        f1_75=f1_75,
        grec_iou=metrics.matched_iou(pairs, *sizes),
        grefcoco_exact=not _count_unseen(answer, target, metrics.GREFCOCO_CONFIDENCE)
        and metrics.grefcoco_exact(_passing(offered, metrics.GREFCOCO_CONFIDENCE), target.boxes),
        block_precision=blocks.precision if blocks else None,
        block_recall=blocks.recall if blocks else None,
        block_f1=blocks.f1 if blocks else None,
        miss_distance=math.dist(merged.centre, gold.centre) / _DIAGONAL if merged else None,
        clipped=bool(answer and answer.clipped) and any(map(_at_the_edge, boxes)),
        boxes=boxes,
        picked=picked,
        output=answer.output if answer else "",
        reason=_reason(answer) if answer else "",
    )


def _reason(answer: Answer) -> str:
    return " ".join(filter(None, [answer.reason, *(f"{doubt}." for doubt in answer.doubts)]))


def ceiling(target: Target) -> metrics.SetScore | None:
    """Returns the block-level score that a perfect merged box would get."""
    if target.view is None:
        return None
    return metrics.compare_sets(picked_blocks(target.view, [target.merged_box]), target.labels)


def _passing(offered: list[tuple[Box, float | None]], threshold: float) -> list[Box]:
    return [
        box for box, confidence in offered if confidence is None or not threshold or confidence >= threshold
    ]


def _at_the_edge(box: Box) -> bool:
    """Tells whether the box that was clipped is among those that pass the threshold."""
    return min(box.x1, box.y1, IMAGE_WIDTH - box.x2, IMAGE_HEIGHT - box.y2) <= 0


def _named(answer: Answer, threshold: float) -> list[str]:
    if not answer.labels:
        return []
    named = zip(answer.labels, answer.scores or [math.inf] * len(answer.labels), strict=True)
    return list(dict.fromkeys(name for name, confidence in named if not threshold or confidence >= threshold))


def _count_unseen(answer: Answer | None, target: Target, threshold: float) -> int:
    """Counts the named blocks that are not in view. They have no box, but are still false positives."""
    if answer is None or target.view is None:
        return 0
    return sum(name not in target.view.visible for name in _named(answer, threshold))


def _picked(target: Target, answer: Answer | None, boxes: list[Box], threshold: float) -> list[str]:
    if target.view is None or answer is None:
        return []
    if answer.labels:
        return _named(answer, threshold)
    return picked_blocks(target.view, boxes)


def _diagnose(target: Target, answer: Answer, boxes: list[Box], picked: list[str], iou: float) -> Diagnosis:
    view = target.view
    if view is None:
        return diagnose(iou, [], target.labels, None)
    if answer.labels:
        return diagnose(iou, [label for label in picked if label in view.visible], target.labels, view)
    unavoidable = picked_blocks(view, [target.merged_box]) if len(picked) > 1 else []
    return diagnose(iou, picked or block_beneath(view, boxes), target.labels, view, unavoidable)


def _no_answer(target: Target, answer: Answer | None, had_boxes: bool) -> Diagnosis:
    if answer is None:
        why = "the run has no row for this target" + ", whose dialogue has no game log" * (
            target.view is None
        )
    elif answer.status == "unparsable":
        why = "the output cannot be parsed"
    elif had_boxes:
        why = "no box passes the confidence threshold"
    elif answer.labels and target.view is None:
        why = "the dialogue has no game log, so the blocks named have no boxes"
    elif answer.labels:
        why = "none of the blocks named is in view"
    else:
        why = "the answer is empty"
    return Diagnosis("no_answer", why)
