"""The leaderboard's chart."""

import streamlit as st

from mdcr_explore.errors import MdcrError
from mdcr_explore.export.board_figure import board_chart
from mdcr_explore.reports.metrics import CONCRETE, TITLES
from mdcr_explore.reports.task_board import Board
from mdcr_explore.ui import charts, widgets
from mdcr_explore.ui.text import plain


def show(board: Board, default: str) -> None:
    titles = {name: title for name, title in TITLES[board.scope.task].items() if name != CONCRETE}
    with st.container(width=260):
        metric = widgets.select("Metric drawn", "draw", titles, default)
    try:
        chart = board_chart(board, metric)
    except MdcrError as error:
        st.caption(plain(str(error)))
        return
    with charts.about(*chart.key, *chart.notes):
        charts.show(chart.figure, "leaderboard", chart.title)
    st.caption(plain(" ".join(chart.key)))
