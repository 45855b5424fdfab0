"""Runs: the leaderboards, comparisons, and bringing predictions in."""

import streamlit as st

from mdcr_explore.runs.run import BOXES, LINKS
from mdcr_explore.ui import gold_choice, menu, session, task_choice
from mdcr_explore.ui.panels import leaderboard, link_leaderboard, run_admin, run_settings, upload
from mdcr_explore.ui.text import plain

snapshot = gold_choice.snapshot()

with st.container(horizontal=True, vertical_alignment="center", gap="large"):
    menu.heading("runs")
    task = task_choice.choose()
    st.space("stretch")
    with st.container(width=260):
        gold_choice.choose(snapshot)
for message in snapshot.damaged_runs:
    st.error(plain(message))
# Whatever the board holds, the forms below keep their place, and so their state.
with st.container():
    (link_leaderboard if task == LINKS else leaderboard).show(snapshot)
    run_settings.show(snapshot, task)
if not session.read_only():
    upload.show(snapshot.published)
    run_admin.show(snapshot.published)
if task == BOXES:
    leaderboard.reported_figures()
