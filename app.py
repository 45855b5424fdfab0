"""Starts the explorer: `streamlit run app.py`."""

import streamlit as st
from streamlit import net_util

from mdcr_explore.ui import shell
from mdcr_explore.ui.routes import ROUTES

# When a page of another origin knocks, Streamlit asks an outside host for this machine's address.
net_util.get_external_ip = lambda: None  # type: ignore[assignment]


def main() -> None:
    shell.show_app()


app = st.App(main, routes=ROUTES)
