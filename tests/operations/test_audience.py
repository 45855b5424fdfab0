import pytest

from mdcr_explore.corpus.box import merge
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.audience import Pointed, save_answers
from mdcr_explore.reports.scores import scores_in, visible_boxes


@pytest.fixture
def target(demo_workspace):
    return next(each for each in demo_workspace.snapshot().corpus.targets if len(each.labels) > 3)


def test_the_saved_run_scores_what_the_viewer_works_out_from_its_payload(demo_workspace, target):
    ids, labels = (target.dialogue_id, target.mention_id), target.labels[:2]
    save_answers(demo_workspace, "room", [Pointed(*ids, target.labels), Pointed(*ids, labels * 2)])
    snapshot = demo_workspace.snapshot()
    boxes = visible_boxes(snapshot, ids[0])[snapshot.corpus.dialogue(ids[0]).mention(ids[1]).frame]
    (score,) = [each for each in scores_in(snapshot, ids[0], "room") if each.status != "missing"]
    assert (score.mention_id, score.picked) == (ids[1], labels)
    assert 0 < score.iou == pytest.approx(merge([boxes[label] for label in labels]).iou(target.merged_box))


def test_what_cannot_be_saved_is_refused_and_no_run_is_replaced(demo_workspace, target):
    dialogue = demo_workspace.snapshot().corpus.dialogue(target.dialogue_id)
    ungrounded = next(mention for mention in dialogue.mentions if not mention.gold)
    right = Pointed(dialogue.id, target.mention_id, target.labels)
    save_answers(demo_workspace, "room", [right])
    for name, pointed, cause in [
        ("room", right, "already"),
        ("other", Pointed(dialogue.id, target.mention_id, []), "nothing to save"),
        ("other", Pointed(dialogue.id, target.mention_id, ["zz"]), "No block 'zz'"),
        ("other", Pointed(dialogue.id, ungrounded.id, target.labels), "no gold blocks"),
        ("other", Pointed("nowhere", target.mention_id, target.labels), "no dialogue"),
    ]:
        with pytest.raises(MdcrError, match=cause):
            save_answers(demo_workspace, name, [pointed])
    assert [info.name for info in demo_workspace.runs.infos()] == ["room"]
