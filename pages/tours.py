"""Tours: bookmarks put in order, to play at a talk or download as a file."""

import streamlit as st

from mdcr_explore.ui import menu, session
from mdcr_explore.ui.panels import bookmarks, offline_file, tour_offers, tours

snapshot = session.snapshot()

menu.heading("tours")
tour_column, side_column = st.columns((2, 1), gap="large")
with tour_column:
    shown_tour = tours.show(snapshot)
with side_column:
    bookmarks.show(shown_tour)
    if not session.read_only():
        offer_place = st.container()
        with st.expander("Add a shared tour"):
            tours.add_shared()
        with st.expander("Download dialogues"):
            offline_file.dialogues(snapshot)
        # Finding the worst cases takes longest, so it comes last.
        with offer_place:
            tour_offers.as_a_first_tour(snapshot)
