"""Runs: the leaderboards, comparisons, and bringing predictions in."""

import streamlit as st

from mdcr_explore.runs.run import LINKS
from mdcr_explore.ui import gold_choice, menu, task_choice
from mdcr_explore.ui.panels import board_tabs, leaderboard, link_leaderboard
from mdcr_explore.ui.text import plain

snapshot = gold_choice.snapshot()

with st.container(horizontal=True, vertical_alignment="center", gap="large"):
    menu.heading("runs")
    task = task_choice.choose()
    st.space("stretch")
    with st.container(width=260):
        gold_choice.choose(snapshot)
    board_tabs.add_button()
for message in snapshot.damaged_runs:
    st.error(plain(message))
# With the board in one container, the tabs keep their position in the page and so their state.
with st.container():
    shown = (link_leaderboard if task == LINKS else leaderboard).show(snapshot)
board_tabs.show(snapshot, task, shown)
