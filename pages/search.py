"""Search: mentions and utterances, each with the turns around it."""

from dataclasses import replace

import streamlit as st

from mdcr_explore.ui import annotated, menu, session
from mdcr_explore.ui.panels import search, search_box, search_facets, search_ideas

snapshot = session.snapshot()

facets_column, results_column = st.columns((1, 3), gap="medium")
with facets_column:
    menu.heading("search")
with results_column:
    query, is_compact, more_menu = search_box.show()
with facets_column:
    facets_place = st.container()
    query = replace(query, annotated_only=annotated.switch(snapshot))
with results_column:
    facets = search_facets.offered(snapshot, query)
    query = replace(query, filters=search_facets.filters_of(facets))
with facets_place:
    search_facets.controls(facets)
with results_column:
    search_ideas.show(snapshot, st.empty())
    search.results(snapshot, query, is_compact, [facet.name for facet in facets], more_menu)
