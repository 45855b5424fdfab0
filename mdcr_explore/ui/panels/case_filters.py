"""The Errors page's choice of run and filters, all of which live in the URL."""

from functools import partial

import streamlit as st

from mdcr_explore.analysis.bootstrap import estimate
from mdcr_explore.export.leaderboard import interval, percent
from mdcr_explore.reports.case_filters import checked_filter, filter_options, filter_title
from mdcr_explore.reports.case_selection import ORDERS, CaseQuery, default_run, select_cases
from mdcr_explore.reports.cases import Cases
from mdcr_explore.reports.leaderboard import SUBSETS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import address, run_choice, session, url
from mdcr_explore.ui.text import count_of, plain

VIEWS = {
    "causes": "Causes",
    "slices": "Slices",
    "measures": "Measures",
    "compare": "Compare",
    "paper": "The paper's tables",
}


def choose(snapshot: Snapshot) -> tuple[CaseQuery, Cases]:
    workspace = session.workspace()
    runs = {name: f"{name} †" if info.uses_world_state else name for name, info in snapshot.box_runs.items()}
    default = run_choice.followed("run", snapshot.box_runs, default_run(snapshot))
    run_choice.followed("versus", snapshot.box_runs, "")
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        st.title("Errors", anchor=False, width="content")
        columns = st.container().columns((2, 2, 4, 1.3), vertical_alignment="bottom")
    with columns[0]:
        run = url.select("Run", "run", runs, default)
    with columns[1]:
        versus = (
            url.select("Compare with", "versus", {"": "No second run", **runs}, "", also=_filters_with)
            or None
        )
    with columns[2]:
        options = filter_options(workspace, snapshot, run, comparing=bool(versus))
        checked = partial(checked_filter, snapshot, run, bool(versus))
        filters = url.several(
            "Filters", "filter", options, filter_title, "Type to filter, or click a chart", checked
        )
    with columns[3], st.popover("More", width="stretch"):
        subset = url.segments("Targets", "subset", SUBSETS)
        note_text = url.text("Notes that contain", "note")
    for message in workspace.notes.faults(snapshot.box_runs[run].id):
        st.warning(plain(message))
    query = CaseQuery(run, versus, subset, url.read("order", ORDERS, "worst"), filters, note_text)
    cases = select_cases(workspace, snapshot, query)
    _headline(snapshot, query, cases)
    return query, cases


def _filters_with(versus: str) -> dict[str, list[str]]:
    """Wins and losses mean nothing without a second run."""
    filters = st.query_params.get_all("filter")
    return {"filter": [text for text in filters if versus or not text.startswith("versus:")]}


def narrow(filters: list[str]) -> None:
    """What a click on a chart does: these filters take the place of any on the same facet."""
    address.catch_up()
    facets = {text.partition(":")[0] for text in filters}
    url.write(
        filter=[text for text in st.query_params.get_all("filter") if text.partition(":")[0] not in facets]
        + filters
    )


def _headline(snapshot: Snapshot, query: CaseQuery, cases: Cases) -> None:
    table, info = cases.table, snapshot.box_runs[query.run]
    answered = int((table["status"] == "answered").sum())
    miou = estimate(table["iou"], table["dialogue_id"])
    bounds = interval(miou.low, miou.high)
    facts = [
        f"**{count_of(len(table), 'case')}**",
        f"mIoU **{percent(miou.mean)}**" + (f" ({bounds})" if bounds else ""),
        f"coverage {percent(answered / max(len(table), 1))}",
        f"confidence ≥ {info.threshold:g}" * info.has_scores,
        "the paper's subset" * (query.subset == "paper"),
        "filtered by note" * bool(query.note_text),
    ]
    if any(snapshot.box_runs[run].uses_world_state for run in (query.run, query.versus) if run):
        facts.append("† uses the world state, so is not comparable with a vision model")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(" · ".join(filter(None, facts)))
        if 0 < answered < len(table):
            label = f"Only the {answered:,} with a box"
            st.button(
                label,
                type="tertiary",
                icon=":material/filter_alt:",
                on_click=narrow,
                args=(["status:answered"],),
            )
