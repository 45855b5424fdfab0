"""SQL: a read-only console over the tables."""

import streamlit as st

from mdcr_explore.ui import session
from mdcr_explore.ui.panels import console

snapshot = session.snapshot()

st.title("SQL", anchor=False)
query_column, schema_column = st.columns((3, 1), gap="large")
with schema_column:
    console.schema(snapshot)
with query_column:
    console.results(snapshot, console.editor())
