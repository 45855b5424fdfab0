"""The leaderboard of links runs."""

import math
from collections.abc import Hashable
from typing import Any

import streamlit as st

from mdcr_explore.analysis.links.summary import METRIC_GROUPS, METRICS, SUBSETS
from mdcr_explore.export import link_leaderboard as wording
from mdcr_explore.export.leaderboard import interval, percent
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.link_scores import link_leaderboard
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, session, tables, url
from mdcr_explore.ui.text import plain

_DEFINITIONS = {
    "Coreference": "F1, recall and precision. CoNLL is the mean of MUC, B³ and CEAF-e.",
    "Mentions": "All mentions include singletons, which many systems do not give.",
    "Other links": "A link is right if its anaphor is gold's, and its antecedent is any mention of the gold "
    "antecedent's entity. A run that gives no link of a kind has no score for it.",
}
_CONCRETE = "CoNLL, concrete only"


def show(snapshot: Snapshot) -> None:
    if not snapshot.link_runs:
        advice = "" if session.read_only() else " Below, upload one or make one with a built-in model."
        st.info(f"No run predicts coreference or bridging yet.{advice}")
        return
    controls = st.container(horizontal=True, vertical_alignment="bottom", gap="medium")
    with controls:
        group = url.segments("Metrics", "metrics", {name: name for name in METRIC_GROUPS})
        subset = url.segments("Mentions", "subset", SUBSETS)
        singletons = group == "Coreference" and url.toggle(
            "Singletons", "singletons", "Also score clusters of one mention."
        )
    board, metrics = (
        link_leaderboard(snapshot, subset=subset, singletons=singletons),
        list(METRIC_GROUPS[group]),
    )
    rows = board.to_dict("records")
    columns = {METRICS[metric]: [_figure(row, metric) for row in rows] for metric in metrics}
    if group == "Coreference" and subset == "all":
        concrete = link_leaderboard(snapshot, subset="concrete", singletons=singletons).set_index("run")
        columns[_CONCRETE] = [_figure(row, "conll") for row in concrete.loc[board["run"]].to_dict("records")]
    names = [_name(snapshot, row) for row in rows]
    tables.table(
        ["Run", *columns], zip(names, *columns.values(), strict=True), dict.fromkeys(columns, "right tight")
    )
    st.caption(plain(" ".join([_DEFINITIONS[group], *wording.notes(board)])))
    with controls:
        st.space("stretch")
        feedback.download("CSV", lambda: to_csv(board), "links-leaderboard.csv")
        feedback.download("LaTeX", lambda: wording.latex(snapshot, board, metrics), "links-leaderboard.tex")


def _name(snapshot: Snapshot, row: dict[Hashable, Any]) -> tables.Html:
    info = snapshot.link_runs[row["run"]]
    flag = f"{wording.GOLD_MENTIONS_MARK} gold mentions" if info.gold_mentions else None
    return tables.with_small(
        tables.flagged(tables.link(info.name, url.href("errors", run=info.name)), flag), info.source
    )


def _figure(row: dict[Hashable, Any], metric: str) -> object:
    (mean, low, high), recall, precision = wording.figure_of(row, metric)
    if math.isnan(mean):
        return percent(mean)
    f1 = tables.with_small(percent(mean), interval(low, high))
    return tables.with_small(f1, f"R {percent(recall)} · P {percent(precision)}")
