"""Binds a widget to a value that is kept elsewhere, such as in the URL.

A browser that has not received a change yet sends the old value with its next click. Streamlit treats that as
a choice, even from a widget that is no longer on the page. So a widget whose value was changed by something else is
replaced, and a report counts only if it differs from what that same widget last showed or reported.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypedDict

import streamlit as st

from mdcr_explore.ui import address


class WidgetArguments(TypedDict):
    key: str
    on_change: Callable[[], None]


@dataclass
class _Widget:
    value: object
    replacements: int = 0


def bound(name: str, value: object, on_choice: Callable[[Any], None]) -> WidgetArguments:
    """The arguments that make a widget show `value`, and call `on_choice` with what its user chooses."""
    arguments = _tracked(name, value, on_choice)
    st.session_state[arguments["key"]] = value
    return arguments


def bound_text_input(label: str, name: str, value: str, on_text: Callable[[str], None], **look: Any) -> None:
    """`value` is only the field's default: setting it in every run would undo text entered during that run."""
    st.text_input(label, value, **look, **_tracked(name, value, on_text))


def _tracked(name: str, value: object, on_choice: Callable[[Any], None]) -> WidgetArguments:
    widgets: dict[str, _Widget] = st.session_state.setdefault("bound-widgets", {})
    widget = widgets.setdefault(name, _Widget(value))
    if widget.value != value:
        widget = widgets[name] = _Widget(value, widget.replacements + 1)
    key = f"url-{name}-{widget.replacements}" if widget.replacements else f"url-{name}"

    def reported() -> None:
        # A browser that sends an old value also sends the old URL.
        address.catch_up()
        if (chosen := st.session_state[key]) != widget.value:
            widget.value = chosen
            on_choice(chosen)

    return {"key": key, "on_change": reported}
