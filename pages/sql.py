"""SQL: a read-only console over the tables."""

import streamlit as st

from mdcr_explore.ui import gold_choice, menu
from mdcr_explore.ui.panels import console

snapshot = gold_choice.snapshot()

query_column, schema_column = st.columns((3, 1), gap="large")
with query_column:
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
        menu.heading("sql")
        console.examples()
    query = console.editor()
with schema_column:
    gold_choice.choose(snapshot)
    console.schema(snapshot)
with query_column:
    gold_choice.note(snapshot)
    console.results(snapshot, query)
