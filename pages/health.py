"""Data health: what is wrong in the source files, and where."""

import streamlit as st

from mdcr_explore.ui import annotated, menu, session
from mdcr_explore.ui.panels import health

snapshot = session.snapshot()

with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
    menu.heading("health")
    annotated_only = annotated.switch(snapshot)
health.problems_by_kind(snapshot, annotated_only)
health.provenance(snapshot)
