import pytest

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import WHOLE_IMAGE, Box
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import GoldBlock, Mention
from mdcr_explore.scene.grounding import ground
from mdcr_explore.scene.target import target_of
from mdcr_explore.scene.visibility import view_frame
from tests.support.annotation import unlinked

POSE = Pose(0.5, 0.5, -4, yaw=0, pitch=0)
BLOCKS = [Block("a0", (0, 0, 0), "red"), Block("a1", (2, 0, 0), "blue"), Block("a2", (0, 0, 2), "green")]
SEEN = view_frame(POSE, BLOCKS).visible


def dialogue_with(*gold, poses=(POSE,), frame=0):
    mention = Mention("markable_1", [0], "those", {}, frame=frame, gold=list(gold))
    return Dialogue("d", ["those"], [], [], [], unlinked(mention), BLOCKS, list(poses), [], {"reference"})


def test_a_label_alone_gets_its_projected_box():
    dialogue = dialogue_with(GoldBlock("a1"))
    views = ground(dialogue)
    (target,) = [target_of(dialogue.id, m, views[m.frame]) for m in dialogue.targets]
    assert dialogue.mentions[0].gold == [
        GoldBlock("a1", SEEN["a1"], (2, 0, 0), "blue", box_is_projected=True)
    ]
    assert (target.labels, target.merged_box, target.view.pose) == (["a1"], SEEN["a1"], POSE)


def test_boxes_alone_get_the_labels_of_their_blocks_and_stay_as_published():
    boxes = [Box(*(edge + 2 for edge in SEEN[label])) for label in ("a1", "a0")]
    dialogue = dialogue_with(*(GoldBlock(box=box) for box in boxes))
    ground(dialogue)
    assert (dialogue.mentions[0].gold_labels, dialogue.mentions[0].gold_boxes) == (["a1", "a0"], boxes)


@pytest.mark.parametrize(
    ("gold", "options", "kinds", "is_target"),
    [
        (GoldBlock("a0", SEEN["a0"]), {}, [], True),
        (GoldBlock("a0", WHOLE_IMAGE), {}, ["inflated_gold_box"], True),
        (GoldBlock("a2", SEEN["a0"]), {}, ["hidden_gold_box"], True),
        (GoldBlock("a2"), {}, ["incomplete_gold"], False),
        (GoldBlock("a0", SEEN["a0"]), {"frame": 5}, ["incomplete_gold"], True),
        (GoldBlock("a0", SEEN["a0"]), {"poses": []}, [], True),
        (GoldBlock("a0"), {"poses": []}, ["incomplete_gold"], False),
    ],
)
def test_doubtful_gold_is_a_problem(gold, options, kinds, is_target):
    dialogue = dialogue_with(gold, **options)
    views = ground(dialogue)
    assert [problem.kind for problem in dialogue.problems] == kinds
    assert dialogue.mentions[0].is_target == is_target
    assert bool(views) == (is_target and not options)


def test_real_gold_boxes_are_within_five_pixels_of_their_blocks(real_dialogues):
    close = [
        block.label in views[target.frame].visible
        and all(
            abs(a - b) <= 5 for a, b in zip(block.box, views[target.frame].visible[block.label], strict=True)
        )
        for dialogue, views in real_dialogues.values()
        for target in dialogue.targets
        for block in target.gold
    ]
    assert sum(close) / len(close) >= 0.88
