"""The tabs under a leaderboard. They are shown even when it is empty, so that their forms keep their state."""

from typing import NamedTuple
from uuid import uuid4

import streamlit as st

from mdcr_explore.export.leaderboard import reported_figures
from mdcr_explore.reports.task_board import Board
from mdcr_explore.runs.run import BOXES
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import address, components, session, tables, visit
from mdcr_explore.ui.panels import board_chart, built_in_models, comparison, run_admin, run_settings, upload
from mdcr_explore.ui.text import plain

_TEXT_PIXELS = 760
_ADDING = "Add a run"
_LAST_CLICK = "add-a-run-click"
_TABS = ("Chart and comparison", _ADDING, "Your runs", "About the figures")


class ShownBoard(NamedTuple):
    board: Board
    metric: str
    """The metric to draw and compare by default."""
    definitions: list[str]
    hidden_columns: list[str]


def add_button() -> None:
    """Opens the tab "Add a run" and scrolls to it, since a long leaderboard pushes it off the screen."""

    def clicked() -> None:
        address.catch_up()
        st.session_state[_LAST_CLICK] = visit.number(), uuid4().hex

    if not session.read_only():
        st.button(_ADDING, icon=":material/add:", on_click=clicked)


def show(snapshot: Snapshot, task: str, shown: ShownBoard | None) -> None:
    visit_number, click = st.session_state.get(_LAST_CLICK, (None, ""))
    click = click if visit_number == visit.number() else ""
    titles = [title for title in _TABS if title != _ADDING or not session.read_only()]
    # Only a new key makes Streamlit apply the default again. Tracking the open tab would cost a rerun at each switch.
    tabs = st.tabs(titles, default=_ADDING if click else None, key=f"board-tabs-{click}")
    chart_tab, *adding_tab, runs_tab, about_tab = tabs
    with chart_tab:
        _chart_and_comparison(shown)
    with runs_tab:
        if not session.read_only():
            run_admin.show(snapshot.published)
        run_settings.show(snapshot, task)
    for tab in adding_tab:
        with tab:
            upload.show(snapshot.published)
            built_in_models.show(snapshot.published)
            if click:
                components.scroll_here_once(click)
    with about_tab:
        _about(task, shown)


def _chart_and_comparison(shown: ShownBoard | None) -> None:
    if not shown:
        st.caption("There are no scores to draw or compare.")
        return
    left, right = st.columns(2, gap="large")
    with left:
        board_chart.show(shown.board, shown.metric)
    with right:
        comparison.show(shown.board.scope, shown.metric)


def _about(task: str, shown: ShownBoard | None) -> None:
    if shown:
        for paragraph in shown.definitions:
            st.markdown(plain(paragraph), width=_TEXT_PIXELS)
        if shown.hidden_columns:
            st.caption(
                plain(
                    f"These columns are hidden because they are all zero: {', '.join(shown.hidden_columns)}."
                )
            )
    if task == BOXES:
        st.markdown("**Reported in the paper**")
        tables.dataframe_table(reported_figures())
        st.caption(
            "The paper scored 423 targets in all 101 dialogues. Its outputs are not public, so they are not runs."
        )
