"""Scores and comparisons under groups, filters and a coder's gold, through the API and in every format."""

import json
import re
import shutil
from dataclasses import replace
from statistics import mean, stdev

import pytest
from lxml import etree
from typer.testing import CliRunner

from mdcr_explore import Explorer, MdcrError
from mdcr_explore.analysis.boxes import head_to_head
from mdcr_explore.analysis.permutation import holm
from mdcr_explore.cli.main import command_line
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.review import decide
from mdcr_explore.reports.leaderboard import block_ceiling
from mdcr_explore.reports.metrics import TITLES
from mdcr_explore.store.workspace import Workspace
from tests.support.links import gold_answer, save_links_run
from tests.support.runs import MARKUP, perfect, save_run

LIGHTHOUSE, BOAT = "demo-C901-lighthouse", "markable_70"
PRONOUNS = "form:pronoun"

pytestmark = pytest.mark.filterwarnings("ignore:Added targets", "ignore:Missing answers")


def right_but_every(nth):
    def answer(target):
        is_wrong = int(target.mention_id.rpartition("_")[2]) % nth == 0
        return {"boxes": target.boxes, "scores": [0.4] * len(target.boxes)} if not is_wrong else None

    return answer


def without_chains(start, step):
    def answer(dialogue):
        gold = gold_answer(dialogue)
        return replace(gold, clusters=gold.clusters[start::step], bridging=[], split=[], discourse_deixis=[])

    return answer


@pytest.fixture(scope="module")
def folder(tmp_path_factory, demo_workspace_template):
    """Two groups of each task, and a coder who has excluded one target and added another."""
    path = shutil.copytree(demo_workspace_template, tmp_path_factory.mktemp("scores") / "workspace")
    workspace = Workspace(path)
    for name, nth, group in [
        ("a-1", 5, "a"),
        ("a-2", 7, "a"),
        ("a-3", 9, "a"),
        ("b", 2, "b"),
        (MARKUP, 3, "b"),
    ]:
        save_run(workspace, name, right_but_every(nth), group=group, has_scores=True)
    for name, start, step, group in [("l-1", 0, 2, "l"), ("l-2", 1, 4, "l"), ("few", 0, 3, None)]:
        snapshot = save_links_run(workspace, name, without_chains(start, step), group=group)
    views = snapshot.corpus.views(LIGHTHOUSE)
    added = next(m for m in snapshot.corpus.dialogue(LIGHTHOUSE).mentions if not m.gold and m.frame in views)
    decide(workspace, "me", Decision(LIGHTHOUSE, added.id, blocks=(next(iter(views[added.frame].visible)),)))
    decide(workspace, "me", Decision(LIGHTHOUSE, BOAT, exclude=True))
    return path


@pytest.fixture
def explorer(folder, monkeypatch):
    monkeypatch.setenv("MDCR_WORKSPACE", str(folder))
    return Explorer()


