"""Search's facets: four in view, and the rest behind More facets."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import streamlit as st

from mdcr_explore.analysis.facets import SEARCH_FACETS, TURN_FACETS, WHOLE_DIALOGUE_FACETS, value_title
from mdcr_explore.analysis.filters import respelled
from mdcr_explore.reports.codes import code_counts
from mdcr_explore.reports.search_query import SearchQuery, checked_sequel
from mdcr_explore.reports.statistics import facet_counts
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import address, tables, url, widgets

_IN_VIEW = 4
_HINTS = {
    "discourse": (
        "Finds words in the discourse unit that is the target of this relation, such as the unit that asks "
        "or corrects. In a search of utterances, each such unit is one hit."
    ),
    "follows": (
        "What comes after the hit, up to the end of the Builder's response: their next actions, until the Architect "
        "speaks again. After a Builder's question it reaches past the answer, to the response to that. It stops at "
        "a new instruction (the discourse layer's Narration), unless that answers a clarification question.\n\n"
        "- **A Builder's question** has a question mark, or is annotated as a question.\n"
        "- **A removal** takes away a block that stood before the response. Scaffolding that is placed and removed "
        "within the response does not count, nor does a block that is put back.\n"
        "- **A correction** is spoken, and may be in the Architect's turn that ends the response."
    ),
}


class Facet(NamedTuple):
    name: str
    counts: Mapping[str, int]
    chosen: tuple[str, ...]

    def title_of(self, value: str) -> str:
        if self.name == "code":
            return f"{value} ({self.counts.get(value, 0):,})"
        return value_title(self.name, value)


def offered(snapshot: Snapshot, query: SearchQuery) -> list[Facet]:
    """The facets that can narrow a search of this corpus, and any that the URL names."""
    counts = facet_counts(snapshot, query.scope, query.annotated_only)
    counts = counts | {"code": code_counts(snapshot, query.scope, query.annotated_only)}
    facets = []
    for name in SEARCH_FACETS:
        known = counts.get(name, {})
        fewest = 2 if name in WHOLE_DIALOGUE_FACETS else 1 if name in (*TURN_FACETS, "code") else 0
        if len(known) >= fewest or name in st.query_params:
            checked = checked_sequel if name == "follows" else partial(respelled, known=known)
            facets.append(Facet(name, known, url.read_several(name, str, checked)))
    return facets


def filters_of(facets: list[Facet]) -> tuple[str, ...]:
    return tuple(f"{facet.name}:{value}" for facet in facets for value in facet.chosen)


def controls(facets: list[Facet]) -> None:
    for facet in facets[:_IN_VIEW]:
        _control(facet)
    rest = facets[_IN_VIEW:]
    more = st.expander("More facets", key="more-facets", on_change=address.catch_up)
    # Its controls are made only while it is open, since each one slows every search.
    if more.open:
        with more:
            for facet in rest:
                _control(facet)
    elif chips := [_chip(facet, value) for facet in rest for value in facet.chosen]:
        tables.chips(chips)


def _control(facet: Facet) -> None:
    label, hint = SEARCH_FACETS[facet.name], _HINTS.get(facet.name)
    widgets.choose_several(label, facet.name, facet.chosen, list(facet.counts), facet.title_of, hint=hint)


def _chip(facet: Facet, value: str) -> tuple[str, str]:
    """A filter from behind More facets, and the address of the search without it."""
    others = [each for each in facet.chosen if each != value]
    label = f"{SEARCH_FACETS[facet.name]}: {facet.title_of(value)}"
    return label, url.href("search", url.current() | {facet.name: others}, page=None)
