"""Long lists, a page at a time. The URL's `page` holds the page's number."""

import math

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.ui import url
from mdcr_explore.ui.binding import bound

_PAGES_NAMED = 7
_PAGER_BUTTON_PIXELS = 40


def page_offset(page_size: int, total: int = 10**9) -> int:
    value = st.query_params.get(url.PAGE, "1")
    if not (
        value.isascii()
        and value.isdigit()
        and len(value) < 8
        and 0 <= (int(value) - 1) * page_size < max(total, 1)
    ):
        url.reject(url.PAGE, value)
        return 0
    return (int(value) - 1) * page_size


def pager(total: int, offset: int, page_size: int, place: str = "top") -> None:
    """A click scrolls to the top pager, which the viewer's `entries/navigation.js` finds by its key."""
    if total > page_size:
        pages = math.ceil(total / page_size)
        # With room for fewer than five pages, the widget hides some even of two.
        width = _PAGER_BUTTON_PIXELS * (min(max(pages, 5), _PAGES_NAMED) + 2)
        st.pagination(
            pages,
            max_visible_pages=_PAGES_NAMED,
            width=width,
            **bound(f"{url.PAGE}-{place}", offset // page_size + 1, lambda page: url.write(page=str(page))),
        )


def header(title: str, total: int, page_size: int) -> tuple[slice, DeltaGenerator]:
    """Shows a list's title and pager. Returns the slice of the current page, and the row, for any buttons."""
    offset = page_offset(page_size, total)
    with (row := st.container(horizontal=True, vertical_alignment="center")):
        st.markdown(f"**{title}**", width="stretch")
        pager(total, offset, page_size)
    return slice(offset, offset + page_size), row
