"""Widgets whose value is kept in the URL, so that a link opens the same view and Back works."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.ui import url
from mdcr_explore.ui.binding import bound, bound_text_input


def select(
    label: str,
    name: str,
    options: Mapping[str, str],
    default: str,
    resets: Sequence[str] = (),
    also: Callable[[str], Mapping[str, url.Value]] = lambda _: {},
) -> str:
    """`also` gives the other parameters that must change with a new choice."""
    value = url.read(name, options, default)

    def changed(chosen: str) -> None:
        url.write(**{name: chosen, **dict.fromkeys(resets), **also(chosen)})

    st.selectbox(
        label, list(options), format_func=_distinct(options).__getitem__, **bound(name, value, changed)
    )
    return value


def segments(label: str, name: str, options: Mapping[str, str], show_label: bool = True) -> str:
    """The first option is the default."""
    value = url.read(name, options, next(iter(options)))
    choose_segment(label, name, options, value, show_label)
    return value


def choose_segment(
    label: str, name: str, options: Mapping[str, str], value: str, show_label: bool = True
) -> None:
    """The widget of `segments`, for a page that has read the value earlier."""
    default = next(iter(options))

    def changed(chosen: str) -> None:
        url.write(**{name: None if chosen == default else chosen})

    segmented_control(label, name, options, value, changed, show_label)


def segmented_control(
    label: str,
    name: str,
    options: Mapping[str, str],
    value: str,
    on_choice: Callable[[str], None],
    show_label: bool = False,
) -> None:
    """For a choice that changes more of the URL than its own parameter. `on_choice` does the writing."""
    st.segmented_control(
        label,
        list(options),
        format_func=options.__getitem__,
        required=True,
        label_visibility="visible" if show_label else "collapsed",
        **bound(name, value, on_choice),
    )


def several(
    label: str,
    name: str,
    options: Sequence[str],
    title: Callable[[str], str | None],
    placeholder: str = "Any",
    checked: Callable[[str], str] = str,
) -> tuple[str, ...]:
    """A multiselect. `title` returns None for an unknown value. `checked` normalises a value or raises MdcrError."""
    values = url.read_several(name, title, checked)
    choose_several(label, name, values, options, title, placeholder)
    return values


def choose_several(
    label: str,
    name: str,
    values: Sequence[str],
    options: Sequence[str],
    title: Callable[[str], str | None],
    placeholder: str = "Any",
    hint: str | None = None,
) -> None:
    """The widget of `several`, for a page that has read the values earlier."""
    choices = list(dict.fromkeys([*options, *values]))
    st.multiselect(
        label,
        choices,
        format_func=_distinct({value: title(value) or value for value in choices}).__getitem__,
        placeholder=placeholder,
        select_all=False,
        help=hint,
        **bound(name, list(values), lambda chosen: url.write(**{name: chosen})),
    )


def toggle(label: str, name: str, hint: str | None = None, place: DeltaGenerator | None = None) -> bool:
    """If the switch goes in a `place`, such as a menu, a warning about the URL still shows here."""
    value = url.read(name, {"0": "", "1": ""}, "0") == "1"
    (place or st).toggle(
        label, help=hint, **bound(name, value, lambda is_on: url.write(**{name: "1" if is_on else None}))
    )
    return value


def share_slider(label: str, name: str, value: float, **with_parameters: str) -> None:
    """A slider from 0 to 1. `with_parameters` are written to the URL together with its value."""

    def changed(chosen: float) -> None:
        url.write(**with_parameters, **{name: f"{chosen:g}"})

    st.slider(label, 0.0, 1.0, step=0.01, **bound(name, value, changed))


def text(label: str, name: str, placeholder: str = "", **with_parameters: str) -> str:
    """`with_parameters` are written to the URL together with the text."""
    value = st.query_params.get(name, "")

    def changed(typed: str) -> None:
        url.write(**with_parameters, **{name: typed})

    bound_text_input(label, name, value, changed, placeholder=placeholder)
    return value


def _distinct(labels: Mapping[str, str]) -> dict[str, str]:
    """Streamlit knows an option by its label, so this appends the value to any label that is repeated."""
    counts = Counter(labels.values())
    return {value: label if counts[label] == 1 else f"{label} [{value}]" for value, label in labels.items()}
