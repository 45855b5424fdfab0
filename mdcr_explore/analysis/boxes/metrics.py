"""Box metrics for one target. `docs/metrics.md` defines each."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from mdcr_explore.corpus.box import Box, merge

IOU_THRESHOLDS = (0.25, 0.5, 0.75)
GREFCOCO_CONFIDENCE = 0.7
GREFCOCO_GIOU = 0.5

Pair = tuple[float, int, int]
"""A similarity, a predicted box's index and a gold box's index."""


class SetScore(NamedTuple):
    precision: float
    recall: float
    f1: float


def giou(first: Box, second: Box) -> float:
    hull = merge((first, second)).area
    union = first.area + second.area - first.overlap(second)
    return first.iou(second) - (hull - union) / hull if hull else 0.0


def overlapping_pairs(predicted: Sequence[Box], gold: Sequence[Box]) -> list[Pair]:
    return [
        (iou, row, column)
        for row, box in enumerate(predicted)
        for column, gold_box in enumerate(gold)
        if (iou := box.iou(gold_box))
    ]


def count_matches(pairs: Sequence[Pair], threshold: float) -> int:
    """Returns the size of the largest one-to-one matching, so that the order of the boxes does not matter."""
    options: dict[int, list[int]] = {}
    for iou, row, column in pairs:
        if iou >= threshold:
            options.setdefault(column, []).append(row)
    column_of: dict[int, int] = {}

    def assign(column: int, tried: set[int]) -> bool:
        for row in options[column]:
            if row not in tried:
                tried.add(row)
                if row not in column_of or assign(column_of[row], tried):
                    column_of[row] = column
                    return True
        return False

    return sum(assign(column, set()) for column in options)


def match_greedily(pairs: Sequence[Pair]) -> list[float]:
    """Matches boxes one to one, most similar first, and returns the similarities of the matches."""
    rows, columns, taken = set(), set(), []
    for similarity, row, column in sorted(pairs, key=lambda pair: -pair[0]):
        if row not in rows and column not in columns:
            rows.add(row)
            columns.add(column)
            taken.append(similarity)
    return taken


def f1(true_positives: int, n_predicted: int, n_gold: int) -> float:
    return 2 * true_positives / (n_predicted + n_gold) if true_positives else 0.0


def matched_iou(pairs: Sequence[Pair], n_predicted: int, n_gold: int) -> float:
    """Returns the mean IoU of the matched pairs. Each unmatched box on the longer side counts as 0."""
    return sum(match_greedily(pairs)) / max(n_predicted, n_gold)


def grefcoco_exact(predicted: Sequence[Box], gold: Sequence[Box]) -> bool:
    """Whether greedy matching on GIoU gives F1 = 1, which is gRefCOCO's test of one sample."""
    if len(predicted) != len(gold):
        return False
    pairs = [
        (giou(predicted[row], gold[column]), row, column)
        for _, row, column in overlapping_pairs(predicted, gold)
    ]
    return sum(value >= GREFCOCO_GIOU for value in match_greedily(pairs)) == len(gold)


def compare_sets(picked: Collection[str], gold: Collection[str]) -> SetScore:
    shared = len(set(picked) & set(gold))
    if not shared:
        return SetScore(0.0, 0.0, 0.0)
    return SetScore(shared / len(picked), shared / len(gold), f1(shared, len(picked), len(gold)))
