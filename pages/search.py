"""Search: mentions and utterances, each with the turns round it."""

from dataclasses import replace

import streamlit as st

from mdcr_explore.ui import menu, session
from mdcr_explore.ui.panels import search, search_facets

snapshot = session.snapshot()

facets_column, results_column = st.columns((1, 3), gap="medium")
with facets_column:
    menu.heading("search")
with results_column:
    query, is_compact = search.query_box(snapshot)
    facets = search_facets.offered(snapshot, query)
    query = replace(query, filters=search_facets.filters_of(facets))
    search.results(snapshot, query, is_compact, [facet.name for facet in facets])
with facets_column:
    search_facets.controls(facets)
