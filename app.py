"""Starts the explorer: `streamlit run app.py`."""

import streamlit as st

from mdcr_explore.ui import server


def main() -> None:
    # Imported here, so that the server can answer the browser before the app has loaded.
    from mdcr_explore.ui import shell

    shell.show_app()


app = st.App(main, routes=server.routes(), lifespan=server.lifespan)
