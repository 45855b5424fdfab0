"""A links run's cases, from runs that are built to have each cause."""

import shutil

import pytest

from mdcr_explore import Explorer
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports import link_breakdown
from mdcr_explore.reports.case_selection import CaseQuery, case_list, select_cases
from mdcr_explore.reports.filter_options import filter_options, filters_that_apply
from mdcr_explore.reports.link_scores import link_leaderboard
from mdcr_explore.reports.ready_tours import tour_of_cases
from mdcr_explore.store.workspace import Workspace
from tests.support.flawed_links import TREE, flawed_answer
from tests.support.links import gold_answer, save_links_run

# For each cause: the span that leaves its cluster, the span that is added, a span of the cluster that it
# joins, and the mention that is then blamed. A number is a mention of the tree dialogue.
MISTAKES = {
    "missed_mention": (48, None, None, "markable_48"),
    "spurious_mention": (None, (144, 144), 4, "144-144"),
    "wrong_span": (12, (58, 58), 12, "markable_12"),
    "missed_link": (35, 35, None, "markable_35"),
    "wrong_antecedent": (35, 35, 29, "markable_35"),
    "link_from_new_entity": (4, 4, 3, "markable_4"),
}


def making(cause):
    def answer_for(dialogue):
        answer = gold_answer(dialogue)
        if dialogue.id != TREE:
            return answer
        taken, added, joined = (
            dialogue.mention(str(place)).span if isinstance(place, int) else place
            for place in MISTAKES[cause][:3]
        )
        source, target = (next((c for c in answer.clusters if span in c), []) for span in (taken, joined))
        # A new entity takes its later mentions with it.
        moved = list(source) if cause == "link_from_new_entity" else [added] * bool(added)
        source[:] = [span for span in source if span not in (taken, *moved)]
        answer.clusters += [target] * (not target)
        target += moved
        answer.clusters = list(filter(None, answer.clusters))
        return answer

    return answer_for


@pytest.fixture(scope="module")
def workspace(tmp_path_factory, demo_workspace_template):
    workspace = Workspace(shutil.copytree(demo_workspace_template, tmp_path_factory.mktemp("links") / "demo"))
    for cause in MISTAKES:
        save_links_run(workspace, cause, making(cause))
    save_links_run(workspace, "flawed", flawed_answer)
    return workspace


def cases(workspace, run, *filters, **query):
    return select_cases(workspace, workspace.snapshot(), CaseQuery(run, filters=filters, **query)).table


@pytest.mark.parametrize("cause", MISTAKES)
def test_one_mistake_is_one_error_whose_mending_gains_the_whole_loss(workspace, cause):
    snapshot, name = workspace.snapshot(), MISTAKES[cause][3]
    stored = snapshot.tables.rows(
        "SELECT dialogue_id, mention_id, cause FROM link_errors WHERE run = ?", [cause]
    )
    assert stored == [(TREE, None if cause == "spurious_mention" else name, cause)]
    table = cases(workspace, cause)
    assert table["cause"].to_dict() == {f"{TREE}/{name}": cause}
    loss = 1 - link_leaderboard(snapshot, [cause])["conll_f1"].item()
    assert link_breakdown.by_cause(snapshot, cause, table).to_numpy().tolist() == [
        [cause, 1, pytest.approx(loss)]
    ]
    dialogues = link_breakdown.by_dialogue(snapshot, CaseQuery(cause), table)
    assert dialogues.iloc[0][["dialogue_id", "errors"]].tolist() == [TREE, 1]
    assert dialogues["conll_f1"][0] < dialogues["conll_f1"][1] == 1


def test_errors_come_worst_first_and_every_facet_partitions_them(workspace):
    errors = cases(workspace, "flawed")
    assert errors["is_error"].all() and errors["pairs"].is_monotonic_decreasing
    options = filter_options(workspace, workspace.snapshot(), "flawed", comparing=False)
    for facet in ("form", "distance", "category", "speaker", "dialogue"):
        sizes = [len(cases(workspace, "flawed", text)) for text in options if text.startswith(f"{facet}:")]
        assert sum(sizes) == len(errors), facet
    assert set(cases(workspace, "flawed", "cause:CORRECT")["cause"]) == {"correct"}


