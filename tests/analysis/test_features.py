import pytest

from mdcr_explore.analysis.features import givenness_of, scene_features
from mdcr_explore.analysis.forms import form_of
from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.mention import GoldBlock
from mdcr_explore.scene.visibility import view_frame
from tests.support.annotation import annotated_mention

EYE = Pose(0.5, 0.5, -4.5, 0, 0)


def mention(text="it", **attributes):
    return annotated_mention("m", [0], [text], **attributes)


def features_of(cell, *others, box=None):
    view = view_frame(EYE, [Block("a0", cell, "red"), *others])
    meant = mention()
    meant.gold = [GoldBlock("a0", box or view.visible.get("a0") or Box(0, 0, 1, 1), cell, "red")]
    return scene_features(meant, view)


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("It", "pronoun"),
        ("those two", "demonstrative"),
        ("right here ?", "here"),
        ("the one here", "full phrase"),
    ],
)
def test_form(text, form):
    assert form_of(mention(text)) == form


def test_givenness():
    assert givenness_of(mention(reference="new")) == "new"
    assert givenness_of(mention(reference="new", related_object="yes")) == "bridging"
    assert givenness_of(mention(reference="old", related_object="yes")) == "old"


def test_a_block_in_plain_sight():
    others = Block("a1", (2, 0, 0), "red"), Block("a2", (-2, 0, 0), "blue"), Block("a3", (0, 0, -9), "red")
    assert features_of((0, 0, 0), *others) == (0, 0, 5, 2, 1, "none")


def test_hidden_cut_off_and_inflated():
    behind = features_of((0, 0, 3), Block("a1", (0, 0, 0), "blue"))
    assert (behind.hidden_share, behind.gold_fault) == (1, "hidden")
    assert 0.2 < features_of((6, 0, 0)).cut_off_share < 0.8
    assert features_of((0, 0, 0), box=Box(0, 0, 1000, 700)).gold_fault == "inflated"
