"""Reads and writes a page's query parameters, and makes links to other pages.

The URL is the only state. An unknown value gets a warning, where Streamlit's own binding would silently drop it.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from urllib.parse import urlencode

import streamlit as st

from mdcr_explore.analysis.filters import respelled
from mdcr_explore.errors import MdcrError
from mdcr_explore.ui import address, visit
from mdcr_explore.ui.text import plain

PAGE = "page"
ANNOTATED = "annotated"
GOLD = "gold"
_PAGES_WITH_GOLD = ("dialogue", "runs", "errors", "sql")
Value = str | Sequence[str] | None


def href(path: str, parameters: Mapping[str, object] | None = None, /, **more: object) -> str:
    given = {name: value for name, value in {**(parameters or {}), **more}.items() if value is not None}
    if path == visit.page() and ANNOTATED in st.query_params:
        given.setdefault(ANNOTATED, st.query_params[ANNOTATED])
    if path in _PAGES_WITH_GOLD and st.query_params.get(GOLD):
        given.setdefault(GOLD, st.query_params[GOLD])
    return f"{path}?{urlencode(given, doseq=True)}" if given else path


def viewer_href(dialogue_id: str, mention_id: object = None, step: object = None) -> str:
    """Links to the mention if there is one, or else to the step. Either may be None or pandas' missing value."""
    if isinstance(mention_id, str):
        return href("dialogue", id=dialogue_id, mention=mention_id)
    return href("dialogue", id=dialogue_id, step=step if str(step).isdigit() else None)


def current() -> dict[str, list[str]]:
    return address.parameters()


def write(**changes: Value) -> None:
    """Changes parameters as one step in the browser's history. Resets `page` unless it is among the changes."""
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


def steady_default(name: str, options: Mapping[str, str], default: str) -> str:
    """Returns the default that this page opened with, so that options added in another tab do not change it."""
    memory = visit.memory()
    if memory.get(key := f"default-{name}") not in options:
        memory[key] = default
    return str(memory[key])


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
