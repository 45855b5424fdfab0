"""A coder's decisions over the published gold."""

import shutil
import subprocess
import sys

import pytest

from mdcr_explore.corpus.decisions import Antecedent, Decision
from mdcr_explore.errors import ConflictError, MdcrError, NotFoundError
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.operations.review import add_codes, decide
from mdcr_explore.reports.statistics import schema
from mdcr_explore.store.codes import Code
from mdcr_explore.store.console import query_rows
from mdcr_explore.store.corrected_corpus import drifts
from mdcr_explore.store.decisions import NO_ENTRY
from mdcr_explore.store.workspace import Workspace
from tests.support.faults import full_disk, killed_at_write, posix_only
from tests.support.needs import ROOT
from tests.support.runs import MARKUP, perfect, save_run

LIGHTHOUSE, BOAT = "demo-C901-lighthouse", "markable_70"


def gold_of(workspace, coder="ada"):
    return open_snapshot(workspace, gold=coder)


def boat(snapshot):
    return snapshot.corpus.dialogue(LIGHTHOUSE).mention(BOAT)


def iou(snapshot, run, mention=BOAT):
    sql = "SELECT iou FROM scores WHERE (run, dialogue_id, mention_id) = ($run, $dialogue, $mention)"
    rows = snapshot.tables.rows(sql, {"run": run, "dialogue": LIGHTHOUSE, "mention": mention})
    return rows[0][0] if rows else None


def every_row(snapshot):
    names = [name for name in snapshot.tables.names if name != "decisions"]
    return {name: snapshot.tables.rows(f"FROM {name} ORDER BY ALL") for name in names}


def ungrounded(snapshot):
    """A mention with no gold, and a block that is in view when it is said."""
    dialogue, views = snapshot.corpus.dialogue(LIGHTHOUSE), snapshot.corpus.views(LIGHTHOUSE)
    mention = next(m for m in dialogue.mentions if not m.gold and m.frame in views)
    return mention.id, next(iter(views[mention.frame].visible))


def test_old_blocks_keep_their_boxes_and_a_new_one_is_projected(demo_workspace):
    published = save_run(demo_workspace, "perfect", perfect)
    before, kept = every_row(published), boat(published).gold[0]
    visible = published.corpus.views(LIGHTHOUSE)[boat(published).frame].visible
    added = next(label for label in visible if label not in boat(published).gold_labels)
    decide(demo_workspace, "ada", Decision(LIGHTHOUSE.upper(), "70", blocks=(added.upper(), kept.label)))

    corrected = gold_of(demo_workspace)
    blocks = [(block.label, block.box, block.box_is_projected) for block in boat(corrected).gold]
    assert blocks == [(kept.label, kept.box, False), (added, visible[added], True)]
    assert iou(corrected, "perfect") == pytest.approx(
        boat(corrected).merged_box.iou(boat(published).merged_box)
    )
    assert iou(corrected, "perfect") < 1
    assert corrected.correction.note == "Gold as corrected by ada (1 decision)."
    assert every_row(open_snapshot(demo_workspace)) == before
    assert gold_of(demo_workspace, "published").correction is None


def test_confirming_the_gold_changes_no_row(demo_workspace):
    predict(demo_workspace, "same-string", PredictOptions())
    published = save_run(demo_workspace, "perfect", perfect)
    dialogue = published.corpus.dialogue(LIGHTHOUSE)
    for mention in dialogue.targets:
        links = [
            Antecedent(k.antecedent.id, k.kind, k.relation) for k in dialogue.coreference.links_from(mention)
        ]
        decision = Decision(LIGHTHOUSE, mention.id, blocks=tuple(mention.gold_labels), links=tuple(links))
        decide(demo_workspace, "ada", decision)
    corrected = gold_of(demo_workspace)
    assert corrected.correction.applied == len(dialogue.targets)
    assert every_row(corrected) == every_row(published)
    assert schema(corrected) == schema(published)
    assert corrected.corpus.dialogue_list == published.corpus.dialogue_list


