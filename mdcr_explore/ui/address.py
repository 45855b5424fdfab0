"""The tab's query parameters, as the server last wrote them, even if the browser has yet to hear."""

from typing import Any

import streamlit as st

_ACTED = "address-acted"
_RECENT = "address-recent"


def begin_run() -> None:
    """A run that no widget began, as by Back or a link, takes the browser's URL as it is."""
    if not st.session_state.pop(_ACTED, False):
        st.session_state.pop(_RECENT, None)


def parameters() -> dict[str, list[str]]:
    return {name: st.query_params.get_all(name) for name in st.query_params}


def catch_up() -> None:
    """A click just after typing can arrive with the URL from before the text was written to it."""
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
