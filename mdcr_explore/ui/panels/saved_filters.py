"""Saving the Errors page's filters under a name, and reusing them on the leaderboard or the command line."""

import shlex
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.case_filters import RUN_STATEMENTS, judging_runs, name_of
from mdcr_explore.reports.case_selection import CaseQuery
from mdcr_explore.reports.filter_wording import filter_title
from mdcr_explore.reports.saved_filters import listed_filters, stored_form
from mdcr_explore.reports.selection import select
from mdcr_explore.runs.run import LINKS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session, tables, url
from mdcr_explore.ui.text import plain

_PLACE = "saved-filters"
_PANEL_PIXELS = 520


def menu() -> DeltaGenerator:
    """Returns the empty menu, which `show` fills after the rest of the page has been sent."""
    popover = st.popover("Saved filters", icon=":material/filter_list:", key=_PLACE, type="tertiary")
    return popover.container(width=_PANEL_PIXELS)


def show(snapshot: Snapshot, query: CaseQuery) -> None:
    if not session.read_only():
        _saving(snapshot, query)
    with st.container():
        _saved(snapshot, query)
    # The message is below the list. Above it, it would move another filter's Delete under the pointer.
    feedback.show_outcome(_PLACE)
    if query.as_filters:
        _command_and_leaderboard_link(snapshot, query)


def _saving(snapshot: Snapshot, query: CaseQuery) -> None:
    workspace = session.workspace()
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        name = st.text_input("Save these filters as", key="filter-name", max_chars=limits.NAME_CHARACTERS)

        def save() -> None:
            workspace.saved_filters.save(name, stored_form(workspace, snapshot, query.as_filters, query.run))

        feedback.change_on_click("Save", "save-filter", _PLACE, save, f"Saved as “{name.strip()}”.")


def _saved(snapshot: Snapshot, query: CaseQuery) -> None:
    try:
        saved = listed_filters(session.workspace())
    except MdcrError as error:
        st.caption(plain(str(error)))
        return
    for row, (name, filters) in enumerate(saved.items()):
        feedback.show_deletions(_PLACE, row.__eq__)
        # The buttons are at the top, so that a second click on one lands on the message that takes its place.
        with st.container(horizontal=True, vertical_alignment="top", wrap=False):
            with st.container(gap=None):
                tables.links([tables.link(name, _href(query, filters))])
                st.caption(plain("; ".join(filter_title(text) or text for text in filters)))
            if not session.read_only():
                replace = partial(_replace, snapshot, query, name, row)
                feedback.change_on_click("Replace", f"replace-filter-{name}", _PLACE, replace)
                delete = partial(_delete, name, row)
                st.button(
                    "Delete", key=f"delete-filter-{name}", on_click=feedback.change, args=(_PLACE, delete)
                )
    feedback.show_deletions(_PLACE, lambda row: row >= len(saved))


def _href(query: CaseQuery, filters: list[str]) -> str:
    """Links to the Errors page with a saved filter's parts as separate filters, so that each can be changed."""
    run, versus = judging_runs(filters)
    own = [text for text in filters if name_of(text) not in RUN_STATEMENTS]
    return url.href("errors", run=run or query.run, versus=versus if run else query.versus, filter=own)


def _replace(snapshot: Snapshot, query: CaseQuery, name: str, row: int) -> feedback.Deletion | None:
    store = session.workspace().saved_filters
    filters = stored_form(session.workspace(), snapshot, query.as_filters, query.run)
    before = store.save(name, filters, replace=True)
    if before is None or list(before) == filters:
        return None
    return feedback.Deletion(f"“{name}” now has these filters.", partial(store.save, name, before, True), row)


def _delete(name: str, row: int) -> feedback.Deletion | None:
    if name not in (store := session.workspace().saved_filters).all():
        return None
    return feedback.Deletion(f"Deleted “{name}”.", partial(store.save, name, store.delete(name)), row)


def _command_and_leaderboard_link(snapshot: Snapshot, query: CaseQuery) -> None:
    task, filters, subset = snapshot.runs[query.run].task, query.as_filters, None
    if task == LINKS and (own_subset := f"subset:{query.subset}") in filters:
        filters, subset = [text for text in filters if text != own_subset], query.subset
    try:
        if task == LINKS:
            select(session.workspace(), snapshot, filters, task=task)
    except MdcrError as error:
        st.caption(plain(str(error)))
        return
    options = [*(("--filter", text) for text in filters), ("--subset", subset), ("--gold", snapshot.coder)]
    words = [word for option, value in options if value for word in (option, value)]
    st.code(shlex.join(["mdcr-explore", "score", *query.runs, *words]), language=None, wrap_lines=True)
    st.caption("`compare`, `predict` and `export dataset` take the same filters.")
    href = url.href("runs", task=task, filter=filters, subset=subset)
    tables.links([tables.link("The leaderboard on these filters →", href)])
