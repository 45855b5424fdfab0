"""Choosing a tour, playing it and sharing it."""

from functools import partial

import streamlit as st

from mdcr_explore import limits
from mdcr_explore.reports.tours import find_tour, tour_names, tour_warnings
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tour_files import tour_from_json, tour_to_json
from mdcr_explore.store.tours import Tour
from mdcr_explore.ui import downloads, feedback, session, tables, url, widgets
from mdcr_explore.ui.panels import offline_file, tour_editor, tour_offers
from mdcr_explore.ui.text import plain


def show(snapshot: Snapshot) -> str | None:
    """Returns the name of the tour that is shown."""
    name = _chosen_tour(snapshot)
    feedback.show_deletions("tour")
    return name


def _chosen_tour(snapshot: Snapshot) -> str | None:
    workspace = session.workspace()
    names = {name: name for name in tour_names(workspace, snapshot)}
    if not names:
        feedback.show_outcome("tour")
        advice = " To choose the stops yourself, bookmark views in the Dialogue or Errors page."
        st.info("There are no tours yet." + advice * (not session.read_only()))
        return None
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
            "A small file of views and captions, which others can add on their Tours page.",
            of=tour.name,
            quiet=True,
        )
        if any(snapshot.corpus.has_dialogue(stop.dialogue_id) for stop in tour.stops):
            offline_file.html_button(snapshot, "Offline HTML", [], tour)
    if session.read_only() or tour.name not in workspace.bookmarks.tour_names():
        _fixed_stops(tour)
    else:
        tour_editor.show(tour)
    return name


def add_shared() -> None:
    def add() -> None:
        if file := st.session_state["shared-tour"]:
            name = session.workspace().bookmarks.add_tour(tour_from_json(file.name, file.getvalue()))
            url.write(tour=name)

    feedback.show_outcome("shared")
    st.file_uploader(
        "A file made with Share",
        key="shared-tour",
        on_change=feedback.change,
        args=("shared", add),
        max_upload_size=limits.SMALL_FILE_BYTES // limits.MEGABYTE,
    )


def _fixed_stops(tour: Tour) -> None:
    rows = [
        (tables.link(f"Stop {number}", f"dialogue?{stop.view}"), stop.caption or stop.dialogue_id)
        for number, stop in enumerate(tour.stops, 1)
    ]
    tables.table(["Stop", "Caption"], rows, {"Stop": "tight"})
    if not session.read_only():
        feedback.show_outcome("tour")
        copy = partial(session.workspace().bookmarks.add_tour_once, tour)
        st.button("Copy to the workspace, to edit it", on_click=feedback.change, args=("tour", copy))
