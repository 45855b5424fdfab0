"""The name of the coder who is reviewing, which is kept in the URL's `coder`."""

import streamlit as st

from mdcr_explore.errors import MdcrError
from mdcr_explore.store.decisions import checked_coder
from mdcr_explore.ui import components, session, tables, url, visit
from mdcr_explore.ui.binding import bound_text_input
from mdcr_explore.ui.text import plain

CODER = "coder"
_REMEMBERED = "coder-remembered"


def choose() -> str | None:
    """Returns the coder's name, or None until a valid one is given."""
    known = session.workspace().decisions.coders()
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        name = _coder_on_show(known) if session.read_only() else _typed_name()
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


def _coder_on_show(known: list[str]) -> str:
    """The coder whose progress a read-only server shows."""
    return st.query_params.get(CODER, known[0] if known else "").strip()


def _typed_name() -> str:
    """The menu's link names no coder, so the page then opens with the name that this tab last used."""
    memory, on_entry = visit.memory(), f"coder-{visit.number()}"
    stated = st.query_params.get(CODER, "")
    memory.setdefault(on_entry, "" if stated else st.session_state.get(_REMEMBERED, ""))
    name: str = stated or memory[on_entry]
    st.session_state[_REMEMBERED] = name

    def changed(typed: str) -> None:
        memory[on_entry] = ""
        url.write(coder=typed)

    bound_text_input("Your name", CODER, name, changed, placeholder="Type it before you start", width=260)
    if name and not stated:
        components.add_to_the_url(CODER, name)
    return name.strip()
