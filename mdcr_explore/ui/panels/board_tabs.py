"""The tabs under a leaderboard. They are the same whatever it holds, so that their forms keep their state."""

from typing import NamedTuple

import streamlit as st

from mdcr_explore.export.leaderboard import reported_figures
from mdcr_explore.reports.task_board import Board
from mdcr_explore.runs.run import BOXES
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import session, tables
from mdcr_explore.ui.panels import board_chart, built_in_models, comparison, run_admin, run_settings, upload
from mdcr_explore.ui.text import plain

_TEXT_PIXELS = 760
_ADDING = "Add a run"
_TABS = ("Chart and comparison", _ADDING, "Your runs", "About the figures")


class ShownBoard(NamedTuple):
    board: Board
    metric: str
    """The one that is drawn and compared, unless the URL names another."""
    definitions: list[str]
    hidden_columns: list[str]


def show(snapshot: Snapshot, task: str, shown: ShownBoard | None) -> None:
    titles = [title for title in _TABS if title != _ADDING or not session.read_only()]
    chart_tab, *adding_tab, runs_tab, about_tab = st.tabs(titles)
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
            st.caption(plain(f"Hidden, as they are all zero: {', '.join(shown.hidden_columns)}."))
    if task == BOXES:
        st.markdown("**Reported in the paper**")
        tables.dataframe_table(reported_figures())
        st.caption("On 423 targets of all 101 dialogues. The outputs are not public, so these are not runs.")
