"""What a tab remembers of the page that it is on."""

from typing import Any

import streamlit as st

_PAGE = "visit-page"
_NUMBER = "visit-number"
_MEMORY = "visit-memory"


def begin_run(path: str) -> None:
    if st.session_state.get(_PAGE) != path:
        st.session_state.update({_PAGE: path, _NUMBER: number() + 1})
    if path != "dialogue":
        memory()


def page() -> str:
    return str(st.session_state.get(_PAGE, ""))


def number() -> int:
    """Goes up with every change of page."""
    return int(st.session_state.get(_NUMBER, 0))


def memory() -> dict[str, Any]:
    """A dictionary that is cleared when another page is opened, unless that page is Dialogue."""
    kept: dict[str, Any]
    owner, kept = st.session_state.get(_MEMORY, (None, {}))
    if owner != page():
        st.session_state[_MEMORY] = page(), (kept := {})
    return kept