def test_an_error_rate_is_of_all_the_slices_mentions_and_of_the_chosen_causes(workspace):
    query = CaseQuery("flawed", filters=("cause:wrong_span", f"dialogue:{TREE}"))
    judged = link_breakdown.judged_mentions(workspace, workspace.snapshot(), query).table
    sql = "SELECT count(cause) FROM link_mentions WHERE run = 'flawed' AND dialogue_id = ?"
    assert (len(judged), judged["is_error"].sum()) == (*workspace.snapshot().tables.rows(sql, [TREE])[0], 1)


def test_what_one_run_wins_the_other_loses_even_on_a_span_that_it_lacks(workspace):
    def listed(run, versus, outcome):
        query = f"run={run}&versus={versus}&filter=versus:{outcome}"
        return [name for _, name in case_list(workspace, workspace.snapshot(), query)]

    first, second = "missed_link", "spurious_mention"
    assert listed(first, second, "win") == listed(second, first, "loss") == ["144-144"]
    assert listed(first, second, "loss") == listed(second, first, "win") == ["markable_35"]
    assert listed(first, "wrong_antecedent", "loss") == []
    won = cases(workspace, first, "versus:win", versus=second).iloc[0]
    assert won[["run", "text", "cause", "versus_cause"]].tolist() == [first, "great", "correct", second]
    assert cases(workspace, first, "every_run:fails").empty


def test_the_concrete_subset_keeps_a_spurious_mention_of_an_objects_cluster(workspace):
    table = cases(workspace, "flawed", subset="concrete")
    assert set(table.drop(f"{TREE}/144-144")["category"]) == {"concrete"}
    assert len(table) < len(cases(workspace, "flawed"))


def test_the_api_gives_antecedents_and_finds_a_note_on_a_correct_mention(workspace):
    run, explorer = "wrong_antecedent", Explorer(workspace.root)
    (error,) = explorer.cases(run).to_dict("records")
    assert (error["text"], error["predicted_antecedent_text"]) == ("the windfall", "the ripe one")
    workspace.notes.tag(workspace.snapshot().runs[run].id, TREE, "markable_12", "easy")
    assert explorer.cases(run, filters="tag:easy")[["cause", "tags"]].to_numpy().tolist() == [
        ["correct", "easy"]
    ]


@pytest.mark.parametrize(
    ("run", "query", "message"),
    [
        ("flawed", {"versus": "last-placed"}, "predicts boxes"),
        ("last-placed", {"versus": "flawed"}, "predicts links"),
        ("flawed", {"subset": "paper"}, "all, concrete"),
    ],
)
def test_what_belongs_to_the_other_task_is_refused(workspace, run, query, message):
    with pytest.raises(MdcrError, match=message):
        cases(workspace, run, **query)


def test_a_run_of_the_other_task_takes_over_the_filters_that_apply(workspace):
    filters = ["cause:correct", "form:pronoun", "blocks:1", "versus:win", f"case:{TREE}/1-2", "tag:a"]
    snapshot = workspace.snapshot()
    assert filters_that_apply(workspace, snapshot, "flawed", filters) == [
        "cause:correct",
        "form:pronoun",
        "tag:a",
    ]
    assert filters_that_apply(workspace, snapshot, "last-placed", filters) == [
        "form:pronoun",
        "blocks:1",
        "tag:a",
    ]


def test_a_tour_can_stop_at_a_span_and_gives_no_cause_away(workspace):
    snapshot, query = workspace.snapshot(), CaseQuery("spurious_mention")
    (stop,) = tour_of_cases(snapshot, query, select_cases(workspace, snapshot, query)).stops
    assert stop.caption == "Does the Architect's “great” refer back, and to what?"
    assert "mention=144-144&run=spurious_mention" in stop.view
