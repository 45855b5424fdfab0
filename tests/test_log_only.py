"""Dialogues that have only a log can be read and exported, and change nothing that is counted or scored."""

import json
import shutil

import pytest
from pandas.testing import assert_frame_equal

from mdcr_explore import Explorer
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.corefud import to_corefud
from mdcr_explore.export.pictures import figure_of
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.importing import import_file
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.reports.queues import QUEUES, queues_with_states
from mdcr_explore.reports.ready_tours import tour_of_examples
from mdcr_explore.reports.search import SearchQuery, search
from mdcr_explore.reports.statistics import facet_counts
from mdcr_explore.store.workspace import Workspace
from tests.support.cli import cli
from tests.support.corpora import LOG_ONLY, add_log_only
from tests.support.decisions import random_decisions, record

NO_ANNOTATION = "only a game log and no reference annotation"


@pytest.fixture
def workspace(demo_copy):
    build_corpus(Workspace(), add_log_only(demo_copy), demo_copy, all_dialogues=True, strict=True)
    return Workspace()


def rows_file(*rows):
    return "rows.jsonl", "\n".join(map(json.dumps, rows)).encode()


def counted_and_scored(workspace):
    """All that must be the same with and without the dialogues that have only a log."""
    explorer, snapshot = Explorer(workspace.root), open_snapshot(workspace)
    explorer.predict("same-string")
    record(workspace, "one", random_decisions(snapshot.corpus.annotated_dialogues(), 1, 4))
    tables = [
        *(explorer.statistics(annotated_only=only) for only in (False, True)),
        *(explorer.score(task=task, gold=gold) for task in ("boxes", "links") for gold in (None, "one")),
        *(explorer.cases(run) for run in ("last-placed", "same-string")),
        explorer.compare("last-placed", "whole-image"),
        explorer.agree("one", "published"),
    ]
    return tables, [
        snapshot.corpus.default_dialogue_id,
        tour_of_examples(snapshot),
        queues_with_states(workspace, snapshot, QUEUES, None),
        [facet_counts(snapshot, scope, mdcr_only=True) for scope in ("mentions", "utterances")],
    ]


def test_counts_and_scores_are_those_of_mdcr_alone(demo_copy, tmp_path):
    found = []
    add_log_only(demo_copy)
    for all_dialogues in (False, True):
        workspace = Workspace(tmp_path / str(all_dialogues))
        report = build_corpus(workspace, demo_copy, demo_copy, all_dialogues=all_dialogues)
        assert report.log_only == all_dialogues
        found.append(counted_and_scored(workspace))
    (tables, others), (tables_with_logs, others_with_logs) = found
    for table, with_logs in zip(tables, tables_with_logs, strict=True):
        assert len(table)
        assert_frame_equal(table, with_logs)
    assert others == others_with_logs


def test_table_1_and_the_scores_of_all_547_are_those_of_mdcr(
    real_workspace_template, whole_workspace, tmp_path
):
    mdcr = Explorer(shutil.copytree(real_workspace_template, tmp_path / "mdcr"))
    whole = Explorer(whole_workspace.root)
    assert_frame_equal(mdcr.statistics(), whole.statistics())
    assert_frame_equal(mdcr.score(), whole.score())


def test_adding_the_logs_scores_nothing_again(demo_copy):
    def score_files():
        return {path: path.stat().st_mtime_ns for path in (Workspace().root / "cache").rglob("*.parquet")}

    Explorer().build(add_log_only(demo_copy), demo_copy)
    Explorer().predict("same-string")
    before = score_files()
    Explorer().build(demo_copy, demo_copy, all_dialogues=True)
    assert before and score_files() == before


def test_a_bar_of_the_overview_counts_what_its_search_finds(workspace):
    snapshot = workspace.snapshot()
    bar = facet_counts(snapshot, "utterances", mdcr_only=True)["speaker"]["builder"]
    totals = [
        search(snapshot, SearchQuery(scope="utterances", filters=("speaker:builder", *layer))).total
        for layer in (["layer:mdc-r"], [])
    ]
    assert bar == totals[0] < totals[1]


def test_conll_covers_mdcr_unless_a_log_is_named(workspace, tmp_path):
    path = tmp_path / "out.conllu"
    assert "only a game log are left out (1)" in cli("export", "corefud", "-o", path).stderr
    assert path.read_text().count("# newdoc") == 6 and LOG_ONLY not in path.read_text()
    named = to_corefud(workspace.snapshot().corpus.dialogues([LOG_ONLY]))
    assert f"# newdoc id = {LOG_ONLY}\n# annotated = no\n# log_only = yes\n" in named.text
    assert "1 dialogue with only a game log was written with no mentions" in named.warnings
    assert "placeholder" not in str(named.warnings)


def test_a_figure_is_marked_and_a_mention_is_refused_with_the_cause(workspace):
    snapshot = workspace.snapshot()
    assert b"no reference annotation" in figure_of(snapshot, LOG_ONLY, step=2, format="svg")
    with pytest.raises(MdcrError, match="only a game log"):
        figure_of(snapshot, LOG_ONLY, mention_id="markable_1")


def test_a_row_of_boxes_on_a_log_is_reported(workspace):
    target = workspace.snapshot().corpus.targets[0]
    good = {"dialogue_id": target.dialogue_id, "mention_id": target.mention_id, "boxes": [[1, 2, 30, 40]]}
    stray = good | {"dialogue_id": LOG_ONLY.lower()}
    made = import_file(workspace, rows_file(good, stray), "both", boxes="xyxy")
    assert any(NO_ANNOTATION in warning and "line 2" in warning for warning in made.warnings)
    with pytest.raises(MdcrError, match=f"line 1 .*{NO_ANNOTATION}"):
        import_file(workspace, rows_file(stray), "stray", boxes="xyxy")


def test_a_row_of_links_is_known_by_a_logs_words_and_reported(workspace):
    words = workspace.snapshot().corpus.dialogue(LOG_ONLY).words
    made = import_file(workspace, rows_file({"tokens": words, "clusters": [[[0, 0], [2, 2]]]}), "links")
    assert any(NO_ANNOTATION in warning and LOG_ONLY in warning for warning in made.warnings)
    assert not any("never annotated" in warning for warning in made.warnings)


def test_mention_ids_on_a_log_cost_only_their_row(workspace):
    corpus = workspace.snapshot().corpus
    dialogue = corpus.dialogue(corpus.default_dialogue_id)
    good = {"dialogue_id": dialogue.id, "clusters": [[mention.id for mention in dialogue.targets[:2]]]}
    made = import_file(workspace, rows_file(good, good | {"dialogue_id": LOG_ONLY}), "links")
    assert [answer.dialogue_id for answer in made.run.answers] == [dialogue.id]
    assert any(NO_ANNOTATION in warning and "line 2" in warning for warning in made.warnings)


def test_other_words_than_a_logs_are_refused_with_the_cause(workspace):
    row = {"dialogue_id": LOG_ONLY, "tokens": ["other", "words"], "clusters": [[[0, 0], [1, 1]]]}
    with pytest.raises(MdcrError, match=NO_ANNOTATION):
        import_file(workspace, rows_file(row), "links")
