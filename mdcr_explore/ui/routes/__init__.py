"""The HTTP routes through which the viewer and the cards reach the workspace, with no Streamlit rerun."""

from mdcr_explore.ui.routes import assets, downloads, example, files, hits, reading, reviewing, sent, writing

ROUTES = [
    *assets.ROUTES,
    *reading.ROUTES,
    *writing.ROUTES,
    *reviewing.ROUTES,
    *downloads.ROUTES,
    *example.ROUTES,
    *files.ROUTES,
    *hits.ROUTES,
    *sent.ROUTES,
]
