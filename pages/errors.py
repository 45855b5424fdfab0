"""Errors: from a run's score to its causes."""

import streamlit as st

from mdcr_explore.ui import session, url
from mdcr_explore.ui.panels import case_charts, case_filters, gallery, paper_tables, tour_offers

snapshot = session.snapshot()

query, cases = case_filters.choose(snapshot)
with st.container(horizontal=True, vertical_alignment="center"):
    view = url.segments("View", "view", case_filters.VIEWS, show_label=False)
    if not cases.table.empty:
        tour_offers.of_cases(snapshot, query, cases)

if cases.table.empty:
    st.info("No case passes these filters.")
elif view == "paper":
    paper_tables.show(query, cases)
else:
    # The gallery is filled first, so that it does not wait for the charts.
    charts_column, gallery_column = st.columns((3, 7), gap="medium")
    with gallery_column:
        gallery.show(snapshot, query, cases)
    with charts_column:
        case_charts.VIEWS[view](snapshot, query, cases)
