"""Playing, ordering and sharing one tour."""

from functools import partial

import streamlit as st

from mdcr_explore.reports.tours import find_tour, tour_names, tour_warnings
from mdcr_explore.store.bookmarks import Bookmark
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tours import Tour, tour_from_json, tour_to_json
from mdcr_explore.ui import feedback, session, tables, url
from mdcr_explore.ui.panels import take_away
from mdcr_explore.ui.text import count_of, plain


def show(snapshot: Snapshot) -> None:
    workspace = session.workspace()
    names = tour_names(workspace, snapshot)
    if not names:
        st.info(
            "There are no tours yet. Bookmark views in the Dialogue or Errors page, and put them in a tour here."
        )
        return
    tour = find_tour(
        workspace, snapshot, url.select("Tour", "tour", {name: name for name in names}, names[0])
    )
    absent = [stop for stop in tour.stops if not snapshot.corpus.has_dialogue(stop.dialogue_id)]
    if absent:
        st.warning(
            plain(
                f"This corpus lacks the dialogues of {count_of(len(absent), 'stop')}, such as {absent[0].dialogue_id}."
            )
        )
    for warning in tour_warnings(snapshot, tour):
        st.warning(plain(warning))
    with st.container(horizontal=True, vertical_alignment="center"):
        if tour.stops:
            tables.links([tables.link("▶ Play the tour", url.href("dialogue", tour=tour.name, present=1))])
        feedback.download(
            "Share", lambda: tour_to_json(tour), "tour.json", "A small file of views and captions."
        )
        if tour.stops and not absent:
            take_away.html_button(snapshot, "Offline HTML", [], tour)
    if session.read_only() or tour.name not in workspace.bookmarks.tour_names():
        _fixed_stops(tour)
    else:
        for number, bookmark in enumerate(workspace.bookmarks.in_tour(tour.name), 1):
            _editable_stop(tour, number, bookmark)
        _rename_or_delete(tour)


def add_shared() -> None:
    def add() -> None:
        if file := st.session_state["shared-tour"]:
            name = session.workspace().bookmarks.add_tour(tour_from_json(file.name, file.getvalue()))
            url.write(tour=name)

    st.subheader("Add a shared tour", anchor=False)
    st.file_uploader(
        "A tour file",
        key="shared-tour",
        on_change=feedback.change,
        args=(add,),
        max_upload_size=2,
        label_visibility="collapsed",
    )


def _fixed_stops(tour: Tour) -> None:
    rows = [
        (number, tables.link(stop.caption or stop.dialogue_id, f"dialogue?{stop.view}"), stop.dialogue_id)
        for number, stop in enumerate(tour.stops, 1)
    ]
    tables.table(["Stop", "Caption", "Dialogue"], rows, {"Dialogue": "tight"})
    if not session.read_only():
        copy = partial(session.workspace().bookmarks.add_tour, tour)
        st.button("Copy to the workspace, to edit it", on_click=feedback.change, args=(copy,))


def _editable_stop(tour: Tour, number: int, bookmark: Bookmark) -> None:
    bookmarks = session.workspace().bookmarks
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        st.html(
            f'<span class="mdcr-links">{tables.link(f"Stop {number}", f"dialogue?{bookmark.view}")}</span>',
            width=64,
        )
        _caption_field(bookmark)
        for label, action, disabled in (
            ("Up", partial(bookmarks.move, tour.name, bookmark.id, -1), number == 1),
            ("Down", partial(bookmarks.move, tour.name, bookmark.id, 1), number == len(tour.stops)),
            ("Remove", partial(bookmarks.take_out_of_tour, tour.name, bookmark.id), False),
        ):
            st.button(
                label,
                key=f"{label}-{bookmark.id}",
                disabled=disabled,
                on_click=feedback.change,
                args=(action,),
            )


def _caption_field(bookmark: Bookmark) -> None:
    key = f"caption-{bookmark.id}"
    st.session_state[key] = bookmark.caption
    save = (lambda: session.workspace().bookmarks.set_caption(bookmark, st.session_state[key]),)
    st.text_input("Caption", key=key, on_change=feedback.change, args=save, label_visibility="collapsed")


def _rename_or_delete(tour: Tour) -> None:
    bookmarks = session.workspace().bookmarks

    def rename() -> None:
        url.write(tour=bookmarks.rename_tour(tour.name, st.session_state["tour-name"]))

    def delete() -> None:
        bookmarks.delete_tour(tour.name)
        url.write(tour=None)

    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("New name for this tour", key="tour-name")
        st.button("Rename", on_click=feedback.change, args=(rename,))
        with st.popover("Delete"):
            st.button("Delete the tour, keeping its bookmarks", on_click=feedback.change, args=(delete,))
