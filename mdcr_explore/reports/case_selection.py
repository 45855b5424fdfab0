"""A run's cases, filtered and ordered as the Errors page's URL says."""

from dataclasses import dataclass
from urllib.parse import parse_qs

import numpy as np

from mdcr_explore.analysis.boxes import slices
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.case_filters import cases_matching, checked_filter, filter_title
from mdcr_explore.reports.cases import Cases, all_cases
from mdcr_explore.reports.leaderboard import SUBSETS
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace

ORDERS = {"worst": "Worst first", "best": "Best first"}


@dataclass(frozen=True, slots=True)
class CaseQuery:
    run: str
    versus: str | None = None
    subset: str = "all"
    order: str = "worst"
    filters: tuple[str, ...] = ()
    """`facet:value` texts."""
    note_text: str = ""

    @property
    def description(self) -> str:
        """For an export, which is read far from the page's controls."""
        filters = [filter_title(text) or text for text in self.filters]
        notes = [f"notes that contain '{self.note_text}'"] if self.note_text else []
        return "; ".join([self.run, SUBSETS[self.subset], *filters, *notes])


def default_run(snapshot: Snapshot) -> str:
    """The user's newest run, else the most telling baseline."""
    return max(reversed([*snapshot.box_runs.values()]), key=lambda info: info.created).name


def parse_query(snapshot: Snapshot, query: str) -> CaseQuery:
    parameters = parse_qs(query)
    last = {name: values[-1] for name, values in parameters.items()}
    return CaseQuery(
        run=last.get("run") or default_run(snapshot),
        versus=last.get("versus"),
        subset=last.get("subset", "all"),
        order=last.get("order", "worst"),
        filters=tuple(parameters.get("filter", [])),
        note_text=last.get("note", ""),
    )


def case_list(workspace: Workspace, snapshot: Snapshot, query: str) -> list[tuple[str, str]]:
    table = select_cases(workspace, snapshot, parse_query(snapshot, query)).table
    return list(zip(table["dialogue_id"], table["mention_id"], strict=True))


def select_cases(workspace: Workspace, snapshot: Snapshot, query: CaseQuery) -> Cases:
    for what, value, allowed in (("subset", query.subset, SUBSETS), ("order", query.order, ORDERS)):
        if value not in allowed:
            raise MdcrError(f"There is no {what} '{value[:40]}'. Use one of: {', '.join(allowed)}.")
    table, facets = all_cases(snapshot, query.run)
    if query.versus:
        other = all_cases(snapshot, query.versus).table["iou"].reindex(table.index)
        table = table.assign(versus_iou=other)
        facets = facets.assign(versus=slices.outcomes_of(table["iou"], other))
    notes = {
        f"{dialogue}/{mention}": note
        for (dialogue, mention), note in workspace.notes.of_run(snapshot.box_runs[query.run].id).items()
    }
    keep = table["in_paper_subset"].to_numpy(bool) | (query.subset == "all")
    filters = [checked_filter(snapshot, query.run, bool(query.versus), text) for text in query.filters]
    for name, values in slices.group_filters(filters).items():
        if name in facets:
            keep &= facets[name].isin(values).to_numpy()
        else:
            keep &= table.index.isin(cases_matching(snapshot, notes, name, values))
    if wanted := query.note_text.casefold():
        keep &= table.index.isin([case for case, note in notes.items() if wanted in note.text.casefold()])
    rows = np.flatnonzero(keep)[:: -1 if query.order == "best" else 1]
    return Cases(table.iloc[rows], facets.iloc[rows])
