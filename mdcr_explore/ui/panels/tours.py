"""Choosing a tour, playing it and sharing it."""

from functools import partial

import streamlit as st

from mdcr_explore.reports.tours import find_tour, tour_names, tour_warnings
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tour_files import tour_from_json, tour_to_json
from mdcr_explore.store.tours import Tour
from mdcr_explore.ui import downloads, feedback, session, tables, url, widgets
from mdcr_explore.ui.panels import take_away, tour_editor, tour_offers
from mdcr_explore.ui.text import plain


def show(snapshot: Snapshot) -> None:
    _chosen_tour(snapshot)
    feedback.show_deletions("tour")


def _chosen_tour(snapshot: Snapshot) -> None:
    workspace = session.workspace()
    names = {name: name for name in tour_names(workspace, snapshot)}
    if not names:
        feedback.show_outcome("tour")
        advice = " To choose the stops yourself, bookmark views in the Dialogue or Errors page."
        st.info("There are no tours yet." + advice * (not session.read_only()))
        return
    name = widgets.select("Tour", "tour", names, url.steady_default("tour", names, next(iter(names))))
    tour = find_tour(workspace, snapshot, name)
    for warning in tour_warnings(snapshot, tour):
        st.warning(plain(warning))
    with st.container(key="tour-actions", horizontal=True, vertical_alignment="center"):
        if tour.stops:
            tables.links(tour_offers.play_links(tour.name))
        downloads.download(
            "Share",
            lambda: tour_to_json(tour),
            "tour.json",
            "A small file of views and captions.",
            of=tour.name,
        )
        if any(snapshot.corpus.has_dialogue(stop.dialogue_id) for stop in tour.stops):
            take_away.html_button(snapshot, "Offline HTML", [], tour)
    if session.read_only() or tour.name not in workspace.bookmarks.tour_names():
        _fixed_stops(tour)
    else:
        tour_editor.show(tour)


def add_shared() -> None:
    def add() -> None:
        if file := st.session_state["shared-tour"]:
            name = session.workspace().bookmarks.add_tour(tour_from_json(file.name, file.getvalue()))
            url.write(tour=name)

    st.header("Add a shared tour", anchor=False)
    feedback.show_outcome("shared")
    st.file_uploader(
        "A tour file",
        key="shared-tour",
        on_change=feedback.change,
        args=("shared", add),
        max_upload_size=2,
        label_visibility="collapsed",
    )


def _fixed_stops(tour: Tour) -> None:
    rows = [
        (number, tables.link(stop.caption or stop.dialogue_id, f"dialogue?{stop.view}"))
        for number, stop in enumerate(tour.stops, 1)
    ]
    tables.table(["Stop", "Caption"], rows)
    if not session.read_only():
        feedback.show_outcome("tour")
        copy = partial(session.workspace().bookmarks.add_tour_once, tour)
        st.button("Copy to the workspace, to edit it", on_click=feedback.change, args=("tour", copy))
