"""Dialogues or a tour as one HTML file."""

import streamlit as st

from mdcr_explore.export.html import REMINDER, to_html
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tours import Tour
from mdcr_explore.ui import feedback, session
from mdcr_explore.ui.text import plain


def dialogues(snapshot: Snapshot) -> None:
    st.subheader("Take dialogues away", anchor=False)
    if chosen := st.multiselect(
        "One HTML file with the viewer, which needs no server", snapshot.dialogue_ids
    ):
        html_button(snapshot, "Download HTML", chosen, None)


def html_button(snapshot: Snapshot, label: str, dialogue_ids: list[str], tour: Tour | None) -> None:
    name = "tour.html" if tour else "dialogues.html"
    feedback.download(label, lambda: to_html(snapshot, dialogue_ids, tour=tour), name)
    if not session.read_only():
        st.caption(plain(REMINDER))
