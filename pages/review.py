"""Review: queues to work through, agreement between coders, a coder's own decisions, and sharing them."""

import streamlit as st

from mdcr_explore.errors import FileError
from mdcr_explore.ui import menu, session, widgets
from mdcr_explore.ui.panels import (
    review_agreement,
    review_coder,
    review_decisions,
    review_queues,
    review_share,
)
from mdcr_explore.ui.text import plain

snapshot = session.snapshot()
views = {"queues": "Queues", "agreement": "Agreement"}
if not session.read_only():
    views |= {"decisions": "Your decisions", "share": "Share"}

with st.container(horizontal=True, vertical_alignment="center", gap="large"):
    menu.heading("review")
    view = widgets.segments("View", "view", views, show_label=False)
try:
    coder = review_coder.choose()
    if view == "queues":
        review_queues.show(snapshot, coder)
    elif view == "agreement":
        review_agreement.show(snapshot, coder)
    elif view == "share":
        review_share.show(snapshot, coder)
    else:
        review_decisions.show(snapshot, coder)
except FileError as error:
    st.error(plain(str(error)))
