"""The Overview's charts of the corpus, and its comparison with the paper's Table 1."""

from collections.abc import Mapping

import streamlit as st

from mdcr_explore.analysis.facets import value_title
from mdcr_explore.reports import statistics
from mdcr_explore.reports.table_1 import COLUMNS, table_1_with_remarks
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import charts, tables, url

_CHARTS = (
    ("reference", "mentions", "Reference types", "Mentions, by their reference attribute."),
    ("relation", "mentions", "Bridging relations", "Mentions with a bridging link in their first reading."),
    ("act", "utterances", "Dialogue acts", "Utterances, by their dialogue act."),
    ("chain", "mentions", "Chain lengths", "Chains, by their number of mentions."),
    ("distance", "mentions", "Antecedent distances", "Linked mentions, by utterances to the antecedent."),
    ("blocks", "mentions", "Blocks per referent", "Targets, by their number of gold blocks."),
)


def distributions(snapshot: Snapshot, annotated_only: bool) -> None:
    st.caption("Click a bar to search for what it counts.")
    grid = st.grid(3, gap="medium")
    for facet, scope, title, rule in _CHARTS:
        counts = statistics.facet_counts(snapshot, scope, annotated_only, mdcr_only=True).get(facet, {})
        # Only utterances can be in a dialogue that has only a log.
        layer = "mdc-r" if snapshot.corpus.log_only_ids and scope == "utterances" else None
        search = {"scope": scope, "annotated": 1 if annotated_only else None, "layer": layer}
        with grid.container():
            st.subheader(title, anchor=False)
            st.caption(rule)
            with charts.about(rule, "Annotated dialogues only." * annotated_only):
                _distribution(facet, title, counts, search)


def table_1(snapshot: Snapshot, annotated_only: bool) -> None:
    st.subheader("Against the paper's Table 1", anchor=False)
    table = table_1_with_remarks(snapshot, annotated_only)
    tables.table_of_values(COLUMNS, table)
    counted, published = table[0].here, table[0].paper
    if snapshot.is_demo:
        why = "The demo is not part of that corpus, so nothing here should match."
    elif counted != published:
        why = f"{counted} dialogues are counted here, so expect every row to differ."
    else:
        why = "The counts and remarks here are from the loaded files."
    st.caption(
        f"Table 1 and section 7.1 of the paper count {published} dialogues, unannotated ones included. {why}"
    )


def _distribution(facet: str, title: str, counts: dict[str, int], search: Mapping[str, object]) -> None:
    """`search` holds the parameters with which Search finds as many hits as a bar counts."""
    if not counts:
        st.caption("None in these dialogues.")
        return
    figure = charts.bars(
        [value_title(facet, value) for value in counts],
        list(counts.values()),
        [url.href("search", {facet: value, **search}) for value in counts],
        texts=[f"{count:,}" for count in counts.values()],
    )
    charts.show(figure, facet, title)
