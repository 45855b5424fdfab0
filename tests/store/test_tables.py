"""The tables are the truth: dialogues, scores and exports are read from them."""

import shutil
from dataclasses import replace

import duckdb
import pytest

from mdcr_explore import open_workspace
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.export.corefud import to_corefud
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.reports.scores import scores_in
from mdcr_explore.store.workspace import Workspace
from mdcr_explore.viewer.payload import dialogue_payload
from tests.support.cli import cli, cli_json
from tests.support.corpora import grounded
from tests.support.runs import MARKUP, perfect, save_run

LIGHTHOUSE = "demo-C901-lighthouse"


def edited(workspace, sql):
    """The workspace's snapshot, after some SQL on its corpus file."""
    with duckdb.connect(workspace.corpus.database_file(workspace.corpus.pointer().version)) as connection:
        connection.execute(sql)
    return Workspace(workspace.root).snapshot()


def assert_read_back(corpus, built):
    """Only a build needs a gold block's cell, so the tables do not keep it."""
    for stored in corpus.dialogues():
        dialogue, _ = built[stored.id]
        assert replace(stored, coreference=None, problems=[]) == replace(
            dialogue, coreference=None, problems=[]
        )
        assert stored.problems == dialogue.problems
        assert stored.mentions == [
            replace(mention, gold=[replace(block, cell=None) for block in mention.gold])
            for mention in dialogue.mentions
        ]
        assert dialogue_payload(stored, {}) == dialogue_payload(dialogue, {})
    for target in corpus.targets:
        dialogue, views = built[target.dialogue_id]
        mention = dialogue.mention(target.mention_id)
        boxed = [block.label for block in mention.gold if block.label and block.box]
        assert (target.labels, target.boxes) == (boxed, mention.gold_boxes)
        view = views.get(mention.frame)
        assert (target.view is None) == (view is None)
        if view:
            assert list(target.view.visible.items()) == list(view.visible.items())
            assert target.view.pixels_inside(target.merged_box) == view.pixels_inside(target.merged_box)
    assert len(corpus.targets) == sum(len(dialogue.targets) for dialogue, _ in built.values())


def test_every_real_dialogue_is_read_back_as_it_was_built(real_workspace, real_dialogues):
    assert_read_back(real_workspace.snapshot().corpus, real_dialogues)


def test_gold_with_labels_and_no_boxes_is_read_back(demo_workspace, demo_copy):
    phrases = demo_copy / "corpus" / "markables" / f"{LIGHTHOUSE}_phrase.xml"
    gold = "[['a1'], ['a0', (1, 5, 2, 9)], ['a2']]"
    phrases.write_text(f'<markables><markable id="m" span="word_1,word_3" object="{gold}"/></markables>')
    build_corpus(demo_workspace, demo_copy)
    corpus = demo_workspace.snapshot().corpus
    assert corpus.dialogue(LIGHTHOUSE).mention("m").gold_labels == ["a1", "a0", "a2"]
    assert_read_back(corpus, grounded(demo_copy, None))


@pytest.mark.parametrize("table", ["mentions", "links", "chains", "gold_boxes"])
def test_the_viewer_and_the_exports_read_each_table(demo_workspace, demo_dialogues, table):
    dialogue = edited(demo_workspace, f"DELETE FROM {table}").corpus.dialogue(LIGHTHOUSE)
    mentions = dialogue_payload(dialogue, {})["mentions"]
    left = {
        "mentions": mentions,
        "links": [link for mention in mentions for link in mention["links"]],
        "chains": [mention for mention in mentions if mention["chain"] != mention["id"]],
        "gold_boxes": [block for mention in mentions for block in mention["gold"]],
    }
    assert left[table] == []
    assert to_corefud([dialogue]).text != to_corefud([demo_dialogues[LIGHTHOUSE][0]]).text


def test_scores_follow_an_edit_of_the_gold_boxes(demo_workspace):
    save_run(Workspace(demo_workspace.root), "mine", perfect)
    moved = "UPDATE gold_boxes SET x1 = x1 + 5000, x2 = x2 + 5000 WHERE mention_id = 'markable_70'"
    scores = scores_in(edited(demo_workspace, moved), LIGHTHOUSE, "mine")
    assert {score.mention_id: score.iou for score in scores if score.iou < 1} == {"markable_70": 0}


def test_without_gold_there_are_no_scores_and_no_hits(demo_workspace):
    edited(
        demo_workspace, "DELETE FROM mentions; DELETE FROM links; DELETE FROM chains; DELETE FROM gold_boxes"
    )
    assert {row["targets"] for row in cli_json("score")} == {0}
    explorer = open_workspace(demo_workspace.root)
    assert explorer.table("predictions").empty and explorer.cases("last-placed").empty
    assert explorer.search("boat").empty


def test_all_tables_export_as_one_duckdb_file(demo_workspace, tmp_path):
    tables = save_run(demo_workspace, MARKUP, lambda target: perfect(target) | {"output": MARKUP}).tables
    path = tmp_path / "d'été [1].duckdb"
    for _ in range(2):
        cli("export", "tables", "--format", "duckdb", "-o", path)
    with duckdb.connect(path, read_only=True) as connection:
        assert connection.sql("FROM duckdb_views() WHERE NOT internal").fetchall() == []
        assert {name for (name,) in connection.sql("SHOW TABLES").fetchall()} == set(tables.names)
        for name in tables.names:
            for query in (f"FROM {name}", f"SELECT column_name, column_type FROM (DESCRIBE {name})"):
                assert connection.sql(query).fetchall() == tables.rows(query), name
        assert connection.execute("SELECT count(*) FROM scores WHERE output = ?", [MARKUP]).fetchone() == (
            137,
        )
    assert sorted(child.name for child in tmp_path.iterdir()) == [path.name, "workspace"]


def test_a_workspace_may_be_in_a_folder_whose_name_is_a_pattern(tmp_path):
    explorer = open_workspace(tmp_path / "run=[1] d'été")
    explorer.build(DEMO_ROOT, DEMO_ROOT)
    shutil.copytree(tmp_path / "run=[1] d'été", tmp_path / "run=1 d'été")
    assert explorer.table("scores")["run"].value_counts().tolist() == [137] * 3
