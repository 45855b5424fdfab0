import json

import pandas as pd
import pytest

from mdcr_explore.api import Explorer
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.conllua import to_conllua
from mdcr_explore.export.corefud import to_corefud
from mdcr_explore.operations.importing import import_file
from mdcr_explore.operations.prediction_files import read_predictions
from mdcr_explore.reports.link_scores import link_leaderboard
from mdcr_explore.reports.preview import preview_links

DIALOGUE = "demo-C901-lighthouse"
LINKS = {"dialogue_id": DIALOGUE, "clusters": [[[0, 0], [2, 3]]]}
BOXES = {"dialogue_id": DIALOGUE, "mention_id": 70, "output": "(0,0),(500,500)"}


def file_of(row):
    return "f.jsonl", json.dumps(row).encode()


def test_a_data_frame_of_clusters_is_a_links_run_and_missing_dialogues_are_named(demo_workspace):
    rows = pd.DataFrame([{"game": DIALOGUE, "mine": LINKS["clusters"]}])
    with pytest.warns(UserWarning, match=r"no row, which count as empty \(\d\): demo-"):
        Explorer(demo_workspace.root).import_run(
            rows, "r", columns={"dialogue_id": "game", "clusters": "mine"}, gold_mentions=True
        )
    run = demo_workspace.runs.load(demo_workspace.runs.id_of("r"))
    assert (run.info.task, run.info.gold_mentions, run.answers[0].clusters) == (
        "links",
        True,
        [[(0, 0), (2, 3)]],
    )


def test_a_file_of_boxes_stays_one_whatever_else_it_holds(demo_workspace):
    assert read_predictions(demo_workspace.snapshot(), "r", *file_of(LINKS | BOXES)).run.info.task == "boxes"


def test_a_refused_file_saves_nothing(demo_workspace):
    refusals = [
        (LINKS, {"boxes": "xyxy"}, "it holds links, and --boxes is only for boxes"),
        (LINKS, {"threshold": 0.0}, "--threshold is only for boxes"),
        (LINKS, {"columns": {"output": "clusters"}}, "no field 'output'"),
        (BOXES, {"gold_mentions": True}, "it holds boxes, and --gold-mentions is only for links"),
        ({**LINKS, "dialogue_id": "B1-A3"}, {}, r"line 1 \(B1-A3\). The workspace holds only the demo"),
        ({**LINKS, "clusters": [[[0, 9999]]]}, {}, "f.jsonl: line 1: the span"),
    ]
    for row, options, message in refusals:
        with pytest.raises(MdcrError, match=message):
            import_file(demo_workspace, file_of(row), "r", **options)
    assert demo_workspace.runs.infos() == []


def test_only_a_run_of_the_same_task_passes_on_its_id_and_threshold(demo_workspace):
    boxes = import_file(demo_workspace, file_of(BOXES), "r", threshold=0.5).run.info
    links, again = (import_file(demo_workspace, file_of(LINKS), "r", replace=True).run.info for _ in range(2))
    assert boxes.id != links.id == again.id
    assert [(info.task, info.threshold) for info in demo_workspace.runs.infos()] == [("links", 0)]


def test_the_real_files_give_the_official_figures_and_the_exports_come_back(real_workspace, real_data):
    folder, snapshot = real_data / "coreference", real_workspace.snapshot()
    expected = json.loads((folder / "expected.json").read_text())["percent"]
    for name in ("perturbed", "same-string"):
        made = read_predictions(snapshot, name, name, (folder / f"{name}.jsonl").read_bytes())
        conll = 100 * preview_links(snapshot, made.run).conll_f1
        assert conll == pytest.approx(expected[f"{name}/without_singletons"]["conll"], abs=0.005)
        assert made.run.info.gold_mentions == (name == "same-string")
        assert "never annotated, kept but not scored (20)" in made.warnings[0]
    for name, export in {"ud": to_corefud, "ua": to_conllua}.items():
        import_file(real_workspace, (name, export(snapshot.corpus.dialogues()).text.encode()), name)
    board = (
        link_leaderboard(real_workspace.snapshot()).set_index("run").filter(regex="_f1$").mul(100).round(2)
    )
    kinds = ["conll_f1", "bridging_f1", "split_f1", "discourse_deixis_f1"]
    assert board.loc["ud", kinds].dropna().tolist() == [100, 100, 98.7]
    assert board.loc["ua", kinds].tolist() == [99.96, 100, 100, 99.38]
