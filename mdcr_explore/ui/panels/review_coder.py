"""Who is reviewing. The URL's `coder` says."""

import streamlit as st

from mdcr_explore.errors import MdcrError
from mdcr_explore.store.decisions import checked_coder
from mdcr_explore.ui import session, tables, url
from mdcr_explore.ui.text import plain

CODER = "coder"


def choose() -> str | None:
    """None until there is a usable name."""
    known = session.workspace().decisions.coders()
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium", key="review-coder"):
        if session.read_only():
            name = st.query_params.get(CODER, known[0] if known else "").strip()
        else:
            with st.container(width=260):
                name = url.text("Your name", CODER, "Decisions are saved under it").strip()
        if known:
            here = url.current()
            names = [
                each if each == name else tables.link(each, url.href("review", here, coder=each))
                for each in known
            ]
            st.html(f'<p class="mdcr-coders">Coders here: {tables.joined(names, " · ")}</p>')
    try:
        return checked_coder(name) if name else None
    except MdcrError as error:
        st.error(plain(str(error)))
        return None
