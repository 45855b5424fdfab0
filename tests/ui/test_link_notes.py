"""Notes and tags on the mentions and spans of a links run."""

import pytest

from mdcr_explore.errors import NotFoundError
from mdcr_explore.reports.case_notes import noted_cases
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.ui.routes.writing import NoteChange, TagChange, set_tag, write_note
from tests.support.links import save_links_run

HEART = "demo-C902-heart"


def test_notes_on_mentions_and_spans_are_exported_with_their_text_and_cause(demo_workspace):
    dialogue = demo_workspace.snapshot().corpus.dialogue(HEART)
    entities = dialogue.coreference.scored().entities
    missed = next(entity for entity in entities if len(entity.mentions) > 1).mentions[1]
    alone = next(entity for entity in entities if len(entity.mentions) == 1).mentions[0]
    one, other = (action.position for action in dialogue.actions[:2])
    answer = LinksAnswer(HEART, [[(one, one), (other, other)]])
    snapshot = save_links_run(demo_workspace, "mine", lambda d: answer if d.id == HEART else None)
    run_id = snapshot.runs["mine"].id

    write_note(NoteChange(run_id, HEART, missed.id, "hard", ""))
    write_note(NoteChange(run_id, HEART, alone.id, "fine", ""))
    set_tag(TagChange(run_id, HEART, f"{one}-{one}", "action", True))
    write_note(NoteChange("last-placed", HEART, dialogue.targets[0].id, "a box", ""))

    notes = noted_cases(demo_workspace, snapshot).fillna({"diagnosis": ""})
    assert notes["iou"].notna().tolist() == [True, False, False, False]
    assert set(notes[1:][["mention_id", "tags", "note", "text", "diagnosis"]].itertuples(index=False)) == {
        (missed.id, "", "hard", missed.text, "missed_mention"),
        (alone.id, "", "fine", alone.text, ""),
        (f"{one}-{one}", "action", "", dialogue.words[one], "spurious_mention"),
    }


@pytest.mark.parametrize(("run", "name"), [("mine", "5-4"), ("mine", "0-99999"), ("last-placed", "0-1")])
def test_a_span_outside_the_dialogue_or_of_a_box_run_takes_no_note(demo_workspace, run, name):
    save_links_run(demo_workspace, "mine")
    with pytest.raises(NotFoundError, match=name):
        write_note(NoteChange(run, HEART, name, "lost", ""))
    assert demo_workspace.notes.all() == []
