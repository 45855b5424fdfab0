"""Tours: bookmarks put in order, to play at a talk or take away as a file."""

import streamlit as st

from mdcr_explore.ui import menu, session
from mdcr_explore.ui.panels import bookmarks, take_away, tour_offers, tours

snapshot = session.snapshot()

menu.heading("tours")
tour_column, side_column = st.columns((2, 1), gap="large")
with tour_column:
    tours.show(snapshot)
with side_column:
    bookmarks.show()
    if not session.read_only():
        offer_place = st.container()
        with st.expander("More"):
            tours.add_shared()
            take_away.dialogues(snapshot)
        # Finding the worst cases takes longest, so it comes last.
        with offer_place:
            tour_offers.as_a_first_tour(snapshot)
