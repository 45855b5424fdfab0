import pytest
from scipy import stats

from mdcr_explore.analysis.boxes import head_to_head, slices
from mdcr_explore.analysis.boxes.paper_tables import by_block_count, correlations
from mdcr_explore.corpus.box import WHOLE_IMAGE
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.case_selection import CaseQuery, case_list, select_cases
from mdcr_explore.reports.filter_options import filter_options
from mdcr_explore.reports.leaderboard import block_ceiling, leaderboard
from mdcr_explore.reports.preview import preview
from tests.support.runs import perfect, save_run


def cases(workspace, run="last-placed", **query):
    return select_cases(workspace, workspace.snapshot(), CaseQuery(run, **query))


def test_leaderboard_counts_and_subsets(real_workspace):
    kinds = iter([{"status": "empty"}, {"status": "unparsable"}, {"status": "unparsable"}, None] * 3)
    snapshot = save_run(real_workspace, "holes", lambda target: next(kinds, perfect(target)))
    row = leaderboard(snapshot).iloc[0]
    assert list(row[["run", "answered", "empty", "unparsable", "missing"]]) == ["holes", 330, 3, 6, 3]
    for metric in ("miou", "acc_75", "f1_50", "grec_miou", "grefcoco_pr", "coverage"):
        assert row[metric] == pytest.approx(330 / 342)
    assert row["miou_low"] < row["miou"] < row["miou_high"]
    assert set(leaderboard(snapshot, subset="paper")["targets"]) == {338}


def test_a_threshold_rescores_without_storing(demo_workspace):
    def answer(target):
        return {"boxes": [target.merged_box, WHOLE_IMAGE], "scores": [0.9, 0.3]}

    snapshot = save_run(demo_workspace, "scored", answer, has_scores=True)
    row = leaderboard(snapshot, ["scored"], thresholds={"scored": 0.5}).iloc[0]
    assert row["miou"] == 1
    assert row["block_f1"] == pytest.approx(block_ceiling(snapshot)["block_f1"].mean)
    assert leaderboard(snapshot, ["scored"])["miou"].iloc[0] < 0.3


def test_ties_are_broken_by_how_far_off_they_are(real_workspace):
    table = cases(real_workspace).table
    tied = table[table["iou"] == 0]
    assert len(tied) > 50 and tied["miss_distance"].is_monotonic_decreasing
    assert table["iou"].is_monotonic_increasing
    assert list(cases(real_workspace, order="best").table.index) == list(table.index)[::-1]


def test_every_facet_partitions_the_cases(real_workspace):
    options = filter_options(real_workspace, real_workspace.snapshot(), "last-placed", comparing=False)
    options.append("diagnosis:correct")
    for facet in slices.FACETS:
        sizes = [len(cases(real_workspace, filters=(o,)).table) for o in options if o.startswith(f"{facet}:")]
        assert sum(sizes) == 342 and min(sizes) > 0, facet


def test_values_widen_and_facets_narrow(real_workspace):
    found = case_list(
        real_workspace, real_workspace.snapshot(), "filter=blocks:1&filter=blocks:2&filter=speaker:builder"
    )
    sql = "SELECT dialogue_id, mention_id FROM mentions WHERE n_blocks IN (1, 2) AND speaker = 'builder'"
    assert sorted(found) == sorted(real_workspace.snapshot().tables.rows(sql)) != []
    with pytest.raises(MdcrError, match="no filter 'nonsense'"):
        cases(real_workspace, filters=("nonsense:1",))


def test_notes_and_tags_filter(demo_workspace):
    demo_workspace.notes.write("last-placed", "demo-C901-lighthouse", "markable_70", "A Shadow")
    demo_workspace.notes.tag("last-placed", "demo-C901-lighthouse", "markable_70", "light:dark")
    for query in ({"filters": ("tag:light:dark",)}, {"filters": ("note:any",)}, {"note_text": "shadow"}):
        assert list(cases(demo_workspace, **query).table["text"]) == ["the little boat"]
        assert cases(demo_workspace, "all-blocks", **query).table.empty


def test_costs_add_up_and_small_slices_are_left_out(real_workspace):
    table, facets = cases(real_workspace)
    assert slices.cost_by_cause(table)["cost"].sum() + table["iou"].mean() == pytest.approx(1)
    worst = slices.MIOU.worst_slices(table, facets)
    assert worst["targets"].min() >= slices.MIOU.smallest_slice > facets["form"].value_counts().min()
    assert worst["miou"].is_monotonic_increasing and worst["miou"].max() < table["iou"].mean()


def test_comparing_runs(demo_workspace):
    failed_by_all = cases(demo_workspace, filters=("every_run:fails",)).table
    assert len(failed_by_all) and failed_by_all["iou"].max() <= 0.5
    save_run(demo_workspace, "gold", perfect)
    assert cases(demo_workspace, filters=("every_run:fails",)).table.empty
    table = cases(demo_workspace, "gold", versus="whole-image").table
    difference, outcomes = head_to_head.compare(table["iou"], table["versus_iou"], table["dialogue_id"])
    assert outcomes == {"win": len(table), "tie": 0, "loss": 0}
    assert difference.low < difference.mean == pytest.approx(1 - table["versus_iou"].mean())


def test_the_papers_tables(real_workspace):
    table = cases(real_workspace, "all-blocks").table
    single = by_block_count(table).iloc[0]
    assert (single["Targets"], single["Paper targets"]) == (190, 246)
    assert single["mIoU"] == pytest.approx(100 * table[table["n_blocks"] == 1]["iou"].mean())
    found = correlations(table).set_index("Measure")
    small = table[table["n_blocks"] <= 10]
    assert found["Paper"].count() == 10 and found["Pearson"].count() == 16
    assert found.loc["Object blocks (OB)", "Pearson"] == pytest.approx(
        stats.pearsonr(small["n_blocks"], small["iou"])[0]
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [("versus:win", "second run"), ("form:pronon", "Values: pronoun"), ("blocks:12", "no value '12'")],
)
def test_a_filter_that_cannot_match_is_refused(demo_workspace, text, cause):
    with pytest.raises(MdcrError, match=cause):
        cases(demo_workspace, filters=(text,))


def test_absent_values_match_nothing_and_dialogues_match_in_any_case(demo_workspace):
    assert cases(demo_workspace, filters=("status:unparsable",)).table.empty
    table = cases(demo_workspace, filters=("dialogue:DEMO-c902-HEART",)).table
    assert set(table["dialogue_id"]) == {"demo-C902-heart"}


def test_a_preview_counts_as_the_leaderboard_does(demo_workspace):
    snapshot = save_run(demo_workspace, "unseen", lambda target: {"labels": ["z9"]})
    counts = preview(snapshot, demo_workspace.snapshot().load_run("unseen")).counts
    assert counts["empty"] == leaderboard(snapshot, ["unseen"])["empty"].iloc[0] == 137
