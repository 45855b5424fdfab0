"""Buttons whose click is handled in the page's own run, with every value typed before it."""

from typing import Any

import streamlit as st

from mdcr_explore.ui import address

_CLICKED = "clicked-button"


def button(label: str, key: str, **options: Any) -> bool:
    """True from a click until `forget` is called.

    A callback would see the values of the run before, and `st.button` alone loses a click if its run is cut short.
    """

    def clicked() -> None:
        address.catch_up()
        st.session_state[_CLICKED] = key

    st.button(label, key=key, on_click=clicked, **options)
    return st.session_state.get(_CLICKED) == key


def forget() -> None:
    st.session_state.pop(_CLICKED, None)
