"""Overview: what this is, where to start, examples, and what the corpus holds."""

import streamlit as st

from mdcr_explore.ui import annotated, corpus_actions, session
from mdcr_explore.ui.panels import overview, overview_counts

snapshot = session.snapshot()

corpus_actions.offer_discourse(snapshot)
places = overview.introduction(snapshot)
with st.container(key="corpus-heading", horizontal=True, vertical_alignment="center", gap="large"):
    st.header("What the corpus holds", anchor=False, width="content")
    annotated_only = annotated.switch(snapshot, mdcr_only=True)
overview_counts.distributions(snapshot, annotated_only)
# Picking examples takes longest, so the text and the charts are sent before it.
overview.fill_with_examples(snapshot, places)
overview_counts.table_1(snapshot, annotated_only)
overview.credit(snapshot)
