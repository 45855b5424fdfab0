"""The workspace's bookmarks, and putting them into tours."""

import streamlit as st

from mdcr_explore.store.bookmarks import Bookmark
from mdcr_explore.store.tours import Stop
from mdcr_explore.ui import feedback, session, tables, url


def show() -> None:
    st.subheader("Bookmarks", anchor=False)
    saved = {bookmark.id: bookmark for bookmark in session.workspace().bookmarks.all()}
    if not saved:
        st.caption("Bookmark a view in the Dialogue page or the error gallery, and it appears here.")
        return
    with st.container(height=280 if len(saved) > 6 else "content", border=False):
        rows = [
            (tables.link(_title(bookmark), f"dialogue?{bookmark.view}"), _dialogue_of(bookmark))
            for bookmark in saved.values()
        ]
        tables.table(["Caption", "Dialogue"], rows, {"Dialogue": "tight"})
    if not session.read_only():
        _organise(saved)


def _organise(saved: dict[int, Bookmark]) -> None:
    bookmarks = session.workspace().bookmarks
    chosen = st.multiselect(
        "Choose bookmarks, in order",
        list(saved),
        format_func=lambda key: f"{key}. {_title(saved[key])}",
        key="chosen-bookmarks",
    )
    tour = st.selectbox("A tour, or a new name", bookmarks.tour_names(), index=None, accept_new_options=True)

    def add() -> None:
        bookmarks.add_to_tour(tour or "", chosen)
        st.session_state["chosen-bookmarks"] = []
        url.write(tour=(tour or "").strip())

    def delete() -> None:
        for bookmark_id in chosen:
            bookmarks.delete(bookmark_id)
        st.session_state["chosen-bookmarks"] = []

    with st.container(horizontal=True):
        st.button(
            "Add to the tour",
            type="primary",
            disabled=not (chosen and tour),
            on_click=feedback.change,
            args=(add,),
        )
        st.button("Delete these bookmarks", disabled=not chosen, on_click=feedback.change, args=(delete,))


def _title(bookmark: Bookmark) -> str:
    return bookmark.caption or "No caption"


def _dialogue_of(bookmark: Bookmark) -> str:
    return Stop(bookmark.caption, bookmark.view).dialogue_id
