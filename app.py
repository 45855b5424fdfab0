"""Starts the explorer: `streamlit run app.py`."""

import streamlit as st
from mdcr_explore.ui.routes import ROUTES

from mdcr_explore.ui import shell


def main() -> None:
    shell.show_app()


app = st.App(main, routes=ROUTES)
