"""The Errors page under a coder's gold."""

from urllib.parse import parse_qs

from mdcr_explore import Explorer
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.review import checked_change, decide
from mdcr_explore.reports.case_selection import CaseQuery, case_list, select_cases
from mdcr_explore.reports.ready_tours import tour_of_cases
from mdcr_explore.reports.selection import select
from mdcr_explore.ui.panels.case_filters import VIEWS
from tests.store.test_corrected_gold import BOAT, LIGHTHOUSE, ungrounded
from tests.support.runs import save_run
from tests.ui.test_link_errors_page import said
from tests.ui.test_pages import opened


def test_a_run_has_no_case_on_a_target_that_it_was_never_asked(demo_workspace):
    added, label = ungrounded(save_run(demo_workspace, "silent", lambda _: {"status": "empty"}))
    decide(demo_workspace, "me", Decision(LIGHTHOUSE, added, blocks=(label,)))
    decide(demo_workspace, "me", Decision(LIGHTHOUSE, BOAT, exclude=True))
    snapshot, explorer = open_snapshot(demo_workspace, gold="me"), Explorer(demo_workspace.root)
    only_added = f"case:{LIGHTHOUSE}/{added}"

    assert select(demo_workspace, snapshot, [only_added], ["silent"]).targets == {(LIGHTHOUSE, added)}
    cases = explorer.cases("whole-image", gold="me")
    assert len(cases) == 137 and set(cases["gold"]) == {"me"} and "gold" not in explorer.cases("silent")
    assert len(explorer.cases("whole-image", versus="silent", gold="me")) == 136
    assert explorer.cases("whole-image", filters=["every_run:fails", only_added], gold="me").empty
    listed = case_list(demo_workspace, snapshot.published, "run=whole-image&gold=me")
    assert (LIGHTHOUSE, added) in listed and (LIGHTHOUSE, BOAT) not in listed
    query = CaseQuery("whole-image")
    tour = tour_of_cases(snapshot, query, select_cases(demo_workspace, snapshot, query))
    assert all(parse_qs(stop.view)["gold"] == ["me"] for stop in tour.stops)

    for view in VIEWS:
        text = said(opened("errors", run="whole-image", versus="silent", gold="me", view=view))
        assert "silent was asked about 136 of 137 targets" in text
        assert "Gold as corrected by me (2 decisions)." in text
    assert "The published gold is used" in said(opened("errors", gold="nobody"))


def test_the_page_opens_when_every_target_is_excluded(demo_workspace):
    corpus = demo_workspace.snapshot().corpus
    excluded = (Decision(target.dialogue_id, target.mention_id, exclude=True) for target in corpus.targets)
    demo_workspace.decisions.record("me", [checked_change(corpus, decision) for decision in excluded])
    filters = ["text:red", "fold:1", "code:x", "every_run:fails", "versus:win", "subset:paper"]
    for given in ([], filters):
        assert "0 cases" in said(opened("errors", gold="me", versus="all-blocks", filter=given))
