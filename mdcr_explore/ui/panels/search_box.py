"""The Search page's query box, and the options beside it."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.analysis.facets import SEARCH_FACETS, TURN_FACETS
from mdcr_explore.reports.search_query import SCOPES, SearchQuery, likely_scope
from mdcr_explore.ui import url, widgets


def show() -> tuple[SearchQuery, bool, DeltaGenerator]:
    """Returns the query without its filters, whether to show one line per hit, and the menu "More"."""
    facets = [facet for facet in SEARCH_FACETS if facet in st.query_params]
    scope = url.read("scope", SCOPES, likely_scope(st.query_params.get("q", ""), facets))
    # Words that are typed into a search of utterances must not turn it into one of mentions.
    kept = {"scope": scope} if scope == "utterances" else {}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        text = widgets.text("Words or pattern", "q", placeholder="Whole words, such as: the tower", **kept)
        _scope_switch(scope, is_of_turns=any(facet in facets for facet in TURN_FACETS))
        more = st.popover("More", key="more-options")
    with more:
        regex = widgets.toggle(
            "Regular expression",
            "regex",
            "RE2 syntax, ignoring case. It is tried on the words as typed (don't) and as tokens (do n't).",
        )
        is_compact = widgets.toggle("One line per hit", "compact")
    return SearchQuery(text, regex, scope), is_compact, more


def _scope_switch(scope: str, is_of_turns: bool) -> None:
    def changed(chosen: str) -> None:
        url.write(scope=None if chosen == "mentions" and not is_of_turns else chosen)

    widgets.segmented_control("Search in", "scope", SCOPES, scope, changed)