def printed(*arguments):
    done = CliRunner().invoke(command_line(), list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done


def words_in(svg):
    return " ".join(" ".join(etree.parse(svg).getroot().itertext()).split())


@pytest.mark.parametrize(
    ("task", "first", "second"), [("boxes", "a-1", "last-placed"), ("links", "l-1", "few")]
)
def test_every_metric_compares_as_the_leaderboard_scores_it(explorer, task, first, second):
    board = explorer.score(first, second).set_index("run")
    metrics = [metric for metric in TITLES[task] if board[metric].notna().all()]
    table = explorer.compare(first, second, metric=metrics)
    assert len(metrics) >= 12
    assert table["difference"].tolist() == pytest.approx(
        (board.loc[first, metrics] - board.loc[second, metrics]).tolist()
    )
    assert table["p_corrected"].tolist() == holm(table["p_value"])
    mirrored = explorer.compare(second, first, metric=metrics)
    assert mirrored["p_value"].tolist() == table["p_value"].tolist()
    assert mirrored["wins"].tolist() == table["losses"].tolist()
    assert mirrored["low"].tolist() == pytest.approx((-table["high"]).tolist())


def test_a_comparison_agrees_with_the_errors_page(explorer):
    cases = explorer.cases("a-1", versus="last-placed", filters=PRONOUNS)
    difference, outcomes = head_to_head.compare(cases["iou"], cases["versus_iou"], cases["dialogue_id"])
    (row,) = json.loads(
        printed("compare", "a-1", "last-placed", "--filter", PRONOUNS, "--format", "json").stdout
    )
    assert [row["difference"], row["low"], row["high"]] == pytest.approx(list(difference))
    assert [row["wins"], row["ties"], row["losses"]] == list(outcomes.values())
    assert "p_corrected" not in row


@pytest.mark.parametrize(("group", "other", "metric"), [("a", "group:b", "f1_50"), ("l", "few", "b3_recall")])
def test_a_group_has_the_mean_and_sample_deviation_of_its_runs(explorer, group, other, metric):
    scores = explorer.score(group)[metric].tolist()
    board = explorer.score(group, other, by_group=True).set_index("group")
    expected = [len(scores), mean(scores), stdev(scores)]
    assert board.loc[group, ["runs", metric, f"{metric}_sd"]].tolist() == pytest.approx(expected)
    assert board.loc[group, f"{metric}_low"] < mean(scores) < board.loc[group, f"{metric}_high"]
    row = explorer.compare(group, other, metric=metric).iloc[0]
    assert row[["first_runs", "first_score", "first_sd"]].tolist() == pytest.approx(expected)
    assert row["difference"] == pytest.approx(mean(scores) - board.loc[other, metric])
    for output_format in ("table", "latex"):
        assert (
            f" {stdev(scores) * 100:.1f}"
            in printed("compare", group, other, "--metric", metric, "--format", output_format).stdout
        )
        assert (
            "sample standard deviation"
            in printed("score", group, "--by-group", "--format", output_format).stdout
        )


def test_a_run_in_no_group_stands_alone_and_a_runs_name_wins(explorer):
    alone, run = explorer.score("last-placed", by_group=True).iloc[0], explorer.score("last-placed").iloc[0]
    shared = ["miou", "miou_low", "block_f1_high", "coverage"]
    assert alone[shared].tolist() == pytest.approx(run[shared].tolist())
    assert (alone["runs"], alone.isna()["miou_sd"]) == (1, True)
    assert explorer.score("b")["run"].tolist() == ["b"]


def test_a_filter_scores_every_run_on_the_same_targets_or_dialogues(explorer):
    cases, board = explorer.cases("a-1", filters=PRONOUNS), explorer.score(filters=PRONOUNS).set_index("run")
    assert set(board["targets"]) == {len(cases)}
    assert board.loc["a-1", "miou"] == pytest.approx(cases["iou"].mean())
    failures = explorer.score("a-1", "b", filters="status:missing").set_index("run")
    assert failures.loc["a-1", "miou"] == 0 < failures.loc["b", "miou"]
    links = explorer.score("few", filters=f"dialogue:{LIGHTHOUSE}").iloc[0]
    sql = "SELECT recall_hits / recall_total FROM link_counts WHERE (run, metric, subset, singletons, dialogue_id) = "
    assert (
        links["muc_recall"] == explorer.sql(f"{sql}('few', 'muc', 'all', false, '{LIGHTHOUSE}')").iloc[0, 0]
    )
    assert links["dialogues"] == 1


def test_a_coders_gold_stands_beside_the_published_and_blames_no_run_for_what_it_was_never_asked(
    explorer, folder
):
    published = explorer.score().set_index("run")
    with pytest.warns(UserWarning, match="never asked"):
        board = explorer.score(gold="me").set_index("run").loc[published.index]
    assert {"gold", "unasked", "filter", "published_miou"}.isdisjoint(published)
    assert board["published_miou"].tolist() == published["miou"].tolist()
    assert board.loc[["a-1", "whole-image"], ["targets", "unasked"]].to_numpy().tolist() == [
        [136, 1],
        [137, 0],
    ]
    assert board.loc["a-1", "coverage"] == board.loc["a-1", "answered"] / 137
    assert explorer.compare("whole-image", "a", gold="me")["targets"].item() == 136
    assert explorer.score("a", gold="me", by_group=True)["unasked"].item() == 1

    strict = explorer.score(gold="me", threshold=0.5).set_index("run")
    assert strict.loc["a-1", ["miou", "published_miou", "unasked"]].tolist() == [0, 0, 1]
    assert strict.loc["whole-image", "miou"] == pytest.approx(board.loc["whole-image", "miou"])
    corrected = open_snapshot(Workspace(folder), gold="me")
    assert block_ceiling(corrected) != block_ceiling(corrected.published)
    assert "predict MODEL --name RUN --gold me" in printed("score", "--gold", "me").stderr


@pytest.mark.parametrize("verb", [["score"], ["score", "--by-group"], ["compare"]])
@pytest.mark.parametrize("runs", [["a", "b"], ["l", "few"]])
def test_every_format_says_whose_gold_and_which_filter(explorer, verb, runs):
    command = [*verb, *runs, "--gold", "me", "--filter", f"dialogue:{LIGHTHOUSE}", "--format"]
    for row in json.loads(printed(*command, "json").stdout):
        assert (row["gold"], row["filter"]) == ("me", f"Dialogue: {LIGHTHOUSE}")
    for output_format in ("table", "latex"):
        text = printed(*command, output_format).stdout
        assert "Gold as corrected by me (2 decisions)." in text
        assert f"Dialogue: {LIGHTHOUSE}" in text
        assert "nan" not in text.split()


def test_the_figure_says_what_it_shows(explorer, tmp_path):
    path = tmp_path / "board.svg"
    explorer.score(by_group=True, gold="me", filters=PRONOUNS, metric="f1_50", figure=path)
    for said in (
        "F1@0.5 by group",
        "MDETR (paper)",
        "9.0, not comparable",
        "101 dialogues",
        "by me",
        "pronoun",
        "±",
    ):
        assert said in words_in(path)
    explorer.score(MARKUP, figure=path)
    assert "=1+1 <img src=x" in words_in(path)
    printed("score", "l", "--figure", path)
    assert "CoNLL F1 by run" in words_in(path)
    assert "paper" not in words_in(path)


@pytest.mark.parametrize(
    ("cause", "method", "runs", "options"),
    [
        ("needs two runs", "compare", ["a"], {}),
        ("no run named 'c'.*Groups: ", "compare", ["a", "c"], {}),
        ("predicts links", "compare", ["a", "few"], {}),
        ("no metric 'muc'.*miou", "compare", ["a", "b"], {"metric": "muc"}),
        ("l-1 has no score for bridging_f1", "compare", ["l", "few"], {"metric": "bridging"}),
        ("nobody", "compare", ["a", "b"], {"gold": "nobody"}),
        ("depends on a run", "score", [], {"filters": "status:missing"}),
        ("must end in .pdf, .svg or .png", "score", [], {"figure": "board.eps"}),
        ("nothing to draw", "score", ["l"], {"figure": "board.svg", "metric": "bridging"}),
        ("give figure too", "score", [], {"metric": "miou"}),
    ],
)
def test_mistakes_are_named(explorer, cause, method, runs, options):
    with pytest.raises(MdcrError, match=cause):
        getattr(explorer, method)(*runs, **options)


def test_a_comparison_says_which_runs_lack_answers(explorer):
    lacking = explorer.score("b").iloc[0]["missing"]
    note = f"Missing answers score 0: b ({lacking})."
    with pytest.warns(UserWarning, match=re.escape(note)):
        explorer.compare("last-placed", "b")
    assert note in printed("compare", "last-placed", "b", "--format", "latex").stdout
    assert note in printed("compare", "last-placed", "b", "--format", "csv").stderr
    assert "Missing" not in printed("compare", "last-placed", "all-blocks").output


def test_a_group_says_so_if_its_runs_differ_in_more_than_the_seed(
    tmp_path, demo_workspace_template, monkeypatch
):
    workspace = Workspace(shutil.copytree(demo_workspace_template, tmp_path / "workspace"))
    monkeypatch.setenv("MDCR_WORKSPACE", str(workspace.root))
    for name, group, settings in [
        ("alike-1", "alike", {"seed": 1}),
        ("alike-2", "alike", {"seed": 2, "temperature": 0}),
        ("mixed-1", "mixed", {}),
        ("mixed-2", "mixed", {"history": 3, "no_image": True}),
    ]:
        save_run(workspace, name, perfect, group=group, settings={"labelled": True, **settings})
    note = "The runs of mixed were not asked alike. They differ in: history, image."
    for command in (["compare", "alike", "mixed"], ["score", "--by-group"]):
        for output_format in ("table", "latex", "json"):
            said = printed(*command, "--format", output_format).output
            assert note in said
            assert "runs of alike" not in said
    with pytest.warns(UserWarning, match=note):
        Explorer().score(by_group=True, figure=tmp_path / "groups.svg")
    assert note in words_in(tmp_path / "groups.svg")
