"""A wall of blocks seen head on, and answers built to have each error."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.analysis.boxes.diagnosis import DIAGNOSES
from mdcr_explore.analysis.boxes.scoring import ceiling, score
from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import WHOLE_IMAGE, Box
from mdcr_explore.reports.scores import scores_at
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.scene.target import Target
from mdcr_explore.scene.visibility import view_frame
from tests.support.runs import save_run

BLOCKS = [Block(f"a{y}", (0, y, 0), "green") for y in range(6)]
BLOCKS += [Block("b0", (3, 0, 0), "red"), Block("b1", (3, 5, 0), "green")]
VIEW = view_frame(Pose(0.5, 3, -9, 0, 0), BLOCKS)
SEEN = VIEW.visible


def target(*labels, view=VIEW):
    return Target("d", "m", list(labels), [view.visible[label] for label in labels], view)


def scored(gold, *boxes, threshold=0.0, status="answered", **fields):
    return score("run", gold, Answer("d", "m", status, list(boxes), **fields), threshold)


def grown(box, pixels):
    return Box(box.x1 - pixels, box.y1 - pixels, box.x2 + pixels, box.y2 + pixels)


@pytest.mark.parametrize(
    ("gold", "boxes", "cause", "words"),
    [
        (["a5"], [SEEN["a5"]], "correct", "picked gold a5"),
        (
            ["a0", "a1", "a2"],
            [SEEN["a0"], SEEN["a2"]],
            "correct",
            "merged box fits; picked a0, a2 but missed a1",
        ),
        (["a5"], [Box(0, 0, 50, 50)], "background", "no block under the box; gold is a5"),
        (["b0"], [grown(SEEN["b0"], 40)], "loose_box", "picked gold b0, but the box fits loosely"),
        (["b0"], [grown(SEEN["b0"], -24)], "loose_box", "picked gold b0, but the box fits loosely"),
        (["a5"], [SEEN["a5"], SEEN["a3"]], "too_many", "picked gold a5 but also a3"),
        (["a0", "a1", "a2"], [SEEN["a0"]], "too_few", "picked a0 but missed a1, a2"),
        (["a5"], [SEEN["a3"]], "wrong_same_colour", "picked a3, two below gold a5; same colour"),
        (["a0"], [SEEN["b0"]], "wrong_other_colour", "picked b0, three left of gold a0; red, not green"),
        (["a0", "a1"], [SEEN["a1"], SEEN["b1"]], "mixed", "picked a1 of gold, missed a0, added b1"),
        (
            ["a0"],
            [SEEN["b0"], SEEN["b1"]],
            "mixed",
            "picked b0, b1; b0 is three left of gold a0; mixed colours",
        ),
    ],
)
def test_each_cause_is_named_and_put_in_words(gold, boxes, cause, words):
    result = scored(target(*gold), *boxes)
    assert (result.diagnosis, result.explanation) == (cause, words)


@pytest.mark.parametrize(
    ("pose", "where"),
    [
        (Pose(0.5, 6, -9, 0, 20), "left of"),
        (Pose(0.5, 6, 9, 180, 20), "right of"),
        (Pose(-9, 9, 2.5, -90, 30), "behind"),
        (Pose(12, 6, 0.5, 90, 20), "in front of"),
    ],
)
def test_directions_are_the_builders(pose, where):
    view = view_frame(pose, [BLOCKS[0], BLOCKS[6]])
    assert f"three {where} gold a0" in scored(target("a0", view=view), labels=["b0"]).explanation


def test_no_answer_keeps_its_kinds_apart():
    gold = target("a0")
    results = [score("run", gold, None), scored(gold, status="empty"), scored(gold, status="unparsable")]
    assert [result.status for result in results] == ["missing", "empty", "unparsable"]
    assert {(result.iou, result.f1_25, result.block_f1, result.diagnosis) for result in results} == {
        (0, 0, 0, "no_answer")
    }


def test_the_threshold_decides_which_boxes_are_merged():
    gold, boxes = target("a0"), (SEEN["a0"], SEEN["b1"])
    assert scored(gold, *boxes, scores=[0.8, 0.2]).iou < 0.1
    assert scored(gold, *boxes, scores=[0.8, 0.2], threshold=0.8).iou == 1
    assert scored(gold, *boxes, scores=[0.8, 0.2], threshold=0.9).status == "empty"
    assert scored(gold, *boxes, scores=[0.8, 0.2]).grefcoco_exact


def test_labels_take_their_boxes_from_the_view_and_never_from_gold():
    gold = Target("d", "m", ["a0"], [grown(SEEN["a0"], 3)], VIEW)
    result = scored(gold, labels=["a0", "z9"])
    assert result.boxes == [SEEN["a0"]]
    assert (result.block_precision, result.block_recall) == (0.5, 1)


def test_block_scores_do_not_grow_with_the_referents_size_on_screen():
    near, far = (target("a2", "a3", view=view_frame(Pose(0.5, 3, z, 0, 0), BLOCKS[:6])) for z in (-5, -20))
    assert scored(near, WHOLE_IMAGE).iou > 10 * scored(far, WHOLE_IMAGE).iou
    assert scored(near, WHOLE_IMAGE).block_f1 == scored(far, WHOLE_IMAGE).block_f1 == 0.5


def test_the_ceiling_counts_blocks_between_the_gold_ones():
    assert ceiling(target("a0", "a3")) == (0.5, 1, pytest.approx(2 / 3))


def test_without_a_log_only_the_cause_is_unknown():
    blind = Target("d", "m", ["a0"], [SEEN["a0"]], None)
    assert (scored(blind, SEEN["a0"]).diagnosis, scored(blind, SEEN["a3"]).diagnosis) == (
        "correct",
        "unknown",
    )
    assert scored(blind, SEEN["a0"]).block_f1 is None


@given(
    st.lists(
        st.tuples(st.floats(-50, 1400), st.floats(-50, 800), st.floats(0, 600), st.floats(0, 600)), max_size=4
    )
)
def test_any_boxes_get_one_cause_and_scores_in_range(sizes):
    result = scored(target("a1", "a2"), *(Box(x, y, x + w, y + h).clipped() for x, y, w, h in sizes))
    assert result.diagnosis in DIAGNOSES
    assert 1 >= result.f1_25 >= result.f1_50 >= result.f1_75 >= 0
    assert all(0 <= value <= 1 for value in (result.iou, result.grec_iou, result.block_f1))


def other_block(target, same_colour):
    colours = {
        target.view.by_label[label].block.colour for label in target.labels if label in target.view.by_label
    }
    for label, box in target.view.visible.items():
        fits = (target.view.by_label[label].block.colour in colours) == same_colour
        if fits and label not in target.labels and not box.overlap(target.merged_box):
            return {"labels": [label]}
    return None


@pytest.mark.parametrize(
    ("answer_for", "cause"),
    [
        (lambda t: {"boxes": [t.merged_box]}, "correct"),
        (lambda t: {"status": "unparsable"}, "no_answer"),
        (lambda t: other_block(t, True), "wrong_same_colour"),
        (lambda t: other_block(t, False), "wrong_other_colour"),
    ],
)
def test_runs_built_to_have_one_error_on_the_real_corpus(real_workspace, answer_for, cause):
    snapshot = save_run(real_workspace, "made", answer_for)
    causes = [result.diagnosis for result in scores_at(snapshot, "made", 0) if result.status != "missing"]
    assert len(causes) > 100
    assert set(causes) == {cause}


def test_a_label_that_is_not_in_view_is_a_false_positive():
    result = scored(target("a0"), labels=["a0", "z9"])
    assert (result.f1_50, result.grec_iou, result.grefcoco_exact) == (pytest.approx(2 / 3), 0.5, False)


def test_labels_with_no_box_score_nothing_and_say_why():
    assert scored(Target("d", "m", ["z9"], [SEEN["a0"]], VIEW), labels=["z9"]).block_f1 == 0
    assert "no game log" in scored(Target("d", "m", ["a0"], [SEEN["a0"]], None), labels=["a0"]).explanation
