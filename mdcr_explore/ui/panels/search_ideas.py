"""Searches to start from, which Search shows as cards until the user searches."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.reports.search import search
from mdcr_explore.reports.search_query import SearchQuery
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import components, url
from mdcr_explore.viewer.cards import card
from mdcr_explore.viewer.payload import Json

_CANDIDATES = 40
_FILTERS_FOR_A_GOOD_PICTURE = (("blocks:5-6", "blocks:7-10", "blocks:11+"), ("grounding:grounded",))


class _Idea(NamedTuple):
    title: str
    facets: Mapping[str, str]
    text: str = ""


_IDEAS = (
    _Idea("The word “tower”", {}, "tower"),
    _Idea("Pronouns that point at blocks", {"form": "pronoun", "grounding": "grounded"}),
    _Idea("Bridging", {"link": "bridging"}),
    _Idea("Clarification questions", {"discourse": "Clarification_question"}),
    _Idea("Corrections", {"discourse": "Correction"}),
    _Idea("Turns followed by a removal", {"follows": "removal"}),
)


def show(snapshot: Snapshot, slot: DeltaGenerator) -> None:
    """The empty slot stays once a search is made, so that the hits below keep their position in the page."""
    if set(st.query_params) - {url.ANNOTATED}:
        return
    if ideas := snapshot.remember("search ideas", lambda: list(_illustrated(snapshot))):
        cards = [
            shown | {"href": url.href("search", idea.facets, q=idea.text or None)} for idea, shown in ideas
        ]
        with slot.container():
            st.caption(
                "Type some words, choose a facet, or click an example search. All mentions are listed below."
            )
            components.scene_cards(cards, key="search-ideas")


def _illustrated(snapshot: Snapshot) -> Iterator[tuple[_Idea, Json]]:
    """Each idea that has a hit with gold blocks, with a card of one such hit, from a new dialogue if possible."""
    used: set[str] = set()
    for idea in _IDEAS:
        query = SearchQuery(idea.text, filters=tuple(map(":".join, idea.facets.items())))
        narrowed = (replace(query, filters=query.filters + more) for more in _FILTERS_FOR_A_GOOD_PICTURE)
        if hits := next(
            filter(None, (search(snapshot, each, 0, _CANDIDATES).rows for each in narrowed)), None
        ):
            hit = min(hits, key=lambda hit: hit.dialogue_id in used)
            used.add(hit.dialogue_id)
            yield idea, card(snapshot, hit.dialogue_id, str(hit.mention_id), title=f"{idea.title} →")
