"""Dialogues or a tour as one HTML file."""

import streamlit as st

from mdcr_explore.corpus.origin import REMINDER
from mdcr_explore.export.html import default_runs, to_html
from mdcr_explore.reports.tours import other_gold_warnings, tour_gold
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tours import Tour
from mdcr_explore.ui import annotated, downloads, session
from mdcr_explore.ui.text import plain


def dialogues(snapshot: Snapshot) -> None:
    st.header("Take dialogues away", anchor=False)
    if chosen := st.multiselect(
        "One HTML file with the viewer, which needs no server",
        snapshot.corpus.dialogue_ids,
        format_func=lambda name: annotated.dialogue_option(snapshot, name),
        # Ids are mostly digits, so a fuzzy match would find hundreds.
        filter_mode="contains",
    ):
        html_button(snapshot, "Download HTML", chosen, None)


def html_button(snapshot: Snapshot, label: str, dialogue_ids: list[str], tour: Tour | None) -> None:
    if session.read_only():
        return
    name = "tour.html" if tour else "dialogues.html"
    names = {info.id: run for run, info in snapshot.runs.items()}
    button_place = st.container(width="content")
    with st.popover("Runs in the file"):
        ids = st.multiselect(
            "With their raw output" + ". The tour's own runs always go in" * bool(tour),
            list(names),
            default_runs(snapshot),
            format_func=names.__getitem__,
            key=f"runs-in-{name}",
        )
    runs = [names[run_id] for run_id in ids]
    coder = tour_gold(session.workspace(), tour) if tour else None
    if coder:
        snapshot = session.snapshot(gold=coder)
    with button_place:
        downloads.download(
            label,
            lambda: to_html(snapshot, dialogue_ids, runs=runs, tour=tour),
            name,
            of=tour.name if tour else "",
        )
    st.caption(plain(" ".join([REMINDER, *(other_gold_warnings(tour, coder) if tour else [])])))
