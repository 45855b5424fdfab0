"""Counting a search's hits by a facet."""

import streamlit as st

from mdcr_explore.analysis.facets import SEARCH_FACETS, value_title
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.search import hit_counts
from mdcr_explore.reports.search_query import SearchQuery
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import downloads, tables, url
from mdcr_explore.ui.binding import bound
from mdcr_explore.ui.text import plain

_PARAMETER = "by"


def choice(facets: list[str]) -> str | None:
    facet = url.read(_PARAMETER, {"": "", **dict.fromkeys(facets, "")}, "") or None
    st.selectbox(
        "Count by",
        facets,
        index=None,
        format_func=SEARCH_FACETS.__getitem__,
        placeholder="Count by…",
        label_visibility="collapsed",
        width=200,
        **bound(_PARAMETER, facet, lambda chosen: url.write(**{_PARAMETER: chosen})),
    )
    return facet


def table(snapshot: Snapshot, query: SearchQuery, facet: str) -> None:
    try:
        counts = hit_counts(snapshot, query, facet)
    except MdcrError as error:
        st.error(plain(str(error)))
        return
    with st.container(border=True, gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(_caption(query, facet) if len(counts) else "No hit has this facet.", width="stretch")
            downloads.download("Counts", lambda: to_csv(counts), f"hits-by-{facet}.csv", quiet=True)
        tables.bars([(_label(query, facet, value), hits) for value, hits in counts.to_numpy()])


def _caption(query: SearchQuery, facet: str) -> str:
    is_of_units = facet == "discourse" and query.scope == "utterances"
    counted = "Discourse units in the hits" if is_of_units else "Hits"
    return (
        f"{counted} on all pages, by “{SEARCH_FACETS[facet]}”. A hit can have several values, or none. "
        "Click a value to narrow the search."
    )


def _label(query: SearchQuery, facet: str, value: str) -> object:
    """A value outside the facet's current filter is not a link, since choosing it would not narrow the search."""
    title = value if facet == "code" else value_title(facet, value)
    if value not in query.groups.get(facet, [value]):
        return title
    return tables.link(
        title, url.href("search", url.current() | {facet: [value]}, scope=query.scope, page=None)
    )
