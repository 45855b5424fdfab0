"""The Chains timeline shows every mention and bridge, however its rows are grouped and folded."""

import pytest

from mdcr_explore.export.timeline import timeline
from mdcr_explore.reports.chains import entities_of, most_interesting
from mdcr_explore.reports.entity_groups import bridges_among
from mdcr_explore.store.workspace import Workspace


@pytest.fixture(scope="module")
def dialogues(real_workspace_template):
    corpus = Workspace(real_workspace_template).snapshot().corpus
    return corpus.dialogues(corpus.annotated_ids)


def drawn(dialogue, entities, chosen, every_bridge):
    chart = timeline(dialogue, entities, chosen, every_bridge, lambda entity: entity.id)
    return chart, {mark.x: (row, mark) for row, lane in enumerate(chart.lanes) for mark in lane.marks}


def test_every_mention_has_a_column_and_every_bridge_ends_at_its_antecedent_within_a_group(dialogues):
    for dialogue in dialogues:
        entities, entity_of = entities_of(dialogue, with_people=True), dialogue.coreference.entity_of
        chart, marks = drawn(dialogue, entities, most_interesting(entities), every_bridge=True)
        assert sorted(mark.href for _, mark in marks.values()) == sorted(
            entity.id for entity in entities for _ in entity.mentions
        )
        assert all([mark.x for mark in lane.marks] == sorted(m.x for m in lane.marks) for lane in chart.lanes)
        joined = []
        for row, mark in marks.values():
            for bridge in mark.bridges:
                its_row, antecedent = marks[bridge.x]
                assert (its_row, bridge.is_shown) == (row + bridge.rows, True)
                top, bottom = sorted((row, its_row))
                assert not any(lane.starts_group for lane in chart.lanes[top + 1 : bottom + 1])
                joined.append((mark.href, antecedent.href))
        links = bridges_among(dialogue.coreference, entities)
        assert sorted(joined) == sorted((entity_of(b.anaphor).id, entity_of(b.antecedent).id) for b in links)


def test_the_chosen_entity_and_those_bridged_to_it_have_rows_of_their_own_in_the_first_group(dialogues):
    dialogue = max(dialogues, key=lambda each: len(each.coreference.links("bridging")))
    entities = entities_of(dialogue)
    for chosen in entities:
        chart, marks = drawn(dialogue, entities, chosen, every_bridge=False)
        (row,) = (row for row, lane in enumerate(chart.lanes) if lane.is_chosen)
        assert {mark.href for mark in chart.lanes[row].marks} == {chosen.id}
        assert not any(lane.starts_group for lane in chart.lanes[1 : row + 1])
        assert len(chart.lanes) < len(entities)
        for start, mark in marks.values():
            for bridge in mark.bridges:
                ends = (start, start + bridge.rows)
                assert bridge.is_shown == (row in ends)
                assert not (bridge.is_shown and any(chart.lanes[end].others for end in ends))
