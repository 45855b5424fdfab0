"""Tours: bookmarks put in order, to play at a talk or take away as a file."""

import streamlit as st

from mdcr_explore.ui import menu, session
from mdcr_explore.ui.panels import bookmarks, take_away, tours

snapshot = session.snapshot()

menu.heading("tours")
tour_column, bookmarks_column = st.columns((3, 2), gap="large")
with tour_column:
    tours.show(snapshot)
with bookmarks_column:
    bookmarks.show()
    if not session.read_only():
        tours.add_shared()
        take_away.dialogues(snapshot)
