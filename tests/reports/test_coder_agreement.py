import math

import pytest

import mdcr_explore
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.two_sets import PENS, two_sets
from mdcr_explore.operations.review import decide
from mdcr_explore.scene.shapes import Polyline
from tests.support.cli import cli, cli_json
from tests.support.reviewing import BOAT, LIGHTHOUSE, decide_on


@pytest.fixture
def explorer(demo_workspace):
    return mdcr_explore.open_workspace(demo_workspace.root)


def test_only_first_readings_whose_blocks_both_decided_are_compared(demo_workspace, explorer):
    same, excluded, skipped, second, linked, *_ = demo_workspace.snapshot().corpus.targets
    decide_on(demo_workspace, "me", same, blocks=tuple(same.labels), origin="blind")
    decide_on(demo_workspace, "me", excluded, exclude=True, reason="vague", origin="suggestion:chain")
    decide_on(demo_workspace, "me", skipped, skipped=True)
    decide_on(demo_workspace, "me", second, reading=2, blocks=("a0",))
    decide_on(demo_workspace, "me", linked, links=())

    row = explorer.agree("me", "Published")
    assert (row["mentions"][0], row["exact"][0]) == (2, 0.5)
    assert "1 of 2 made blind, 1 from a suggestion" in row.attrs["notes"][0]
    assert cli_json("agree", "me", "published") == row.to_dict("records")
    (found,) = explorer.disagreements("me", "published").itertuples()
    assert (found.mention_id, found.first_blocks, found.first_reason) == (excluded.mention_id, [], "vague")
    assert (found.second_blocks, found.masi_distance) == (sorted(excluded.labels), 1)


def test_one_label_in_two_dialogues_is_two_categories(demo_workspace, explorer):
    targets = demo_workspace.snapshot().corpus.targets
    for coder in ("first", "second"):
        decide_on(demo_workspace, coder, targets[0], blocks=("a0",))
    row = explorer.agree("first", "second")
    assert math.isnan(row["kappa"][0]) and "undefined" in row.attrs["notes"][-1]
    for coder in ("first", "second"):
        decide_on(demo_workspace, coder, targets[-1], blocks=("a0",))
    assert explorer.agree("first", "second").iloc[0].tolist() == [2, 1, 1, 1]


def test_nothing_in_common_and_an_unknown_coder_get_messages(demo_workspace, explorer):
    decide(demo_workspace, "me", Decision(LIGHTHOUSE, BOAT, skipped=True))
    refused = cli("agree", "me", "published", check=False)
    assert refused.returncode and not refused.stdout and "no mention in common" in refused.stderr
    with pytest.raises(MdcrError, match=r"no coder 'you'\. Coders: me"):
        explorer.agree("me", "you")


def test_a_picture_outlines_both_sets_and_accounts_for_every_block(demo_dialogues):
    dialogue, views = demo_dialogues[LIGHTHOUSE]
    view, frame = next((v, frame) for frame, v in views.items() if 0 < len(v.visible) < len(v.blocks))
    unseen, unplaced = next(name for name in view.by_label if name not in view.visible), dialogue.blocks[-1]
    drawn = two_sets(dialogue, frame, [[next(iter(view.visible))], [unseen, unplaced.label]])
    assert (drawn.unseen, drawn.absent) == ([unseen], [unplaced.label])
    colours = {shape.pen.colour for shape in drawn.picture.shapes if isinstance(shape, Polyline)}
    assert {pen.colour for pen in PENS} <= colours
