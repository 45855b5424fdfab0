"""The workspace's bookmarks, and putting them into tours."""

import streamlit as st

from mdcr_explore.errors import MdcrError
from mdcr_explore.store.bookmarks import Bookmark
from mdcr_explore.store.tours import Stop
from mdcr_explore.ui import feedback, session, tables, url


def show(shown_tour: str | None) -> None:
    st.header("Bookmarks", anchor=False)
    saved = {bookmark.id: bookmark for bookmark in session.workspace().bookmarks.all()}
    if not saved:
        st.caption(
            "There are none."
            if session.read_only()
            else "To make your own tour, bookmark views in a dialogue (press B) or on the Errors page."
        )
        feedback.show_outcome("bookmarks")
    else:
        _list(saved)
        if not session.read_only():
            _organise(saved, shown_tour)
    feedback.show_deletions("bookmarks")


def _list(saved: dict[int, Bookmark]) -> None:
    with st.container(height=280 if len(saved) > 4 else "content", border=False):
        rows = [
            [
                tables.with_small(
                    tables.link(_title(bookmark), f"dialogue?{bookmark.view}"), _dialogue_of(bookmark)
                )
            ]
            for bookmark in reversed(saved.values())
        ]
        tables.table(["Newest first"], rows)


def _organise(saved: dict[int, Bookmark], shown_tour: str | None) -> None:
    """The buttons read the fields at the click, and are never disabled, as a click may come just after typing."""
    bookmarks, state = session.workspace().bookmarks, st.session_state
    st.multiselect(
        "Choose bookmarks, in order",
        list(saved),
        format_func=lambda key: f"{key}. {_title(saved[key])}",
        key="chosen-bookmarks",
        placeholder="To add to a tour, or to delete",
    )
    names, tour_key = bookmarks.tour_names(), f"chosen-tour-{shown_tour}"
    with st.container(horizontal=True):
        st.selectbox("A tour", names, names.index(shown_tour) if shown_tour in names else None, key=tour_key)
        st.text_input("Or a new tour's name", key="new-tour")

    def chosen() -> list[int]:
        if not state["chosen-bookmarks"]:
            raise MdcrError("Choose some bookmarks first.")
        return list(state["chosen-bookmarks"])

    def add() -> None:
        ids, tour = chosen(), state["new-tour"].strip() or state[tour_key]
        if not tour:
            raise MdcrError("Choose a tour, or type a name for a new one.")
        bookmarks.add_to_tour(tour, ids)
        state.update({"chosen-bookmarks": [], "new-tour": ""})
        url.write(tour=tour)

    def delete() -> feedback.Deletion | None:
        ids = chosen()
        removed = bookmarks.delete(*ids)
        state["chosen-bookmarks"] = []
        what = f"the bookmark “{_title(saved[ids[0]])}”" if len(ids) == 1 else f"{len(ids)} bookmarks"
        tours = ", ".join(f"“{tour}”" for tour in removed.tours)
        where = (
            f" This also changed {'the tours' if removed.tours[1:] else 'the tour'} {tours}." if tours else ""
        )
        return (
            feedback.Deletion(f"Deleted {what}.{where}", lambda: bookmarks.restore(removed))
            if removed
            else None
        )

    feedback.show_outcome("bookmarks")
    with st.container(horizontal=True):
        st.button("Add to the tour", type="primary", on_click=feedback.change, args=("bookmarks", add))
        st.button("Delete these bookmarks", on_click=feedback.change, args=("bookmarks", delete))


def _title(bookmark: Bookmark) -> str:
    return bookmark.caption or "No caption"


def _dialogue_of(bookmark: Bookmark) -> str:
    return Stop(bookmark.caption, bookmark.view).dialogue_id
