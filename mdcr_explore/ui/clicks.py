"""Buttons whose click is handled in the page's own run, with every value typed before it."""

from collections.abc import Mapping
from typing import Any, TypeVar

import streamlit as st

from mdcr_explore.ui import address

_CLICKED = "clicked-button"
Option = TypeVar("Option")


def button(label: str, key: str, **options: Any) -> bool:
    """True from a click until `forget` is called.

    A callback would see the values of the run before, and `st.button` alone loses a click if its run is cut short.
    """

    def clicked() -> None:
        address.catch_up()
        st.session_state[_CLICKED] = key

    st.button(label, key=key, on_click=clicked, **options)
    return st.session_state.get(_CLICKED) == key


def menu(label: str, options: Mapping[str, Option], key: str, **look: Any) -> Option | None:
    """A button that opens a menu of `options`' keys. Returns the chosen value until `forget` is called."""

    def chosen() -> None:
        address.catch_up()
        st.session_state[_CLICKED] = key, st.session_state[key]

    st.menu_button(label, list(options), key=key, on_click=chosen, **look)
    clicked = st.session_state.get(_CLICKED)
    return next((value for name, value in options.items() if clicked == (key, name)), None)


def forget() -> None:
    st.session_state.pop(_CLICKED, None)