def test_a_run_has_no_score_on_a_target_that_it_was_never_asked(demo_workspace):
    mention, label = ungrounded(save_run(demo_workspace, "perfect", perfect))
    decide(demo_workspace, "ada", Decision(LIGHTHOUSE, mention, blocks=(label,)))
    corrected = gold_of(demo_workspace)
    assert iou(corrected, "perfect", mention) is None
    assert iou(corrected, "whole-image", mention) > 0
    assert len(corrected.corpus.targets) == len(corrected.published.corpus.targets) + 1
    assert query_rows(corrected.tables, "SELECT count(*) FROM targets").rows == [(138,)]


def test_blocks_out_of_view_are_recorded_but_are_no_part_of_a_target(demo_workspace):
    published = open_snapshot(demo_workspace)
    mention, label = ungrounded(published)
    unplaced = published.corpus.dialogue(LIGHTHOUSE).blocks[-1].label
    for blocks, labels in (((unplaced,), []), ((label, unplaced), [[label]])):
        decide(demo_workspace, "ada", Decision(LIGHTHOUSE, mention, blocks=blocks))
        corpus = gold_of(demo_workspace).corpus
        assert corpus.dialogue(LIGHTHOUSE).mention(mention).gold_labels == list(blocks)
        assert [target.labels for target in corpus.targets if target.is_added] == labels


def test_exclusion_and_undo(demo_workspace):
    first = decide(demo_workspace, "ada", Decision(LIGHTHOUSE, BOAT, exclude=True, reason=MARKUP))
    assert iou(gold_of(demo_workspace), "whole-image") is None
    second = decide(demo_workspace, "ada", Decision(LIGHTHOUSE, BOAT), base=first.id)
    assert iou(gold_of(demo_workspace), "whole-image") > 0
    with pytest.raises(ConflictError, match="later decision"):
        demo_workspace.decisions.undo("ada", first.id)
    for _ in range(2):
        assert demo_workspace.decisions.undo("ada", second.id) == first
    assert iou(gold_of(demo_workspace), "whole-image") is None
    assert [bool(entry.undone) for entry in demo_workspace.decisions.history("ada")] == [True, False]


def test_a_changed_link_changes_chains_and_link_scores(demo_workspace):
    predict(demo_workspace, "same-string", PredictOptions())
    published = open_snapshot(demo_workspace)
    link = published.corpus.dialogue(LIGHTHOUSE).coreference.links("identity")[0]
    bridge = Antecedent(link.antecedent.id, "bridging", "poss")
    decide(demo_workspace, "ada", Decision(LIGHTHOUSE, link.anaphor.id, links=(bridge,)))
    corrected = gold_of(demo_workspace)
    which = {"dialogue": LIGHTHOUSE, "mention": link.anaphor.id}
    sql = "SELECT chain_id, givenness FROM mentions WHERE (dialogue_id, mention_id) = ($dialogue, $mention)"
    assert corrected.tables.rows(sql, which) == [(link.anaphor.id, "bridging")]
    sql = "SELECT sum(recall_total) FROM link_counts WHERE metric = 'muc' AND subset = 'all' AND singletons"
    assert corrected.tables.rows(sql)[0][0] == published.tables.rows(sql)[0][0] - 1


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"blocks": ("z9",)}, "has no block 'z9'"),
        ({"blocks": ("a0",), "exclude": True}, "both be excluded"),
        ({"reading": 3}, "1 or 2"),
        ({"links": (Antecedent(BOAT),)}, "its own antecedent"),
        ({"links": (Antecedent("markable_9999"),)}, "no mention"),
        ({"links": (Antecedent("1"), Antecedent("2"))}, "one identity antecedent"),
        ({"links": (Antecedent("1", "bridging", "cousin"),)}, "no relation 'cousin'"),
    ],
)
def test_a_wrong_decision_is_refused(demo_workspace, fields, message):
    with pytest.raises(MdcrError, match=message):
        decide(demo_workspace, "ada", Decision(LIGHTHOUSE, BOAT, **fields))
    with pytest.raises(NotFoundError, match="no coder 'ada'"):
        gold_of(demo_workspace)


def test_a_second_tab_cannot_overwrite_a_decision_that_it_has_not_seen(demo_workspace):
    first = decide(demo_workspace, "ada", Decision(LIGHTHOUSE, BOAT, exclude=True), NO_ENTRY)
    other_tab = Workspace(demo_workspace.root)
    assert decide(other_tab, "ada", first.decision, NO_ENTRY) == first
    with pytest.raises(ConflictError, match="Nothing was overwritten"):
        decide(other_tab, "ada", Decision(LIGHTHOUSE, BOAT, blocks=("a0",)), NO_ENTRY)
    assert demo_workspace.decisions.history("ada") == [first]


