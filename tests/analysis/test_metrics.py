import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pycocotools import mask
from scipy.optimize import linear_sum_assignment

from mdcr_explore.analysis.boxes import metrics
from mdcr_explore.corpus.box import Box

corner, side = st.integers(0, 12), st.integers(1, 12)
boxes = st.builds(lambda x, y, w, h: Box(x, y, x + w, y + h), corner, corner, side, side)
box_lists = st.lists(boxes, min_size=1, max_size=7)


def coco_ious(first, second):
    first, second = ([[b.x1, b.y1, b.x2 - b.x1, b.y2 - b.y1] for b in group] for group in (first, second))
    return mask.iou(np.array(first, float), np.array(second, float), [0] * len(second))


@given(boxes, boxes)
def test_iou_equals_pycocotools(first, second):
    assert first.iou(second) == pytest.approx(coco_ious([first], [second])[0, 0])


@given(box_lists, box_lists, st.sampled_from(metrics.IOU_THRESHOLDS))
def test_matching_is_as_large_as_scipys(predicted, gold, threshold):
    allowed = coco_ious(predicted, gold) >= threshold
    best = allowed[linear_sum_assignment(allowed, maximize=True)].sum()
    assert metrics.count_matches(metrics.overlapping_pairs(predicted, gold), threshold) == best


@given(boxes, boxes)
def test_giou_is_symmetric_and_at_most_iou(first, second):
    assert metrics.giou(first, second) == pytest.approx(metrics.giou(second, first))
    assert -1 < metrics.giou(first, second) <= first.iou(second) + 1e-12


@given(box_lists)
def test_gold_itself_is_perfect_in_any_order(gold):
    predicted = gold[::-1]
    assert metrics.matched_iou(metrics.overlapping_pairs(predicted, gold), len(gold), len(gold)) == 1
    assert metrics.grefcoco_exact(predicted, gold)


def test_a_second_box_on_one_block_is_a_false_positive():
    box = Box(0, 0, 10, 10)
    pairs = metrics.overlapping_pairs([box, box], [box])
    assert metrics.f1(metrics.count_matches(pairs, 0.5), 2, 1) == pytest.approx(2 / 3)
    assert metrics.matched_iou(pairs, 2, 1) == 0.5
    assert not metrics.grefcoco_exact([box, box], [box])


def test_grefcoco_matches_on_giou_and_not_iou():
    gold, shifted = Box(0, 0, 100, 100), Box(18, 18, 118, 118)
    assert shifted.iou(gold) > 0.5
    assert not metrics.grefcoco_exact([shifted], [gold])
