"""Widgets whose value lives in the URL, so that every view opens cold and Back works.

The URL is the only state. A wrong value gets a message, where Streamlit's own binding would drop it
in silence.
"""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from urllib.parse import urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.analysis.filters import respelled
from mdcr_explore.errors import MdcrError
from mdcr_explore.ui import address, visit
from mdcr_explore.ui.binding import bound
from mdcr_explore.ui.text import plain

PAGE = "page"
ANNOTATED = "annotated"
GOLD = "gold"
_PAGES_WITH_GOLD = ("dialogue", "runs", "errors", "sql")
_PAGES_NAMED = 7
_PAGER_BUTTON_PIXELS = 40
Value = str | Sequence[str] | None


def href(path: str, parameters: Mapping[str, object] | None = None, /, **more: object) -> str:
    given = {name: value for name, value in {**(parameters or {}), **more}.items() if value is not None}
    if path == visit.page() and ANNOTATED in st.query_params:
        given.setdefault(ANNOTATED, st.query_params[ANNOTATED])
    if path in _PAGES_WITH_GOLD and st.query_params.get(GOLD):
        given.setdefault(GOLD, st.query_params[GOLD])
    return f"{path}?{urlencode(given, doseq=True)}" if given else path


def viewer_href(dialogue_id: str, mention_id: object = None, step: object = None) -> str:
    """At the mention if there is one, else at the step. Either may be a frame's missing value."""
    if isinstance(mention_id, str):
        return href("dialogue", id=dialogue_id, mention=mention_id)
    return href("dialogue", id=dialogue_id, step=step if str(step).isdigit() else None)


def current() -> dict[str, list[str]]:
    return address.parameters()


def write(**changes: Value) -> None:
    """One step in the browser's history. Any change but a turn of the page goes back to page 1."""
    address.catch_up()
    parameters = {name: values for name, values in current().items() if name != PAGE} | changes
    address.set_parameters({name: value for name, value in parameters.items() if value})


def reject(name: str, value: str) -> None:
    st.warning(plain(f"The URL's {name} “{value[:80]}” is not one that this page knows, so it is ignored."))


def read(name: str, options: Mapping[str, str], default: str) -> str:
    value = respelled(st.query_params.get(name) or default, options)
    if value not in options:
        reject(name, value)
        return default
    return value


def steady(name: str, options: Mapping[str, str], default: str) -> str:
    """The default that this page opened with, so that what another tab adds does not change the choice."""
    memory = visit.memory()
    if memory.get(key := f"default-{name}") not in options:
        memory[key] = default
    return str(memory[key])


def distinct(labels: Mapping[str, str]) -> dict[str, str]:
    """Streamlit knows an option by its label, so labels that are alike get their values after them."""
    counts = Counter(labels.values())
    return {value: label if counts[label] == 1 else f"{label} [{value}]" for value, label in labels.items()}


def select(
    label: str,
    name: str,
    options: Mapping[str, str],
    default: str,
    resets: Sequence[str] = (),
    also: Callable[[str], Mapping[str, Value]] = lambda _: {},
) -> str:
    """`also` gives the other parameters that must change with a new choice."""
    value = read(name, options, default)

    def changed(chosen: str) -> None:
        write(**{name: chosen, **dict.fromkeys(resets), **also(chosen)})

    st.selectbox(
        label, list(options), format_func=distinct(options).__getitem__, **bound(name, value, changed)
    )
    return value


def segments(label: str, name: str, options: Mapping[str, str], show_label: bool = True) -> str:
    """The first option is the default."""
    value = read(name, options, next(iter(options)))
    choose_segment(label, name, options, value, show_label)
    return value


def choose_segment(
    label: str, name: str, options: Mapping[str, str], value: str, show_label: bool = True
) -> None:
    """The widget of `segments`, for a page that has read the value earlier."""
    default = next(iter(options))
    st.segmented_control(
        label,
        list(options),
        format_func=options.__getitem__,
        required=True,
        label_visibility="visible" if show_label else "collapsed",
        **bound(name, value, lambda chosen: write(**{name: None if chosen == default else chosen})),
    )


def several(
    label: str,
    name: str,
    options: Sequence[str],
    title: Callable[[str], str | None],
    placeholder: str = "Any",
    checked: Callable[[str], str] = str,
) -> tuple[str, ...]:
    """`title` gives None for a value that makes no sense. `checked` respells one, or raises why not."""
    values = read_several(name, title, checked)
    choose_several(label, name, values, options, title, placeholder)
    return values


def read_several(
    name: str, title: Callable[[str], str | None], checked: Callable[[str], str]
) -> tuple[str, ...]:
    values = []
    for given in dict.fromkeys(st.query_params.get_all(name)):
        try:
            value = checked(given)
        except MdcrError as error:
            st.warning(plain(f"The URL's {name} “{given[:80]}” is ignored. {error}"))
            continue
        if title(value) is None:
            reject(name, value)
        elif value not in values:
            values.append(value)
    return tuple(values)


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
        format_func=distinct({value: title(value) or value for value in choices}).__getitem__,
        placeholder=placeholder,
        select_all=False,
        help=hint,
        **bound(name, list(values), lambda chosen: write(**{name: chosen})),
    )


def toggle(label: str, name: str, hint: str | None = None, place: DeltaGenerator | None = None) -> bool:
    """If the switch goes in a `place`, such as a menu, a warning about the URL still shows here."""
    value = read(name, {"0": "", "1": ""}, "0") == "1"
    (place or st).toggle(
        label, help=hint, **bound(name, value, lambda is_on: write(**{name: "1" if is_on else None}))
    )
    return value


def read_share(name: str, default: float) -> float:
    """A number from 0 to 1."""
    given = st.query_params.get(name) or str(default)
    try:
        value = float(given)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 1:
        reject(name, given)
        return float(default)
    return value


def choose_share(label: str, name: str, value: float, **belongs_to: str) -> None:
    """A slider from 0 to 1. `belongs_to` is written with it, so that the URL says whose value it is."""

    def changed(chosen: float) -> None:
        write(**belongs_to, **{name: f"{chosen:g}"})

    st.slider(label, 0.0, 1.0, step=0.01, **bound(name, value, changed))


def text(label: str, name: str, placeholder: str = "", **belongs_to: str) -> str:
    """`belongs_to` is written with it."""
    value = st.query_params.get(name, "")

    def changed(typed: str) -> None:
        write(**belongs_to, **{name: typed})

    st.text_input(label, placeholder=placeholder, **bound(name, value, changed))
    return value


def page_offset(page_size: int, total: int = 10**9) -> int:
    value = st.query_params.get(PAGE, "1")
    if not (
        value.isascii()
        and value.isdigit()
        and len(value) < 8
        and 0 <= (int(value) - 1) * page_size < max(total, 1)
    ):
        reject(PAGE, value)
        return 0
    return (int(value) - 1) * page_size


def pager(total: int, offset: int, page_size: int, place: str = "top") -> None:
    """A click scrolls to the top pager, which the viewer's `entries/navigation.js` finds by its key."""
    if total > page_size:
        pages = math.ceil(total / page_size)
        # With room for fewer than five pages, the widget hides some even of two.
        width = _PAGER_BUTTON_PIXELS * (min(max(pages, 5), _PAGES_NAMED) + 2)
        st.pagination(
            pages,
            max_visible_pages=_PAGES_NAMED,
            width=width,
            **bound(f"{PAGE}-{place}", offset // page_size + 1, lambda page: write(page=str(page))),
        )
