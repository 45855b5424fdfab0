import sqlite3
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs

import pytest

from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.manage_runs import delete_run
from mdcr_explore.reports.case_selection import CaseQuery, select_cases
from mdcr_explore.reports.examples import PHENOMENA
from mdcr_explore.reports.ready_tours import MOST_CASES, shown_examples, tour_of_cases, tour_of_examples
from mdcr_explore.reports.tours import find_tour
from mdcr_explore.store import bookmarks as bookmarks_module
from tests.support.runs import perfect, save_run


def cases_tour(workspace, query):
    snapshot = workspace.snapshot()
    return tour_of_cases(snapshot, query, select_cases(workspace, snapshot, query))


def test_each_example_is_a_stop_with_a_short_caption(real_workspace):
    snapshot = real_workspace.snapshot()
    stops = tour_of_examples(snapshot).stops
    assert len(stops) == len(PHENOMENA)
    for stop, (phenomenon, dialogue_id, mention_id) in zip(stops, shown_examples(snapshot), strict=True):
        assert parse_qs(stop.view) == {"id": [dialogue_id], "mention": [mention_id], "camera": ["auto"]}
        words = snapshot.corpus.dialogue(dialogue_id).mention(mention_id).typed_text
        assert stop.caption.startswith(f"{phenomenon.title}: “{words}”. ")
        assert "section" not in stop.caption
        assert len(stop.caption) < 100


@pytest.mark.parametrize("order", ["worst", "best"])
def test_the_stops_are_the_top_of_the_list_and_give_nothing_away(demo_workspace, order):
    query = CaseQuery("last-placed", "all-blocks", order=order, filters=("speaker:architect",))
    snapshot, tour = demo_workspace.snapshot(), cases_tour(demo_workspace, query)
    listed = select_cases(demo_workspace, snapshot, query).table[:MOST_CASES]
    assert (tour.name, len(tour.stops)) == ("Cases of last-placed and all-blocks", MOST_CASES)
    for stop, case in zip(tour.stops, listed.itertuples(), strict=True):
        place = {"id": [case.dialogue_id], "mention": [case.mention_id]}
        assert parse_qs(stop.view) == place | {"run": ["last-placed", "all-blocks"], "camera": ["auto"]}
        words = snapshot.corpus.dialogue(case.dialogue_id).mention(case.mention_id).typed_text
        assert stop.caption == f"What does the Architect mean by “{words}”?"


def test_clicks_at_once_make_one_tour_and_spare_the_user_s_own(demo_workspace):
    bookmarks, tour = demo_workspace.bookmarks, tour_of_examples(demo_workspace.snapshot())
    bookmarks.add("id=demo-C903-tree", "mine", tour.name)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(bookmarks.add_tour_once, [tour] * 4)) == {f"{tour.name} (2)"}
    assert [stop.caption for stop in bookmarks.in_tour(tour.name)] == ["mine"]
    assert find_tour(demo_workspace, None, f"{tour.name} (2)").stops == tour.stops
    assert len(bookmarks.all()) == 1 + len(tour.stops)


def test_an_edited_tour_is_left_as_it_is(demo_workspace):
    bookmarks, tour = demo_workspace.bookmarks, tour_of_examples(demo_workspace.snapshot())
    bookmarks.set_caption(bookmarks.in_tour(bookmarks.add_tour_once(tour))[0], "mine")
    assert bookmarks.add_tour_once(tour) == f"{tour.name} (2)"
    assert bookmarks.in_tour(tour.name)[0].caption == "mine"


def test_a_new_run_of_an_old_name_gets_a_tour_of_its_own(demo_workspace):
    name, made = "r" * 100, []
    for _ in range(2):
        save_run(demo_workspace, name, perfect)
        made.append(demo_workspace.bookmarks.add_tour_once(cases_tour(demo_workspace, CaseQuery(name))))
        assert find_tour(demo_workspace, None, made[-1]).runs == [name]
        delete_run(demo_workspace, demo_workspace.snapshot().runs[name].id)
    assert len(set(made)) == 2


def test_a_tour_that_cannot_be_finished_leaves_no_bookmarks(demo_workspace, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(bookmarks_module, "_append", fail)
    with pytest.raises(MdcrError, match="disk is full"):
        demo_workspace.bookmarks.add_tour_once(tour_of_examples(demo_workspace.snapshot()))
    assert demo_workspace.bookmarks.all() == []
