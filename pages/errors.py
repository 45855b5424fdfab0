"""Errors: from a run's score to its causes."""

import streamlit as st

from mdcr_explore.reports.case_selection import select_cases
from mdcr_explore.ui import charts, gold_choice, session, widgets
from mdcr_explore.ui.panels import (
    case_charts,
    case_filters,
    case_headline,
    case_options,
    gallery,
    link_charts,
    other_links,
    paper_tables,
    saved_filters,
    tour_offers,
)

snapshot = gold_choice.snapshot()

query, more_menu = case_filters.choose(snapshot)
of_links = query.run in snapshot.link_runs
if of_links and not snapshot.corpus.annotated_ids:
    st.info("No dialogue of this corpus is annotated, so there is no gold to score links against.")
    st.stop()
cases = select_cases(session.workspace(), snapshot, query)
card_options = case_options.card_options(snapshot, query.run)

with st.container(horizontal=True, vertical_alignment="center", wrap=False):
    with st.container():
        headline = case_headline.of_links if of_links else case_headline.of_boxes
        headline(snapshot, query, cases, case_options.in_words(query, card_options))
        gold_choice.note(snapshot)
    saving_menu = saved_filters.menu()
with st.container(horizontal=True, vertical_alignment="center"):
    view = widgets.segments("View", "view", case_filters.views_of(snapshot, query.run), show_label=False)
    with st.container(horizontal=True, vertical_alignment="center"):
        if not cases.table.empty and view != "links":
            tour_offers.of_cases(snapshot, query, cases)
        else:
            st.space("stretch")
    pager_place = st.container(width="content")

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
        gallery.show(snapshot, query, cases, card_options, pager_place)
    with charts_column, charts.about(*case_headline.notes_for_files(snapshot, query)):
        (link_charts if of_links else case_charts).VIEWS[view](snapshot, query, cases)

with more_menu:
    case_options.show(snapshot, query, card_options)
with saving_menu:
    saved_filters.show(snapshot, query)
