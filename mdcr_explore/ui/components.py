"""The browser-side pieces of the pages: the viewer, scene cards and links between pages."""

from typing import Literal
from uuid import uuid4

import streamlit as st

from mdcr_explore.ui import address, session
from mdcr_explore.viewer import assets
from mdcr_explore.viewer.payload import Json

_TAKES_NO_ROOM = "<style>.stElementContainer.st-key-follow-links { position: absolute; }</style>"
_REACHES_THE_BOTTOM = "<style>.stMain .stMainBlockContainer { padding-bottom: 0; }</style>"


def viewer() -> None:
    """The view is in the URL, which the viewer owns, so stepping never reruns the page."""
    st.html(_REACHES_THE_BOTTOM)
    _mount("entries/dialogue.js", "viewer", {"version": session.snapshot().version})


def search_hits(cards: list[Json]) -> None:
    """Shows cards made by `viewer.hit_cards.hit_cards`."""
    _mount("entries/hits.js", "hits", {"cards": cards, "readOnly": session.read_only()})


def scene_cards(
    cards: list[Json],
    *,
    key: str,
    layout: Literal["grid", "strip", "hero", "list"] = "grid",
    crop: bool = False,
) -> None:
    """Paints cards made by `viewer.cards.card` or, as a list, by `viewer.link_cards.link_card`."""
    properties = {"cards": cards, "layout": layout, "crop": crop, "readOnly": session.read_only()}
    _mount("entries/cards.js", key, properties)


def pacts(properties: Json) -> None:
    """Paints what `viewer.pacts_payload.pacts_payload` makes."""
    _mount("entries/pacts.js", "pacts", properties)


def follow_links() -> None:
    """Lets every `<a data-app-link>` change the page without loading the app again."""
    st.html(_TAKES_NO_ROOM)
    st.components.v2.component("mdcr_links", js=assets.component("entries/navigation.js"))(key="follow-links")


def scroll_here_once(key: str) -> None:
    """Scrolls this point of the page into view, once for each key."""
    script = assets.modules()["entries/reveal.js"]
    st.components.v2.component("mdcr_reveal", js=script, isolate_styles=False)(
        key=f"reveal-{key}", data=key, width="content"
    )


def add_to_the_url(name: str, value: str) -> None:
    """Adds a parameter with no step in the browser's history, which `st.query_params` cannot do."""
    script = assets.modules()["entries/parameter.js"]
    data = [name, value, address.parameters()]
    st.components.v2.component("mdcr_parameter", js=script)(key="state-parameter", data=data)


def go_to(href: str) -> None:
    """Opens another page. `st.switch_page` would add an extra step to the history, with the new parameters."""
    script = assets.modules()["entries/leave.js"]
    st.components.v2.component("mdcr_leave", js=script)(key="leave", data=[href, uuid4().hex])


def _mount(entry: str, key: str, properties: Json) -> None:
    data = {
        "folder": assets.folder(),
        "stylesheet": assets.STYLESHEET,
        "entry": entry,
        "properties": properties,
    }
    script = assets.modules()["entries/component.js"]
    # In a list, because Streamlit imports pandas to look for data frames in a dictionary.
    st.components.v2.component("mdcr", js=script, isolate_styles=False)(
        key=key, data=[data], on_edit_change=lambda: None
    )
