"""The tab's query parameters as the server last wrote them, even if the browser has not received them yet."""

from typing import Any

import streamlit as st

_ACTED = "address-acted"
_RECENT = "address-recent"


def begin_run() -> None:
    """Trusts the browser's URL if this run was started by Back or a link, and not by a widget."""
    if not st.session_state.pop(_ACTED, False):
        st.session_state.pop(_RECENT, None)


def parameters() -> dict[str, list[str]]:
    return {name: st.query_params.get_all(name) for name in st.query_params}


def catch_up() -> None:
    """Restores the latest URL if the browser sent an older one, as it does for a click just after typing."""
    st.session_state[_ACTED] = True
    *earlier, latest = st.session_state.get(_RECENT) or [parameters()]
    if parameters() in earlier and parameters() != latest:
        st.query_params.from_dict(latest)
    elif parameters() != latest:
        st.session_state.pop(_RECENT)


def set_parameters(new: dict[str, Any]) -> None:
    urls = st.session_state.get(_RECENT) or [parameters()]
    st.query_params.from_dict(new)
    st.session_state[_RECENT] = [*urls[-3:], parameters()]