def test_a_rebuild_that_changes_a_mention_flags_its_decision_and_keeps_it(demo_workspace, demo_copy):
    entry = decide(demo_workspace, "ada", Decision(LIGHTHOUSE, BOAT, exclude=True))
    words = demo_copy / "corpus" / "basedata" / f"{LIGHTHOUSE}_words.xml"
    shutil.copy(words, spare := demo_copy / "spare")
    words.write_text(words.read_text(encoding="utf-8").replace(">boat<", ">ship<"), encoding="utf-8")
    build_corpus(demo_workspace, demo_copy, demo_copy)
    corrected = gold_of(demo_workspace)
    assert boat(corrected).is_target and "1 more set aside" in corrected.correction.note
    assert "is now “the little ship”" in drifts(corrected.published.corpus, [entry])[entry.id].message

    shutil.copy(spare, words)
    build_corpus(demo_workspace, demo_copy, demo_copy)
    assert not boat(gold_of(demo_workspace)).is_target


def test_codes_and_decisions_reach_sql_from_another_process(demo_workspace):
    before, other = open_snapshot(demo_workspace), Workspace(demo_workspace.root)
    codes = [Code("ada", LIGHTHOUSE, "mention", "70", MARKUP), Code("bo", LIGHTHOUSE, "utterance", "1", "x")]
    assert len(add_codes(other, codes)) == 2 and add_codes(other, codes) == []
    decide(other, "ada", Decision(LIGHTHOUSE, BOAT, blocks=("a0",)))
    assert open_snapshot(demo_workspace) is before
    for tables in (before.tables, gold_of(demo_workspace).tables):
        sql = "SELECT code, blocks FROM codes JOIN decisions d USING (coder) WHERE unit_id = mention_id"
        assert query_rows(tables, sql).rows == tables.rows(sql) == [(MARKUP, ["a0"])]


@posix_only
def test_a_kill_leaves_all_of_a_batch_or_none(demo_workspace):
    decide(demo_workspace, "ada", Decision(LIGHTHOUSE, BOAT, exclude=True))
    code = f"""
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.corpus.drift import Seen
from mdcr_explore.store.decisions import Change
from mdcr_explore.store.workspace import Workspace
changes = [Change(Decision("{LIGHTHOUSE}", name, exclude=True), Seen("", (), (), (), ())) for name in "123"]
Workspace().decisions.record("ada", changes)
"""
    assert killed_at_write(0, code)
    assert len(demo_workspace.decisions.history("ada")) == 1
    assert not killed_at_write(1, code)
    assert len(demo_workspace.decisions.history("ada")) == 4


@posix_only
def test_a_full_disk_refuses_decisions_and_codes_and_keeps_those_saved(demo_workspace):
    kept = decide(demo_workspace, "ada", Decision(LIGHTHOUSE, BOAT, blocks=("i5",)))
    codes = add_codes(demo_workspace, [Code("ada", LIGHTHOUSE, "mention", BOAT, "kept")])
    code = f"""
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.errors import FileError
from mdcr_explore.operations.review import add_codes, decide
from mdcr_explore.store.codes import Code
from mdcr_explore.store.workspace import Workspace
workspace = Workspace()
for change in (
    lambda: decide(workspace, "ada", Decision("{LIGHTHOUSE}", "{BOAT}", exclude=True)),
    lambda: workspace.decisions.undo("ada", {kept.id}),
    lambda: add_codes(workspace, [Code("ada", "{LIGHTHOUSE}", "mention", "{BOAT}", "new")]),
    lambda: workspace.codes.remove(workspace.codes.all()),
):
    try:
        change()
    except FileError as error:
        print(error)
"""
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=ROOT,
        capture_output=True,
        text=True,
        preexec_fn=lambda: full_disk(0),
    )
    assert done.stdout.count("notes.sqlite") == 4, done.stderr
    assert (demo_workspace.decisions.history("ada"), demo_workspace.codes.all()) == ([kept], codes)
