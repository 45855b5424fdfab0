"""The charts beside the gallery of a box run. A click on any of them filters it."""

import pandas as pd
import streamlit as st

from mdcr_explore.analysis.boxes import head_to_head, slices
from mdcr_explore.analysis.boxes.diagnosis import DIAGNOSES
from mdcr_explore.analysis.boxes.paper_tables import OUR_MEASURES
from mdcr_explore.analysis.permutation import p_value
from mdcr_explore.export.score_text import percent
from mdcr_explore.reports.case_selection import CaseQuery, select_cases
from mdcr_explore.reports.cases import Cases, failed_by_every_run
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import charts, session, tables, widgets
from mdcr_explore.ui.panels import case_slices, paired_difference
from mdcr_explore.ui.panels.filter_links import filter_href, filter_link
from mdcr_explore.ui.text import count_of


def causes(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    st.header("What each cause costs", anchor=False)
    rows = slices.cost_by_cause(cases.table).itertuples(index=False, name=None)
    costs = {cause: (count, cost) for cause, count, cost in rows}
    n_correct, inexact = costs.pop("correct", (0, 0.0))
    lost = sum(cost for _, cost in costs.values())
    parts = [
        f"these errors cost {percent(lost)}" * bool(costs),
        f"correct boxes lose {percent(inexact)} by not fitting exactly" * bool(n_correct),
    ]
    total = f"Of 100 points, the mIoU is {percent(1 - lost - inexact)}; {', and '.join(filter(None, parts))}."
    if costs:
        figure = charts.bars(
            [f"{DIAGNOSES[cause]} ({count})" for cause, (count, _) in costs.items()],
            [cost * 100 for _, cost in costs.values()],
            [filter_href(f"diagnosis:{cause}") for cause in costs],
            texts=[percent(cost) for _, cost in costs.values()],
            axis_title="mIoU points lost",
        )
        with charts.about(total):
            charts.show(figure, "causes", "mIoU lost to each cause")
    st.caption(f"{'Click a bar to see its cases.' if costs else 'None of these cases is an error.'} {total}")
    if costs and n_correct:
        tables.links([filter_link(count_of(n_correct, "correct case"), "diagnosis:correct")])


def by_slice(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    case_slices.chart(snapshot, query.run, cases, slices.FACETS, slices.MIOU)
    case_slices.worst(snapshot, cases, slices.MIOU)


def by_measure(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    measures = {"n_blocks": "Gold blocks", **OUR_MEASURES}
    measure = widgets.select("IoU against", "measure", measures, "hidden_share")
    _scatter(cases.table, measure, measures[measure], "IoU")


def comparison(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    table = cases.table
    if query.versus:
        # Each link replaces any filter on the outcome, so the counts must be made without it.
        paired = select_cases(session.workspace(), snapshot, query.without("versus")).table
        difference, outcomes = head_to_head.compare(
            paired["iou"], paired["versus_iou"], paired["dialogue_id"]
        )
        paired_difference.show(
            f"mIoU of {query.run} minus {query.versus}",
            difference,
            p_value(paired["iou"], paired["versus_iou"], paired["dialogue_id"]),
            f"A tie is within {head_to_head.TIE_WITHIN_IOU} IoU."
            + " These figures ignore the filter on wins and losses." * bool(query.values_of("versus")),
        )
        names = {"win": "Wins", "tie": "Ties", "loss": "Losses"}
        tables.links(
            filter_link(f"{names[name]}: {count}", f"versus:{name}") for name, count in outcomes.items()
        )
        _scatter(table, "versus_iou", f"IoU of {query.versus}", f"IoU of {query.run}")
    else:
        st.info("Choose a second run under “Compare with” for the paired difference, wins and losses.")
    failed = int(table.index.isin(failed_by_every_run(snapshot)).sum())
    tables.links(
        [
            filter_link(
                f"{count_of(failed, 'case')} that all {len(snapshot.box_runs)} runs fail", "every_run:fails"
            )
        ]
    )


VIEWS = {"causes": causes, "slices": by_slice, "measures": by_measure, "compare": comparison}


def _scatter(table: pd.DataFrame, column: str, x_title: str, y_title: str) -> None:
    known = table[table[column].notna()]
    figure = charts.points(
        (x_title, known[column].astype(float).tolist()),
        (y_title, known["iou"].tolist()),
        list(known.index),
        list(known["typed_text"]),
        href=filter_href("case:"),
    )
    charts.show(figure, "points", f"{y_title} against {x_title}: a point for each case")
    st.caption("Click a point to see its case.")
