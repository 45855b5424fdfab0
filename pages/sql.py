"""SQL: a read-only console over the tables."""

import streamlit as st

from mdcr_explore.ui import gold_choice, menu
from mdcr_explore.ui.panels import console

snapshot = gold_choice.snapshot()

menu.heading("sql")
query_column, schema_column = st.columns((3, 1), gap="large")
with schema_column:
    gold_choice.choose(snapshot)
    console.schema(snapshot)
with query_column:
    query = console.editor()
    gold_choice.note(snapshot)
    console.results(snapshot, query)
