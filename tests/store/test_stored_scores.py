"""Scores are written when a run is saved or the corpus is built, and reading them reads no run."""

import json
import shutil
from dataclasses import dataclass, replace

import pytest

from mdcr_explore import open_workspace
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.operations import manage_runs
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.runs.run import BOXES, Run, RunInfo
from mdcr_explore.store import score_files
from mdcr_explore.store.run_files import RunFiles
from mdcr_explore.store.tasks import TASKS, Task
from mdcr_explore.store.workspace import Workspace
from mdcr_explore.viewer.payload import catalogue_payload
from tests.support.cli import cli
from tests.support.runs import perfect, save_run

COUNT = "SELECT count(*) AS n FROM scores WHERE run = 'mine'"


def count_without_scoring(root, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(TASKS, BOXES, replace(TASKS[BOXES], score=lambda *_: pytest.fail("a run was scored")))
        patch.setattr(RunFiles, "load", lambda *_: pytest.fail("a run's answers were read"))
        return open_workspace(root).sql(COUNT)["n"][0]


def stages_of_a_build(workspace, corpus, logs):
    stages = []
    build_corpus(workspace, corpus, logs, progress=lambda *report: stages.append(report))
    return stages


def test_an_import_and_a_rename_write_the_scores(demo_workspace, tmp_path, monkeypatch):
    file = tmp_path / "run.jsonl"
    file.write_text(json.dumps({"dialogue_id": "demo-C901-lighthouse", "mention_id": 70, "blocks": ["a0"]}))
    explorer = open_workspace(demo_workspace.root)
    explorer.import_run(file, "mine")
    assert count_without_scoring(demo_workspace.root, monkeypatch) == 137
    explorer.rename_run("mine", "ours")
    assert count_without_scoring(demo_workspace.root, monkeypatch) == 0


def test_a_build_scores_every_run_if_the_gold_or_the_scenes_have_changed(demo_workspace, monkeypatch):
    save_run(demo_workspace, "mine", perfect)
    assert stages_of_a_build(demo_workspace, DEMO_ROOT, DEMO_ROOT)[-1] == ("Building", 6, 6)
    assert stages_of_a_build(demo_workspace, DEMO_ROOT, None)[-1] == ("Scoring runs", 2, 2)
    assert count_without_scoring(demo_workspace.root, monkeypatch) == 137


def test_a_running_app_outlives_the_loss_of_the_cache(demo_workspace):
    save_run(demo_workspace, "mine", perfect)
    shutil.rmtree(demo_workspace.root / "cache")
    assert demo_workspace.snapshot().tables.rows(COUNT) == [(137,)]


def test_superseded_scores_stay_for_their_readers_and_then_go(demo_workspace, monkeypatch):
    before = save_run(demo_workspace, "mine", perfect)
    cli("runs", "delete", "mine")
    assert before.tables.rows(COUNT) == [(137,)]
    monkeypatch.setattr(score_files, "KEPT_AFTER_USE_SECONDS", 0)
    after = Workspace(demo_workspace.root).snapshot()
    assert set(demo_workspace.scores.folder.glob("*.parquet")) == set(after.score_stamps)
    assert len(list(demo_workspace.scores.folder.iterdir())) == 3 * len(after.runs)


@dataclass
class Guess:
    dialogue_id: str
    entities: int


def test_a_second_task_needs_only_its_entry_and_leaves_the_box_pages_alone(demo_workspace, monkeypatch):
    def score(corpus, run):
        gold = {d.id: len(d.coreference.entities) for d in corpus.dialogues()}
        return {
            "misses": [{"run": run.info.name, "off": g.entities - gold[g.dialogue_id]} for g in run.answers]
        }

    schema = "CREATE TABLE misses (run TEXT, off INTEGER);"
    monkeypatch.setitem(TASKS, "counting", Task(Guess, schema, score, 1, "SELECT count(*) FROM chains"))
    run = Run(RunInfo("counter", "none", "test", task="counting"), [Guess("demo-C902-heart", 0)])
    manage_runs.save_run(demo_workspace, run)

    explorer = open_workspace(demo_workspace.root)
    chains = explorer.table("chains").query("dialogue_id == 'demo-C902-heart'")
    assert explorer.table("misses").to_numpy().tolist() == [["counter", -len(chains)]]
    assert explorer.table("runs").set_index("run")["task"]["counter"] == "counting"
    assert "counter" not in set(explorer.score()["run"])
    assert len(catalogue_payload(demo_workspace.snapshot(), read_only=False)["runs"]) == 3
    monkeypatch.delitem(TASKS, "counting")
    assert "from a newer mdcr-explore" in Workspace(demo_workspace.root).snapshot().damaged_runs[0]
