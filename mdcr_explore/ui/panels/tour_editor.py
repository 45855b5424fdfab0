"""Editing a stored tour: its stops, their captions and order, and its name."""

from functools import partial

import streamlit as st

from mdcr_explore.store.bookmarks import Bookmark
from mdcr_explore.store.tours import Tour
from mdcr_explore.ui import feedback, session, tables, url
from mdcr_explore.ui.binding import bound_text_input
from mdcr_explore.ui.text import plain


def show(tour: Tour) -> None:
    for number, bookmark in enumerate(session.workspace().bookmarks.in_tour(tour.name), 1):
        _editable_stop(tour, number, bookmark)
    feedback.show_outcome(_stops_place(tour))
    feedback.show_deletions(_stops_place(tour), lambda row: row > len(tour.stops))
    _rename_or_delete(tour)


def _stops_place(tour: Tour) -> str:
    return f"stops-of-{tour.name}"


def _editable_stop(tour: Tour, number: int, bookmark: Bookmark) -> None:
    bookmarks, place = session.workspace().bookmarks, f"stop-{bookmark.id}"

    def remove() -> feedback.Deletion | None:
        removed = bookmarks.take_out_of_tour(tour.name, bookmark.id)
        message = f"Took “{bookmark.caption or f'stop {number}'}” out of this tour."
        return feedback.Deletion(message, lambda: bookmarks.restore(removed), number) if removed else None

    # A removed stop's notice keeps its row, or the next stop would move up under a second click.
    feedback.show_deletions(_stops_place(tour), lambda row: row == number)
    feedback.show_outcome(place)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.html(
            f'<span class="mdcr-links">{tables.link(f"Stop {number}", f"dialogue?{bookmark.view}")}</span>',
            width=64,
        )
        _caption_field(bookmark, place)
        for label, action, disabled in (
            ("Up", partial(bookmarks.move, tour.name, bookmark.id, -1), number == 1),
            ("Down", partial(bookmarks.move, tour.name, bookmark.id, 1), number == len(tour.stops)),
            ("Remove", remove, False),
        ):
            st.button(
                label,
                key=f"{label}-{bookmark.id}-{tour.name}",
                type="tertiary",
                disabled=disabled,
                on_click=feedback.change,
                args=(_stops_place(tour) if action is remove else place, action),
            )


def _caption_field(bookmark: Bookmark, place: str) -> None:
    def save(caption: str) -> None:
        feedback.change(place, lambda: session.workspace().bookmarks.set_caption(bookmark, caption))

    bound_text_input(
        "Caption", f"caption-{bookmark.id}", bookmark.caption, save, label_visibility="collapsed"
    )


def _rename_or_delete(tour: Tour) -> None:
    """Every key holds the tour's name, so that a second click cannot reach the tour that is shown next."""
    bookmarks, field = session.workspace().bookmarks, f"tour-name-{tour.name}"

    def rename() -> None:
        url.write(tour=bookmarks.rename_tour(tour.name, st.session_state[field]))

    def delete() -> feedback.Deletion | None:
        removed = bookmarks.delete_tour(tour.name)
        url.write(tour=None)

        def restore() -> None:
            bookmarks.restore(removed)
            url.write(tour=tour.name)

        return (
            feedback.Deletion(f"Deleted the tour “{tour.name}”. Its bookmarks stay.", restore)
            if removed
            else None
        )

    feedback.show_outcome("tour")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("New name for this tour", key=field)
        st.button("Rename", key=f"rename-{tour.name}", on_click=feedback.change, args=("tour", rename))
        with st.popover("Delete", key=f"confirm-{tour.name}"):
            label = plain(f"Delete the tour “{tour.name}”, keeping its bookmarks")
            st.button(label, key=f"delete-{tour.name}", on_click=feedback.change, args=("tour", delete))
