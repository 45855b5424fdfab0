from dataclasses import replace

import pytest

from mdcr_explore.corpus.coreference import Entity
from mdcr_explore.reports.block_changes import change_of_blocks
from mdcr_explore.reports.chains import entities_of, labels_of
from mdcr_explore.store.workspace import Workspace

TOWER_DIALOGUE = "B1-A3-C1-1522435497386"


@pytest.fixture(scope="module")
def snapshot(real_workspace_template):
    return Workspace(real_workspace_template).snapshot()


def last_change(snapshot, dialogue, *mentions):
    return change_of_blocks(snapshot, dialogue, Entity("any", list(mentions)))[-1]


@pytest.mark.parametrize("characters", [32, 60])
def test_no_two_entities_of_a_dialogue_share_a_label(snapshot, characters):
    for dialogue in snapshot.corpus.dialogues():
        entities = entities_of(dialogue, with_people=True)
        assert len(set(labels_of(dialogue, entities, characters).values())) == len(entities)


def test_a_turn_of_the_camera_removes_and_places_nothing(snapshot):
    dialogue = snapshot.corpus.dialogue(TOWER_DIALOGUE)
    whole, foot, top = (dialogue.mention(number) for number in ("29", "96", "33"))
    assert last_change(snapshot, dialogue, whole, foot) == "3 blocks (5 out of view)"
    assert last_change(snapshot, dialogue, foot, whole) == "8 blocks (5 came into view)"
    assert last_change(snapshot, dialogue, whole, whole) == "8 blocks (the same)"
    assert "in view but left out" in last_change(snapshot, dialogue, whole, top)
    assert last_change(snapshot, replace(dialogue, poses=[]), whole, foot) == "3 blocks (5 left out)"


def test_blocks_that_come_and_go_are_placed_and_removed(snapshot):
    dialogue = snapshot.corpus.dialogue(TOWER_DIALOGUE)
    first, whole, foot = (dialogue.mention(number) for number in ("85", "29", "96"))
    assert last_change(snapshot, dialogue, first, whole) == "8 blocks (7 newly placed)"
    felled = [replace(b, removed=foot.frame) if b.label in ("a6", "a7") else b for b in dialogue.blocks]
    change = last_change(snapshot, replace(dialogue, blocks=felled), whole, foot)
    assert change == "3 blocks (2 removed, 3 out of view)"
