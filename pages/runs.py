"""Runs: the leaderboard, and bringing predictions in."""

import streamlit as st

from mdcr_explore.ui import session
from mdcr_explore.ui.panels import leaderboard, run_admin, upload

snapshot = session.snapshot()

st.title("Runs", anchor=False)
leaderboard.show(snapshot)
if not session.read_only():
    upload.show(snapshot)
    run_admin.show(snapshot)
leaderboard.reported_figures()
