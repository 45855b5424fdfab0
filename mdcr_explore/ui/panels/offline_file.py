"""Downloading dialogues or a tour as one HTML file."""

import streamlit as st

from mdcr_explore.corpus.credit import REMINDER
from mdcr_explore.export.html import default_runs, to_html
from mdcr_explore.reports.tours import other_gold_warnings, tour_gold
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tours import Tour
from mdcr_explore.ui import annotated, downloads, session
from mdcr_explore.ui.text import plain


def dialogues(snapshot: Snapshot) -> None:
    if chosen := st.multiselect(
        "Dialogues to put in one HTML file, which opens without a server",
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
    with st.popover("Runs in the file", type="tertiary" if tour else "secondary"):
        ids = st.multiselect(
            "Runs to include, with their raw output"
            + ". The tour's own runs are always included." * bool(tour),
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
            quiet=bool(tour),
        )
    notes = (
        [f"{label} plays without a server.", REMINDER, *other_gold_warnings(tour, coder)]
        if tour
        else [REMINDER]
    )
    st.caption(plain(" ".join(notes)))
