"""Errors: from a run's score to its causes."""

import streamlit as st

from mdcr_explore.ui import charts, gold_choice, url
from mdcr_explore.ui.panels import (
    case_charts,
    case_filters,
    case_headline,
    gallery,
    link_charts,
    other_links,
    paper_tables,
    saved_filters,
    tour_offers,
)

snapshot = gold_choice.snapshot()

query, cases, more_menu = case_filters.choose(snapshot)
of_links = query.run in snapshot.link_runs
if of_links and not snapshot.corpus.annotated_ids:
    st.info("No dialogue of this corpus is annotated, so there is no gold to score links against.")
    st.stop()

with st.container():
    (case_headline.of_links if of_links else case_headline.of_boxes)(snapshot, query, cases)
    gold_choice.note(snapshot)
with st.container(horizontal=True, vertical_alignment="center"):
    view = url.segments("View", "view", case_filters.views_of(snapshot, query.run), show_label=False)
    # With or without the offer, the menu after it keeps its place, so that a click on it is not lost.
    with st.container(horizontal=True, vertical_alignment="center"):
        if not cases.table.empty and view != "links":
            tour_offers.of_cases(snapshot, query, cases)
        else:
            st.space("stretch")
    saving_place = st.container(width="content")

if view == "links":
    other_links.show(snapshot, query)
elif cases.table.empty and not of_links:
    gallery.show_none(query)
elif view == "paper":
    paper_tables.show(snapshot, query, cases)
else:
    # The gallery is filled first, so that it waits for nothing else.
    charts_column, gallery_column = st.columns((3, 7), gap="medium")
    with gallery_column:
        gallery.show(snapshot, query, cases)
    with charts_column, charts.about(*case_headline.notes_for_files(snapshot, query)):
        (link_charts if of_links else case_charts).VIEWS[view](snapshot, query, cases)

with more_menu:
    case_filters.more_options(snapshot, query)
with saving_place:
    saved_filters.show(snapshot, query)
