"""The Errors page's slices, for either task. A click on one filters the gallery."""

from collections.abc import Mapping

import streamlit as st

from mdcr_explore.analysis.measure import SMALLEST_SLICE_DIALOGUES, Measure
from mdcr_explore.analysis.slicing import Facet
from mdcr_explore.export.score_text import interval, percent
from mdcr_explore.export.tables import to_csv
from mdcr_explore.reports.case_discourse import NO_DISCOURSE, offered
from mdcr_explore.reports.case_matching import tagged_cases
from mdcr_explore.reports.cases import Cases, with_gold_named
from mdcr_explore.reports.codes import coded_mentions
from mdcr_explore.reports.filter_wording import filter_title
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import charts, downloads, session, tables, widgets
from mdcr_explore.ui.panels import discourse_slice
from mdcr_explore.ui.panels.filter_links import filter_href, filter_link

_MOST_BARS = 25
_WORST_SLICES_SHOWN = 10
_WHERE_LABELS_COME_FROM = {"tag": "Add tags on the cards.", "code": "Add codes in the viewer, or on Search."}


def chart(snapshot: Snapshot, run: str, cases: Cases, facets: Mapping[str, Facet], measure: Measure) -> str:
    """Returns the facet that is shown."""
    facets = offered(snapshot, facets)
    titles = {name: facet.title for name, facet in facets.items()} | {"tag": "Tag", "code": "Code"}
    facet = widgets.select(f"{measure.title} by", "by", titles, "form")
    if st.query_params.get("by") == "discourse" and "discourse" not in facets:
        st.caption(NO_DISCOURSE)
    if facet in facets:
        rows = measure.by(cases.table, cases.facets[facet])
        if facet == "diagnosis":
            rows = rows[rows["value"] != "correct"]
            st.caption("None of these cases is an error." if rows.empty else "Correct cases are left out.")
            if rows.empty:
                return facet
    else:
        labelled = (
            tagged_cases(session.workspace(), snapshot, run) if facet == "tag" else coded_mentions(snapshot)
        )
        rows = measure.by_label(cases.table, labelled)
        if rows.empty:
            st.caption(f"None of these has a {facet}. {_WHERE_LABELS_COME_FROM[facet]}")
            return facet
        st.caption(f"A case with several {facet}s counts under each.")
    if is_cut := len(rows) > _MOST_BARS:
        rows = measure.worst_first(rows).head(_MOST_BARS)
        st.caption(f"The worst {_MOST_BARS}.")
    figure = charts.bars(
        [f"{value} ({count})" for value, count in zip(rows["value"], rows[measure.unit], strict=True)],
        list(rows[measure.mean] * 100),
        [filter_href(f"{facet}:{value}") for value in rows["value"]],
        texts=[percent(mean) for mean in rows[measure.mean]],
        bounds=(list(rows["low"] * 100), list(rows["high"] * 100)),
        axis_title=f"{measure.title}, with its 95% interval",
    )
    with charts.about(f"The number of {measure.unit} is in brackets.", f"The worst {_MOST_BARS}." * is_cut):
        charts.show(figure, "slices", f"{measure.title} by slice: {titles[facet]}")
    if facet == "discourse":
        discourse_slice.show(cases, measure)
    return facet


def worst(snapshot: Snapshot, cases: Cases, measure: Measure) -> None:
    st.header("Where it does worst", anchor=False)
    slices = measure.worst_slices(*cases)
    rows = [
        (
            filter_link(filter_title(text := f"{row['facet']}:{row['value']}"), text),
            row[measure.unit],
            tables.with_small(percent(row[measure.mean]), interval(row["low"], row["high"])),
        )
        for row in slices.head(_WORST_SLICES_SHOWN).to_dict("records")
    ]
    count = measure.unit.capitalize()
    tables.table(["Slice", count, measure.title], rows, {count: "right", measure.title: "right tight"})
    st.caption(
        f"Slices of under {measure.smallest_slice} {measure.unit} or {SMALLEST_SLICE_DIALOGUES} dialogues "
        "are left out, as are those by word list, dialogue, person, tag or code. With so many slices, some are "
        "bad by chance, so check them before you report them."
    )
    downloads.download("Slices CSV", lambda: to_csv(with_gold_named(snapshot, slices)), "slices.csv")
