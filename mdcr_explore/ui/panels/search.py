"""The Search page's parts."""

from dataclasses import replace
from functools import partial

import streamlit as st

from mdcr_explore.analysis.facets import DIALOGUE_FACETS, SEARCH_FACETS, value_title
from mdcr_explore.analysis.spelling import respelled
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.codes import code_counts
from mdcr_explore.reports.search import SCOPES, Hits, SearchQuery, search
from mdcr_explore.reports.statistics import facet_counts
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import annotated, feedback, tables, url
from mdcr_explore.ui.panels import search_codes
from mdcr_explore.ui.text import count_of, plain

PAGE_SIZE = 40
_CONTEXT_CHARACTERS = 44
_HIT_CHARACTERS = 90


def query_box(snapshot: Snapshot) -> SearchQuery:
    text = url.text("Words or pattern", "q", placeholder="Whole words, such as: the tower")
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        scope = url.segments("Search in", "scope", SCOPES, show_label=False)
        regex = url.toggle(
            "Regular expression",
            "regex",
            "RE2 syntax, ignoring case. It is tried on the words as typed (don't) and as tokens (do n't).",
        )
        annotated_only = annotated.switch(snapshot)
    return SearchQuery(text, regex, scope, annotated_only=annotated_only)


def facets(snapshot: Snapshot, query: SearchQuery) -> SearchQuery:
    counts = facet_counts(snapshot, query.scope, query.annotated_only)
    filters = [f"code:{code}" for code in _codes(snapshot, query)]
    filters += [
        f"{facet}:{value}"
        for facet, title in SEARCH_FACETS.items()
        if facet != "code"
        and (facet not in DIALOGUE_FACETS or len(counts.get(facet, {})) > 1 or facet in st.query_params)
        for value in url.several(
            title,
            facet,
            list(counts.get(facet, {})),
            partial(value_title, facet),
            checked=partial(respelled, known=counts.get(facet, {})),
        )
    ]
    return replace(query, filters=tuple(filters))


def _codes(snapshot: Snapshot, query: SearchQuery) -> tuple[str, ...]:
    """This facet is offered once something has a code."""
    counts, place = code_counts(snapshot, query.scope, query.annotated_only), st.empty()
    if not (counts or "code" in st.query_params):
        return ()
    with place.container():
        return url.several(
            SEARCH_FACETS["code"],
            "code",
            list(counts),
            lambda code: f"{code} ({counts.get(code, 0):,})",
            checked=partial(respelled, known=counts),
        )


def results(snapshot: Snapshot, query: SearchQuery) -> None:
    offset = url.page_offset(PAGE_SIZE)
    try:
        hits = search(snapshot, query, offset, PAGE_SIZE, as_typed=True)
        if offset and not hits.total:
            url.reject(url.PAGE, st.query_params[url.PAGE])
            hits = search(snapshot, query, offset := 0, PAGE_SIZE, as_typed=True)
    except MdcrError as error:
        st.error(plain(str(error)))
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**{count_of(hits.total, 'hit')}**", width="stretch")
        with st.container(width="content"):
            url.pager(hits.total, offset, PAGE_SIZE)
        feedback.download("CSV", lambda: to_csv(search(snapshot, query).table), "search.csv")
        coding_place = st.container(width="content")
    outcomes_place = st.container()
    _more_in_utterances(snapshot, query, hits.total)
    if hits.total:
        _concordance(snapshot, hits)
    else:
        st.info(
            "Nothing matches. Try fewer facets, the other of mentions and utterances, "
            "or a regular expression to find part of a word."
        )
    # These are filled last, so that the hits do not wait for them.
    with coding_place:
        search_codes.offer(snapshot, query, hits.total)
    with outcomes_place:
        search_codes.outcomes()


def _more_in_utterances(snapshot: Snapshot, query: SearchQuery, found: int) -> None:
    """Words such as "gonna" are seldom part of a mention. A long list needs no such hint, nor its cost."""
    if query.scope != "mentions" or not query.text.strip() or query.filters or found >= PAGE_SIZE:
        return
    if (total := search(snapshot, replace(query, scope="utterances"), 0, 1).total) > found:
        chosen = {"regex": query.regex, "annotated": query.annotated_only}
        href = url.href(
            "search", {name: 1 for name in chosen if chosen[name]}, q=query.text, scope="utterances"
        )
        tables.links([tables.link(f"{count_of(total, 'hit')} in whole utterances →", href)])


def _concordance(snapshot: Snapshot, hits: Hits) -> None:
    rows = [
        (
            _cut(hit["before"][::-1], _CONTEXT_CHARACTERS)[::-1],
            tables.link(
                _cut(hit["hit"], _HIT_CHARACTERS),
                url.viewer_href(hit["dialogue_id"], hit["mention_id"], hit["step"]),
            ),
            _cut(hit["after"], _CONTEXT_CHARACTERS),
            tables.with_small(
                " · ".join(hit[name] for name in ("speaker", "dialogue_act") if isinstance(hit[name], str)),
                annotated.dialogue_label(snapshot, hit["dialogue_id"]),
            ),
        )
        for hit in hits.table.to_dict("records")
    ]
    tables.table(["Before", "Hit", "After", "Where"], rows, {"Before": "right", "Where": "tight"})


def _cut(text: str, characters: int) -> str:
    return text if len(text) <= characters else text[:characters].rpartition(" ")[0] + " …"
