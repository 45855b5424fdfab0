"""The hits of a search."""

from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.analysis.facets import LINE_FACETS, TURN_FACETS
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.search import Hits, search, unplaced_targets
from mdcr_explore.reports.search_query import SearchQuery
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import annotated, components, downloads, paging, tables, url
from mdcr_explore.ui.panels import search_codes, search_counts
from mdcr_explore.ui.text import count_of, plain
from mdcr_explore.viewer.hit_cards import hit_cards, view_of

PAGE_SIZE = 40
_CONTEXT_CHARACTERS = 36
_HIT_CHARACTERS = 90


def results(
    snapshot: Snapshot, query: SearchQuery, is_compact: bool, facets: list[str], more: DeltaGenerator
) -> None:
    """`facets` are those that the hits can be counted by."""
    offset = paging.page_offset(PAGE_SIZE)
    try:
        hits = search(snapshot, query, offset, PAGE_SIZE, as_typed=True)
        if offset and not hits.total:
            url.reject(url.PAGE, st.query_params[url.PAGE])
            hits = search(snapshot, query, offset := 0, PAGE_SIZE, as_typed=True)
    except MdcrError as error:
        st.error(plain(str(error)))
        return
    above = st.container()
    if not hits.total:
        st.info(_why_nothing_matches(snapshot, query))
    elif is_compact:
        _concordance(snapshot, query, hits)
    else:
        components.search_hits(hit_cards(snapshot, query, hits))
    # The rest is filled last, so that the hits do not wait for it.
    with above.container(horizontal=True, vertical_alignment="center"):
        pattern = " for the regular expression" if query.regex and query.text else ""
        st.markdown(f"**{count_of(hits.total, 'hit')}**{pattern}", width="stretch")
        with st.container(horizontal=True, width="content"):
            paging.pager(hits.total, offset, PAGE_SIZE)
        counted_by = search_counts.choice(facets)
        downloads.download("CSV", lambda: to_csv(search(snapshot, query).table), "search.csv")
    with more:
        search_codes.offer(snapshot, query, hits.total)
    with above:
        search_codes.outcomes()
        _more_in_utterances(snapshot, query, hits.total)
        _units_without_words(snapshot, query)
        if counted_by and hits.total:
            search_counts.table(snapshot, query, counted_by)
    with st.container(horizontal=True, horizontal_alignment="center"):
        paging.pager(hits.total, offset, PAGE_SIZE, "bottom")


def _why_nothing_matches(snapshot: Snapshot, query: SearchQuery) -> str:
    needs_discourse = "discourse" in query.groups or query.groups.get("follows") == ["correction"]
    if needs_discourse and not snapshot.corpus.has_discourse:
        return "This search needs the discourse layer, which `mdcr-explore fetch` and `build --discourse DIR` add."
    return (
        f"Nothing matches. Try {'fewer facets, ' * bool(query.filters)}switching between mentions and utterances, "
        "or a regular expression (under More) to find part of a word."
    )


def _more_in_utterances(snapshot: Snapshot, query: SearchQuery, found: int) -> None:
    """Words such as "gonna" are seldom part of a mention, and a dialogue that has only a log has no mentions."""
    if query.scope != "mentions":
        return
    label = "Search whole utterances →"
    # Counting costs a second search, so it is done only when few mentions were found.
    is_short = bool(query.text.strip()) and not query.filters and found < PAGE_SIZE
    total = search(snapshot, replace(query, scope="utterances"), 0, 1).total if is_short else 0
    if total > found:
        label = f"{count_of(total, 'hit')} in whole utterances →"
    link = tables.link(label, url.href("search", url.current(), scope="utterances", page=None))
    if (logs := len(snapshot.corpus.log_only_ids)) and _could_match_a_log(query):
        unsearched = f"Not searched: {count_of(logs, 'dialogue')} with only a log, and so no mentions."
        tables.links([tables.joined([unsearched]), link])
    elif total > found:
        tables.links([link])


def _units_without_words(snapshot: Snapshot, query: SearchQuery) -> None:
    """A search for every unit of a relation cannot find those in chat lines that MDC-R's files lack."""
    groups = query.groups
    asks_for_all = query.scope == "utterances" and not query.text.strip() and set(groups) <= set(TURN_FACETS)
    if "discourse" in groups and asks_for_all and (count := unplaced_targets(snapshot, query)):
        unsearched = f"Not searched: {count_of(count, 'discourse unit')} whose words the corpus lacks."
        link = tables.link("See Data health →", url.href("health", kind="unplaced_unit"))
        tables.links([tables.joined([unsearched]), link])


def _could_match_a_log(query: SearchQuery) -> bool:
    groups = query.groups
    is_left_out = query.annotated_only or groups.get("layer") == ["mdc-r"]
    return not is_left_out and set(groups).issubset(LINE_FACETS)


def _concordance(snapshot: Snapshot, query: SearchQuery, hits: Hits) -> None:
    rows = [
        (
            _cut(hit.before[::-1], _CONTEXT_CHARACTERS)[::-1],
            tables.link(_cut(hit.hit, _HIT_CHARACTERS), f"dialogue?{view_of(query, hit, place)}"),
            _cut(hit.after, _CONTEXT_CHARACTERS),
            tables.with_small(
                " · ".join(filter(None, (hit.speaker, hit.dialogue_act))),
                annotated.dialogue_label(snapshot, hit.dialogue_id),
            ),
        )
        for hit, place in zip(hits.rows, hits.places, strict=True)
    ]
    tables.table(["Before", "Hit", "After", "Where"], rows, {"Before": "right", "Where": "tight"})


def _cut(text: str, characters: int) -> str:
    return text if len(text) <= characters else text[:characters].rpartition(" ")[0] + " …"
