"""Search: keyword in context, over mentions and utterances."""

import streamlit as st

from mdcr_explore.ui import session
from mdcr_explore.ui.panels import search

snapshot = session.snapshot()

st.title("Search", anchor=False)
facets_column, results_column = st.columns((1, 4), gap="large")
with results_column:
    query = search.query_box(snapshot)
with facets_column:
    query = search.facets(snapshot, query)
with results_column:
    search.results(snapshot, query)
