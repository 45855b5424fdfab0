"""The charts beside the error gallery. A click on any of them filters it."""

from dataclasses import replace

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from mdcr_explore.analysis.boxes import slices
from mdcr_explore.analysis.boxes.diagnosis import DIAGNOSES
from mdcr_explore.analysis.boxes.paper_tables import OUR_MEASURES
from mdcr_explore.export.leaderboard import interval, percent
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.case_filters import filter_title
from mdcr_explore.reports.case_selection import CaseQuery, select_cases
from mdcr_explore.reports.cases import Cases, failed_by_every_run
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import charts, feedback, session, tables, url
from mdcr_explore.ui.panels.case_filters import narrow
from mdcr_explore.ui.text import chart_text, count_of, plain

_MOST_BARS = 25
_WORST_SLICES_SHOWN = 10


def causes(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    st.subheader("What each cause costs", anchor=False)
    costs = slices.cost_by_cause(cases.table)
    figure = charts.bars(
        [
            f"{DIAGNOSES[cause]} ({count})"
            for cause, count in zip(costs["diagnosis"], costs["targets"], strict=True)
        ],
        list(costs["cost"] * 100),
        [f"diagnosis:{cause}" for cause in costs["diagnosis"]],
        texts=[percent(cost) for cost in costs["cost"]],
        axis_title="mIoU points lost",
    )
    charts.clickable(figure, "causes", "mIoU lost to each cause", narrow)
    st.caption(
        "Click a bar to see its cases. The costs and the mIoU add up to 100; a correct box is still not perfect."
    )


def by_slice(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    facet = url.select("mIoU by", "by", {name: facet.title for name, facet in slices.FACETS.items()}, "form")
    rows = slices.slice_by(cases.table, cases.facets[facet])
    if len(rows) > _MOST_BARS:
        rows = rows.nsmallest(_MOST_BARS, "miou")
        st.caption(f"The worst {_MOST_BARS}.")
    figure = charts.bars(
        [f"{value} ({count})" for value, count in zip(rows["value"], rows["targets"], strict=True)],
        list(rows["miou"] * 100),
        [f"{facet}:{value}" for value in rows["value"]],
        texts=[percent(miou) for miou in rows["miou"]],
        bounds=(list(rows["low"] * 100), list(rows["high"] * 100)),
        axis_title="mIoU, with its 95% interval",
    )
    charts.clickable(figure, "slices", "mIoU by slice", narrow)
    _worst_slices(cases)


def by_measure(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    measures = {"n_blocks": "Gold blocks", **OUR_MEASURES}
    measure = url.select("IoU against", "measure", measures, "hidden_share")
    _scatter(cases.table, measure, measures[measure], "IoU")


def comparison(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    table = cases.table
    if query.versus:
        # Each link replaces any filter on the outcome, so the counts must be made without it.
        others = tuple(text for text in query.filters if not text.startswith("versus:"))
        paired = select_cases(session.workspace(), snapshot, replace(query, filters=others)).table
        difference, outcomes = slices.compare(paired["iou"], paired["versus_iou"], paired["dialogue_id"])
        st.metric(plain(f"mIoU of {query.run} minus {query.versus}"), f"{difference.mean * 100:+.1f}")
        st.caption(
            f"Paired 95% interval: {interval(difference.low, difference.high) or 'none from one dialogue'}. "
            f"A tie is within {slices.TIE_WITHIN_IOU} IoU."
            + " These figures leave the filter on wins and losses aside."
            * (others != query.filters)
        )
        names = {"win": "Wins", "tie": "Ties", "loss": "Losses"}
        tables.links(
            _filter_link(f"{names[name]}: {count}", f"versus:{name}") for name, count in outcomes.items()
        )
        _scatter(table, "versus_iou", f"IoU of {query.versus}", f"IoU of {query.run}")
    else:
        st.info("Choose a second run under “Compare with” for the paired difference, wins and losses.")
    failed = int(table.index.isin(failed_by_every_run(snapshot)).sum())
    tables.links(
        [
            _filter_link(
                f"{count_of(failed, 'case')} that all {len(snapshot.box_runs)} runs fail", "every_run:fails"
            )
        ]
    )


VIEWS = {"causes": causes, "slices": by_slice, "measures": by_measure, "compare": comparison}


def _worst_slices(cases: Cases) -> None:
    st.subheader("Where it does worst", anchor=False)
    worst = slices.worst_slices(*cases)
    rows = [
        (
            _filter_link(filter_title(text := f"{row['facet']}:{row['value']}"), text),
            row["targets"],
            tables.with_small(percent(row["miou"]), interval(row["low"], row["high"])),
        )
        for row in worst.head(_WORST_SLICES_SHOWN).to_dict("records")
    ]
    tables.table(["Slice", "Targets", "mIoU"], rows, {"Targets": "right", "mIoU": "right tight"})
    st.caption(
        f"Slices of under {slices.SMALLEST_SLICE_TARGETS} targets or {slices.SMALLEST_SLICE_DIALOGUES} dialogues "
        "are left out. Many slices are looked at, so take the worst as leads and not as findings."
    )
    feedback.download("Slices CSV", lambda: to_csv(worst), "slices.csv")


def _filter_link(label: object, text: str) -> tables.Html:
    parameters = {name: values for name, values in url.current().items() if name != url.PAGE}
    others = [
        kept for kept in parameters.get("filter", []) if kept.partition(":")[0] != text.partition(":")[0]
    ]
    return tables.link(label, url.href("errors", parameters | {"filter": [*others, text]}))


def _scatter(table: pd.DataFrame, column: str, x_title: str, y_title: str) -> None:
    known = table[table[column].notna()]
    points = go.Scatter(
        x=known[column].astype(float).tolist(),
        y=known["iou"].tolist(),
        mode="markers",
        marker={"color": charts.ACCENT, "size": 9, "opacity": 0.6},
        customdata=[[f"case:{case}"] for case in known.index],
        hovertext=[chart_text(text[:80]) for text in known["typed_text"]],
        hoverinfo="text",
    )
    axes = {"xaxis": x_title, "yaxis": y_title}
    layout = {axis: {"title": chart_text(title), "fixedrange": True} for axis, title in axes.items()}
    charts.clickable(go.Figure(points, {"height": 380, **layout}), "points", "A point for each case", narrow)
    st.caption("Click a point to see its case.")
