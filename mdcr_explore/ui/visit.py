"""What a tab remembers from one rerun of its page to the next."""

import threading
from contextlib import AbstractContextManager
from typing import Any

import streamlit as st

_PAGE = "visit-page"
_MEMORY = "visit-memory"
_CLICKED = "visit-clicked"
_ACTED = "visit-acted"
_LOCK = "visit-lock"
_URLS = "visit-urls"


def begin_run(page: str) -> None:
    # A double click starts a second run while the first is still making its change, which the second must see.
    with changing():
        pass
    if not st.session_state.pop(_ACTED, False):
        st.session_state.pop(_URLS, None)
    st.session_state[_PAGE] = page
    if page != "dialogue":
        memory()


def changing() -> AbstractContextManager[object]:
    """The lock under which this tab changes the workspace."""
    lock: AbstractContextManager[object] = st.session_state.setdefault(_LOCK, threading.RLock())
    return lock


def end_run() -> None:
    """A click on a button that this run did not show must not fire later."""
    forget_click()


def page() -> str:
    return str(st.session_state.get(_PAGE, ""))


def memory() -> dict[str, Any]:
    """Lasts until another page is opened. A look at the viewer does not count."""
    owner, kept = st.session_state.get(_MEMORY, (None, {}))
    if owner != page():
        st.session_state[_MEMORY] = page(), (kept := {})
    return kept  # type: ignore[no-any-return]


def button(label: str, key: str, **options: Any) -> bool:
    """True once for each click, in a run that has every value typed before it.

    A callback would see the values of the run before, and `st.button` alone loses a click if its run is cut short.
    """

    def clicked() -> None:
        catch_up()
        st.session_state[_CLICKED] = key

    st.button(label, key=key, on_click=clicked, **options)
    return st.session_state.get(_CLICKED) == key


def forget_click() -> None:
    st.session_state.pop(_CLICKED, None)


def parameters() -> dict[str, list[str]]:
    return {name: st.query_params.get_all(name) for name in st.query_params}


def catch_up() -> None:
    """A click just after typing can arrive with the URL from before the text was written to it."""
    st.session_state[_ACTED] = True
    *earlier, latest = st.session_state.get(_URLS) or [parameters()]
    if parameters() in earlier and parameters() != latest:
        st.query_params.from_dict(latest)
    elif parameters() != latest:
        st.session_state.pop(_URLS)


def set_parameters(new: dict[str, Any]) -> None:
    urls = st.session_state.get(_URLS) or [parameters()]
    st.query_params.from_dict(new)
    st.session_state[_URLS] = [*urls[-3:], parameters()]
