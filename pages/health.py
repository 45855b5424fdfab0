"""Data health: what is wrong in the source files, and where."""

import streamlit as st

from mdcr_explore.ui import annotated, menu, session
from mdcr_explore.ui.panels import health

snapshot = session.snapshot()

menu.heading("health")
st.caption("Nothing here is corrected: runs are scored against gold as it was published.")
health.problems_by_kind(snapshot, annotated.switch(snapshot))
health.provenance(snapshot)
