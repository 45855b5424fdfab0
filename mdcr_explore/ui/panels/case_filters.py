"""The Errors page's choice of run and filters, all of which live in the URL."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.export.score_notes import GOLD_MENTIONS_MARK, WORLD_STATE_MARK
from mdcr_explore.reports.case_filters import RUN_STATEMENTS, checked_filters, name_of
from mdcr_explore.reports.case_selection import ORDERS, CaseQuery, default_run
from mdcr_explore.reports.case_tasks import BOX_CASES, LINK_CASES, task_of
from mdcr_explore.reports.codes import code_sizes
from mdcr_explore.reports.filter_options import filter_options, filters_that_apply
from mdcr_explore.reports.filter_wording import filter_title
from mdcr_explore.runs.run import LINKS
from mdcr_explore.store.run_catalogue import RunCatalogue
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import menu, run_choice, session, url, widgets
from mdcr_explore.ui.text import plain

_SHARED_FACETS = {*(BOX_CASES.facets.keys() & LINK_CASES.facets.keys()), "tag", "code"}

VIEWS = {
    "causes": "Causes",
    "slices": "Slices",
    "measures": "Measures",
    "compare": "Compare",
    "paper": "The paper's tables",
}
LINK_VIEWS = {
    "causes": "Causes",
    "dialogues": "Dialogues",
    "slices": "Slices",
    "compare": "Compare",
    "links": "Other links",
}


def views_of(snapshot: Snapshot, run: str) -> dict[str, str]:
    return LINK_VIEWS if run in snapshot.link_runs else VIEWS


def choose(snapshot: Snapshot) -> tuple[CaseQuery, DeltaGenerator]:
    """Also returns the menu "More", which is filled last so that the gallery does not wait for it."""
    workspace = session.workspace()
    box_runs, link_runs = _labels(snapshot.box_runs), _labels(snapshot.link_runs)
    default = run_choice.followed(
        "run",
        snapshot.runs,
        default_run(snapshot),
        lambda gone, run: _changes_for(snapshot, gone.task == LINKS, run),
    )
    was_links = (st.query_params.get("run") or default) in snapshot.link_runs
    run_choice.followed("versus", snapshot.runs, "")
    run_choice.follow_renames_in_filters(snapshot.runs)
    with st.container(horizontal=True, gap="medium", wrap=False):
        menu.heading("errors")
        columns = st.container().columns((2, 2, 4, 1.3), vertical_alignment="bottom")
    with columns[0]:
        run = widgets.select(
            "Run", "run", box_runs | link_runs, default, also=partial(_changes_for, snapshot, was_links)
        )
    runs = link_runs if run in link_runs else box_runs
    with columns[1]:
        versus = (
            widgets.select("Compare with", "versus", {"": "No second run", **runs}, "", also=_filters_with)
            or None
        )
    with columns[2]:
        codes = code_sizes(snapshot, task_of(snapshot, run).cases(snapshot, run).table.index)
        options = filter_options(workspace, snapshot, run, bool(versus), codes)
        checked = partial(_checked, snapshot, CaseQuery(run, versus))
        filters = widgets.several(
            "Filters", "filter", options, partial(_title, codes), "Type to filter, or click a chart", checked
        )
    more = columns[3].popover("More", width="stretch")
    for message in workspace.notes.faults(snapshot.runs[run].id):
        st.warning(plain(message))
    subset = url.read("subset", task_of(snapshot, run).subsets, "all")
    order = url.read("order", ORDERS, "worst")
    return CaseQuery(run, versus, subset, order, filters, st.query_params.get("note", "")), more


def _title(codes: dict[str, int], text: str) -> str | None:
    name, _, value = text.partition(":")
    return f"{filter_title(text)} ({codes.get(value, 0):,})" if name == "code" else filter_title(text)


def _checked(snapshot: Snapshot, query: CaseQuery, text: str) -> str:
    """Checks one of the URL's filters. Its meaning can depend on the URL's `run:` and `versus_run:` filters."""
    task, given = task_of(snapshot, query.run), st.query_params.get_all("filter")
    usable = [f"{name}:{run}" for name in RUN_STATEMENTS for run in snapshot.runs.of_task(task.name)]
    stated = {name_of(each): each for each in reversed(given) if each in usable}
    return checked_filters(session.workspace(), snapshot, task, [text, *stated.values()], query.pair)[0]


def _labels(runs: RunCatalogue) -> dict[str, str]:
    return {
        name: name
        + f" {WORLD_STATE_MARK}" * info.uses_world_state
        + f" {GOLD_MENTIONS_MARK}" * info.gold_mentions
        for name, info in runs.items()
    }


def _changes_for(snapshot: Snapshot, was_links: bool, run: str) -> dict[str, url.Value]:
    """The URL parameters that change with the run. A run of the other task drops those that do not apply to it."""
    given = st.query_params
    # The kinds of link differ even between links runs.
    changes: dict[str, url.Value] = {"kind": None}
    if was_links == (run in snapshot.link_runs):
        return changes
    return changes | {
        **dict.fromkeys(("versus", "subset", "measure", "whole", "outcome")),
        "filter": filters_that_apply(session.workspace(), snapshot, run, given.get_all("filter")),
        "view": given.get("view") if given.get("view") in views_of(snapshot, run) else None,
        "by": given.get("by") if given.get("by") in _SHARED_FACETS else None,
    }


def _filters_with(versus: str) -> dict[str, list[str]]:
    """Wins and losses mean nothing without a second run."""
    filters = st.query_params.get_all("filter")
    return {"filter": [text for text in filters if versus or not text.startswith("versus:")]}
